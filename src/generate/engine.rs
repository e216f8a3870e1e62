//! The engines by number. An engine is a way to search, and fixes which puzzles a seed gives.

use super::attempt::{Attempt, Terms};
use super::meter::USUAL_WORK_LIMIT;
use super::request::{Request, RequestError, RequestErrorKind};
use super::{engine1, engine2};
use crate::grade::Rating;

/// The engine for every request that the first release knew. Its seeds give the same puzzles in every release.
pub const ENGINE: u32 = Engine::One.number();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Engine {
    One = 1,
    Two = 2,
}

impl Engine {
    pub(super) const fn number(self) -> u32 {
        self as u32
    }

    /// The lowest that understands the request, so that a new engine moves no old seed.
    pub(super) fn default_for(request: &Request, is_dated: bool) -> Self {
        if request.is_of_first_release() && !is_dated { Self::One } else { Self::Two }
    }

    /// The engine of that number, unless it is older than the `lowest` that will do.
    pub(super) fn numbered(number: u32, lowest: Self) -> Result<Self, RequestError> {
        let cause = match (number, lowest) {
            (1, Self::One) => return Ok(Self::One),
            (2, _) => return Ok(Self::Two),
            (1, _) => {
                "engine 1 knows no levels, toolkits, needs, cycles, dates, patterns, or further rules and symmetries; use engine 2".into()
            }
            _ => format!("there is no engine {number} in this release, only engines 1 and 2"),
        };
        Err(RequestError::new(RequestErrorKind::Engine, cause))
    }

    /// A later engine, if this one seldom meets the request and that one does.
    pub(super) fn better_for(self, request: &Request) -> Option<Self> {
        (self == Self::One && engine2::is_far_end(request)).then_some(Self::Two)
    }

    pub(super) fn search(self, request: &Request, seed: &str) -> AnySearch {
        match self {
            Self::One => AnySearch::One(engine1::Search::new(request, seed).into()),
            Self::Two => AnySearch::Two(engine2::Search::new(request, seed)),
        }
    }
}

/// Some engine's search for one request and seed.
#[derive(Debug)]
pub(super) enum AnySearch {
    One(Box<engine1::Search>),
    Two(engine2::Search),
}

impl AnySearch {
    /// One try for a puzzle. It depends on the two numbers alone, so any thread can make it.
    pub(super) fn attempt(&self, index: u64, number: u64, terms: &Terms) -> Attempt {
        match self {
            Self::One(search) => search.attempt(index, number, terms.allowance),
            Self::Two(search) => search.attempt(index, number, terms),
        }
    }

    /// The work spent on one puzzle before giving up.
    pub(super) fn work_limit(&self) -> u64 {
        match self {
            Self::One(_) => USUAL_WORK_LIMIT,
            Self::Two(search) => search.work_limit(),
        }
    }

    pub(super) fn best_miss(&self) -> Option<Rating> {
        match self {
            Self::One(_) => None,
            Self::Two(search) => search.best_miss(),
        }
    }
}
