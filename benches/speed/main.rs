//! How many puzzles a second the command generates.
//!
//! - `cargo bench --bench speed [-- CHART.svg]` compares it with other generators.
//! - `cargo bench --bench speed -- --against PATH` compares it with another build of itself.

mod chart;
#[path = "../common/mod.rs"]
mod common;
mod other_build;
mod other_generators;
mod workloads;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds `--bench` to the arguments of every benchmark.
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match &arguments[..] {
        [] => drop(other_generators::compare()),
        [path] if path.ends_with(".svg") => {
            std::fs::write(path, chart::svg(&other_generators::compare()))?;
        }
        [flag, program] if flag == "--against" => other_build::compare(program),
        _ => return Err("usage: cargo bench --bench speed -- [CHART.svg | --against PATH]".into()),
    }
    Ok(())
}
