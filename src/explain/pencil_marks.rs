//! A grid part of the way through a solve.

use std::fmt;

use crate::grid::{Digit, Geometry, Grid, Position, Square};

/// A grid part of the way through a solve, with the candidates of its empty cells. It prints as
/// [`Grid::parse_marks`] reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PencilMarks {
    digits: Grid,
    marked: Grid,
}

impl PencilMarks {
    pub(super) fn new(digits: Grid, position: &Position<impl Geometry>) -> Self {
        Self { marked: digits.marked(|cell| position.candidates(cell)), digits }
    }

    /// The digits written so far.
    pub fn grid(&self) -> &Grid {
        &self.digits
    }

    /// The digits together with the candidates, for a hint to go on from.
    pub fn to_grid(&self) -> Grid {
        self.marked.clone()
    }

    /// The candidates of a cell; none if it is filled or off the grid.
    pub fn candidates(&self, square: Square) -> Vec<Digit> {
        self.marked.candidates(square)
    }
}

impl fmt::Display for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.marked.marks().unwrap_or_default())
    }
}
