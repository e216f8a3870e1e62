//! On one core: the length and time of hints, for a player who follows them to the end; the time of the
//! longest lists of steps; and of a hint and a grade on killers that are beyond the grader.

mod common;
#[path = "../tests/grading/crowded.rs"]
mod crowded;

use common::{median, seconds};
use sudokusmith::{Constraint, Generator, Grid, Profile, Puzzle, Shape, Square, Tutor};

const PUZZLES: u64 = 41;

fn main() {
    following_hints();
    println!("\n{:<44} {:>8} {:>8}  Result", "Request", "Seconds", "Peak MB");
    longest_lists();
    hardest_killers();
}

fn following_hints() {
    println!(
        "{:<24} {:<7} {:>14} {:>6} {:>9} {:>12}",
        "Puzzles", "From", "Median longest", "Most", "Mean, ms", "Slowest, ms"
    );
    let classic = ["4", "5", "6", "7", "8", "master", "extreme"].map(|it| (it, "classic"));
    let killers = ["medium", "hard", "expert", "7"].map(|it| (it, "killer"));
    for (difficulty, variant) in
        classic.into_iter().chain(killers).chain([("7", "non-consecutive")])
    {
        let profile = Profile::new().set("difficulty", difficulty).unwrap();
        let request = profile.set("variant", variant).unwrap().resolve().unwrap();
        let batch = Generator::new(&request, "hints").batch(0..PUZZLES);
        let puzzles = Vec::from_iter(batch.map(|made| made.unwrap().puzzle().clone()));
        for (from, keeps_marks) in [("digits", false), ("marks", true)] {
            let mut times = Vec::new();
            let longest =
                puzzles.iter().map(|puzzle| longest_hint(puzzle, keeps_marks, &mut times));
            let longest = Vec::from_iter(longest.map(|steps| steps as f64));
            let most = |all: &[f64]| all.iter().copied().fold(0.0, f64::max);
            println!(
                "{:<24} {from:<7} {:>14} {:>6} {:>9.3} {:>12.1}",
                format!("{variant} {difficulty}"),
                median(longest.clone()),
                most(&longest),
                1e3 * times.iter().sum::<f64>() / times.len() as f64,
                1e3 * most(&times)
            );
        }
    }
}

/// Of a player who carries out each hint, and then asks again.
fn longest_hint(puzzle: &Puzzle, keeps_marks: bool, times: &mut Vec<f64>) -> usize {
    let (mut position, mut longest) = (puzzle.givens().clone(), 0);
    while position.clues() < puzzle.solution().clues() {
        let mut hint = None;
        times.push(seconds(|| hint = puzzle.hint(&position).ok()));
        let hint = hint.unwrap();
        let after = hint.marks_before(hint.steps().len());
        position = if keeps_marks { after.to_grid() } else { after.grid().clone() };
        longest = longest.max(hint.steps().len());
    }
    longest
}

fn longest_lists() {
    for (name, puzzle, position) in crowded::positions() {
        for (ladder, only) in crowded::QUESTIONS {
            let named = only.first().map_or(ladder.name(), |technique| technique.name());
            measure(&format!("all steps, {name}, {named}"), || {
                let list = Tutor::new().ladder(ladder).all_steps(&puzzle, &position, only).unwrap();
                format!("{} steps, cut for {:?}", list.steps().len(), list.incomplete())
            });
        }
    }
}

fn hardest_killers() {
    for seed in ["1", "2"] {
        let puzzle = with_fewest_cages(crowded::killer(seed));
        let name = format!("killer of {} cages", puzzle.shape().constraints().len());
        measure(&format!("hint, {name}"), || {
            let hint = puzzle.hint(puzzle.givens()).unwrap();
            format!(
                "{} steps, up to {}",
                hint.steps().len(),
                hint.steps().last().unwrap().technique()
            )
        });
        measure(&format!("grade, {name}"), || {
            puzzle
                .grade()
                .map_or_else(|limit| limit.to_string(), |grade| grade.rating().to_string())
        });
    }
}

/// Merges cages that touch for as long as the solution stays the only one.
fn with_fewest_cages(mut puzzle: Puzzle) -> Puzzle {
    let touch = |a: &Square, b: &Square| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
    let merged = |puzzle: &Puzzle, first: usize, second: usize| {
        let mut cages = puzzle.shape().constraints().to_vec();
        let (other, one) = (cages.remove(second), cages.remove(first));
        one.cells().iter().find(|a| other.cells().iter().any(|b| touch(a, b)))?;
        let (cells, sum) = ([one.cells(), other.cells()].concat(), one.sum()? + other.sum()?);
        cages.push(Constraint::new(one.rule(), &cells, Some(sum)));
        let shape = Shape::CLASSIC.with_constraints(&cages).ok()?;
        let merged = Grid::from_values(&shape, &puzzle.givens().values()).ok()?.solve().ok()?;
        (merged.solution().values() == puzzle.solution().values()).then_some(merged)
    };
    loop {
        let cages = puzzle.shape().constraints();
        let mut pairs = Vec::from_iter((0..cages.len()).flat_map(|b| (0..b).map(move |a| (a, b))));
        pairs.sort_by_key(|&(a, b)| cages[a].cells().len() + cages[b].cells().len());
        match pairs.into_iter().find_map(|(a, b)| merged(&puzzle, a, b)) {
            Some(fewer) => puzzle = fewer,
            None => return puzzle,
        }
    }
}

/// Only Linux tells the memory.
fn measure(request: &str, answer: impl FnOnce() -> String) {
    let _ = std::fs::write("/proc/self/clear_refs", "5");
    let mut result = String::new();
    let time = seconds(|| result = answer());
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let peak = peak.and_then(|peak| peak.trim().parse::<f64>().ok()).unwrap_or(f64::NAN);
    println!("{request:<44} {time:>8.2} {:>8.0}  {result}", peak / 1e3);
}
