//! Climbing, for deep chains. Grading those is slow, so this keeps the moves that make the puzzle
//! more open, and grades only a new best and the clues that it ends with.

use std::cmp::Reverse;

use super::Dig;
use crate::generate::digger::Condition;
use crate::generate::judge::{Judge, Verdict};
use crate::solve::{CellsOf, Solver};

/// The orbits that a move puts back before it digs again.
const PUT_BACK: usize = 3;

impl<B: Solver> Dig<'_, B> {
    pub(super) fn climb(&mut self) -> Verdict<()> {
        // The deeper the chains, the rarer the puzzle, and the longer it pays to climb.
        let (moves, least_openness) = match self.request.rating.min.tenths() {
            ..85 => (20, 0),
            85.. => (150, 40),
        };
        let height =
            |judge: &Judge<B>, clues| (Reverse(judge.clues_off(clues)), judge.openness(clues));
        let mut clues = self.digger.dig_grid(Condition::Unique);
        let mut best = height(&self.judge, clues);
        let mut is_new = true;
        for _ in 0..moves {
            if std::mem::take(&mut is_new) && best >= (Reverse(0), least_openness) {
                self.assess_if_deep(clues)?;
            }
            let next = self.redig(clues, PUT_BACK, Condition::Unique);
            if next != clues {
                let next_height = height(&self.judge, next);
                if next_height >= best {
                    (is_new, clues, best) = (next_height > best, next, next_height);
                }
            }
        }
        self.assess_if_deep(clues)
    }

    fn assess_if_deep(&mut self, clues: CellsOf<B>) -> Verdict<()> {
        if self.judge.yields_to_simple_chains(clues) {
            return Verdict::Continue(());
        }
        self.judge.assess(clues).map_continue(drop)
    }
}
