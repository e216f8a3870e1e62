//! A finished chain, and what it rules out.

use super::node::Node;
use crate::grid::{Candidate, Constraint, Geometry, Position};

/// If `from` is false, `to` is true, as the last option of the constraint.
#[derive(Clone, Copy)]
pub(super) struct StrongLink<G: Geometry> {
    pub(super) from: Node<G>,
    pub(super) to: Node<G>,
    pub(super) constraint: Constraint,
}

/// Never empty. A weak link joins each strong link to the next.
pub(super) struct Chain<G: Geometry>(pub(super) Vec<StrongLink<G>>);

impl<G: Geometry> Chain<G> {
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<G>> {
        self.0.iter().flat_map(|link| [link.from, link.to])
    }

    pub(super) fn ends(&self) -> [Node<G>; 2] {
        [self.0[0].from, self.0[self.0.len() - 1].to]
    }

    /// Whether a weak link joins its ends too. The argument then starts as well from any other weak
    /// link, so each of them has a true end.
    pub(super) fn is_loop(&self) -> bool {
        let [first, last] = self.ends();
        first.clashes_with(last)
    }

    /// Whether it passes a node twice. It may end where it began.
    pub(super) fn repeats_itself(&self) -> bool {
        let nodes: Vec<Node<G>> = self.nodes().collect();
        (1..nodes.len()).any(|later| {
            let first = usize::from(later == nodes.len() - 1);
            nodes[first..later].iter().any(|earlier| earlier.is_same(nodes[later]))
        })
    }

    pub(super) fn victims(&self, at: &Position<G>) -> impl Iterator<Item = Candidate> {
        let weak_links = self.0.windows(2).map(|links| [links[0].to, links[1].from]);
        let pairs = std::iter::once(self.ends()).chain(weak_links.filter(|_| self.is_loop()));
        pairs.flat_map(|[one, other]| one.common_rivals(other, at))
    }
}
