//! One attempt at the entry of the cycle whose turn it is.

use super::key::key;
use super::steering::PlayerSearch;
use crate::generate::attempt::Attempt;
use crate::generate::engine1::{self, Key};
use crate::generate::meter::Meter;
use crate::generate::request::{Request, Span};
use crate::grade::Technique;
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
    /// The deepest chains are too rare to walk to. So this searches by their rating, and keeps the
    /// puzzles that meet the request.
    Deep(engine1::Search, Box<Request>),
}

impl Search {
    pub(in crate::generate) fn new(request: &Request, seed: &str) -> Self {
        let search = |entry: Request| {
            let deep = entry.needs.map(Technique::base);
            if let Some(floor) = deep.filter(|&base| base >= Technique::DynamicPlusChain.base()) {
                let rating = Span { min: floor.max(entry.rating.min), ..entry.rating };
                let search = engine1::Search::new(&Request { rating, ..entry.clone() }, seed);
                EntrySearch::Deep(search, entry.into())
            } else if entry.is_for_players() {
                EntrySearch::ForPlayers(PlayerSearch::new(entry))
            } else {
                EntrySearch::ByRating(engine1::Search::new(&entry, seed))
            }
        };
        let cycle = request.cycle().into_iter().map(search).collect();
        Self { key: key(request, seed), size: request.size, variant: request.variant, cycle }
    }

    pub(in crate::generate) fn attempt(&self, index: u64, number: u64, allowance: u64) -> Attempt {
        let meter = Meter::new(self.size, self.variant, allowance);
        let random = self.key.stream(index, number);
        let found = match &self.cycle[(index % self.cycle.len() as u64) as usize] {
            EntrySearch::ByRating(search) => search.find(random, &meter),
            EntrySearch::Deep(search, request) => {
                search.find(random, &meter).filter(|(puzzle, grade)| {
                    request.needs == grade.hardest() && request.check_demand(puzzle).is_ok()
                })
            }
            EntrySearch::ForPlayers(search) => search.find(random, &meter),
        };
        Attempt { found, work: meter.spent() }
    }
}
