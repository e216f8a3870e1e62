//! The rule of 45: the few empty cells by which some houses differ from whole cages have a known sum.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::blocks::{Balance, Blocks};
use crate::grade::{Account, Build, Effect, Finds, Flow, Technique, reason};
use crate::grid::{
    Candidate, Cell, CellSet, Cells128, Choice, DigitSet, Geometry, HouseSet, Position, Set,
    Variant, house_sum,
};

/// The most effort that any rung takes.
const MOST_EFFORT: usize = 5;

/// A balance of empty cells.
struct Equation {
    houses: HouseSet,
    /// Innies count with 1, and outies with -1.
    terms: ArrayVec<(Cell, isize), MOST_EFFORT>,
    total: isize,
    /// Whether it allows for digits that are written.
    has_digits: bool,
}

/// Offers the steps of the sums whose [effort](Equation::effort) is within a range.
pub(super) fn find<G: Geometry>(
    effort: RangeInclusive<usize>,
    at: &Position<G>,
    finds: &mut Finds,
) -> Flow {
    let (empty, most) = (at.empty_cells().cast(), (*effort.end()).min(MOST_EFFORT - 1));
    finds.remembering(|finds, blocks: &mut Blocks| {
        if blocks.all.is_empty() {
            *blocks = Blocks::of(at.geometry);
        }
        for block in blocks.all.iter().filter(|block| blocks.may_be_within(block, empty, most)) {
            let balances = blocks.balances(block, empty);
            for (way, balance) in balances.iter().enumerate() {
                let open = balance.cells() & empty;
                let is_new = balances[..way].iter().all(|other| other.cells() & empty != open);
                if !is_new || !(1..=most).contains(&open.len()) {
                    continue;
                }
                let sum = Equation::new(at, block.houses, balance);
                if effort.contains(&sum.effort()) {
                    finds.offer((sum.technique(), Build::Plain), sum.effect(at), || {
                        sum.account(at, balance)
                    })?;
                }
            }
        }
        Flow::Continue(())
    })
}

impl Equation {
    fn new<G: Geometry>(at: &Position<G>, houses: HouseSet, balance: &Balance) -> Self {
        let (Balance { innies, outies, excess }, empty) = (*balance, at.empty_cells().cast());
        let [inner, outer] = [innies, outies].map(|cells| at.written_sum(cells.cast()) as isize);
        let terms = |cells: Cells128, sign| (cells & empty).iter().map(move |cell| (cell, sign));
        Self {
            houses,
            terms: terms(innies, 1).chain(terms(outies, -1)).collect(),
            total: excess - inner + outer,
            has_digits: inner + outer > 0,
        }
    }

    /// Its number of cells, and one more if they are of both kinds.
    fn effort(&self) -> usize {
        self.terms.len() + usize::from(self.technique() == Technique::InnieOutie)
    }

    fn technique(&self) -> Technique {
        match [1, -1].map(|sign| self.terms.iter().any(|term| term.1 == sign)) {
            [true, false] => Technique::Innie,
            [false, true] => Technique::Outie,
            _ => Technique::InnieOutie,
        }
    }

    fn effect<G: Geometry>(&self, at: &Position<G>) -> Option<Effect> {
        let mut fitting = [DigitSet::EMPTY; MOST_EFFORT];
        self.fill(at, &mut ArrayVec::new(), self.total, &mut fitting);
        if let [(cell, _)] = self.terms[..] {
            return Some(Effect::Place(Candidate::new(cell, fitting[0].first()?)));
        }
        let misfits = self.terms.iter().zip(fitting).flat_map(|(&(cell, _), fitting)| {
            at.candidates_in(cell).filter(move |candidate| !fitting.contains(candidate.digit))
        });
        Effect::removing(misfits)
    }

    /// Tries every way to go on from the `chosen` digits, and notes those that make the total.
    fn fill<G: Geometry>(
        &self,
        at: &Position<G>,
        chosen: &mut ArrayVec<Candidate, MOST_EFFORT>,
        rest: isize,
        fitting: &mut [DigitSet],
    ) {
        let Some(&(cell, sign)) = self.terms.get(chosen.len()) else {
            return fitting.iter_mut().zip(chosen).for_each(|(all, each)| all.insert(each.digit));
        };
        let seen = chosen.iter().filter(|other| at.geometry.peers(cell).contains(other.cell));
        let mut digits = at.candidates(cell) - DigitSet::of(seen.map(|other| other.digit));
        if chosen.len() + 1 == self.terms.len() {
            digits &= DigitSet(1_u32.unbounded_shl((sign * rest - 1) as u32));
        }
        for digit in digits.iter() {
            chosen.push(Candidate::new(cell, digit));
            self.fill(at, chosen, rest - sign * isize::from(digit.value()), fitting);
            chosen.pop();
        }
    }

    fn account<G: Geometry>(&self, at: &Position<G>, balance: &Balance) -> Account {
        let [innies, outies] = [1, -1].map(|sign| {
            G::Cells::of(self.terms.iter().filter(|term| term.1 == sign).map(|term| term.0))
        });
        let sum = self.total.unsigned_abs();
        let ending = match (self.technique(), self.total) {
            (Technique::Innie, _) => reason!("innies", innies, sum),
            (Technique::Outie, _) => reason!("outies", outies, sum),
            (_, 0) => reason!("innies-equal-outies", innies, outies),
            (_, 1..) => reason!("innies-above-outies", innies, outies, sum),
            _ => reason!("innies-below-outies", innies, outies, sum),
        };
        let (houses, whole) = (self.houses, self.houses.len() * house_sum(at.geometry.size()));
        let known = whole.saturating_add_signed(-self.total);
        let reason = if self.has_digits {
            reason!("rule-of-45-with-digits", houses, whole, known, ending)
        } else {
            reason!("rule-of-45", houses, whole, known, ending)
        };
        let cells = innies | outies;
        let block =
            houses.iter().fold(G::Cells::EMPTY, |all, it| all | at.geometry.house(it).cells);
        let counted = block - balance.innies.cast();
        let cages = at.geometry.sums_of(Variant::Killer).iter().enumerate();
        let cages = cages.filter(|(_, cage)| cage.cells.intersects(counted));
        let account = Account::new(reason, at.among(cells, at.geometry.digits()));
        cages
            .fold(account, |account, (place, _)| account.about(Variant::Killer, place))
            .showing(self.houses.iter())
            .relying_on(cells.if_several().iter().map(Choice::Cell))
    }
}
