//! How widely a search breeds, and for how long.

use crate::generate::request::Request;
use crate::grade::Technique;

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub(super) members: usize,
    pub(super) parents: Parents,
    /// The moves of one generation.
    pub(super) moves: usize,
    /// Of five moves, so many erase one more orbit.
    pub(super) more_of_five: usize,
    /// Clues with more solutions than so many guesses can list seldom lack just one clue.
    pub(super) listing_guesses: usize,
    /// The next grid is filled after so many generations without a new best.
    pub(super) patience: usize,
    /// The search gives up after so many times the usual work.
    pub(super) limit: u64,
}

/// Which member a move starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parents {
    /// The seeds of ratings below 10.6 stand on this.
    Any,
    /// The most resistant, which soon leaves the pool. So the search crosses valleys, and gets to
    /// puzzles that trial and error cannot solve.
    Best,
}

const fn among_any(members: usize, moves: usize, limit: u64) -> Effort {
    Effort {
        members,
        parents: Parents::Any,
        moves,
        more_of_five: 2,
        listing_guesses: 100,
        patience: 2,
        limit,
    }
}

const fn from_the_best(limit: u64) -> Effort {
    Effort {
        members: 40,
        parents: Parents::Best,
        moves: 500,
        more_of_five: 1,
        listing_guesses: 250,
        patience: 40,
        limit,
    }
}

/// Each with the lowest rating that it is for, in tenths.
const BY_RATING: [(u8, Effort); 4] = [
    (92, among_any(12, 1_500, 1)),
    (95, among_any(20, 6_000, 5)),
    (100, among_any(40, 30_000, 30)),
    (106, from_the_best(60)),
];

impl Effort {
    /// `None` unless the rating is high enough.
    pub(super) fn of(request: &Request) -> Option<Self> {
        let floor = request.rating.min.tenths();
        let &(_, effort) = BY_RATING.iter().rfind(|&&(from, _)| from <= floor)?;
        let is_nested = request.hardest == Some(Technique::NestedChain);
        Some(if is_nested { from_the_best(effort.limit) } else { effort })
    }
}
