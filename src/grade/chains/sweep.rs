//! Breadth-first search from every node at once, with a bit for each start.
//!
//! It tells which few starts can have a chain of the current length. Only those then get a
//! [`Tree`](super::tree::Tree), which knows the paths.

use super::graph::{BLOCK, Bits, Graph, Node, has};

fn union(a: Bits, b: Bits) -> Bits {
    [a[0] | b[0], a[1] | b[1]]
}

/// For a linked node, the starts of one block that...
#[derive(Clone, Copy, Default)]
struct Marks {
    /// ...have ever turned it on,
    reached: Bits,
    /// ...turned it on for the first time at this hop,
    on: Bits,
    /// ...turn it off from a node that is `on`,
    off: Bits,
    /// ...would turn it on from a node that is `off`.
    next: Bits,
}

pub(super) struct Sweep<'a> {
    graph: &'a Graph,
    /// By the block of the starts, and then by node.
    marks: Vec<Marks>,
    /// For each block, the starts that turn themselves off at this hop.
    refuted: Vec<Bits>,
    /// Room to list the nodes that are `on`, which spares a branch that cannot be predicted.
    fresh: Vec<Node>,
}

impl<'a> Sweep<'a> {
    /// Every start is on, and so its rivals are off.
    pub(super) fn new(graph: &'a Graph) -> Self {
        let (linked, blocks) = (graph.linked_count(), graph.node_count().div_ceil(BLOCK));
        let mut marks = Vec::with_capacity(blocks * linked);
        for block in 0..blocks {
            let off = |node| Marks { off: graph.rival_bits(node, block), ..Marks::default() };
            marks.extend((0..linked).map(off));
            follow_strong_links(graph, &mut marks[block * linked..]);
        }
        for start in 0..linked {
            marks[start / BLOCK * linked + start].reached[start / 64 % 2] = 1 << (start % 64);
        }
        Self { graph, marks, refuted: vec![Bits::default(); blocks], fresh: vec![0; linked] }
    }

    /// Follows one strong link and one weak, and tells whether any start got anywhere new.
    pub(super) fn hop(&mut self) -> bool {
        let (graph, linked, mut moved) = (self.graph, self.graph.linked_count(), false);
        for (block, refuted) in self.refuted.iter_mut().enumerate() {
            let (all, mut count) = (&mut self.marks[block * linked..][..linked], 0);
            for (node, marks) in all.iter_mut().enumerate() {
                let Marks { reached, next, .. } = *marks;
                let on = [next[0] & !reached[0], next[1] & !reached[1]];
                *marks = Marks { reached: union(reached, on), on, ..Marks::default() };
                self.fresh[count] = node;
                count += usize::from(on != [0; 2]);
            }
            moved |= count > 0;
            *refuted = Bits::default();
            for &node in &self.fresh[..count] {
                let (on, rivals) = (all[node].on, graph.rival_bits(node, block));
                *refuted = union(*refuted, [on[0] & rivals[0], on[1] & rivals[1]]);
                graph.rivals(node).for_each(|rival| all[rival].off = union(all[rival].off, on));
            }
            follow_strong_links(graph, all);
        }
        moved
    }

    /// About the number of times that a hop takes a block over a link.
    pub(super) fn cost_of_hop(&self) -> usize {
        self.refuted.len() * self.graph.link_count()
    }

    /// Whether a start turns a linked node on at this hop.
    pub(super) fn turns_on(&self, start: Node, node: Node) -> bool {
        has(self.marks(start, node).on, start)
    }

    /// Whether the start, taken as on, turns itself off at this hop.
    pub(super) fn refutes(&self, start: Node) -> bool {
        has(self.refuted[start / BLOCK], start)
    }

    pub(super) fn refutes_any(&self) -> bool {
        self.refuted.iter().any(|&starts| starts != Bits::default())
    }

    /// Whether the next hop may have a start that turns itself off.
    pub(super) fn will_refute(&self) -> bool {
        let (linked, mut refuted) = (self.graph.linked_count(), Bits::default());
        for block in 0..self.refuted.len() {
            for (node, Marks { next, .. }) in
                self.marks[block * linked..][..linked].iter().enumerate()
            {
                let rivals = self.graph.rival_bits(node, block);
                refuted = union(refuted, [next[0] & rivals[0], next[1] & rivals[1]]);
            }
        }
        refuted != Bits::default()
    }

    /// Whether one more strong link would lead back to a linked start.
    pub(super) fn may_close(&self, start: Node) -> bool {
        has(self.marks(start, start).next, start)
    }

    fn marks(&self, start: Node, node: Node) -> &Marks {
        &self.marks[start / BLOCK * self.graph.linked_count() + node]
    }
}

fn follow_strong_links(graph: &Graph, marks: &mut [Marks]) {
    for (off, on) in graph.strong_links() {
        marks[on].next = union(marks[on].next, marks[off].off);
    }
}
