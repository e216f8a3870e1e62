//! What an engine reports of one try for a puzzle.

use crate::grade::Grade;
use crate::grid::Puzzle;

#[derive(Debug, PartialEq)]
pub(super) struct Attempt {
    pub(super) found: Option<(Puzzle, Grade)>,
    /// If this is more than the attempt was allowed, it was cut short and `found` means nothing.
    pub(super) work: u64,
}
