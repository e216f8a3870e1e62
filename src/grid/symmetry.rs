//! Symmetries of the pattern of clues.

use super::{Cell, Set, named_enum};

named_enum! {
    /// A symmetry of the pattern of clues.
    #[derive(Default)]
    pub enum Symmetry as "symmetry" {
        /// Any pattern.
        None = "none",
        /// The same after a half turn.
        #[default]
        Rotate180 = "rotate180",
        /// The same after a quarter turn.
        Rotate90 = "rotate90",
        /// The left mirrors the right.
        Mirror = "mirror",
        /// The top mirrors the bottom.
        Flip = "flip",
        /// Mirrored in the diagonal from the top left corner.
        Diagonal = "diagonal",
    }
}

impl Symmetry {
    pub(crate) fn image(self, cell: Cell, size: usize) -> Cell {
        let (row, col, last) = (cell.row(size), cell.col(size), size - 1);
        let (row, col) = match self {
            Self::None => (row, col),
            Self::Rotate180 => (last - row, last - col),
            Self::Rotate90 => (col, last - row),
            Self::Mirror => (row, last - col),
            Self::Flip => (last - row, col),
            Self::Diagonal => (col, row),
        };
        Cell::at(row, col, size)
    }

    pub(crate) fn images<Cells: Set<Item = Cell>>(self, cells: Cells, size: usize) -> Cells {
        Cells::of(cells.iter().map(|cell| self.image(cell, size)))
    }

    /// The groups of cells that are all clues or all blank, ordered by their first cells.
    pub(crate) fn orbits<Cells: Set<Item = Cell>>(self, size: usize) -> Vec<Cells> {
        let mut orbits = Vec::with_capacity(size * size);
        let mut left = Cells::lowest(size * size);
        while let Some(mut cell) = left.first() {
            let mut orbit = Cells::EMPTY;
            while !orbit.contains(cell) {
                orbit.insert(cell);
                cell = self.image(cell, size);
            }
            left -= orbit;
            orbits.push(orbit);
        }
        orbits
    }
}
