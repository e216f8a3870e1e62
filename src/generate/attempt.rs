//! One try for a puzzle: its terms, and what an engine reports of it.

use crate::grade::Grade;
use crate::grid::Puzzle;

/// None of these changes a puzzle that counts.
pub(super) struct Terms<'a> {
    /// The attempt is cut short once it has done more work than this.
    pub(super) allowance: u64,
    /// The threads that it may use.
    pub(super) threads: usize,
    /// A long attempt asks this now and then, and ends if its result no longer matters.
    pub(super) is_wanted: &'a dyn Fn() -> bool,
}

#[derive(Debug, PartialEq)]
pub(super) struct Attempt {
    pub(super) found: Option<(Puzzle, Grade)>,
    /// If this is more than the attempt was allowed, it was cut short and `found` means nothing.
    pub(super) work: u64,
}
