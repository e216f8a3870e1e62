//! The command beside the fastest ungraded generator, whose rate is called Y, and beside QQWing.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::chart::{Bar, two_figures};
use crate::common::{ROUNDS, command_seconds, generation_seconds, median};
use crate::workloads::{CLASSIC, COMMAND, LEVELS};

/// Prints a table, and returns its rates as multiples of Y.
pub fn compare() -> Vec<Bar> {
    let yardstick = build_yardstick();
    let mut yardstick_rates = Vec::new();
    let workloads = [&CLASSIC[..], &LEVELS].concat();
    let mut timings = vec![(Vec::new(), Vec::new()); workloads.len()];
    // Every round tries every request, so that all the medians, and Y, cover the same minutes.
    for seed in 0..ROUNDS {
        for (&(request, count), (rates, speedups)) in workloads.iter().zip(&mut timings) {
            yardstick_rates.push(yardstick_rate(&yardstick));
            let [one_thread, two_threads] =
                [1, 2].map(|threads| generation_seconds(COMMAND, request, count, threads, seed));
            rates.push(count as f64 / one_thread);
            speedups.push(one_thread / two_threads);
        }
    }

    // Rates are rounded before they are divided, so that a reader's own division agrees.
    let y = median(yardstick_rates).round();
    println!("Y = {y} puzzles a second\n");
    println!("| Request | Puzzles a second | In Y | Two threads | QQWing |\n|---|---|---|---|---|");
    let mut bars = Vec::new();
    for ((request, _), (rates, speedups)) in workloads.into_iter().zip(timings) {
        let (rate, speedup) = (median(rates).round(), median(speedups));
        let (in_y, qqwing) = (two_figures(rate / y), qqwing_cell(request).unwrap_or_default());
        println!("| `{request}` | {rate} | {in_y} | {speedup:.2}x | {qqwing} |");
        bars.push(Bar { label: request, ratio: rate / y });
    }

    println!();
    for request in ["--require jellyfish", "--rating 9.0-12.0"] {
        let speedup = single_puzzle_speedup(request);
        println!("One puzzle of `{request}` on two threads: {speedup:.2}x");
    }
    bars
}

/// Builds `yardstick.rs` with every advantage: this processor's instructions, and link-time
/// optimisation. Returns the program's path.
fn build_yardstick() -> String {
    let output = Command::new(env!("CARGO"))
        .args(
            "bench --bench yardstick --no-default-features --no-run --message-format json"
                .split(' '),
        )
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("native"))
        .env("RUSTFLAGS", "-C target-cpu=native")
        .env("CARGO_PROFILE_RELEASE_LTO", "true")
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo runs");
    let mut messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    messages
        .find_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned()))
        .expect("the yardstick builds")
}

fn yardstick_rate(program: &str) -> f64 {
    let output = Command::new(program).output().expect("the yardstick runs");
    String::from_utf8_lossy(&output.stdout).trim().parse().expect("the yardstick prints its rate")
}

/// QQWing's rate at its level of the nearest name; `None` if it has none, or is not installed.
fn qqwing_cell(request: &str) -> Option<String> {
    /// A few seconds' work at its slowest level.
    const PUZZLES: f64 = 50.0;
    let level = match request {
        "-d beginner" => "simple",
        "-d easy" => "easy",
        "-d hard" => "intermediate",
        "-d expert" => "expert",
        _ => return None,
    };
    let arguments =
        format!("--generate {PUZZLES} --difficulty {level} --symmetry rotate180 --one-line");
    Some(format!("{:.0} ({level})", PUZZLES / command_seconds("qqwing", &arguments)?))
}

/// How much sooner two threads find one rare puzzle than one thread does.
fn single_puzzle_speedup(request: &str) -> f64 {
    /// The time for one puzzle varies widely with the seed.
    const SEEDS: usize = 30;
    let time = |threads, seed| generation_seconds(COMMAND, request, 1, threads, seed);
    let (one_thread, two_threads): (Vec<f64>, Vec<f64>) =
        (0..SEEDS).map(|seed| (time(1, seed), time(2, seed))).unzip();
    one_thread.iter().sum::<f64>() / two_threads.iter().sum::<f64>()
}
