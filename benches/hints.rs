//! The time of a hint from pencil marks on one core, by the toolkit of its hardest step.

mod common;

use std::collections::BTreeMap;

use common::{ROUNDS, median, seconds};
use sudokusmith::{Difficulty, Generator, Ladder, Tutor};

const PUZZLES_PER_BAND: u64 = 100;

fn main() {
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
