//! Windoku: each of four 3x3 windows holds every digit once.

use super::Rule;
use crate::grade::{Dug, Measures};
use crate::grid::{Board, Constraint, HouseKind};

pub(super) struct Windoku;

impl Rule for Windoku {
    fn lower(&self, board: &mut Board, _: &[Constraint]) {
        for corner in [(1, 1), (1, 5), (5, 1), (5, 5)] {
            board.add_house(HouseKind::Window, board.rectangle(corner, (3, 3)));
        }
    }

    fn sizes(&self) -> &'static [usize] {
        &[9]
    }

    fn other_names(&self) -> &'static [&'static str] {
        &["hyper", "window", "windows", "nrc", "fourbox"]
    }

    fn measures(&self) -> Measures {
        let alone = &[Dug { size: 9, usual: 20, fewest: [14, 13], fewest_turned: 12 }];
        Measures { alone, more_blanks: 8, is_loose: true, ..Measures::USUAL }
    }

    fn has_whole_name(&self) -> bool {
        true
    }
}
