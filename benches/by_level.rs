//! How long a puzzle of each marked rule or wide board takes at each level, on one thread, and how many givens it has.
//!
//! `cargo bench --bench by_level -- thermo arrow+killer 4 5` measures only those rules and levels.

mod common;

use common::seconds;
use sudokusmith::{Difficulty, Generator, Profile};

const RULES: &str = "thermo arrow kropki partial-kropki xv partial-xv greater-than odd-even whispers renban sandwich little-killer samurai 25x25";
/// Each figure is the mean of so many puzzles, or of those that are begun within so many seconds.
const PUZZLES: usize = 60;
const SECONDS: f64 = 2.5;

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with("--")));
    let (mut levels, mut rules): (Vec<_>, Vec<_>) = words
        .iter()
        .map(String::as_str)
        .partition(|word| word.parse::<u8>().is_ok() || word.parse::<Difficulty>().is_ok());
    if levels.is_empty() {
        levels.extend("1 2 3 4 5 6 7 hard".split(' '));
    }
    if rules.is_empty() {
        rules.extend(RULES.split(' '));
    }
    println!(
        "| Milliseconds (givens) at level | {} |\n|---|{}",
        levels.join(" | "),
        "---|".repeat(levels.len())
    );
    for rule in rules {
        let figures = Vec::from_iter(levels.iter().map(|level| measure(rule, level)));
        println!("| {rule} | {} |", figures.join(" | "));
    }
}

fn measure(rule: &str, level: &str) -> String {
    let shape = if rule == "25x25" { "size" } else { "variant" };
    let profile = Profile::new().set(shape, rule).and_then(|it| it.set("difficulty", level));
    let Ok(request) = profile.and_then(|it| it.resolve()) else { return "refused".into() };
    let (generator, mut time, mut givens) = (Generator::new(&request, "bench"), 0.0, Vec::new());
    while time < SECONDS && givens.len() < PUZZLES {
        let mut made = None;
        time += seconds(|| made = generator.puzzle(givens.len() as u64).ok());
        let Some(made) = made else { return format!("gave up within {time:.0} s") };
        givens.push(made.puzzle().givens().clues());
    }
    let count = givens.len() as f64;
    let bare = givens.iter().filter(|&&givens| givens == 0).count();
    format!(
        "{:.1} ({:.0}, {:.0}%)",
        1e3 * time / count,
        givens.iter().sum::<usize>() as f64 / count,
        100.0 * bare as f64 / count
    )
}
