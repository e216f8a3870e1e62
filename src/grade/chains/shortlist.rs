//! Keeps the best of the chains that a search comes across.

use std::sync::Arc;

use super::proof::Proof;
use crate::grade::{Effect, Statement};
use crate::grid::{Candidate, Geometry, MAX_SIZE, Position};

/// The lowest is best. Among equals, the first found stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    /// What it adds to the value of its rung.
    pub(super) tenths: usize,
    /// Explainer adds its tenths as floats, and a few sums come out a hair low. Those chains beat
    /// others of the same value, and have `false` here.
    pub(super) is_exact: bool,
    pub(super) size: usize,
    /// The place of the chain's family or form among its rung's.
    pub(super) tier: u8,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) rank: Rank,
    arrival: usize,
    pub(super) proof: Arc<Proof>,
}

pub(super) enum Shortlist {
    /// For a step of the solve.
    Best(Option<Entry>),
    /// For an inner search: the best chain against each candidate.
    PerCandidate { entries: Vec<Option<Entry>>, arrivals: usize },
}

impl Shortlist {
    pub(super) fn per_candidate(geometry: impl Geometry) -> Self {
        Self::PerCandidate { entries: vec![None; geometry.area() * MAX_SIZE], arrivals: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self::Best(None) | Self::PerCandidate { arrivals: 0, .. })
    }

    pub(super) fn size_to_beat(&self) -> Option<usize> {
        match self {
            Self::Best(best) => best.as_ref().map(|best| best.rank.size),
            Self::PerCandidate { .. } => None,
        }
    }

    /// Whether any chain of this rank could still be kept.
    #[inline]
    pub(super) fn could_take(&self, rank: Rank) -> bool {
        match self {
            Self::Best(best) => beats(rank, best),
            Self::PerCandidate { .. } => true,
        }
    }

    /// Whether a chain of this rank that rules out `victims` would be kept.
    #[inline]
    pub(super) fn would_take(
        &self,
        rank: Rank,
        mut victims: impl Iterator<Item = Candidate>,
    ) -> bool {
        match self {
            Self::Best(best) => beats(rank, best) && victims.next().is_some(),
            Self::PerCandidate { entries, .. } => {
                victims.any(|victim| beats(rank, &entries[victim.index()]))
            }
        }
    }

    /// Keeps a chain for which [`Shortlist::would_take`] holds.
    pub(super) fn take<G: Geometry>(&mut self, at: &Position<G>, rank: Rank, proof: Proof) {
        let proof = Arc::new(proof);
        match self {
            Self::Best(best) => *best = Some(Entry { rank, arrival: 0, proof }),
            Self::PerCandidate { entries, arrivals } => {
                *arrivals += 1;
                for victim in victims(at, &proof.effect) {
                    let kept = &mut entries[victim.index()];
                    if beats(rank, kept) {
                        *kept = Some(Entry { rank, arrival: *arrivals, proof: proof.clone() });
                    }
                }
            }
        }
    }

    /// The chains kept, best first.
    pub(super) fn into_entries(self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = match self {
            Self::Best(best) => best.into_iter().collect(),
            Self::PerCandidate { entries, .. } => entries.into_iter().flatten().collect(),
        };
        entries.sort_by_key(|entry| (entry.rank, entry.arrival));
        entries.dedup_by_key(|entry| entry.arrival);
        entries
    }
}

fn beats(rank: Rank, kept: &Option<Entry>) -> bool {
    kept.as_ref().is_none_or(|kept| rank < kept.rank)
}

/// A placement rules out the other candidates of its cell.
pub(super) fn victims<G: Geometry>(at: &Position<G>, effect: &Effect) -> Vec<Candidate> {
    match effect {
        Effect::Place(entry) => Statement::on(*entry).victims(at).collect(),
        Effect::Remove(candidates) => candidates.clone(),
    }
}
