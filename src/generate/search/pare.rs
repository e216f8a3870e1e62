//! Paring, for minimal 16x16 puzzles, nearly all of which are slow to prove and far too hard. This
//! walks among puzzles that singles solve, towards those with the fewest orbits that uniqueness can
//! spare. Taking those out leaves a puzzle that is minimal and not much harder.

use super::Dig;
use crate::generate::digger::Condition;
use crate::generate::judge::{Verdict, singles_within};
use crate::grid::MAX_CELLS;
use crate::solve::{CellsOf, Singles, Solver};

/// The moves on one grid before the next is filled.
const MOVES: usize = 150;
/// The orbits that a move puts back before it digs again.
const PUT_BACK: usize = 3;

impl<B: Solver> Dig<'_, B> {
    pub(super) fn pare(&mut self) -> Verdict<()> {
        let singles = singles_within(self.request.rating.max).unwrap_or(Singles::InBoxes);
        let condition = Condition::SolvedBy(singles);
        let (mut clues, mut most_spare) = (self.digger.dig_grid(condition), MAX_CELLS);
        for _ in 0..MOVES {
            let next = self.redig(clues, PUT_BACK, condition);
            if next == clues {
                continue;
            }
            let spare: Vec<_> = (self.digger.shuffled(next))
                .filter(|&orbit| self.digger.remove(next, orbit, Condition::Unique).is_some())
                .take(most_spare + 1)
                .collect();
            if spare.len() <= most_spare {
                // With none to take out, the puzzle would never get harder than singles.
                (clues, most_spare) = (next, spare.len().max(1));
                if let Some(minimal) = self.without_spare(clues, &spare) {
                    self.judge.assess(minimal)?;
                }
            }
        }
        Verdict::Continue(())
    }

    /// Takes out as many of the orbits as can go. `None` if the puzzle gets too hard on the way.
    fn without_spare(&mut self, mut clues: CellsOf<B>, spare: &[CellsOf<B>]) -> Option<CellsOf<B>> {
        for &orbit in spare {
            if let Some(rest) = self.digger.remove(clues, orbit, Condition::Unique) {
                if self.judge.is_above_band(rest) {
                    return None;
                }
                clues = rest;
            }
        }
        Some(clues)
    }
}
