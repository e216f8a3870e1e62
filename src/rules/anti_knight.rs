//! Anti-knight: cells a knight's move apart hold different digits.

use super::Rule;
use crate::grade::Measures;
use crate::grid::{Board, Constraint, Primitive};

pub(super) struct AntiKnight;

impl Rule for AntiKnight {
    fn lower(&self, board: &mut Board, _: &[Constraint]) {
        let pairs = board.pairs_by(&[(1, -2), (1, 2), (2, -1), (2, 1)]);
        board.keep_apart(pairs, "a knight's move apart");
    }

    fn primitive(&self) -> Primitive {
        Primitive::Peers
    }

    fn measures(&self) -> Measures {
        Measures { percent_of_clues: 65, more_blanks: 12, ..Measures::USUAL }
    }
}
