//! What the benchmarks share: timers, and a median.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::process::{Command, Stdio};
use std::time::Instant;

/// How often a measurement is repeated, since a shared machine's speed varies. An odd number has a
/// middle value.
pub const ROUNDS: usize = 5;

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// How long a whole command takes; `None` if the program is not installed.
pub fn command_seconds(program: &str, arguments: &str) -> Option<f64> {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).stdout(Stdio::null());
    let start = Instant::now();
    let status = command.status().ok()?;
    assert!(status.success(), "{program} {arguments}: {status}");
    Some(start.elapsed().as_secs_f64())
}

/// How long `sudokusmith generate` takes, writing JSON included.
pub fn generation_seconds(
    program: &str,
    request: &str,
    count: usize,
    threads: usize,
    seed: usize,
) -> f64 {
    let arguments = format!("generate {request} -n {count} -j {threads} --seed {seed} -f json");
    command_seconds(program, &arguments).unwrap_or_else(|| panic!("cannot run {program}"))
}
