//! One attempt at the entry of the cycle whose turn it is.

use super::deepening::DeepeningSearch;
use super::key::key;
use super::way::Way;
use crate::generate::attempt::{Attempt, Terms};
use crate::generate::engine1::Key;
use crate::generate::meter::{Meter, USUAL_WORK_LIMIT};
use crate::generate::request::Request;
use crate::grade::Rating;
use crate::grid::Variant;

#[derive(Debug)]
pub(in crate::generate) struct Search {
    key: Key,
    size: usize,
    variant: Variant,
    cycle: Vec<Way>,
}

impl Search {
    pub(in crate::generate) fn new(request: &Request, seed: &str) -> Self {
        let cycle = request.cycle().into_iter().map(Way::of).collect();
        Self { key: key(request, seed), size: request.size, variant: request.variant(), cycle }
    }

    pub(in crate::generate) fn attempt(&self, index: u64, number: u64, terms: &Terms) -> Attempt {
        let meter =
            Meter::new(self.size, self.variant, terms.allowance).with_threads(terms.threads);
        let way = &self.cycle[(index % self.cycle.len() as u64) as usize];
        let found = way.find(self.key.stream(index, number), &meter, terms.is_wanted);
        Attempt { found, work: meter.spent() }
    }

    pub(in crate::generate) fn work_limit(&self) -> u64 {
        self.deepenings().map(DeepeningSearch::work_limit).fold(USUAL_WORK_LIMIT, u64::max)
    }

    pub(in crate::generate) fn best_miss(&self) -> Option<Rating> {
        self.deepenings().filter_map(DeepeningSearch::best_miss).max()
    }

    fn deepenings(&self) -> impl Iterator<Item = &DeepeningSearch> {
        self.cycle.iter().filter_map(Way::deepening)
    }
}
