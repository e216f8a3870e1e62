//! Cycles and forcing chains: single paths of alternating weak and strong links.

use super::graph::{Graph, Node};
use super::links::Links;
use super::proof::{Branch, Form, Proof, increment};
use super::shortlist::{Rank, Shortlist};
use super::sweep::Sweep;
use super::tree::{Hop, Tree};
use crate::grade::memory::Memory;
use crate::grade::{Effect, Statement, Task, Work};
use crate::grid::{ByDigit, Candidate, Geometry, Position, Set};

pub(super) fn search<G: Geometry>(
    at: &Position<G>,
    shortlist: &mut Shortlist,
    memory: &mut Memory,
    work: &mut Work,
) {
    for links in [Links::OneDigit, Links::Bivalue, Links::All] {
        if !shortlist.could_take(rank(links, Form::Cycle, 4)) {
            continue;
        }
        let digits = if links == Links::OneDigit {
            memory.x_chains.changed_digits(at) & memory.straying_digits(at)
        } else {
            at.geometry.digits()
        };
        if digits.is_empty() {
            continue;
        }
        let graph = Graph::new(at, links, digits);
        work.spend(Task::Graph, at.geometry.houses().len());
        work.spend(Task::Links, graph.linked_count() * at.geometry.size());
        let (sweep, tree) = (Sweep::new(&graph), Tree::new(&graph));
        Paths { at, links, graph: &graph, sweep, tree, shortlist }.run(work);
        if links == Links::OneDigit && shortlist.is_empty() {
            memory.x_chains.note(at);
        }
    }
}

/// Some of the candidates that are ruled out by chains which add at most `tenths` to their rung.
/// It is empty only if there are none. Since no path is built, this costs less than one step.
pub(crate) fn refuted<G: Geometry>(at: &Position<G>, tenths: usize) -> Vec<Candidate> {
    /// With so many found, it is quicker to remove them and start again than to look further.
    const ENOUGH: usize = 8;
    let graph = Graph::new(at, Links::All, at.geometry.digits());
    let (mut sweep, mut refuted) = (Sweep::new(&graph), Vec::new());
    for _ in
        (1..).take_while(|hops| rank(Links::All, Form::Refutation, 2 * hops + 2).tenths <= tenths)
    {
        if refuted.len() >= ENOUGH || !sweep.hop() {
            break;
        }
        let starts = graph.nodes_where(|start| sweep.refutes(start)).into_iter();
        refuted.extend(starts.map(|start| graph.candidate(start)));
    }
    refuted
}

fn rank(links: Links, form: Form, size: usize) -> Rank {
    // Explainer starts cycles at 6.5 and chains at 6.6, but either at 7.0 if it mixes its links.
    let start = match (links, form) {
        (Links::All, _) => 5,
        (_, Form::Cycle) => 0,
        _ => 1,
    };
    let is_exact = !(start == 1 && matches!(increment(size), 6 | 8 | 11));
    Rank { tenths: start + increment(size), is_exact, size, tier: links as u8 }
}

struct Paths<'a, G: Geometry> {
    at: &'a Position<G>,
    links: Links,
    graph: &'a Graph,
    sweep: Sweep<'a>,
    tree: Tree<'a>,
    shortlist: &'a mut Shortlist,
}

