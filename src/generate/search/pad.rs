//! Padding, for hard puzzles with many clues, which are too rare to meet on the way down. This digs
//! until singles fail, and then puts back whatever does not make the puzzle too easy.

use super::Dig;
use crate::generate::digger::Condition;
use crate::generate::judge::{Miss, Verdict};
use crate::grid::Set;
use crate::solve::{CellsOf, Singles, Solver};

impl<B: Solver> Dig<'_, B> {
    pub(super) fn pad(&mut self) -> Verdict<()> {
        let dug = self.digger.dig_grid(Condition::SolvedBy(Singles::Hidden));
        let harder = (self.digger.shuffled(dug))
            .find_map(|orbit| self.digger.remove(dug, orbit, Condition::Unique));
        let Some(clues) = harder else { return Verdict::Continue(()) };
        self.put_back(clues, self.digger.blanks(clues), |miss| !matches!(miss, Miss::TooEasy(_)))
    }

    /// Tries each orbit of `blanks` once, as far as the range allows. It stays if the puzzle then
    /// misses in a way that `is_on_the_way`.
    pub(super) fn put_back(
        &mut self,
        mut clues: CellsOf<B>,
        blanks: CellsOf<B>,
        is_on_the_way: fn(Miss) -> bool,
    ) -> Verdict<()> {
        for orbit in self.digger.shuffled(blanks) {
            let more = clues | orbit;
            if more.len() <= self.request.clue_span().max
                && is_on_the_way(self.judge.assess_steps_first(more)?)
            {
                clues = more;
            }
        }
        Verdict::Continue(())
    }
}
