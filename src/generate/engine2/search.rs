//! One attempt at the entry of the cycle whose turn it is.

use super::key::key;
use super::killer::KillerSearch;
use super::steering::PlayerSearch;
use crate::generate::attempt::Attempt;
use crate::generate::engine1::{self, Key};
use crate::generate::meter::Meter;
use crate::generate::request::{Request, Span};
use crate::grade::{Rating, TOP_LEVEL, Technique};
use crate::grid::Variant;

#[derive(Debug)]
pub(in crate::generate) struct Search {
    key: Key,
    size: usize,
    variant: Variant,
    cycle: Vec<EntrySearch>,
}

#[derive(Debug)]
enum EntrySearch {
    ByRating(engine1::Search),
    ForPlayers(PlayerSearch),
    Killer(KillerSearch),
    /// The player's hardest steps are too slow to steer by. So this searches among ratings at which
    /// they are common, and keeps the puzzles that meet the request.
    Deep(engine1::Search, Box<Request>),
}

/// Most puzzles with these ratings are of the top level.
const TOP_LEVEL_RATINGS: Span<Rating> =
    Span { min: Rating::from_tenths(83), max: Rating::from_tenths(89) };

/// The ratings for an [`EntrySearch::Deep`], if the entry calls for one.
fn deep_ratings(entry: &Request) -> Option<Span<Rating>> {
    let usual = match entry.needs.map(Technique::base) {
        Some(min) if min >= Technique::DynamicPlusChain.base() => Span { min, max: Rating::TOP },
        None if entry.level() == Some(TOP_LEVEL) => TOP_LEVEL_RATINGS,
        _ => return None,
    };
    let Span { min, max } = entry.rating;
    usual.overlaps(entry.rating).then(|| Span { min: min.max(usual.min), max: max.min(usual.max) })
}

impl Search {
    pub(in crate::generate) fn new(request: &Request, seed: &str) -> Self {
        let search = |entry: Request| {
            if entry.variant.has(Variant::Killer) {
                EntrySearch::Killer(KillerSearch::new(entry))
            } else if let Some(rating) = deep_ratings(&entry) {
                let search = engine1::Search::new(&Request { rating, ..entry.clone() }, seed);
                EntrySearch::Deep(search, entry.into())
            } else if entry.is_for_players() {
                EntrySearch::ForPlayers(PlayerSearch::new(entry))
            } else {
                EntrySearch::ByRating(engine1::Search::new(&entry, seed))
            }
        };
        let cycle = request.cycle().into_iter().map(search).collect();
        Self { key: key(request, seed), size: request.size, variant: request.variant(), cycle }
    }

    pub(in crate::generate) fn attempt(&self, index: u64, number: u64, allowance: u64) -> Attempt {
        let meter = Meter::new(self.size, self.variant, allowance);
        let random = self.key.stream(index, number);
        let found = match &self.cycle[(index % self.cycle.len() as u64) as usize] {
            EntrySearch::ByRating(search) => search.find(random, &meter),
            EntrySearch::Deep(search, request) => {
                search.find(random, &meter).filter(|(puzzle, grade)| {
                    request.needs.is_none_or(|needed| Some(needed) == grade.hardest())
                        && request.check_demand(puzzle).is_ok()
                })
            }
            EntrySearch::ForPlayers(search) => search.find(random, &meter),
            EntrySearch::Killer(search) => search.find(random, &meter),
        };
        Attempt { found, work: meter.spent() }
    }
}
