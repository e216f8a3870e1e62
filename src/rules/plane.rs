//! The cells of a grid of up to 9x9 as a surface, on which regions and cages are drawn.

use crate::grid::{Cell, Cells128, Set, SlotSet};

#[derive(Debug)]
pub(super) struct Plane {
    size: usize,
    pub(super) all: Cells128,
    first_column: Cells128,
}

impl Plane {
    pub(super) fn new(size: usize) -> Self {
        let first_column = Cells128::of((0..size).map(|row| Cell::at(row, 0, size)));
        Self { size, all: Cells128::lowest(size * size), first_column }
    }

    /// The cells and their neighbours.
    pub(super) fn grown(&self, cells: Cells128) -> Cells128 {
        let right = Cells128(cells.0 << 1) - self.first_column;
        let left = Cells128((cells - self.first_column).0 >> 1);
        (cells | left | right | Cells128(cells.0 << self.size | cells.0 >> self.size)) & self.all
    }

    /// Of no more cells than a house has, those that are connected to the first.
    pub(super) fn first_piece(&self, cells: Cells128) -> Cells128 {
        let first = cells - cells.without_first();
        (1..self.size).fold(first, |reached, _| self.grown(reached) & cells)
    }

    pub(super) fn is_connected(&self, cells: Cells128) -> bool {
        self.first_piece(cells) == cells
    }

    /// Rows and columns are rectangles too.
    pub(super) fn is_rectangle(&self, region: Cells128) -> bool {
        let extent = |line: fn(Cell, usize) -> usize| {
            SlotSet::of(region.iter().map(|cell| line(cell, self.size))).len()
        };
        extent(Cell::row) * extent(Cell::col) == self.size
    }
}
