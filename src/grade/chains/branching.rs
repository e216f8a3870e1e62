//! Chains with several branches: contradictions, and cases that all agree.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::depth::Depth;
use super::floors::Floors;
use super::ledger::Line;
use super::patterns::InnerSearch;
use super::proof::{Form, Proof, increment};
use super::propagation::{Consequences, Propagator};
use super::sharing;
use super::shortlist::{Rank, Shortlist};
use crate::grade::{Statement, Task, Work};
use crate::grid::{Candidate, Choice, DigitSet, Geometry, MAX_SIZE, Position, Set};

/// Starts only from the candidates of `digits`.
pub(super) fn search<G: Geometry>(
    nesting @ (depth, _): (Depth, InnerSearch<G>),
    at: &Position<G>,
    digits: DigitSet,
    shortlist: &mut Shortlist,
    work: &mut Work,
) {
    work.spend(Task::Setup, at.geometry.area());
    let statements = Statement::count(at.geometry);
    let wants_shortest = !depth.is_dynamic() && matches!(shortlist, Shortlist::Best(_));
    let mut search = Assumptions {
        at,
        depth,
        shortlist,
        work,
        floors: wants_shortest.then(|| Floors::new(at)).flatten(),
        propagator: Propagator::new(at, nesting),
        consequences: vec![Consequences::default(); statements],
        agreements: vec![Agreement::default(); statements],
        harmless: vec![false; statements],
        round: 0,
        scratch: Vec::new(),
    };
    if search.work.threads > 1 && depth >= Depth::DynamicPlus {
        let records = (&mut search.propagator.ledger, &mut search.consequences[..]);
        sharing::assume_all(at, nesting, records, search.work);
    }
    // Static chains from a cell with two candidates are left to the simple ones.
    let fewest = if depth.is_dynamic() { 2 } else { 3 };
    for cell in at.empty_cells().iter().filter(|&cell| at.candidates(cell).len() >= fewest) {
        if search.work.is_spent() {
            return;
        }
        at.among(G::Cells::single(cell), digits).for_each(|candidate| search.start_from(candidate));
        if depth != Depth::Nishio {
            search.cases(Choice::Cell(cell));
        }
    }
}

/// How a statement fares in the branches that are being compared.
#[derive(Clone, Copy, Default)]
struct Agreement {
    /// Each branch that is compared gets the next number. This is that of the last branch in an
    /// unbroken run that has the statement.
    round: u32,
    /// The sum of its heights in those branches, which is a floor under the size of the chain.
    heights: u32,
}

struct Assumptions<'a, G: Geometry> {
    at: &'a Position<G>,
    depth: Depth,
    shortlist: &'a mut Shortlist,
    work: &'a mut Work,
    floors: Option<Floors>,
    propagator: Propagator<'a, G>,
    consequences: Vec<Consequences>,
    /// Statements that followed from an assumption that led to no clash. Assuming one of them
    /// cannot lead to a clash either.
    harmless: Vec<bool>,
    agreements: Vec<Agreement>,
    round: u32,
    scratch: Vec<Line>,
}

