//! Breadth-first search from every node at once, with a bit for each start.
//!
//! It tells which few starts can have a chain of the current length. Only those then get a
//! [`Tree`](super::tree::Tree), which knows the paths.

use super::graph::{Graph, Node};

const STARTS_PER_WAVE: usize = 128;

/// A bit for each start of a wave. Unlike a `u128`, two words go into one vector.
type Starts = [u64; 2];

fn union(a: Starts, b: Starts) -> Starts {
    [a[0] | b[0], a[1] | b[1]]
}

/// For each node, the starts that...
#[derive(Clone, Copy, Default)]
struct Marks {
    /// ...have ever turned it on,
    reached: Starts,
    /// ...turned it on for the first time at this hop,
    on: Starts,
    /// ...turn it off from a node that is `on`,
    off: Starts,
    /// ...would turn it on from a node that is `off`.
    next: Starts,
}

pub(super) struct Sweep<'a> {
    graph: &'a Graph,
    waves: Vec<Vec<Marks>>,
    /// Room to list the nodes that are `on`, which spares a branch that cannot be predicted.
    fresh: Vec<Node>,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let nodes = graph.node_count();
        let waves = vec![vec![Marks::default(); nodes]; nodes.div_ceil(STARTS_PER_WAVE)];
        let mut sweep = Self { graph, waves, fresh: vec![0; nodes] };
        for start in 0..nodes {
            sweep.waves[start / STARTS_PER_WAVE][start].next[start / 64 % 2] = 1 << (start % 64);
        }
        sweep.hop();
        sweep
    }

    /// Follows one strong link and one weak, and tells whether any start got anywhere new.
    pub(super) fn hop(&mut self) -> bool {
        let mut moved = false;
        for wave in &mut self.waves {
            let mut count = 0;
            for (node, marks) in wave.iter_mut().enumerate() {
                let Marks { reached, next, .. } = *marks;
                let on = [next[0] & !reached[0], next[1] & !reached[1]];
                *marks = Marks { reached: union(reached, on), on, ..Marks::default() };
                self.fresh[count] = node;
                count += usize::from(on != [0; 2]);
            }
            moved |= count > 0;
            for &node in &self.fresh[..count] {
                let on = wave[node].on;
                self.graph
                    .rivals(node)
                    .for_each(|rival| wave[rival].off = union(wave[rival].off, on));
            }
            for (off, on) in self.graph.strong_links() {
                wave[on].next = union(wave[on].next, wave[off].off);
            }
        }
        moved
    }

    pub(super) fn turns_on(&self, start: Node, node: Node) -> bool {
        self.has(start, node, |marks| marks.on)
    }

    /// Whether the start, taken as on, turns itself off at this hop.
    pub(super) fn refutes(&self, start: Node) -> bool {
        self.has(start, start, |marks| marks.off)
    }

    /// Whether one more strong link would lead back to the start.
    pub(super) fn may_close(&self, start: Node) -> bool {
        self.has(start, start, |marks| marks.next)
    }

    fn has(&self, start: Node, node: Node, field: impl Fn(&Marks) -> Starts) -> bool {
        field(&self.waves[start / STARTS_PER_WAVE][node])[start / 64 % 2] >> (start % 64) & 1 == 1
    }
}
