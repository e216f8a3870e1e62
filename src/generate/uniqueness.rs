//! Whether a puzzle stays unique without some of its clues, asked many times of one grid.

use super::meter::Meter;
use crate::grid::{Candidate, DigitSet, Geometry, Set};
use crate::solve::{CellsOf, Singles, Solver};

/// Enough that one dig seldom has to move the list.
const USUAL_SETS: usize = 256;

pub(super) struct Uniqueness<'a, B: Solver> {
    solution: &'a B,
    /// Sets of cells whose digits can be rearranged, so that every puzzle needs a clue in each.
    /// They only save work: the answers are the same without them.
    unavoidable: Vec<CellsOf<B>>,
    /// For each cell, the set that last stopped its removal. It is the likeliest to do so again.
    last_missed: Vec<usize>,
    meter: &'a Meter,
}

impl<'a, B: Solver> Uniqueness<'a, B> {
    pub(super) fn new(solution: &'a B, meter: &'a Meter) -> Self {
        Self { solution, unavoidable: Vec::new(), last_missed: Vec::new(), meter }
    }

    /// Whether `clues` have one solution, given that they had together with `removed`.
    pub(super) fn survives(&mut self, clues: CellsOf<B>, removed: CellsOf<B>) -> bool {
        self.prepare();
        let cell = removed.first().unwrap_or_default().index();
        let is_missed = |set: &CellsOf<B>| !set.intersects(clues);
        if self.unavoidable.get(self.last_missed[cell]).is_some_and(is_missed) {
            return false;
        }
        let missed = self.unavoidable.iter().position(is_missed).or_else(|| {
            self.unavoidable.push(self.rival(clues, removed)?);
            Some(self.unavoidable.len() - 1)
        });
        self.last_missed[cell] = missed.unwrap_or_default();
        missed.is_none() && !self.meter.has_run_out()
    }

    /// Whether the clues miss a set that is already known to be unavoidable.
    pub(super) fn is_known_to_fail(&mut self, clues: CellsOf<B>) -> bool {
        self.prepare();
        self.unavoidable.iter().any(|set| !set.intersects(clues))
    }

    fn prepare(&mut self) {
        if self.last_missed.is_empty() {
            self.last_missed = vec![0; self.solution.geometry().area()];
            if self.solution.geometry().valued_cells().is_empty() {
                self.learn_swaps();
            }
        }
    }

    /// Where another solution differs, if there is one. It can only do so if it differs in a
    /// removed cell, and looking there is much quicker than counting. One near the known solution
    /// is found soonest, and leaves a small unavoidable set.
    fn rival(&self, clues: CellsOf<B>, removed: CellsOf<B>) -> Option<CellsOf<B>> {
        let known = self.meter.spread(self.solution, clues, Singles::HiddenAndNaked, removed);
        if removed.is_subset(known) {
            return None;
        }
        let mut agreed = known;
        (removed - known).iter().find_map(|cell| {
            let board = &mut self.solution.keeping(agreed);
            board.exclude(Candidate::new(cell, self.solution.digit(cell)));
            agreed.insert(cell);
            self.meter.solve(board, self.solution)
        })
    }

    /// Most small unavoidable sets are cells in which two digits can simply trade places. A set
    /// holds all peers with either digit, so the trade keeps every rule that says two cells differ.
    fn learn_swaps(&mut self) {
        let (geometry, solution) = (self.solution.geometry(), self.solution);
        self.unavoidable.reserve(USUAL_SETS);
        for high in geometry.digits().iter() {
            for low in DigitSet::lowest(high.index()).iter() {
                let mut left = solution.places(low) | solution.places(high);
                while !left.is_empty() {
                    let (before, mut waiting) = (left, left - left.without_first());
                    while let Some(cell) = waiting.first() {
                        left -= waiting;
                        waiting = waiting.without_first() | (geometry.peers(cell) & left);
                    }
                    // Larger ones are nearly always hit, and would only slow the scan.
                    if (before - left).len() < 2 * geometry.size() {
                        self.unavoidable.push(before - left);
                    }
                }
            }
        }
    }
}
