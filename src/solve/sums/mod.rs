//! The solver for grids with sums or filters.
//!
//! Each house and each sum, stated or implied, is a [clause](clause::Clause) that narrows its
//! cells' marks. The search learns how much each guess tends to leave open, and guesses where
//! that is least. The first guesses matter most, so it starts again a few times as it learns.

mod clause;
mod experience;
mod propagator;
mod state;

use self::experience::Experience;
use self::propagator::Propagator;
use self::state::State;
use super::OutOfGuesses;
use crate::grid::{Candidate, DigitSet, Grid, Set, Tables};

/// The guesses of each start before the last.
const TRIAL_RUNS: [u64; 4] = [100, 200, 400, 800];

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
    let experience = Experience::new(tables);
    let mut search = Search { grid, propagator, experience, guesses, found: Vec::new() };
    for guesses in TRIAL_RUNS.into_iter().chain([guesses]) {
        search.guesses = guesses;
        if search.explore(&start).is_ok() {
            return Ok(search.found);
        }
    }
    Err(OutOfGuesses)
}

struct Search<'a> {
    grid: &'a Grid,
    propagator: Propagator,
    experience: Experience,
    guesses: u64,
    found: Vec<Grid>,
}

impl Search<'_> {
    fn explore(&mut self, settled: &State) -> Result<(), OutOfGuesses> {
        let Some((cells, digits)) = self.experience.best_guesses(settled) else {
            self.record(settled);
            return Ok(());
        };
        self.guesses = self.guesses.checked_sub(1).ok_or(OutOfGuesses)?;
        for guess in
            cells.iter().flat_map(|cell| digits.iter().map(move |it| Candidate::new(cell, it)))
        {
            let mut trial = *settled;
            trial.narrow(guess.cell, DigitSet::single(guess.digit));
            let holds = self.found.len() < 2 && self.propagator.settle(&mut trial);
            self.experience.add(guess, holds.then(|| settled.mark_count() - trial.mark_count()));
            if holds {
                self.explore(&trial)?;
            }
        }
        Ok(())
    }

    /// A restart may meet the same solution again.
    fn record(&mut self, state: &State) {
        let solution = Grid::from_fn(self.grid.shape().clone(), |cell| state.marks(cell).first());
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
    }
}
