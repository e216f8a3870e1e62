//! Classic: rows, columns and boxes alone, which every board starts from.

use super::Rule;
use crate::grade::{Dug, Measures};
use crate::grid::{Board, Constraint};

pub(super) struct Classic;

impl Rule for Classic {
    fn lower(&self, _: &mut Board, _: &[Constraint]) {}

    fn sizes(&self) -> &'static [usize] {
        &[4, 6, 8, 9, 10, 12, 16, 25]
    }

    fn other_names(&self) -> &'static [&'static str] {
        &["standard", "normal", "regular", "plain", "vanilla"]
    }

    fn measures(&self) -> Measures {
        let alone = &[
            Dug { size: 4, usual: 6, fewest: [0, 0], fewest_turned: 0 },
            // Sizes without boxes are here for the estimates of mixes.
            Dug { size: 5, usual: 9, fewest: [0, 0], fewest_turned: 0 },
            Dug { size: 6, usual: 12, fewest: [0, 0], fewest_turned: 0 },
            Dug { size: 7, usual: 17, fewest: [0, 0], fewest_turned: 0 },
            Dug { size: 8, usual: 22, fewest: [15, 15], fewest_turned: 14 },
            Dug { size: 9, usual: 28, fewest: [21, 19], fewest_turned: 18 },
            Dug { size: 10, usual: 36, fewest: [29, 27], fewest_turned: 26 },
            Dug { size: 12, usual: 54, fewest: [45, 41], fewest_turned: 39 },
            Dug { size: 16, usual: 104, fewest: [90, 84], fewest_turned: 76 },
            Dug { size: 25, usual: 285, fewest: [0, 0], fewest_turned: 0 },
        ];
        Measures { alone, more_blanks: 0, highest_dug: 92, ..Measures::USUAL }
    }

    fn has_whole_name(&self) -> bool {
        true
    }
}
