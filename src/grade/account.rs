//! A step as a player needs it: the reason, and the pattern to look at.

use super::Statement;
use super::reason::{Reason, gather};
use crate::grid::{Candidate, Cell, Choice, HouseId, Variant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Account {
    /// The argument up to its conclusion, which is the step's effect.
    pub(crate) reason: Reason,
    /// The chains that a nested chain uses as links. They come after the conclusion.
    pub(crate) inner_chains: Vec<Reason>,
    /// A chain once more, in Eureka notation.
    pub(crate) notation: Option<Reason>,
    /// The candidates that make the pattern.
    pub(crate) pattern: Vec<Candidate>,
    /// For a chain, each premise with what follows from it.
    pub(crate) links: Vec<(Statement, Statement)>,
    pub(crate) sketch: Sketch,
    /// The cells and houses that the argument takes to have no further options.
    pub(crate) premises: Vec<Choice>,
}

/// Where the argument takes place, and what only a picture shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub(crate) houses: Vec<HouseId>,
    /// Each by its rule, and its place among the constraints of that rule.
    pub(crate) constraints: Vec<(Variant, usize)>,
    /// Candidates with a role of their own, such as fins, each set under the key of its label.
    pub(crate) parts: Vec<(&'static str, Vec<Candidate>)>,
    /// Candidates that act as one in a chain.
    pub(crate) groups: Vec<Vec<Candidate>>,
    /// Written digits, each with the cells that it keeps its digit out of.
    pub(crate) blockers: Vec<(Cell, Vec<Cell>)>,
    /// The two arms of an empty rectangle.
    pub(crate) cross: Vec<Vec<Cell>>,
}

// Every finder calls these for every geometry, so each hands its work to code that is not generic.
impl Account {
    pub(crate) fn new(reason: Reason, pattern: impl IntoIterator<Item = Candidate>) -> Self {
        Self::bare(reason).including(pattern)
    }

    #[inline(never)]
    pub(crate) fn bare(reason: Reason) -> Self {
        let (inner_chains, notation, pattern, links, sketch, premises) = Default::default();
        Self { reason, inner_chains, notation, pattern, links, sketch, premises }
    }

    /// For a path on which strong and weak links take turns, starting with a strong one.
    pub(crate) fn along(reason: Reason, path: &[Candidate]) -> Self {
        let state = |place: usize| [Statement::off, Statement::on][place % 2](path[place]);
        let links = (1..path.len()).map(|place| (state(place - 1), state(place))).collect();
        Self { links, ..Self::new(reason, path.iter().copied()) }
    }

    /// Makes the reason so far a part of a longer one.
    pub(crate) fn within(self, longer: impl FnOnce(Reason) -> Reason) -> Self {
        Self { reason: longer(self.reason), ..self }
    }

    pub(crate) fn including(mut self, pattern: impl IntoIterator<Item = Candidate>) -> Self {
        extend(&mut self.pattern, pattern);
        self.with_pattern_in_order()
    }

    #[inline(never)]
    fn with_pattern_in_order(mut self) -> Self {
        self.pattern.sort_unstable();
        self.pattern.dedup();
        self
    }

    pub(crate) fn showing(mut self, houses: impl IntoIterator<Item = HouseId>) -> Self {
        extend(&mut self.sketch.houses, houses);
        self
    }

    /// The constraint of the rule that has this place.
    pub(crate) fn about(mut self, rule: Variant, place: usize) -> Self {
        self.sketch.constraints.push((rule, place));
        self
    }

    pub(crate) fn with_part(
        mut self,
        label: &'static str,
        candidates: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        let mut part = Vec::new();
        extend(&mut part, candidates);
        self.sketch.parts.push((label, part));
        self
    }

    /// Sets off the candidates that an argument ends with.
    pub(crate) fn proving_one_of(self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.with_part("label-one-of", candidates)
    }

    /// A single candidate is no group.
    pub(crate) fn with_group(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        let mut group = Vec::new();
        extend(&mut group, candidates);
        if group.len() > 1 {
            self.sketch.groups.push(group);
        }
        self
    }

    pub(crate) fn relying_on(mut self, premises: impl IntoIterator<Item = Choice>) -> Self {
        extend(&mut self.premises, premises);
        self
    }

    /// About the bytes that it takes, as data and then as words and JSON.
    pub(super) fn bytes(&self) -> usize {
        let reasons = self.inner_chains.iter().chain(&self.notation).chain([&self.reason]);
        let values: usize = reasons.map(Reason::value_count).sum();
        100 * (values + self.pattern.len()) + 100 * self.links.len()
    }
}

fn extend<T>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    let mut items = items.into_iter();
    gather(list, &mut || items.next());
}
