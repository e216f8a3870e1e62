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
    pub(crate) sketch: Sketch,
    /// The cells and houses that the argument takes to have no further options.
    pub(crate) premises: Vec<Constraint>,
}

/// What only a picture shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub(crate) houses: Vec<HouseId>,
    /// Candidates with a role of their own, such as fins, each set under its name.
    pub(crate) parts: Vec<(&'static str, Vec<Candidate>)>,
    /// Candidates that act as one in a chain.
    pub(crate) groups: Vec<Vec<Candidate>>,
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

    /// About the bytes that it takes, as data and in words.
    pub(super) fn weight(&self) -> usize {
        let text = self.reason.len() + self.notes.iter().map(String::len).sum::<usize>();
        text + 60 * self.pattern.len() + 100 * self.links.len()
    }

    pub(super) fn including(mut self, pattern: impl IntoIterator<Item = Candidate>) -> Self {
        self.pattern.extend(pattern);
        self.pattern.sort_unstable();
        self.pattern.dedup();
        self
    }

    pub(super) fn showing(mut self, houses: impl IntoIterator<Item = HouseId>) -> Self {
        self.sketch.houses.extend(houses);
        self
    }

    pub(super) fn with_part(
        mut self,
        name: &'static str,
        candidates: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        self.sketch.parts.push((name, candidates.into_iter().collect()));
        self
    }

    /// Sets off the candidates that an argument ends with.
    pub(super) fn proving_one_of(self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.with_part("one of these is true", candidates)
    }

    /// A set of one candidate is no group.
    pub(super) fn grouping(
        mut self,
        sets: impl IntoIterator<Item = impl Iterator<Item = Candidate>>,
    ) -> Self {
        self.sketch.groups.extend(sets.into_iter().map(Vec::from_iter).filter(|set| set.len() > 1));
        self
    }

    pub(super) fn relying_on(mut self, premises: impl IntoIterator<Item = Constraint>) -> Self {
        self.premises.extend(premises);
        self
    }
}
