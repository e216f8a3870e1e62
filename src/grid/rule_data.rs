//! What a shape demands beyond rows, columns and rectangular boxes, as data.
//!
//! Solvers and techniques never ask for a variant. They see only the houses, peers, neighbours
//! and cages that follow from its rules.

use super::{
    Cage, Cell, Cells256, HouseKind, Rules, Set, Variant, anti_king, anti_knight, non_consecutive,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct RuleData {
    /// In place of the boxes: each cell's region, numbered in order of first appearance.
    pub(super) regions: Option<Box<[u8]>>,
    /// Further houses, each with its number among those of its kind.
    pub(super) houses: Vec<(HouseKind, usize, Cells256)>,
    /// Pairs of cells that must differ, whether or not they share a house.
    pub(super) peers: Vec<[Cell; 2]>,
    /// Pairs of cells whose digits may not differ by one.
    pub(super) neighbours: Vec<[Cell; 2]>,
    /// In the order of their first cells.
    pub(super) cages: Vec<Cage>,
}

impl RuleData {
    /// All but regions and cages, which differ from puzzle to puzzle.
    pub(super) fn of(rules: Rules, size: usize) -> Self {
        rules.variants().fold(Self::default(), |data, variant| match variant {
            Variant::Classic | Variant::Jigsaw | Variant::Killer => data,
            Variant::Diagonal => data.with_diagonals(size),
            Variant::Windoku => data.with_windows(),
            Variant::AntiKnight => data.with_peers(pairs(anti_knight::MOVES, size)),
            Variant::AntiKing => data.with_peers(pairs(anti_king::MOVES, size)),
            Variant::NonConsecutive => {
                Self { neighbours: pairs(non_consecutive::MOVES, size).collect(), ..data }
            }
        })
    }

    fn with_peers(mut self, pairs: impl Iterator<Item = [Cell; 2]>) -> Self {
        self.peers.extend(pairs);
        self
    }

    /// Makes houses of the two main diagonals.
    fn with_diagonals(self, size: usize) -> Self {
        let down = (0..size).map(|row| Cell::at(row, row, size));
        let up = (0..size).map(|row| Cell::at(row, size - 1 - row, size));
        self.with_houses(HouseKind::Diagonal, [Cells256::of(down), Cells256::of(up)])
    }

    /// Makes houses of the four 3x3 windows of a 9x9 grid.
    fn with_windows(self) -> Self {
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

/// Every pair of cells that one of the moves, in rows down and columns across, leads between.
fn pairs(moves: &[(usize, isize)], size: usize) -> impl Iterator<Item = [Cell; 2]> {
    (0..size * size).map(Cell::new).flat_map(move |from| {
        moves.iter().filter_map(move |&(down, across)| {
            let (row, col) = (from.row(size) + down, from.col(size).checked_add_signed(across)?);
            (row < size && col < size).then(|| [from, Cell::at(row, col, size)])
        })
    })
}
