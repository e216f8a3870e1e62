//! How one full grid is steered towards the request.

use std::cmp::Reverse;

use super::digger::{Condition, Digger};
use super::judge::{Judge, Miss, Verdict, singles_within};
use super::plan::Plan;
use crate::generate::request::Request;
use crate::grade::Technique;
use crate::grid::{MAX_CELLS, Set};
use crate::solve::{Board, CellsOf, Singles};

/// The moves on one grid before the next is filled.
const MOVES: usize = 60;
const PARING_MOVES: usize = 150;
/// The orbits that a move puts back before it digs again.
const PUT_BACK: usize = 3;
/// One move in so many digs again even though the puzzle is too hard.
const REDIG_ODDS: usize = 8;

pub(super) struct Strategy<'a, B: Board> {
    pub(super) request: &'a Request,
    pub(super) digger: Digger<'a, B>,
    pub(super) judge: Judge<'a, B>,
}

impl<B: Board> Strategy<'_, B> {
    pub(super) fn run(mut self, plan: Plan) -> Verdict<()> {
        match plan {
            Plan::Walk(condition) => self.walk(condition),
            Plan::Climb { moves, least_openness } => self.climb(moves, least_openness),
            Plan::Descend => self.descend(),
            Plan::Pad => self.pad(),
            Plan::Pare => self.pare(),
        }
    }

    /// Moves a near miss instead of starting again. A puzzle that is too hard gets a clue back;
    /// any other is dug anew after getting a few. A move stands unless it misses by more.
    fn walk(&mut self, condition: Condition) -> Verdict<()> {
        let mut clues = self.digger.dig_grid(condition);
        let mut miss = self.assess(clues)?;
        for _ in 0..MOVES {
            let eased = if miss == Miss::TooHard { self.ease(clues) } else { None };
            let next = eased.unwrap_or_else(|| self.redig(clues, condition));
            if next != clues {
                let next_miss = self.assess(next)?;
                if next_miss >= miss {
                    (clues, miss) = (next, next_miss);
                }
            }
        }
        Verdict::Continue(())
    }

    /// Grading deep chains is slow, so this makes the puzzle ever more open instead. It grades only
    /// a new best that has at least `least_openness`, and the clues that it ends with.
    fn climb(&mut self, moves: usize, least_openness: isize) -> Verdict<()> {
        let height =
            |judge: &Judge<B>, clues| (Reverse(judge.clues_off(clues)), judge.openness(clues));
        let mut clues = self.digger.dig_grid(Condition::Unique);
        let mut best = height(&self.judge, clues);
        let mut is_new = true;
        for _ in 0..moves {
            if std::mem::take(&mut is_new) && best >= (Reverse(0), least_openness) {
                self.assess_if_deep(clues)?;
            }
            let next = self.redig(clues, Condition::Unique);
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
        self.assess(clues).map_continue(drop)
    }

    /// Fully dug large or variant grids are slow to prove and far too hard. So this digs as far as
    /// singles go, then on under the ceiling, and stops as soon as the puzzle fits.
    fn descend(&mut self) -> Verdict<()> {
        let singles = singles_within(self.request.rating.min).unwrap_or(Singles::InBoxes);
        let mut clues = self.digger.dig_grid(Condition::SolvedBy(singles));
        self.judge.assess(clues)?;
        // Techniques that do not assume uniqueness can never finish a grid with two solutions. So if
        // the band allows no others, such a grid is simply too hard, and needs no count.
        let grade_proves_unique = self.request.rating.max < Technique::UniqueRectangle.base();
        let condition = if grade_proves_unique { Condition::Unchecked } else { Condition::Unique };
        for orbit in self.digger.shuffled(clues) {
            if let Some(rest) = self.digger.remove(clues, orbit, condition)
                && self.judge.assess(rest)? != Miss::TooHard
            {
                clues = rest;
            }
        }
        Verdict::Continue(())
    }

    /// Hard puzzles with many clues are too rare to meet on the way down. So this digs until singles
    /// fail, and then puts back whatever does not make the puzzle too easy.
    fn pad(&mut self) -> Verdict<()> {
        let dug = self.digger.dig_grid(Condition::SolvedBy(Singles::Hidden));
        let harder = self
            .digger
            .shuffled(dug)
            .find_map(|orbit| self.digger.remove(dug, orbit, Condition::Unique));
        let Some(mut clues) = harder else { return Verdict::Continue(()) };
        for orbit in self.digger.shuffled(self.digger.blanks(clues)) {
            let fits = (clues | orbit).len() <= self.request.clue_span().max;
            if fits && !matches!(self.judge.assess(clues | orbit)?, Miss::TooEasy(_)) {
                clues |= orbit;
            }
        }
        Verdict::Continue(())
    }

    /// Nearly all minimal 16x16 puzzles are slow to prove and far too hard. So this walks among
    /// puzzles that singles solve, towards those with the fewest orbits that uniqueness can spare.
    /// Taking those out leaves a puzzle that is minimal and not much harder.
    fn pare(&mut self) -> Verdict<()> {
        let singles = singles_within(self.request.rating.max).unwrap_or(Singles::InBoxes);
        let condition = Condition::SolvedBy(singles);
        let (mut clues, mut most_spare) = (self.digger.dig_grid(condition), MAX_CELLS);
        for _ in 0..PARING_MOVES {
            let next = self.redig(clues, condition);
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
                    self.assess(minimal)?;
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

    fn assess(&mut self, clues: CellsOf<B>) -> Verdict {
        self.judge.clue_miss(clues).map_or_else(|| self.judge.assess(clues), Verdict::Continue)
    }

    fn ease(&mut self, clues: CellsOf<B>) -> Option<CellsOf<B>> {
        if self.request.minimal || self.digger.random.below(REDIG_ODDS) == 0 {
            return None;
        }
        Some(clues | self.digger.blank_orbits(clues, 1))
            .filter(|&eased| self.judge.clues_off(eased) == 0)
    }

    fn redig(&mut self, clues: CellsOf<B>, condition: Condition) -> CellsOf<B> {
        let returned = self.digger.blank_orbits(clues, PUT_BACK);
        let dug = self.digger.dig(clues | returned, clues, condition);
        if clues.is_subset(dug) { clues } else { self.digger.dig(dug, returned, condition) }
    }
}
