//! The paths from one assumption: to each node that it turns on, the first of the shortest.

use super::graph::{Graph, Node};
use super::proof::{Branch, Cause, Inference};
use crate::grade::Statement;

/// A weak link that turns `through` off, then a strong link that turns `to` on.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) through: Node,
    pub(super) to: Node,
}

#[derive(Clone, Copy)]
struct Shoot {
    hop: Hop,
    /// The place of the shoot that it grew from.
    parent: Option<usize>,
}

pub(super) struct Tree<'a> {
    graph: &'a Graph,
    assumed_on: Option<Node>,
    shoots: Vec<Shoot>,
    /// Where the longest paths begin in `shoots`.
    tips: usize,
    reached: Vec<bool>,
    /// How many weak links it has followed, since this was last reset.
    pub(super) followed: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let nodes = graph.node_count();
        Self {
            graph,
            assumed_on: None,
            shoots: Vec::with_capacity(graph.linked_count()),
            tips: 0,
            reached: vec![false; nodes],
            followed: 0,
        }
    }

    /// Starts again from `start` being on, which turns the linked `rivals` off, and goes `hops` far.
    pub(super) fn grow_from_on(
        &mut self,
        start: Node,
        rivals: impl Iterator<Item = Node>,
        hops: usize,
    ) {
        self.plant(Some(start));
        self.reached[start] = true;
        rivals.for_each(|rival| self.sprout(None, rival));
        self.grow(hops - 1);
    }

    /// Starts again from `start` being off, and goes `hops` beyond its partners.
    pub(super) fn grow_from_off(&mut self, start: Node, hops: usize) {
        self.plant(None);
        self.sprout(None, start);
        self.grow(hops);
    }

    fn plant(&mut self, assumed_on: Option<Node>) {
        (self.assumed_on, self.tips) = (assumed_on, 0);
        self.shoots.clear();
        self.reached.fill(false);
    }

    fn grow(&mut self, hops: usize) {
        for _ in 0..hops {
            for parent in std::mem::replace(&mut self.tips, self.shoots.len())..self.tips {
                let rivals = self.graph.rivals(self.shoots[parent].hop.to);
                rivals.for_each(|rival| self.sprout(Some(parent), rival));
            }
        }
    }

    fn sprout(&mut self, parent: Option<usize>, through: Node) {
        self.followed += 1;
        for (to, _) in self.graph.partners(through) {
            if !std::mem::replace(&mut self.reached[to], true) {
                self.shoots.push(Shoot { hop: Hop { through, to }, parent });
            }
        }
    }

    /// The longest paths in order of discovery: the node each ends on, and its hops, last first.
    pub(super) fn paths(&self) -> impl Iterator<Item = (Node, impl Iterator<Item = Hop> + Clone)> {
        self.shoots[self.tips..].iter().map(|tip| {
            let shoots =
                std::iter::successors(Some(tip), |shoot| Some(&self.shoots[shoot.parent?]));
            (tip.hop.to, shoots.map(|shoot| shoot.hop))
        })
    }

    /// Spells out a path, given last hop first, and a closing weak link if there is one.
    pub(super) fn branch(
        &self,
        path: impl Iterator<Item = Hop>,
        turned_off: Option<Node>,
    ) -> Branch {
        let on = |node| Statement::on(self.graph.candidate(node));
        let mut steps: Vec<(Statement, Cause)> = Vec::new();
        steps.extend(turned_off.map(|node| (on(node).negated(), Cause::Weak)));
        for Hop { through, to } in path {
            let link = self.graph.partners(through).find(|&(partner, _)| partner == to);
            steps.extend(link.map(|(_, choice)| (on(to), Cause::Strong(choice))));
            steps.push((on(through).negated(), Cause::Weak));
        }
        steps.extend(self.assumed_on.map(|node| (on(node), Cause::Assumed)));

        let mut previous = None;
        let inference = |(statement, cause)| match previous.replace(statement) {
            Some(premise) => Inference { statement, cause, premises: vec![premise] },
            None => Inference { statement, cause: Cause::Assumed, premises: Vec::new() },
        };
        steps.into_iter().rev().map(inference).collect()
    }
}
