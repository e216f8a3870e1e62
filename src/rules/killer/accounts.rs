//! Why a cage has only the combinations that it has.

use super::cages::OpenCage;
use crate::grade::{Account, Reason, Value, reason, rest};
use crate::grid::{
    Candidate, Cell, Choice, Combinations, DigitSet, Geometry, Position, Set, Sum, Variant,
};

/// A cage is known by its sum, and the cell in which that is printed.
pub(super) fn name(cage: &Sum<impl Set<Item = Cell>>) -> Reason {
    let cell = cage.cells.first().unwrap_or_default();
    reason!("cage-at", sum = cage.total.unsigned_abs(), cell)
}

/// All the ways to make the sum, less those that fail.
pub(super) fn of_combinations<G: Geometry>(at: &Position<G>, cage: &OpenCage<G>) -> Account {
    let (cells, sum) = (cage.sum.cells & at.empty_cells(), rest(at, cage.sum));
    let marks = Vec::from_iter(cells.iter().map(|cell| (cell, at.candidates(cell))));
    let all = Combinations::fit(&mut vec![at.geometry.digits(); marks.len()], sum);
    let (left, failing) =
        in_order(all).into_iter().partition(|&way| cage.filling.combinations.contains(way));
    let (failures, ways) = (failures(failing, &marks), spelt(left));
    let reason = reason!("cage-combinations", cage = name(cage.sum), cells, sum, failures, ways);
    Account::new(reason, cage.fitting(at))
        .about(Variant::Killer, cage.place)
        .relying_on(cells.iter().map(Choice::Cell))
}

/// The same, and why a digit of a way that is left still does not fit some cell.
pub(super) fn of_misfits<G: Geometry>(at: &Position<G>, cage: &OpenCage<G>) -> Account {
    let used = DigitSet::of(cage.fitting(at).map(|candidate| candidate.digit));
    let misplaced = cage.filling.misfits(at, cage.sum).filter(|it| used.contains(it.digit));
    let name = |Candidate { cell, digit }| reason!("digit-in-cell", digit, cell);
    let (marks, account) = (Vec::from_iter(misplaced.map(name)), of_combinations(at, cage));
    if marks.is_empty() {
        return account;
    }
    account
        .within(|combinations| reason!("cage-misplaced", combinations, marks = Value::list(marks)))
}

/// As players list them.
fn in_order(ways: Combinations) -> Vec<DigitSet> {
    let mut ways = Vec::from_iter(ways.iter());
    ways.sort_by_cached_key(|way| !way.0.reverse_bits() as usize);
    ways
}

fn spelt(ways: Vec<DigitSet>) -> Value {
    Value::list(ways.into_iter().map(|digits| reason!("combination", digits)))
}

/// A sentence for each cause, the plainest first.
fn failures(mut failing: Vec<DigitSet>, marks: &[(Cell, DigitSet)]) -> Value {
    let union = |sets: &mut dyn Iterator<Item = DigitSet>| {
        sets.fold(DigitSet::EMPTY, |all, more| all | more)
    };
    let present = union(&mut marks.iter().map(|&(_, digits)| digits));
    let mut take = |has_fault: &dyn Fn(DigitSet) -> bool| {
        let ways = Vec::from_iter(failing.extract_if(.., |way| has_fault(*way)));
        (!ways.is_empty()).then_some(ways)
    };
    let mut sentences = Vec::from_iter(take(&|way| !way.is_subset(present)).map(|ways| {
        let digits = union(&mut ways.iter().copied()) - present;
        reason!("ways-lack-digit", digits, ways = spelt(ways))
    }));
    for &(cell, digits) in marks {
        let ways = take(&|way| !way.intersects(digits));
        sentences.extend(ways.map(|ways| reason!("ways-lack-cell", cell, ways = spelt(ways))));
    }
    sentences.extend(take(&|_| true).map(|ways| reason!("ways-lack-room", ways = spelt(ways))));
    Value::list(sentences)
}
