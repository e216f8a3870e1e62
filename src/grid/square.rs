//! A cell as players and apps count it.

use serde::{Deserialize, Serialize};

use super::Cell;

/// A cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Square {
    /// From 1, at the top.
    pub row: u8,
    /// From 1, at the left.
    pub col: u8,
}

impl Square {
    pub(crate) fn of(cell: Cell, size: usize) -> Self {
        Self { row: cell.row(size) as u8 + 1, col: cell.col(size) as u8 + 1 }
    }
}
