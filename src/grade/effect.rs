//! What a step changes, and the statements that chains are made of.

use crate::grid::{Candidate, Cell, Digit, Geometry, MAX_SIZE, Position};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Place(Candidate),
    /// By cell and then by digit; never empty.
    Remove(Vec<Candidate>),
}

impl Effect {
    /// `None` if there is nothing to remove: such a pattern is no step.
    #[inline]
    pub(crate) fn removing(candidates: impl Iterator<Item = Candidate>) -> Option<Self> {
        /// The allocator is slow to move a list that has outgrown its room.
        const USUAL_MOST: usize = 32;
        let mut listed = Vec::new();
        candidates.for_each(|candidate| {
            if listed.is_empty() {
                listed = Vec::with_capacity(USUAL_MOST);
            }
            listed.push(candidate);
        });
        (!listed.is_empty()).then(|| Self::removing_listed(listed))
    }

    #[inline(never)]
    fn removing_listed(mut candidates: Vec<Candidate>) -> Self {
        candidates.sort_unstable();
        candidates.dedup();
        Self::Remove(candidates)
    }

    pub(crate) fn placement(&self) -> Option<Candidate> {
        match self {
            Self::Place(entry) => Some(*entry),
            Self::Remove(_) => None,
        }
    }

    pub(crate) fn removals(&self) -> &[Candidate] {
        match self {
            Self::Place(_) => &[],
            Self::Remove(candidates) => candidates,
        }
    }

    pub(crate) fn apply<G: Geometry>(&self, position: &mut Position<G>) {
        match self {
            Self::Place(entry) => position.place(*entry),
            Self::Remove(candidates) => candidates.iter().for_each(|&gone| position.remove(gone)),
        }
    }
}

/// That a candidate is true (*on*) or false (*off*).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        Candidate::new(Cell::new(index / MAX_SIZE), Digit::at(index % MAX_SIZE))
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
        2 * MAX_SIZE * geometry.area()
    }
}
