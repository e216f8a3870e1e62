//! On one core: the time of a hint from pencil marks, by the toolkit of its hardest step; of the
//! longest lists of steps; and of a hint and a grade on killers that are beyond the grader.

mod common;
#[path = "../tests/grading/crowded.rs"]
mod crowded;

use std::collections::BTreeMap;

use common::{ROUNDS, median, seconds};
use sudokusmith::{Constraint, Difficulty, Generator, Grid, Ladder, Puzzle, Shape, Square, Tutor};

const PUZZLES_PER_BAND: u64 = 100;

fn main() {
    hints_by_toolkit();
    println!("\n{:<44} {:>8} {:>8}  Result", "Request", "Seconds", "Peak MB");
    longest_lists();
    hardest_killers();
}

fn hints_by_toolkit() {
    let tutor = Tutor::new().ladder(Ladder::Player);
    let mut times: BTreeMap<u8, Vec<f64>> = BTreeMap::new();
    for &band in Difficulty::ALL {
        let batch = Generator::new(&band.into(), "hints").batch(0..PUZZLES_PER_BAND);
        for made in batch.collect::<Result<Vec<_>, _>>().unwrap() {
            let puzzle = made.puzzle();
            let mut marks = tutor.first_steps(puzzle, 0).unwrap().marks_before(0).to_grid();
            // A player who carries out each hint, and then asks again.
            while marks.clues() < puzzle.solution().clues() {
                let ask = || tutor.hint(puzzle, &marks).unwrap();
                let (hint, time) = (ask(), median((0..ROUNDS).map(|_| seconds(ask)).collect()));
                let levels = hint.steps().iter().filter_map(|step| step.technique().toolkit());
                times.entry(levels.max().unwrap()).or_default().push(time);
                marks = hint.marks_before(hint.steps().len()).to_grid();
            }
        }
    }
    println!("{:<8} {:>7} {:>9} {:>12}", "Toolkit", "Hints", "Mean, ms", "Longest, ms");
    for (level, times) in times {
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let longest = times.iter().copied().fold(0.0, f64::max);
        println!("{level:<8} {:>7} {:>9.3} {:>12.3}", times.len(), mean * 1e3, longest * 1e3);
    }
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
