//! The statements that chains are made of.

use super::Effect;
use crate::grid::{Candidate, Cell, Digit, Geometry, MAX_SIZE, Position};

/// That a candidate is true (*on*) or false (*off*).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Statement(u16);

impl Statement {
    pub(crate) fn on(candidate: Candidate) -> Self {
        Self::off(candidate).negated()
    }

    pub(super) fn off(candidate: Candidate) -> Self {
        Self(2 * candidate.index() as u16)
    }

    pub(super) fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(crate) fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) fn candidate(self) -> Candidate {
        let index = self.index() / 2;
        Candidate::new(Cell::new(index / MAX_SIZE), Digit::new(index % MAX_SIZE))
    }

    /// What concluding the statement does to the grid.
    pub(super) fn effect(self) -> Effect {
        let candidate = self.candidate();
        if self.is_on() { Effect::Place(candidate) } else { Effect::Remove(vec![candidate]) }
    }

    /// The candidates of its cell that the statement rules out.
    pub(super) fn victims<G: Geometry>(self, at: &Position<G>) -> impl Iterator<Item = Candidate> {
        let candidate = self.candidate();
        at.candidates_in(candidate.cell).filter(move |&other| (other == candidate) != self.is_on())
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// One more than the highest index in a geometry.
    pub(super) fn count(geometry: impl Geometry) -> usize {
        2 * MAX_SIZE * geometry.cell_count()
    }
}
