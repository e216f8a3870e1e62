//! Anti-king: cells a king's move apart hold different digits.

use super::Rule;
use crate::grid::{Board, Constraint, Primitive};

pub(super) struct AntiKing;

impl Rule for AntiKing {
    fn lower(&self, board: &mut Board, _: &[Constraint]) {
        // The moves along a row or a column would add nothing to it.
        let pairs = board.pairs_by(&[(1, -1), (1, 1)]);
        board.keep_apart(pairs, "a king's move apart");
    }

    fn primitive(&self) -> Primitive {
        Primitive::Peers
    }
}
