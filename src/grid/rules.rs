//! What a shape demands beyond rows, columns and rectangular boxes, as data.
//!
//! Solvers and techniques never ask for a variant. They see only the houses and peers that follow
//! from these rules.

use super::{Cell, Cells256, HouseKind, Set};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    /// In place of the boxes: each cell's region, numbered in order of first appearance.
    pub(super) regions: Option<Box<[u8]>>,
    /// Further houses, each with its number among those of its kind.
    pub(super) houses: Vec<(HouseKind, usize, Cells256)>,
    /// Pairs of cells that must differ, whether or not they share a house.
    pub(super) peers: Vec<[Cell; 2]>,
}

impl Rules {
    /// Makes houses of the two main diagonals.
    pub(super) fn with_diagonals(self, size: usize) -> Self {
        let down = (0..size).map(|row| Cell::at(row, row, size));
        let up = (0..size).map(|row| Cell::at(row, size - 1 - row, size));
        self.with_houses(HouseKind::Diagonal, [Cells256::of(down), Cells256::of(up)])
    }

    /// Makes houses of the four 3x3 windows of a 9x9 grid.
    pub(super) fn with_windows(self) -> Self {
        let window = |(top, left): (usize, usize)| {
            Cells256::of((0..9).map(|slot| Cell::at(top + slot / 3, left + slot % 3, 9)))
        };
        self.with_houses(HouseKind::Window, [(1, 1), (1, 5), (5, 1), (5, 5)].map(window))
    }

    fn with_houses(mut self, kind: HouseKind, houses: impl IntoIterator<Item = Cells256>) -> Self {
        let numbered = houses.into_iter().enumerate();
        self.houses.extend(numbered.map(|(number, cells)| (kind, number, cells)));
        self
    }
}
