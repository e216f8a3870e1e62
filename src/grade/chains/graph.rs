//! The links of a position, as a graph over its candidates.

use std::borrow::Cow;

use super::Links;
use crate::grid::{Candidate, Constraint, DigitSet, Geometry, MAX_SIZE, Position, Set};

/// A candidate's number in a [`Graph`], by cell and then by digit.
pub(super) type Node = usize;

pub(super) struct Graph {
    candidates: Vec<Candidate>,
    rivals: Vec<u16>,
    strong_links: Vec<StrongLink>,
    /// Where each node's rivals and strong links begin, and where the last one's end.
    starts: Vec<(usize, usize)>,
}

struct StrongLink {
    off: u16,
    on: u16,
    constraint: Constraint,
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
        let mut rivals = Vec::with_capacity(16 * candidates.len());
        let mut strong_links: Vec<StrongLink> = Vec::with_capacity(2 * candidates.len());
        let mut starts = Vec::with_capacity(candidates.len() + 1);
        for (off, &candidate) in (0..).zip(&candidates) {
            let first_link = strong_links.len();
            starts.push((rivals.len(), first_link));
            links.weak(at, candidate, |rival| rivals.push(nodes[rival.index()]));
            links.strong(at, candidate, |partner, constraint| {
                let on = nodes[partner.index()];
                if strong_links[first_link..].iter().all(|known| known.on != on) {
                    strong_links.push(StrongLink { off, on, constraint });
                }
            });
        }
        starts.push((rivals.len(), strong_links.len()));
        Self { candidates, rivals, strong_links, starts }
    }

    pub(super) fn node_count(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[node]
    }

    /// The nodes that turn off when this one is on, in the order of [`Links::weak`].
    pub(super) fn rivals(&self, node: Node) -> impl Iterator<Item = Node> {
        self.rivals[self.starts[node].0..self.starts[node + 1].0].iter().map(|&rival| rival.into())
    }

    /// Each from the node that is off to the one that is then on.
    pub(super) fn strong_links(&self) -> impl Iterator<Item = (Node, Node)> {
        self.strong_links.iter().map(|link| (link.off.into(), link.on.into()))
    }

    /// The nodes that turn on when this one is off, each with the constraint that says so.
    pub(super) fn partners(&self, node: Node) -> impl Iterator<Item = (Node, Constraint)> {
        let links = &self.strong_links[self.starts[node].1..self.starts[node + 1].1];
        links.iter().map(|link| (link.on.into(), link.constraint))
    }
}
