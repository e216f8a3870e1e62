//! What a search ends with: a puzzle, or why there is none.

use crate::generate::{Date, Found};
use crate::grade::Grade;
use crate::grid::Puzzle;

/// Where a small grid's indices end. Reaching one means making every puzzle before it, which must
/// not take more than minutes.
pub(super) const MOST_WITHOUT_REPEATS: u64 = 10_000_000;

/// A puzzle from a [`Generator`](super::Generator).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub(super) index: u64,
    pub(super) date: Option<Date>,
    /// The level that it was made for.
    pub(crate) level: Option<u8>,
    /// Whether it was asked for by a level, a toolkit or a needed technique.
    pub(crate) is_for_players: bool,
    pub(crate) found: Found,
}

impl Generated {
    /// Its place in the generator's list, from 0.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// Its day, if the generator is [dated](super::Generator::dated).
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// The givens and the solution.
    pub fn puzzle(&self) -> &Puzzle {
        &self.found.puzzle
    }

    /// What [`Puzzle::grade`] gives for it.
    pub fn grade(&self) -> &Grade {
        &self.found.grade
    }
}

/// Why a [`Generator`](super::Generator) has no puzzle for an index.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No attempt within the limit met the request.
    #[error(
        "gave up on puzzle {index} after {attempts} attempt{}; {advice}",
        if *.attempts == 1 { "" } else { "s" }
    )]
    #[non_exhaustive]
    GaveUp {
        /// The puzzle that was not found.
        index: u64,
        /// The attempts made at it.
        attempts: u64,
        /// What to loosen.
        advice: String,
    },
    /// On a small grid, the search now finds only puzzles that it has found before.
    #[error(
        "only {found} {} found for this request; {advice}",
        if *.found == 1 { "puzzle was" } else { "different puzzles were" }
    )]
    #[non_exhaustive]
    Exhausted {
        /// How many there are.
        found: u64,
        /// What to loosen.
        advice: String,
    },
    /// On a small grid, the index is too high to count up to.
    #[error(
        "up to size 6 and on a fixed solution, repeats are dropped from index 0, so indices end at {MOST_WITHOUT_REPEATS}; use another seed for more"
    )]
    TooFar,
    /// The flag given to [`cancel_on`](super::Generator::cancel_on) was set.
    #[error("the search was cancelled")]
    Cancelled,
    /// In a calendar, the index is that of no day.
    #[error("a calendar ends on 9999-12-31")]
    AfterLastDay,
}

impl GenerateError {
    /// The same error for the puzzle that users know as `index`.
    pub(super) fn at(self, index: u64) -> Self {
        match self {
            Self::GaveUp { attempts, advice, .. } => Self::GaveUp { index, attempts, advice },
            other => other,
        }
    }
}
