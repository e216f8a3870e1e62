//! The links of a position, as a graph over its candidates.
//!
//! A path can go on only through a candidate that has a strong link. Those *linked* candidates are
//! few where the marks are many, so they are numbered first, and only their links are listed. Of the
//! others, only their rivals can start a path, and the rest are left out.

use super::links::Links;
use crate::grid::{ByDigit, Candidate, Choice, DigitSet, Geometry, MAX_SIZE, Position, Set};

/// A candidate's number in a [`Graph`].
pub(super) type Node = usize;

/// A bit for each of [`BLOCK`] nodes in a row. Unlike a `u128`, two words go into one vector.
pub(super) type Bits = [u64; 2];
pub(super) const BLOCK: usize = 128;

const LEFT_OUT: u16 = u16::MAX;

pub(super) struct Graph {
    links: Links,
    /// The number of candidates that its links allow, with those that are left out.
    pub(super) size: usize,
    /// The linked ones, by cell and then by digit, and then the others.
    candidates: Vec<Candidate>,
    /// The node of each candidate, by its index.
    nodes: Vec<u16>,
    /// For each linked node, its linked rivals in a list, and all its rivals in blocks of bits.
    rivals: Vec<u16>,
    rival_bits: Vec<Bits>,
    blocks: usize,
    strong_links: Vec<StrongLink>,
    /// Where each linked node's rivals and strong links begin, and where the last one's end.
    starts: Vec<(usize, usize)>,
}

struct StrongLink {
    off: u16,
    on: u16,
    choice: Choice,
}

impl Graph {
    /// Only links that stay on one digit allow fewer than all `digits`.
    pub(super) fn new<G: Geometry>(at: &Position<G>, links: Links, digits: DigitSet) -> Self {
        let mut candidates = linked_candidates(at, links, digits);
        let linked = candidates.len();
        let mut nodes = vec![LEFT_OUT; at.geometry.area() * MAX_SIZE];
        (0..).zip(&candidates).for_each(|(node, candidate)| nodes[candidate.index()] = node);

        let size: usize = digits.iter().map(|digit| at.places(digit).len()).sum();
        let blocks = size.div_ceil(BLOCK).max(1);
        let mut rival_bits = vec![Bits::default(); blocks * linked];
        let (mut rivals, mut count) = (Vec::new(), 0);
        let mut strong_links: Vec<StrongLink> = Vec::with_capacity(2 * linked);
        let mut starts = Vec::with_capacity(linked + 1);
        // A peer that shares several houses with a cell comes once for each.
        let most_rivals = 2 * at.geometry.area() + 4 * MAX_SIZE;
        for (off, bits) in (0..).zip(rival_bits.chunks_mut(blocks)) {
            let candidate = candidates[usize::from(off)];
            let (first_link, bits) = (strong_links.len(), bits.as_flattened_mut());
            starts.push((count, first_link));
            if rivals.len() < count + most_rivals {
                rivals.resize(2 * (count + most_rivals), 0);
            }
            links.weak(at, candidate, |rival| {
                let node = &mut nodes[rival.index()];
                if *node == LEFT_OUT {
                    *node = candidates.len() as u16;
                    candidates.push(rival);
                }
                let node = *node;
                bits[usize::from(node / 64)] |= 1 << (node % 64);
                // Writing it either way spares a branch that cannot be predicted.
                rivals[count] = node;
                count += usize::from(usize::from(node) < linked);
            });
            links.strong(at, candidate, |partner, choice| {
                let on = nodes[partner.index()];
                if strong_links[first_link..].iter().all(|known| known.on != on) {
                    strong_links.push(StrongLink { off, on, choice });
                }
            });
        }
        starts.push((count, strong_links.len()));
        Self { links, size, candidates, nodes, rivals, rival_bits, blocks, strong_links, starts }
    }

    pub(super) fn node_count(&self) -> usize {
        self.candidates.len()
    }

    /// The nodes below this number are the linked ones.
    pub(super) fn linked_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Of those among the linked nodes, in each direction.
    pub(super) fn link_count(&self) -> usize {
        let (weak, strong) = self.starts[self.linked_count()];
        weak + strong
    }

    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[node]
    }

    /// The nodes that pass a test, by cell and then by digit.
    pub(super) fn nodes_where(&self, test: impl Fn(Node) -> bool) -> Vec<Node> {
        let mut nodes = Vec::from_iter((0..self.node_count()).filter(|&node| test(node)));
        nodes.sort_unstable_by_key(|&node| self.candidates[node]);
        nodes
    }

    /// The linked nodes that a linked one turns off, in the order of [`Links::weak`].
    pub(super) fn rivals(&self, node: Node) -> impl Iterator<Item = Node> {
        self.rivals[self.starts[node].0..self.starts[node + 1].0].iter().map(|&rival| rival.into())
    }

    /// The same for any node, and slower.
    pub(super) fn rivals_of_any<G: Geometry>(&self, at: &Position<G>, node: Node) -> Vec<Node> {
        let mut rivals = Vec::new();
        self.links.weak(at, self.candidate(node), |it| rivals.push(self.nodes[it.index()].into()));
        rivals.retain(|&rival| rival < self.linked_count());
        rivals
    }

    /// All the nodes of a block that a linked one turns off.
    pub(super) fn rival_bits(&self, node: Node, block: usize) -> Bits {
        self.rival_bits[node * self.blocks + block]
    }

    pub(super) fn are_rivals(&self, linked: Node, other: Node) -> bool {
        has(self.rival_bits(linked, other / BLOCK), other)
    }

    /// Each from the node that is off to the one that is then on.
    pub(super) fn strong_links(&self) -> impl Iterator<Item = (Node, Node)> {
        self.strong_links.iter().map(|link| (link.off.into(), link.on.into()))
    }

    /// The nodes that turn on when a linked one is off, each with the choice that says so.
    pub(super) fn partners(&self, node: Node) -> impl Iterator<Item = (Node, Choice)> {
        let links = &self.strong_links[self.starts[node].1..self.starts[node + 1].1];
        links.iter().map(|link| (link.on.into(), link.choice))
    }
}

/// Whether the bits of the node's block have it.
pub(super) fn has(bits: Bits, node: Node) -> bool {
    bits[node / 64 % 2] >> (node % 64) & 1 == 1
}

/// The candidates that have a strong link, by cell and then by digit.
fn linked_candidates<G: Geometry>(
    at: &Position<G>,
    links: Links,
    digits: DigitSet,
) -> Vec<Candidate> {
    let ([_, pairs], mut in_houses) =
        (at.cells_by_count(), ByDigit::<G::Cells, _>::filled(G::Cells::EMPTY));
    let in_cells = if links == Links::OneDigit { G::Cells::EMPTY } else { pairs };
    let mut cells = in_cells;
    for house in at.geometry.house_ids().take_while(|_| links != Links::Bivalue) {
        for digit in (at.digits_with_places(house, 2, 2) & digits).iter() {
            in_houses[digit] |= at.places_in(house, digit);
            cells |= in_houses[digit];
        }
    }
    let mut candidates = Vec::with_capacity(4 * at.geometry.area());
    at.among(cells, digits).for_each(|candidate @ Candidate { cell, digit }| {
        if (in_cells | in_houses[digit]).contains(cell) {
            candidates.push(candidate);
        }
    });
    candidates
}
