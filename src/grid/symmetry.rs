//! Symmetries of the pattern of clues.

use super::{Cell, Set, Square, named_enum};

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
        /// Mirrored in the diagonal from the top right corner.
        AntiDiagonal = "anti-diagonal",
        /// Both [`Mirror`](Self::Mirror) and [`Flip`](Self::Flip).
        DoubleMirror = "double-mirror",
        /// The same after every turn and in every mirror.
        Dihedral = "dihedral",
    }
}

// A motion of the square is any of these three, in this order.
const TRANSPOSE: u8 = 4;
const FLIP: u8 = 2;
const MIRROR: u8 = 1;

impl Symmetry {
    /// Those that leave its patterns as they are.
    fn motions(self) -> &'static [u8] {
        match self {
            Self::None => &[0],
            Self::Rotate180 => &[0, FLIP | MIRROR],
            Self::Rotate90 => &[0, TRANSPOSE | MIRROR, FLIP | MIRROR, TRANSPOSE | FLIP],
            Self::Mirror => &[0, MIRROR],
            Self::Flip => &[0, FLIP],
            Self::Diagonal => &[0, TRANSPOSE],
            Self::AntiDiagonal => &[0, TRANSPOSE | FLIP | MIRROR],
            Self::DoubleMirror => &[0, MIRROR, FLIP, FLIP | MIRROR],
            Self::Dihedral => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }

    pub(crate) fn has_half_turn(self) -> bool {
        self.motions().contains(&(FLIP | MIRROR))
    }

    /// Where each motion takes the cells, starting with the cells themselves. Images may repeat.
    pub(crate) fn images<Cells: Set<Item = Cell>>(
        self,
        cells: Cells,
        size: usize,
    ) -> impl Iterator<Item = Cells> {
        let image = move |motion| Cells::of(cells.iter().map(|cell| moved(cell, motion, size)));
        std::iter::once(cells).chain(self.motions()[1..].iter().copied().map(image))
    }

    /// The same for cells whose order matters.
    pub(crate) fn images_in_order(
        self,
        cells: &[Square],
        size: usize,
    ) -> impl Iterator<Item = Vec<Square>> {
        self.motions().iter().map(move |&motion| {
            cells.iter().map(|square| moved(square.cell(size), motion, size).square(size)).collect()
        })
    }

    /// The groups of cells that are all clues or all blank, ordered by their first cells.
    pub(crate) fn orbits<Cells: Set<Item = Cell>>(self, size: usize) -> Vec<Cells> {
        let mut orbits = Vec::with_capacity(size * size);
        let mut left = Cells::lowest(size * size);
        while let Some(cell) = left.first() {
            let orbit = Cells::of(self.motions().iter().map(|&motion| moved(cell, motion, size)));
            left -= orbit;
            orbits.push(orbit);
        }
        orbits
    }
}

fn moved(cell: Cell, motion: u8, size: usize) -> Cell {
    let (row, col) = (cell.row(size), cell.col(size));
    let (row, col) = if motion & TRANSPOSE == 0 { (row, col) } else { (col, row) };
    let reversed_by = |part, line| if motion & part == 0 { line } else { size - 1 - line };
    Cell::at(reversed_by(FLIP, row), reversed_by(MIRROR, col), size)
}