impl<G: Geometry> Paths<'_, G> {
    /// A path of `hops` strong links is one link short of refuting its start, and two short of a
    /// cycle. Both then have the same size.
    fn run(&mut self, work: &mut Work) {
        let (mut has_victims, mut any_refuted) = (false, false);
        for hops in 1.. {
            let [cycle, refutation] =
                [Form::Cycle, Form::Refutation].map(|form| rank(self.links, form, 2 * hops + 2));
            if !(self.shortlist.could_take(cycle)
                && self.sweep.hop()
                && work.spend(Task::Start, self.graph.size)
                && work.spend(Task::Sweep, self.sweep.cost_of_hop()))
            {
                return;
            }
            // Every chain that refutes an off contains one that refutes an on, and a cycle's victim
            // refutes itself within one more hop. So only ons need the test.
            has_victims |= self.sweep.refutes_any() || self.sweep.will_refute();
            if !has_victims {
                continue;
            }
            any_refuted |= self.links != Links::Bivalue && self.sweep.refutes_any();
            let (graph, linked) = (self.graph, self.graph.linked_count());
            let is_promising = |start| start < linked || self.sweep.refutes(start);
            let starts = any_refuted.then(|| graph.nodes_where(is_promising));
            let mut try_start = |start| {
                if start < linked && self.sweep.may_close(start) {
                    self.close_cycles(start, hops, cycle, work);
                }
                if any_refuted && self.shortlist.could_take(refutation) {
                    self.refute_on(start, hops, refutation);
                    if start < linked {
                        self.refute_off(start, hops, refutation);
                    }
                }
            };
            match starts {
                Some(starts) => starts.into_iter().for_each(&mut try_start),
                None => (0..linked).for_each(&mut try_start),
            }
            work.spend(Task::Link, std::mem::take(&mut self.tree.followed));
        }
    }

    fn refute_on(&mut self, start: Node, hops: usize, rank: Rank) {
        let conclusion = Statement::off(self.graph.candidate(start));
        if self.sweep.refutes(start) && self.shortlist.would_take(rank, conclusion.victims(self.at))
        {
            let rivals = self.graph.rivals_of_any(self.at, start);
            self.tree.grow_from_on(start, rivals.into_iter(), hops);
            let path = self.tree.paths().find(|&(end, _)| self.graph.are_rivals(end, start));
            let branch = path.map(|(_, path)| self.tree.branch(path, Some(start)));
            self.keep_refutation(rank, branch, conclusion);
        }
    }

    fn refute_off(&mut self, start: Node, hops: usize, rank: Rank) {
        let conclusion = Statement::on(self.graph.candidate(start));
        let comes_back =
            self.graph.partners(start).any(|(partner, _)| self.sweep.turns_on(partner, start));
        if comes_back && self.shortlist.would_take(rank, conclusion.victims(self.at)) {
            self.tree.grow_from_off(start, hops);
            let path = self.tree.paths().find(|&(end, _)| end == start);
            let branch = path.map(|(_, path)| self.tree.branch(path, None));
            self.keep_refutation(rank, branch, conclusion);
        }
    }

    fn keep_refutation(&mut self, rank: Rank, branch: Option<Branch>, conclusion: Statement) {
        if let Some(branch) = branch {
            let proof = Proof::linear(Form::Refutation, branch, conclusion.effect(), rank.size);
            self.shortlist.take(self.at, rank, proof);
        }
    }

    fn close_cycles(&mut self, start: Node, hops: usize, rank: Rank, work: &mut Work) {
        let graph = self.graph;
        let closes = |node| graph.partners(start).any(|(partner, _)| partner == node);
        if !self.shortlist.could_take(rank) {
            return;
        }
        self.tree.grow_from_on(start, graph.rivals(start), hops);
        for (end, path) in self.tree.paths() {
            for through in graph.rivals(end).filter(|&rival| closes(rival)) {
                if path.clone().any(|hop| hop.through == through) {
                    continue;
                }
                let cycle = std::iter::once(Hop { through, to: start }).chain(path.clone());
                work.spend(Task::Victims, 1);
                let victims = self.cycle_victims(cycle.clone());
                if self.shortlist.would_take(rank, victims.iter().copied()) {
                    let proof = Proof::linear(
                        Form::Cycle,
                        self.tree.branch(cycle, None),
                        Effect::Remove(victims),
                        rank.size,
                    );
                    self.shortlist.take(self.at, rank, proof);
                }
            }
        }
    }

    /// Either all of a cycle's on statements hold, or all of its off candidates are true. A digit
    /// that sees one of each, from outside the cycle, is false both ways.
    fn cycle_victims(&self, cycle: impl Iterator<Item = Hop>) -> Vec<Candidate> {
        let mut seen = ByDigit::<G::Cells, _>::filled([G::Cells::EMPTY; 2]);
        let mut outside = self.at.empty_cells();
        for Hop { through, to } in cycle {
            for (side, member) in
                [through, to].map(|node| self.graph.candidate(node)).into_iter().enumerate()
            {
                seen[member.digit][side] |= self.at.geometry.peers(member.cell);
                outside.remove(member.cell);
            }
        }
        let mut victims = Vec::new();
        for digit in self.at.geometry.digits().iter() {
            let [off, on] = seen[digit];
            let cells = off & on & outside & self.at.places(digit);
            victims.extend(cells.iter().map(|cell| Candidate::new(cell, digit)));
        }
        victims.sort_unstable();
        victims
    }
}
