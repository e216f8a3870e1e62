//! Descending, for large or variant grids, which are slow to prove and far too hard when fully dug.
//! This digs as far as singles go, then on for as long as the techniques allowed solve the puzzle,
//! and stops as soon as it fits. A level is too narrow to be met on the way, so it walks on from there.

use super::Dig;
use crate::generate::digger::Condition;
use crate::generate::judge::{Miss, Verdict, singles_within};
use crate::grade::Technique;
use crate::solve::{CellsOf, Singles, Solver};

impl<B: Solver> Dig<'_, B> {
    pub(super) fn descend(&mut self) -> Verdict<()> {
        if self.request.is_for_players() {
            let dug = self.digger.dig_grid(Condition::SolvedBy(Singles::HiddenAndNaked));
            if self.request.level.is_some() {
                let condition = self.condition();
                let clues = self.dig_within_reach(dug, condition)?;
                return self.walk_from(clues, condition);
            }
            let clues = self.dig_within_reach(dug, Condition::Unique)?;
            let is_short = |miss| matches!(miss, Miss::TooFewClues(_));
            if is_short(self.judge.assess(clues)?) {
                self.put_back(clues, self.judge.all() - clues, is_short)?;
            }
            return Verdict::Continue(());
        }
        let singles = singles_within(self.request.rating.min).unwrap_or(Singles::InBoxes);
        let dug = self.digger.dig_grid(Condition::SolvedBy(singles));
        self.judge.assess_steps_first(dug)?;
        self.dig_within_reach(dug, self.condition()).map_continue(drop)
    }

    /// Techniques that do not assume uniqueness can never finish a grid with two solutions. So if no
    /// others can be used, such a grid is simply too hard, and needs no count.
    fn condition(&self) -> Condition {
        let assuming = self.request.ladder().ratings(Technique::UniqueRectangle);
        let may_assume = assuming.is_some_and(|it| *it.start() <= self.request.hardest_step().max);
        if may_assume && !self.judge.wants_proof() {
            Condition::Unique
        } else {
            Condition::Unchecked
        }
    }

    fn dig_within_reach(
        &mut self,
        mut clues: CellsOf<B>,
        condition: Condition,
    ) -> Verdict<CellsOf<B>> {
        for orbit in self.digger.shuffled(clues) {
            if let Some(rest) = self.digger.remove(clues, orbit, condition)
                && !self.judge.is_too_hard(rest)?
            {
                clues = rest;
            }
        }
        Verdict::Continue(clues)
    }
}
