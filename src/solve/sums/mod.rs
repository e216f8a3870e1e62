//! The solver for grids with sums or filters.
//!
//! Each house and each sum, stated or implied, is a [clause](clause::Clause) that narrows its
//! cells' marks. The search learns how much each guess tends to leave open, and guesses in the cell
//! that leaves least. The first guesses matter most, so it starts again a few times as it learns.

mod clause;
mod propagator;
mod state;

use self::propagator::Propagator;
use self::state::{CELLS, State};
use super::OutOfGuesses;
use crate::grid::{Cell, Cells128, DigitSet, Grid, MAX_SIZE_WITH_SUMS, Set, Tables};

/// The guesses of each start before the last.
const TRIAL_RUNS: [u64; 4] = [100, 200, 400, 800];
/// A guess that rules out so many marks counts as halving the search.
const HALVING_MARKS: f32 = 12.0;
/// How many of its latest trials a guess is judged by.
const MEMORY: f32 = 300.0;

/// Up to two solutions; fewer only if there are no more.
pub(super) fn solutions(
    tables: &Tables,
    grid: &Grid,
    guesses: u64,
) -> Result<Vec<Grid>, OutOfGuesses> {
    let (propagator, mut start) = (Propagator::new(tables), State::new(tables, grid));
    if !propagator.settle(&mut start) {
        return Ok(Vec::new());
    }
    let experience = [[Experience::default(); _]; _];
    let mut search = Search { grid, propagator, experience, guesses, found: Vec::new() };
    for guesses in TRIAL_RUNS.into_iter().chain([guesses]) {
        search.guesses = guesses;
        if search.explore(&start).is_ok() {
            return Ok(search.found);
        }
    }
    Err(OutOfGuesses)
}

/// The share of the search that one guess leaves, on average. An untried guess looks best.
#[derive(Clone, Copy, Default)]
struct Experience {
    share: f32,
    trials: f32,
}

impl Experience {
    fn add(&mut self, share: f32) {
        self.trials = MEMORY.min(self.trials + 1.0);
        self.share += (share - self.share) / self.trials;
    }
}

struct Search<'a> {
    grid: &'a Grid,
    propagator: Propagator,
    experience: [[Experience; MAX_SIZE_WITH_SUMS]; CELLS],
    guesses: u64,
    found: Vec<Grid>,
}

impl Search<'_> {
    fn explore(&mut self, settled: &State) -> Result<(), OutOfGuesses> {
        let Some(cell) = self.best_cell(settled) else {
            self.record(settled);
            return Ok(());
        };
        self.guesses = self.guesses.checked_sub(1).ok_or(OutOfGuesses)?;
        for digit in settled.marks(cell).iter() {
            let mut trial = *settled;
            trial.narrow(cell, DigitSet::single(digit));
            let holds = self.found.len() < 2 && self.propagator.settle(&mut trial);
            let ruled_out = (settled.mark_count() - trial.mark_count()) as f32;
            let share = if holds { HALVING_MARKS / (HALVING_MARKS + ruled_out) } else { 0.0 };
            self.experience[cell.index()][digit.index()].add(share);
            if holds {
                self.explore(&trial)?;
            }
        }
        Ok(())
    }

    fn best_cell(&self, state: &State) -> Option<Cell> {
        let cells = Cells128::lowest(self.grid.shape().area()).iter();
        let share = |&cell: &Cell| {
            let guesses =
                state.marks(cell).iter().map(|it| self.experience[cell.index()][it.index()]);
            // Floats that are not negative are in the order of their bits.
            guesses.map(|guess| guess.share).sum::<f32>().to_bits()
        };
        cells.filter(|&cell| state.marks(cell).has_several()).min_by_key(share)
    }

    /// A restart may meet the same solution again.
    fn record(&mut self, state: &State) {
        let solution = Grid::from_fn(self.grid.shape().clone(), |cell| state.marks(cell).first());
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
    }
}