impl<G: Geometry> Assumptions<'_, G> {
    fn start_from(&mut self, candidate: Candidate) {
        if self.work.is_spent() {
            return;
        }
        let (at, both_ways) = (self.at, [Statement::on(candidate), Statement::off(candidate)]);
        if self.depth.is_dynamic() {
            both_ways.into_iter().for_each(|assumption| self.contradict(assumption));
        }
        if matches!(self.depth, Depth::Nishio | Depth::Cells) {
            return;
        }
        if self.depth.is_dynamic() && !at.candidates(candidate.cell).is_pair() {
            self.offer_agreed(Form::Double, both_ways.into_iter());
        }
        for seat in at.geometry.seats(candidate.cell) {
            let slots = at.slots(seat.house, candidate.digit);
            if slots.has_several() && slots.first() == Some(seat.slot.into()) {
                self.cases(Choice::House(seat.house, candidate.digit));
            }
        }
    }

    fn contradict(&mut self, assumption: Statement) {
        if self.harmless[assumption.index()] {
            return;
        }
        let Consequences { lines, clash } = self.consequences(assumption);
        match clash {
            Some(clash) => self.offer(Form::Contradiction, &clash, assumption.negated()),
            None if self.depth < Depth::DynamicPlus => {
                lines.for_each(|line| {
                    self.harmless[self.propagator.ledger.statement(line).index()] = true
                });
            }
            None => {}
        }
    }

    fn cases(&mut self, choice: Choice) {
        let form = Form::Cases(choice);
        let floor = self.floors.as_ref().map_or(Some(0), |floors| floors.of(self.at, choice));
        if floor.is_some_and(|size| self.shortlist.could_take(rank(form, size))) {
            self.offer_agreed(form, self.at.options(choice).map(Statement::on));
        }
    }

    fn consequences(&mut self, assumption: Statement) -> Consequences {
        let known = &mut self.consequences[assumption.index()];
        if known.lines.is_empty() {
            // A static branch is one path. With the others, it must stay within the best chain so far.
            let longest =
                if self.depth.is_dynamic() { None } else { self.shortlist.size_to_beat() };
            *known = self.propagator.assume(assumption, longest.unwrap_or(usize::MAX), self.work);
        }
        known.clone()
    }

    /// Offers each statement that follows from all the assumptions: the on ones, then the off.
    fn offer_agreed(&mut self, form: Form, assumptions: impl Iterator<Item = Statement>) {
        let branches: ArrayVec<_, MAX_SIZE> =
            assumptions.map(|assumption| self.consequences(assumption).lines).collect();
        let ledger = &self.propagator.ledger;
        for (number, lines) in branches.iter().enumerate() {
            self.round += 1;
            self.work.spend(Task::Comparison, lines.len());
            let mut agreed = false;
            for line in lines.clone() {
                let agreement = &mut self.agreements[ledger.statement(line).index()];
                if number == 0 || agreement.round + 1 == self.round {
                    let earlier = if number == 0 { 0 } else { agreement.heights };
                    *agreement = Agreement {
                        round: self.round,
                        heights: earlier + ledger.height(line) as u32,
                    };
                    agreed = true;
                }
            }
            if !agreed {
                return;
            }
        }
        for on in [true, false] {
            for line in branches[0].clone() {
                let ledger = &self.propagator.ledger;
                let statement = ledger.statement(line);
                let agreement = self.agreements[statement.index()];
                if agreement.round == self.round
                    && statement.is_on() == on
                    && self.is_wanted(form, agreement.heights as usize, statement)
                {
                    let end = |lines: &Range<Line>| {
                        lines.clone().find(|&line| ledger.statement(line) == statement)
                    };
                    let ends: ArrayVec<Line, MAX_SIZE> = branches.iter().filter_map(end).collect();
                    self.offer(form, &ends, statement);
                }
            }
        }
    }

    fn offer(&mut self, form: Form, ends: &[Line], conclusion: Statement) {
        let ledger = &self.propagator.ledger;
        if !self.is_wanted(form, ends.iter().map(|&end| ledger.height(end)).sum(), conclusion) {
            return;
        }
        let size = ledger.size(ends, &mut self.scratch);
        self.work.spend(Task::Measure, size);
        if self.is_wanted(form, size, conclusion) {
            self.work.spend(Task::Copy, size);
            let branches = ends.iter().map(|&end| ledger.branch(end)).collect();
            let proof = Proof { form, branches, effect: conclusion.effect(), size };
            self.shortlist.take(self.at, rank(form, size), proof);
        }
    }

    fn is_wanted(&self, form: Form, size: usize, conclusion: Statement) -> bool {
        self.shortlist.would_take(rank(form, size), conclusion.victims(self.at))
    }
}

fn rank(form: Form, size: usize) -> Rank {
    let tier = match form {
        Form::Double => 0,
        Form::Cases(Choice::Cell(_)) => 1,
        Form::Cases(Choice::House(..)) => 2,
        _ => 3,
    };
    Rank { tenths: increment(size), is_exact: true, size, tier }
}
