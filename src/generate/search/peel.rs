//! Peeling, for puzzles that need only full houses. The solver's singles are stronger than those, so
//! this asks the judge about each clue that it takes out.

use super::Dig;
use crate::generate::judge::Verdict;
use crate::grid::Set;
use crate::solve::Solver;

impl<B: Solver> Dig<'_, B> {
    pub(super) fn peel(&mut self) -> Verdict<()> {
        let mut clues = self.judge.all();
        for orbit in self.digger.shuffled(clues) {
            let rest = clues - orbit;
            if rest.len() >= self.fewest_allowed && self.judge.technique_miss(rest).is_none() {
                clues = rest;
            }
        }
        self.judge.assess(clues).map_continue(drop)
    }
}
