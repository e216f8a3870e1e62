//! Why a step holds, for a player: the pattern to look at and the words for it.

use super::Statement;
use crate::grid::{Candidate, Constraint, HouseId};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Account {
    /// The sentence up to its "so".
    pub(crate) reason: String,
    /// Further lines, each a sentence without its full stop.
    pub(crate) notes: Vec<String>,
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
        Self { reason, ..Self::default() }.including(pattern)
    }

    /// For a path on which strong and weak links take turns, starting with a strong one.
    pub(super) fn along(reason: String, path: impl IntoIterator<Item = Candidate>) -> Self {
        let turns = [Statement::off, Statement::on].into_iter().cycle();
        let path: Vec<Statement> = turns.zip(path).map(|(state, step)| state(step)).collect();
        let links = path.windows(2).map(|pair| (pair[0], pair[1])).collect();
        Self { links, ..Self::new(reason, path.iter().map(|step| step.candidate())) }
    }

    pub(super) fn including(mut self, pattern: impl IntoIterator<Item = Candidate>) -> Self {
        self.pattern.extend(pattern);
        self.pattern.sort_unstable();
        self.pattern.dedup();
        self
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
