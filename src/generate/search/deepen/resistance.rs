//! How well a puzzle stands up to trial and error. That foretells the highest ratings, in a
//! thousandth of the time that grading them takes.
//!
//! In a *round*, every false candidate is tried with singles and locked candidates. Those that lead
//! to a contradiction are then removed together, and the others *survive*. If a round removes
//! none, the puzzle *holds out*, and it takes trials within trials.

use crate::generate::meter::{Meter, Task};
use crate::generate::setter::open_marks;
use crate::grade::{Grader, Ladder, Technique};
use crate::grid::{Candidate, Geometry, Set};
use crate::solve::{CellsOf, Solver};

const ROUNDS: usize = 3;
/// The trials after which the first round's result can be foreseen.
const SAMPLE: usize = 30;
/// A puzzle that holds out gains so much, less `ROUNDS` for each candidate that a second depth of
/// trials rules out. Those that are rated 10.6 or more seldom have over 20 of them.
const SECOND_DEPTH_BONUS: usize = 300;

/// The higher, the harder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Resistance {
    /// Of a puzzle that is known to hold out: `total`, and what is left of the bonus.
    deep: Option<usize>,
    /// The marks that survive each round, added up.
    total: usize,
    /// Those that survive the first.
    pub(super) first: usize,
}

impl Resistance {
    pub(super) fn holds_out(self) -> bool {
        self.deep.is_some()
    }
}

/// With the board before the last round. `None` as soon as it seems that fewer than `least` marks
/// will survive the first.
pub(super) fn resistance<B: Solver>(
    solution: &B,
    clues: CellsOf<B>,
    least: usize,
    meter: &Meter,
) -> Option<(Resistance, B)> {
    meter.charge(Task::Settle, 1);
    let mut board = solution.keeping(clues);
    board.settle();
    let mut failed = failures(&board, solution, least, meter)?;
    apply_patterns(&mut board, meter);
    let first = open_marks(&board).saturating_sub(failed.len());
    let mut total = first;
    for _ in 1..ROUNDS {
        if !failed.is_empty() {
            failed = next_round(&mut board, &failed, solution, meter)?;
        }
        total += open_marks(&board) - failed.len();
    }
    Some((Resistance { deep: None, total, first }, board))
}

/// Goes on from what [`resistance`] gave. `None` as soon as it cannot reach `least`.
pub(super) fn second_depth<B: Solver>(
    shallow: Resistance,
    mut board: B,
    solution: &B,
    least: Resistance,
    meter: &Meter,
) -> Option<Resistance> {
    let mut failed = failures(&board, solution, 0, meter)?;
    while !failed.is_empty() {
        failed = next_round(&mut board, &failed, solution, meter)?;
    }
    let open = board.census().undecided();
    if open.is_empty() {
        return Some(shallow);
    }
    let with_bonus = |bonus| Resistance { deep: Some(shallow.total + bonus), ..shallow };
    let mut bonus = SECOND_DEPTH_BONUS;
    for guess in board.entries(open).filter(|guess| solution.digit(guess.cell) != guess.digit) {
        if bonus > 0 && fails_at_second_depth(board.with(guess), meter) {
            bonus = bonus.saturating_sub(ROUNDS);
            (with_bonus(bonus) >= least).then_some(())?;
        }
    }
    Some(with_bonus(bonus))
}

/// Whether one pass of trials, in the cells with two candidates, ends in a contradiction.
fn fails_at_second_depth<B: Solver>(mut board: B, meter: &Meter) -> bool {
    !meter.holds(&mut board)
        || board.census().bivalue().iter().any(|cell| {
            let digits = Some(board.candidates(cell)).filter(|digits| digits.has_several());
            let mut guesses =
                digits.into_iter().flat_map(Set::iter).map(|it| Candidate::new(cell, it));
            guesses.find(|&guess| !meter.holds(&mut board.with(guess))).is_some_and(|guess| {
                board.exclude(guess);
                !meter.holds(&mut board)
            })
        })
}

/// Removes what has `failed`, and tells what fails then.
fn next_round<B: Solver>(
    board: &mut B,
    failed: &[Candidate],
    solution: &B,
    meter: &Meter,
) -> Option<Vec<Candidate>> {
    failed.iter().for_each(|&guess| board.exclude(guess));
    board.settle();
    apply_patterns(board, meter);
    failures(board, solution, 0, meter)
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
            failed.extend(guesses.filter(|&guess| !meter.holds(&mut board.with(guess))));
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
