//! Descending, for large or variant grids, which are slow to prove and far too hard when fully dug.
//! This digs as far as singles go, then on for as long as the techniques allowed solve the puzzle,
//! and stops as soon as it fits.

use super::Dig;
use crate::generate::digger::Condition;
use crate::generate::judge::{Miss, Verdict, singles_within};
use crate::grade::Technique;
use crate::solve::{CellsOf, Singles, Solver};

impl<B: Solver> Dig<'_, B> {
    pub(super) fn descend(&mut self) -> Verdict<()> {
        if self.request.is_for_players() {
            let dug = self.digger.dig_grid(Condition::SolvedBy(Singles::HiddenAndNaked));
            let clues = self.dig_within_reach(dug, Condition::Unique)?;
            let is_short = |miss| matches!(miss, Miss::TooFewClues(_));
            if is_short(self.judge.assess(clues)?) {
                self.put_back(clues, self.judge.all() - clues, is_short)?;
            }
            return Verdict::Continue(());
        }
        let band = self.request.rating;
        let singles = singles_within(band.min).unwrap_or(Singles::InBoxes);
        let dug = self.digger.dig_grid(Condition::SolvedBy(singles));
        self.judge.assess_steps_first(dug)?;
        // Techniques that do not assume uniqueness can never finish a grid with two solutions. So if
        // the band allows no others, such a grid is simply too hard, and needs no count.
        let grade_proves_unique = band.max < Technique::UniqueRectangle.base();
        let condition = if grade_proves_unique { Condition::Unchecked } else { Condition::Unique };
        self.dig_within_reach(dug, condition).map_continue(drop)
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
