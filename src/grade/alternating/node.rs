//! What a chain's links join.

use crate::grid::{Candidate, Digit, DigitSet, Geometry, Position, Set};

/// A digit in one cell, or in one of a *group* of cells where two houses cross.
#[derive(Clone, Copy)]
pub(super) struct Node<G: Geometry> {
    pub(super) digit: Digit,
    pub(super) cells: G::Cells,
    /// The digit's other places that see all of `cells`.
    seen: G::Cells,
}

impl<G: Geometry> Node<G> {
    pub(super) fn new(at: &Position<G>, digit: Digit, cells: G::Cells) -> Self {
        Self { digit, cells, seen: at.geometry.common_peers(cells) & at.places(digit) }
    }

    pub(super) fn is_group(self) -> bool {
        self.cells.has_several()
    }

    /// Of a group, its first.
    pub(super) fn candidate(self) -> Candidate {
        Candidate::new(self.cells.first().unwrap_or_default(), self.digit)
    }

    pub(super) fn is_same(self, other: Self) -> bool {
        self.digit == other.digit && self.cells == other.cells
    }

    /// Whether at most one of the two is true.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.seen)
        } else {
            self.cells == other.cells && !self.is_group()
        }
    }

    /// The candidates that clash with both nodes.
    pub(super) fn common_rivals(
        self,
        other: Self,
        at: &Position<G>,
    ) -> impl Iterator<Item = Candidate> {
        // A node rules out its digit in the cells that it sees, and other digits in its own cell.
        let [own, theirs] = [self, other].map(|node| node.cells - node.cells.if_several());
        let (on_own_digit, on_their_digit) = if self.digit == other.digit {
            (self.seen & other.seen, G::Cells::EMPTY)
        } else {
            (self.seen & theirs, other.seen & own)
        };
        let third_digits = at.geometry.digits().without(self.digit).without(other.digit);
        at.among(on_own_digit, DigitSet::single(self.digit))
            .chain(at.among(on_their_digit, DigitSet::single(other.digit)))
            .chain(at.among(own & theirs, third_digits))
    }
}
