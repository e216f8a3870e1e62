//! Other shapes beside Simon Tatham's Solo (Debian's `sgt-puzzles`), the slowest seeds, and a week of levels.

mod common;

use common::{command_seconds, generation_seconds, seconds};
use sudokusmith::{Difficulty, Generator, Profile, RequestError, Variant};

/// Our flags, Solo's nearest game, and how many puzzles Solo makes in a second or two. Its basic
/// level (`db`) is singles, and its intermediate level (`di`) adds locked candidates.
const PAIRS: [(&str, &str, usize); 6] = [
    ("--size 16 -d medium", "4x4db", 30),
    ("--size 16 -d hard", "4x4di", 15),
    ("--variant diagonal -d hard", "3x3xdi", 200),
    ("--variant jigsaw -d hard", "9jdi", 100),
    ("--variant killer -d medium", "3x3kdb", 100),
    ("--variant killer -d hard", "3x3kdi", 100),
];

const WEEKS: u32 = 8;
const MIXES: [&str; 6] = [
    "diagonal+killer",
    "jigsaw+killer",
    "killer+non-consecutive",
    "diagonal+anti-knight",
    "anti-knight+anti-king",
    "anti-king+non-consecutive",
];

fn main() -> Result<(), RequestError> {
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
                "| `{request}` | {ours:.0} | {solo:.1} (`{level}`) | {:.1}x |",
                ours / solo
            ),
            None => println!("| `{request}` | {ours:.0} | not installed | |"),
        }
    }

    first_puzzles("16x16", &Profile::new().size(16), 200)?;
    first_puzzles("Killer", &Profile::new().variant(Variant::Killer), 20)?;
    weeks()
}

fn weeks() -> Result<(), RequestError> {
    println!("\n| Levels 1 to 7 | Mean | Slowest of {WEEKS} seeds |\n|---|---|---|");
    // The benchmark `by_level` has the later rules.
    let rules = Variant::ALL[..8].iter().map(|variant| variant.name()).chain(MIXES);
    for (size, rules) in
        [6, 12, 16].map(|size| (size, "classic")).into_iter().chain(rules.map(|it| (9, it)))
    {
        let request =
            Profile::new().size(size).set("variant", rules)?.set("level", "1-7")?.resolve()?;
        let week = |seed: u32| {
            let days = Generator::new(&request, &seed.to_string()).threads(1).batch(0..7);
            seconds(|| days.for_each(|day| drop(day.expect("a puzzle"))))
        };
        let times: Vec<f64> = (0..WEEKS).map(week).collect();
        let (mean, slowest) =
            (times.iter().sum::<f64>() / f64::from(WEEKS), times.into_iter().fold(0.0, f64::max));
        println!("| {size}x{size} {rules} | {mean:.2} s | {slowest:.2} s |");
    }
    Ok(())
}

fn first_puzzles(name: &str, shape: &Profile, seeds: u32) -> Result<(), RequestError> {
    println!("\n| {name} | Mean | Slowest of {seeds} seeds |\n|---|---|---|");
    for &band in Difficulty::ALL {
        let request = shape.clone().difficulty(band).resolve()?;
        let first_puzzle =
            |seed: u32| Generator::new(&request, &seed.to_string()).puzzle(0).expect("a puzzle");
        let times: Vec<f64> = (0..seeds).map(|seed| 1e3 * seconds(|| first_puzzle(seed))).collect();
        let (mean, slowest) =
            (times.iter().sum::<f64>() / f64::from(seeds), times.into_iter().fold(0.0, f64::max));
        println!("| {band} | {mean:.1} ms | {slowest:.0} ms |");
    }
    Ok(())
}
