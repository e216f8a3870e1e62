//! The engines by number. An engine is a way to search, and fixes which puzzles a seed gives.

use super::attempt::Attempt;
use super::engine1;
use super::request::{Request, RequestError, RequestErrorKind};

/// The default engine. Its seeds give the same puzzles in every release.
pub const ENGINE: u32 = Engine::One.number();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Engine {
    One = 1,
}

impl Engine {
    pub(super) const fn number(self) -> u32 {
        self as u32
    }

    /// The lowest that understands the request, so that a new engine moves no old seed.
    pub(super) fn default_for(_: &Request) -> Self {
        Self::One
    }

    pub(super) fn numbered(number: u32) -> Result<Self, RequestError> {
        match number {
            1 => Ok(Self::One),
            _ => {
                let cause = format!("there is no engine {number} in this release, only engine 1");
                Err(RequestError::new(RequestErrorKind::Engine, cause))
            }
        }
    }

    pub(super) fn search(self, request: &Request, seed: &str) -> AnySearch {
        match self {
            Self::One => AnySearch::One(engine1::Search::new(request, seed)),
        }
    }
}

/// Some engine's search for one request and seed.
#[derive(Debug)]
pub(super) enum AnySearch {
    One(engine1::Search),
}

impl AnySearch {
    /// One try for a puzzle. It depends on the two numbers alone, so any thread can make it. It is
    /// cut short once it has done more work than `allowance`.
    pub(super) fn attempt(&self, index: u64, number: u64, allowance: u64) -> Attempt {
        match self {
            Self::One(search) => search.attempt(index, number, allowance),
        }
    }
}
