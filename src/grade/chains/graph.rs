//! The links of a position, as a graph over its candidates.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use super::Links;
use crate::grid::{Candidate, Constraint, DigitSet, Geometry, MAX_SEATS, MAX_SIZE, Position, Set};

/// A candidate's number in a [`Graph`], by cell and then by digit.
pub(super) type Node = usize;

type Partners = ArrayVec<(u16, Constraint), { MAX_SEATS + 1 }>;

pub(super) struct Graph {
    candidates: Vec<Candidate>,
    partners: Vec<Partners>,
    rivals: Vec<u16>,
    /// Where each node's rivals begin, and where the last one's end.
    rival_starts: Vec<usize>,
}

impl Graph {
    /// Only links that stay on one digit allow fewer than all `digits`.
    pub(super) fn new<G: Geometry>(at: &Position<G>, links: Links, digits: DigitSet) -> Self {
        // A chain through bivalue cells can touch no others, so the links to them need not be seen.
        let mut at = Cow::Borrowed(at);
        if links == Links::Bivalue {
            let ([_, pairs], at) = (at.cells_by_count(), at.to_mut());
            at.geometry
                .digits()
                .iter()
                .for_each(|digit| at.remove_from(at.empty_cells() - pairs, digit));
        }
        let at = &*at;
        let mut candidates = Vec::with_capacity(4 * at.geometry.cell_count());
        let mut nodes = vec![0; at.geometry.cell_count() * MAX_SIZE];
        at.among(at.empty_cells(), digits).for_each(|candidate| {
            nodes[candidate.index()] = candidates.len() as u16;
            candidates.push(candidate);
        });
        let mut partners = vec![Partners::new(); candidates.len()];
        let mut rivals = Vec::with_capacity(16 * candidates.len());
        let mut rival_starts = Vec::with_capacity(candidates.len() + 1);
        for (&candidate, partners) in candidates.iter().zip(&mut partners) {
            rival_starts.push(rivals.len());
            links.weak(at, candidate, |rival| rivals.push(nodes[rival.index()]));
            links.strong(at, candidate, |partner, constraint| {
                let node = nodes[partner.index()];
                if partners.iter().all(|&(known, _)| known != node) {
                    partners.push((node, constraint));
                }
            });
        }
        rival_starts.push(rivals.len());
        Self { candidates, partners, rivals, rival_starts }
    }

    pub(super) fn node_count(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[node]
    }

    /// The nodes that turn off when this one is on, in the order of [`Links::weak`].
    pub(super) fn rivals(&self, node: Node) -> impl Iterator<Item = Node> {
        self.rivals[self.rival_starts[node]..self.rival_starts[node + 1]]
            .iter()
            .map(|&rival| rival.into())
    }

    pub(super) fn strong_links(&self) -> impl Iterator<Item = (Node, Node)> {
        (0..self.node_count()).flat_map(|off| self.partners(off).map(move |(on, _)| (off, on)))
    }

    /// The nodes that turn on when this one is off, each with the constraint that says so.
    pub(super) fn partners(&self, node: Node) -> impl Iterator<Item = (Node, Constraint)> {
        self.partners[node].iter().map(|&(partner, constraint)| (partner.into(), constraint))
    }
}
