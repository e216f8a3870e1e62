//! Why a step holds, for a player: the pattern to look at and the words for it.

use super::Statement;
use crate::grid::{Candidate, Constraint, HouseId};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Account {
    /// The sentence up to its "so".
    pub(crate) reason: String,
    /// The candidates that make the pattern.
    pub(crate) pattern: Vec<Candidate>,
    /// For a chain, each premise with what follows from it.
    pub(crate) links: Vec<(Statement, Statement)>,
    /// The houses that a picture should show.
    pub(crate) houses: Vec<HouseId>,
    /// The cells and houses that the argument takes to have no further options.
    pub(crate) premises: Vec<Constraint>,
}

impl Account {
    pub(super) fn new(reason: String, pattern: impl IntoIterator<Item = Candidate>) -> Self {
        let mut pattern: Vec<Candidate> = pattern.into_iter().collect();
        pattern.sort_unstable();
        pattern.dedup();
        Self { reason, pattern, ..Self::default() }
    }

    pub(super) fn showing(mut self, houses: impl IntoIterator<Item = HouseId>) -> Self {
        self.houses.extend(houses);
        self
    }

    pub(super) fn relying_on(mut self, premises: impl IntoIterator<Item = Constraint>) -> Self {
        self.premises.extend(premises);
        self
    }
}
