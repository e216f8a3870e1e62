//! Samurai: five 9x9 grids, of which the middle one shares a corner box with each of the others.

use super::Rule;
use crate::generate::Request;
use crate::grade::{Difficulty, Dug, Measures};
use crate::grid::{Board, Cell, Constraint, Extent, Grid, Shape};

const SIZE: usize = 9;
const EXTENT: Extent = Extent { side: 21, cells: 5 * 81 - 4 * 9 };
/// In reading order, each with its first row and column.
const GRIDS: [(&str, (usize, usize)); 5] = [
    ("top-left", (0, 0)),
    ("top-right", (0, 12)),
    ("middle", (6, 6)),
    ("bottom-left", (12, 0)),
    ("bottom-right", (12, 12)),
];

pub(super) struct Samurai;

impl Rule for Samurai {
    fn lower(&self, board: &mut Board, _: &[Constraint]) {
        *board = Board::empty(SIZE, EXTENT.side);
        GRIDS.into_iter().for_each(|(name, corner)| board.add_grid(corner, Some(name)));
    }

    fn sizes(&self) -> &'static [usize] {
        &[SIZE]
    }

    fn extent(&self) -> Option<Extent> {
        Some(EXTENT)
    }

    fn other_names(&self) -> &'static [&'static str] {
        &["gattai", "gattai5"]
    }

    fn measures(&self) -> Measures {
        let alone = &[Dug { size: SIZE, usual: 108, fewest: [0, 0], fewest_turned: 0 }];
        Measures { alone, more_blanks: 0, percent_of_looking: 160, ..Measures::USUAL }
    }

    /// Beyond the two easiest levels and bands, the overlaps must matter.
    fn check(&self, request: &Request, givens: &Grid) -> Result<(), String> {
        let is_easy = match request.level() {
            Some(level) => level < 3,
            None => request.hardest_step().min.difficulty() < Difficulty::Medium,
        };
        let is_proper = |&&(_, (top, left)): &&(&str, (usize, usize))| {
            let on_board =
                |cell: Cell| Cell::at(top + cell.row(SIZE), left + cell.col(SIZE), EXTENT.side);
            Grid::from_fn(Shape::CLASSIC, |cell| givens.digit(on_board(cell))).solve().is_ok()
        };
        match GRIDS.iter().filter(|_| !is_easy).find(is_proper) {
            Some((name, _)) => Err(format!("its {name} grid can be solved alone")),
            None => Ok(()),
        }
    }
}
