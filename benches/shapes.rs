//! Other shapes beside Simon Tatham's Solo (Debian's `sgt-puzzles`), and the slowest 16x16 seed.

mod common;

use common::{command_seconds, generation_seconds, seconds};
use sudokusmith::{Difficulty, Generator, Profile};

/// Our flags, Solo's nearest game, and how many puzzles Solo makes in a second or two. Its basic
/// level (`db`) is singles, and its intermediate level (`di`) adds locked candidates.
const PAIRS: [(&str, &str, usize); 4] = [
    ("--size 16 -d medium", "4x4db", 30),
    ("--size 16 -d hard", "4x4di", 15),
    ("--variant diagonal -d hard", "3x3xdi", 100),
    ("--variant jigsaw -d hard", "9jdi", 100),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("| Request | Puzzles a second | Solo | Ratio |\n|---|---|---|---|");
    for (request, level, count) in PAIRS {
        // We make more, so that both runs take about as long.
        let (command, our_count) = (env!("CARGO_BIN_EXE_sudokusmith"), 15 * count);
        let ours = our_count as f64 / generation_seconds(command, request, our_count, 1, 0);
        let arguments = format!("--generate {count} {level}");
        let solo = ["sgt-solo", "/usr/games/sgt-solo"]
            .iter()
            .find_map(|solo| command_seconds(solo, &arguments));
        match solo.map(|seconds| count as f64 / seconds) {
            Some(solo) => println!(
                "| `{request}` | {ours:.0} | {solo:.1} (`{level}`) | {:.0}x |",
                ours / solo
            ),
            None => println!("| `{request}` | {ours:.0} | not installed | |"),
        }
    }

    const SEEDS: u32 = 200;
    println!("\n| 16x16 | Mean | Slowest of {SEEDS} seeds |\n|---|---|---|");
    for &band in Difficulty::ALL {
        let request = Profile::new().difficulty(band).size(16).resolve()?;
        let first_puzzle =
            |seed: u32| Generator::new(&request, &seed.to_string()).puzzle(0).expect("a puzzle");
        let times: Vec<f64> = (0..SEEDS).map(|seed| 1e3 * seconds(|| first_puzzle(seed))).collect();
        let (mean, slowest) =
            (times.iter().sum::<f64>() / f64::from(SEEDS), times.into_iter().fold(0.0, f64::max));
        println!("| {band} | {mean:.1} ms | {slowest:.0} ms |");
    }
    Ok(())
}
