//! What a step changes.

use crate::grid::{Candidate, Geometry, Position};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Place(Candidate),
    /// By cell and then by digit; never empty.
    Remove(Vec<Candidate>),
}

impl Effect {
    /// `None` if there is nothing to remove: such a pattern is no step.
    pub(super) fn removing(candidates: impl Iterator<Item = Candidate>) -> Option<Self> {
        let mut candidates: Vec<Candidate> = candidates.collect();
        candidates.sort_unstable();
        candidates.dedup();
        (!candidates.is_empty()).then_some(Self::Remove(candidates))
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
