//! A chain, the nodes that its links join, and what it rules out.

use crate::grid::{Candidate, Choice, Digit, DigitSet, Geometry, Position, Set};

/// A digit in one cell, or in one of a *group* of cells where two houses cross.
#[derive(Clone, Copy)]
pub(super) struct Node<G: Geometry> {
    pub(super) digit: Digit,
    pub(super) cells: G::Cells,
    /// The digit's other places that see all of `cells`.
    seen: G::Cells,
}

impl<G: Geometry> Node<G> {
    pub(super) fn new(at: &Position<G>, digit: Digit, cells: G::Cells) -> Self {
        Self { digit, cells, seen: at.geometry.common_peers(cells) & at.places(digit) }
    }

    pub(super) fn is_group(self) -> bool {
        self.cells.has_several()
    }

    /// Of a group, its first.
    pub(super) fn candidate(self) -> Candidate {
        Candidate::new(self.cells.first().unwrap_or_default(), self.digit)
    }

    pub(super) fn is_same(self, other: Self) -> bool {
        self.digit == other.digit && self.cells == other.cells
    }

    /// Whether at most one of the two is true.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.seen)
        } else {
            self.cells == other.cells && !self.is_group()
        }
    }

    /// Visits the candidates that are false if it is true.
    #[inline]
    pub(super) fn for_each_rival(self, at: &Position<G>, mut visit: impl FnMut(Candidate)) {
        self.seen.iter().for_each(|cell| visit(Candidate::new(cell, self.digit)));
        if let Some(cell) = self.cells.only() {
            let others = at.candidates(cell).without(self.digit).iter();
            others.for_each(|digit| visit(Candidate::new(cell, digit)));
        }
    }

    /// The candidates that clash with both nodes.
    pub(super) fn common_rivals(
        self,
        other: Self,
        at: &Position<G>,
    ) -> impl Iterator<Item = Candidate> {
        // A node rules out its digit in the cells that it sees, and other digits in its own cell.
        let [own, theirs] = [self, other].map(|node| node.cells - node.cells.if_several());
        let (on_own_digit, on_their_digit) = if self.digit == other.digit {
            (self.seen & other.seen, G::Cells::EMPTY)
        } else {
            (self.seen & theirs, other.seen & own)
        };
        let third_digits = at.geometry.digits().without(self.digit).without(other.digit);
        at.among(on_own_digit, DigitSet::single(self.digit))
            .chain(at.among(on_their_digit, DigitSet::single(other.digit)))
            .chain(at.among(own & theirs, third_digits))
    }
}

/// If `from` is false, `to` is true, as the last option of the choice.
#[derive(Clone, Copy)]
pub(super) struct StrongLink<G: Geometry> {
    pub(super) from: Node<G>,
    pub(super) to: Node<G>,
    pub(super) choice: Choice,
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
