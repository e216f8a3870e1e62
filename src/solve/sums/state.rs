//! The candidates during a search, by cell and by digit.

use crate::grid::{
    Cell, Cells128, Digit, DigitSet, Geometry, Grid, MAX_SIZE_WITH_SUMS, Set, Tables,
};

pub(super) const CELLS: usize = MAX_SIZE_WITH_SUMS * MAX_SIZE_WITH_SUMS;

#[derive(Clone, Copy)]
pub(super) struct State {
    /// A decided cell has one.
    marks: [DigitSet; CELLS],
    places: [Cells128; MAX_SIZE_WITH_SUMS],
    /// The cells whose clauses have yet to see their marks.
    pub(super) changed: Cells128,
}

impl State {
    pub(super) fn new(tables: &Tables, grid: &Grid) -> Self {
        let cells = Cells128::lowest(tables.area());
        let mut state = Self {
            marks: [DigitSet::lowest(MAX_SIZE_WITH_SUMS); _],
            places: [cells; _],
            changed: cells,
        };
        for cell in cells.iter() {
            state.narrow(cell, grid.digit(cell).map_or(grid.allowed(cell), DigitSet::single));
        }
        state
    }

    #[inline(always)]
    pub(super) fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    #[inline(always)]
    pub(super) fn places(&self, digit: Digit) -> Cells128 {
        self.places[digit.index()]
    }

    pub(super) fn mark_count(&self) -> usize {
        self.places.iter().map(|places| places.len()).sum()
    }

    #[inline(always)]
    pub(super) fn narrow(&mut self, cell: Cell, digits: DigitSet) {
        for digit in (self.marks(cell) - digits).iter() {
            self.places[digit.index()].remove(cell);
            self.changed.insert(cell);
        }
        self.marks[cell.index()] &= digits;
    }

    #[inline(always)]
    pub(super) fn exclude(&mut self, cells: Cells128, digit: Digit) {
        let losers = cells & self.places(digit);
        losers.iter().for_each(|cell| self.marks[cell.index()].remove(digit));
        self.places[digit.index()] -= losers;
        self.changed |= losers;
    }
}
