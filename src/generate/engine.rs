//! The engines by number. An engine is a way to search, and fixes which puzzles a seed gives.

use super::attempt::{Attempt, Terms};
use super::meter::USUAL_WORK_LIMIT;
use super::request::Request;
use super::{engine1, engine2};
use crate::grade::Rating;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Engine {
    One = 1,
    Two = 2,
}

impl Engine {
    pub(super) const fn number(self) -> u32 {
        self as u32
    }

    pub(super) fn default_for(request: &Request, is_dated: bool) -> Self {
        let is_dug = request.is_of_first_release() && !engine2::is_far_end(request);
        if is_dug && !is_dated { Self::One } else { Self::Two }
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
