//! What the solver can say of a grid.

use super::Conflict;
use crate::grid::{Grid, named_enum};

/// The solver's work limit: some tens of seconds on a 16x16 grid.
pub(super) const MOST_GUESSES: u64 = 1_000_000;

named_enum! {
    /// How many solutions a grid has. It comes from a [`Flaw`] or a [`Report`](crate::pack::Report).
    pub enum Status as "status" {
        /// Exactly one: the grid is a puzzle.
        Unique = "unique",
        /// Two or more.
        Multiple = "multiple",
        /// None, though no two givens clash.
        NoSolution = "none",
        /// None, because two givens clash.
        Invalid = "invalid",
        /// The solver reached its limit.
        Undecided = "undecided",
    }
}

/// Why a grid is not a [`Puzzle`](crate::Puzzle).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// Some givens break a rule as they stand.
    #[error("{0}")]
    Invalid(Conflict),
    /// The givens do not clash, but cannot be completed.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// Here are two different solutions; there may be more.
    #[error("the puzzle has more than one solution")]
    Multiple(Box<[Grid; 2]>),
    /// The solver's work limit was reached, as it can be on a sparse 16x16 grid.
    #[error("the solver reached its work limit without an answer")]
    Undecided,
}

impl Flaw {
    /// What it says of the number of solutions.
    pub fn status(&self) -> Status {
        match self {
            Self::Invalid(_) => Status::Invalid,
            Self::NoSolution => Status::NoSolution,
            Self::Multiple(_) => Status::Multiple,
            Self::Undecided => Status::Undecided,
        }
    }
}
