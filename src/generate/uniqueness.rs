//! Whether a puzzle stays unique without some of its clues, asked many times of one grid.

use super::meter::Meter;
use crate::grid::{ByCell, Candidate, DigitSet, Geometry, Set, Table};
use crate::solve::{CellsOf, Singles, Solver};

/// Enough that one dig seldom has to move the list.
const USUAL_SETS: usize = 256;
const BLOCK: usize = u64::BITS as usize;

pub(super) struct Uniqueness<'a, B: Solver> {
    solution: &'a B,
    /// Sets of cells whose digits can be rearranged, so that every puzzle needs a clue in each.
    /// They only save work: the answers are the same without them.
    unavoidable: Vec<CellsOf<B>>,
    /// For each block of those sets, and each cell, a bit for the sets that have it.
    holders: Vec<ByCell<CellsOf<B>, u64>>,
    meter: &'a Meter,
}

impl<'a, B: Solver> Uniqueness<'a, B> {
    pub(super) fn new(solution: &'a B, meter: &'a Meter) -> Self {
        Self { solution, unavoidable: Vec::new(), holders: Vec::new(), meter }
    }

    /// Whether `clues` have one solution, given that they had together with `removed`.
    pub(super) fn survives(&mut self, clues: CellsOf<B>, removed: CellsOf<B>) -> bool {
        self.prepare();
        if self.misses_a_set(clues, removed) {
            return false;
        }
        let Some(set) = self.rival(clues, removed) else { return !self.meter.has_run_out() };
        self.learn(set);
        false
    }

    /// Only a set with a removed cell can be missed now.
    fn misses_a_set(&self, clues: CellsOf<B>, removed: CellsOf<B>) -> bool {
        self.holders.iter().zip(self.unavoidable.chunks(BLOCK)).any(|(holders, sets)| {
            let mut suspects = removed.iter().fold(0, |all, cell| all | holders[cell]);
            while suspects != 0 && sets[suspects.trailing_zeros() as usize].intersects(clues) {
                suspects &= suspects - 1;
            }
            suspects != 0
        })
    }

    fn learn(&mut self, set: CellsOf<B>) {
        let (block, bit) = (self.unavoidable.len() / BLOCK, self.unavoidable.len() % BLOCK);
        self.holders.resize(block + 1, Table::filled(0));
        let holders = &mut self.holders[block];
        set.iter().for_each(|cell| holders[cell] |= 1 << bit);
        self.unavoidable.push(set);
    }

    /// Whether the clues miss a set that is already known to be unavoidable.
    pub(super) fn is_known_to_fail(&mut self, clues: CellsOf<B>) -> bool {
        self.prepare();
        self.unavoidable.iter().any(|set| !set.intersects(clues))
    }

    fn prepare(&mut self) {
        if self.holders.is_empty() {
            self.holders.push(Table::filled(0));
            self.unavoidable.reserve(USUAL_SETS);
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
                        self.learn(before - left);
                    }
                }
            }
        }
    }
}
