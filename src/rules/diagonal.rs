//! Diagonal: each of the two main diagonals holds every digit once.

use super::Rule;
use crate::grade::{Difficulty, Dug, Measures};
use crate::grid::{Board, Cell, Cells, Constraint, HouseKind, Set};

pub(super) struct Diagonal;

impl Rule for Diagonal {
    fn lower(&self, board: &mut Board, _: &[Constraint]) {
        let side = board.side;
        let down = (0..side).map(|row| Cell::at(row, row, side));
        let up = (0..side).map(|row| Cell::at(row, side - 1 - row, side));
        board.add_house(HouseKind::Diagonal, Cells::of(down));
        board.add_house(HouseKind::Diagonal, Cells::of(up));
    }

    fn other_names(&self) -> &'static [&'static str] {
        &["x", "cross"]
    }

    fn measures(&self) -> Measures {
        let alone = &[
            Dug { size: 4, usual: 4, fewest: [0, 0], fewest_turned: 0 },
            Dug { size: 6, usual: 9, fewest: [0, 0], fewest_turned: 0 },
            Dug { size: 8, usual: 18, fewest: [12, 11], fewest_turned: 11 },
            Dug { size: 9, usual: 22, fewest: [17, 15], fewest_turned: 14 },
            Dug { size: 10, usual: 31, fewest: [24, 22], fewest_turned: 22 },
            Dug { size: 12, usual: 48, fewest: [37, 35], fewest_turned: 35 },
            Dug { size: 16, usual: 96, fewest: [82, 76], fewest_turned: 71 },
        ];
        Measures { alone, hardest_4x4: Difficulty::Easy, highest_dug: 101, ..Measures::USUAL }
    }
}
