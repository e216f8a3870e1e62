//! Finds the shortest chains, by a breadth-first search from each node.

use std::collections::BTreeMap;

use super::account::account;
use super::chain::{Chain, StrongLink};
use super::graph::{Features, GROUP, Graph, Kind, LINK_IN_CELL, NodeId, STRONG_LINK_IN_HOUSE};
use crate::grade::bit_rows::for_each_number;
use crate::grade::{Finds, Flow, Task};
use crate::grid::{Candidate, Choice, Geometry, Position};

/// Offers the shortest chain or, if all are wanted, the shortest against each candidate.
pub(crate) fn find<G: Geometry>(kind: Kind, at: &Position<G>, finds: &mut Finds) -> Flow {
    let digits =
        if kind == Kind::X { finds.memory.straying_digits(at) } else { at.geometry.digits() };
    let graph = Graph::new(at, kind, digits);
    let mut best =
        Best { wants_all: finds.wants_all, chains: Vec::new(), against: BTreeMap::new() };
    let mut paths = Paths { graph: &graph, kind, hops: Vec::new(), reached: Vec::new() };
    for start in 0..graph.nodes.len() {
        let floor = graph.fewest_links(start).map(|links| links.max(kind.shortest()));
        if !floor.is_some_and(|links| best.could_use(links)) {
            continue;
        }
        let (tried, links) = paths.explore(at, start, &mut best);
        // The chains found so far hold, even if some are not the shortest.
        if !(finds.work.spend(Task::Path, tried) && finds.work.spend(Task::Link, links)) {
            break;
        }
    }
    let mut kept: Vec<usize> = best.against.into_values().collect();
    kept.sort_by_cached_key(|&number| best.chains[number].0.len() * best.chains.len() + number);
    kept.dedup();
    kept.into_iter().map(|number| &best.chains[number]).try_for_each(|chain| {
        finds.remove(kind.technique(), chain.victims(at), || account(at, chain))
    })
}

/// The shortest chain so far against each candidate.
struct Best<G: Geometry> {
    wants_all: bool,
    /// If only one is wanted, each is shorter than the one before.
    chains: Vec<Chain<G>>,
    against: BTreeMap<Candidate, usize>,
}

impl<G: Geometry> Best<G> {
    fn could_use(&self, length: usize) -> bool {
        self.wants_all || self.chains.last().is_none_or(|last| length < last.0.len())
    }

    fn is_beaten(&self, victim: Candidate, length: usize) -> bool {
        self.against.get(&victim).is_none_or(|&known| length < self.chains[known].0.len())
    }

    fn keep(&mut self, at: &Position<G>, chain: Chain<G>) {
        let beaten = chain.victims(at).filter(|&victim| self.is_beaten(victim, chain.0.len()));
        let beaten: Vec<_> = beaten.map(|victim| (victim, self.chains.len())).collect();
        self.against.extend(beaten);
        self.chains.push(chain);
    }
}

/// The last strong link of a path.
#[derive(Clone, Copy)]
struct Hop {
    from: NodeId,
    to: NodeId,
    choice: Choice,
    /// The place of the hop before it.
    parent: Option<usize>,
    /// The number of strong links in the path.
    length: usize,
    /// Those that the path has, of the ones that its kind needs.
    features: Features,
}

struct Paths<'a, G: Geometry> {
    graph: &'a Graph<G>,
    kind: Kind,
    /// The queue of the search, which is also its record.
    hops: Vec<Hop>,
    /// For each node, a bit for each set of features with which a path has made it true.
    reached: Vec<u8>,
}

impl<G: Geometry> Paths<'_, G> {
    /// Tells how many paths it has tried as chains, and how many weak links it has followed.
    fn explore(&mut self, at: &Position<G>, start: NodeId, best: &mut Best<G>) -> (usize, usize) {
        let graph = self.graph;
        self.hops.clear();
        self.reached.clear();
        self.reached.resize(graph.nodes.len(), 0);
        self.extend(None, start);
        let (mut place, mut links) = (0, 0);
        while let Some(&hop) = self.hops.get(place).filter(|hop| best.could_use(hop.length)) {
            if hop.features == self.kind.needs() && hop.length >= self.kind.shortest() {
                let mut victims = graph.nodes[start].common_rivals(graph.nodes[hop.to], at);
                if victims.any(|victim| best.is_beaten(victim, hop.length)) {
                    let chain = self.chain(hop);
                    if !chain.repeats_itself() {
                        best.keep(at, chain);
                    }
                }
            }
            for_each_number(graph.rivals.row(hop.to), |rival| {
                links += 1;
                if rival != hop.from {
                    self.extend(Some(place), rival);
                }
            });
            place += 1;
        }
        (place, links)
    }

    /// Adds the strong links from a node that the parent's path makes false.
    fn extend(&mut self, parent: Option<usize>, from: NodeId) {
        let (nodes, before) = (&self.graph.nodes, parent.map(|place| self.hops[place]));
        for &(to, choice) in &self.graph.partners[from] {
            let changes_digit = before.is_some_and(|hop| nodes[hop.to].digit != nodes[from].digit);
            let in_cell = matches!(choice, Choice::Cell(_));
            let new = [
                (LINK_IN_CELL, in_cell || changes_digit),
                (STRONG_LINK_IN_HOUSE, !in_cell),
                (GROUP, nodes[from].is_group() || nodes[to].is_group()),
            ];
            let new: Features = new.iter().map(|&(feature, has)| feature * u8::from(has)).sum();
            let features = (new | before.map_or(0, |hop| hop.features)) & self.kind.needs();
            if self.reached[to] >> features & 1 == 0 {
                self.reached[to] |= 1 << features;
                let length = before.map_or(1, |hop| hop.length + 1);
                self.hops.push(Hop { from, to, choice, parent, length, features });
            }
        }
    }

    fn chain(&self, last: Hop) -> Chain<G> {
        let nodes = &self.graph.nodes;
        let backwards = std::iter::successors(Some(last), |hop| Some(self.hops[hop.parent?]));
        let link =
            |Hop { from, to, choice, .. }| StrongLink { from: nodes[from], to: nodes[to], choice };
        let mut links: Vec<_> = backwards.map(link).collect();
        links.reverse();
        Chain(links)
    }
}
