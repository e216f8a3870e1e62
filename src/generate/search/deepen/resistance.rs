//! How well a puzzle stands up to trial and error. That foretells the highest ratings, in a
//! thousandth of the time that grading them takes.
//!
//! In a *round*, every false candidate is tried with singles and locked candidates. Those that lead
//! to a contradiction are then removed together, and the others *survive*.

use crate::generate::meter::{Meter, Task};
use crate::generate::setter::open_marks;
use crate::grade::{Grader, Ladder, Technique};
use crate::grid::{Candidate, Geometry, Set};
use crate::solve::{CellsOf, Solver};

const ROUNDS: usize = 3;
/// The trials after which the first round's result can be foreseen.
const SAMPLE: usize = 30;

/// The higher, the harder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Resistance {
    /// The marks that survive each round, added up.
    total: usize,
    /// Those that survive the first.
    pub(super) first: usize,
}

/// `None` as soon as it seems that fewer than `least` marks will survive the first round.
pub(super) fn resistance<B: Solver>(
    solution: &B,
    clues: CellsOf<B>,
    least: usize,
    meter: &Meter,
) -> Option<Resistance> {
    meter.charge(Task::Settle, 1);
    let mut board = solution.keeping(clues);
    board.settle();
    let mut failed = failures(&board, solution, least, meter)?;
    apply_patterns(&mut board, meter);
    let first = open_marks(&board).saturating_sub(failed.len());
    let mut total = first;
    for _ in 1..ROUNDS {
        if !failed.is_empty() {
            failed.iter().for_each(|&guess| board.exclude(guess));
            board.settle();
            apply_patterns(&mut board, meter);
            failed = failures(&board, solution, 0, meter)?;
        }
        total += open_marks(&board) - failed.len();
    }
    Some(Resistance { total, first })
}

/// The candidates that one round rules out.
fn failures<B: Solver>(
    board: &B,
    solution: &B,
    least_survivors: usize,
    meter: &Meter,
) -> Option<Vec<Candidate>> {
    let (marks, census) = (open_marks(board), board.census());
    let most = marks.checked_sub(least_survivors)?;
    let (mut failed, mut tried) = (Vec::new(), 0);
    // Guesses in cells with two candidates fail most often.
    for cells in [census.bivalue(), census.undecided() - census.bivalue()] {
        for digit in board.geometry().digits().iter() {
            let wrong = (board.places(digit) & cells) - solution.places(digit);
            let guesses = wrong.iter().map(|cell| Candidate::new(cell, digit));
            failed.extend(guesses.filter(|&guess| meter.trial(board, guess).is_none()));
            tried += wrong.len();
            // The rest are taken to fail half as often.
            let to_come =
                if tried < SAMPLE { 0 } else { failed.len() * (marks - tried) / (2 * tried) };
            if failed.len() + to_come > most {
                return None;
            }
        }
    }
    Some(failed)
}

/// Trials cannot see subsets and fish, so an easy puzzle that has those would seem hard.
fn apply_patterns<B: Solver>(board: &mut B, meter: &Meter) {
    let mut grader = Grader::new(Ladder::Explainer, board.clone().into_position());
    grader.stop_above(Technique::HiddenQuad.base());
    meter.leap(&mut grader);
    let at = &grader.position;
    for digit in at.geometry.digits().iter() {
        let gone = (board.places(digit) & at.empty_cells()) - at.places(digit);
        gone.iter().for_each(|cell| board.exclude(Candidate::new(cell, digit)));
    }
    at.entries().for_each(|entry| board.assign(entry));
    board.settle();
}
