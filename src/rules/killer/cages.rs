//! What one cage's sum tells.

use crate::grade::{Account, Filling, Finds, Flow, Reason, Technique, Value, reason, rest};
use crate::grid::{
    Cell, CellSet, Cells128, Choice, DigitSet, Geometry, MAX_SIZE_WITH_SUMS, Position, Set, Sum,
    Variant,
};

/// A player weighs so many combinations at a glance.
const FEW: usize = 3;

fn account<G: Geometry>(at: &Position<G>, cage: &Sum<G::Cells>, filling: &Filling) -> Account {
    // In the order in which players list them.
    let mut ways = Vec::from_iter(filling.combinations.iter());
    ways.sort_unstable_by(|one, other| one.iter().cmp(other.iter()));
    let ways = Value::list(ways.into_iter().map(|digits| reason!("combination", digits)));
    let (cells, sum) = (cage.cells & at.empty_cells(), rest(at, cage));
    let reason = reason!("cage-combinations", cage = name(cage), cells, sum, ways);
    let fitting = cells.iter().zip(&filling.fitting);
    let pattern = fitting.flat_map(|(cell, &digits)| at.among(G::Cells::single(cell), digits));
    Account::new(reason, pattern).relying_on(cells.iter().map(Choice::Cell))
}

/// A cage is known by its sum, and the cell in which that is printed.
fn name(cage: &Sum<impl Set<Item = Cell>>) -> Reason {
    reason!("cage", sum = cage.total.unsigned_abs(), cell = cage.cells.first().unwrap_or_default())
}

pub(super) fn remainder<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let empty: Cells128 = at.empty_cells().cast();
    let open = |cage: &Sum<G::Cells>| empty & cage.cells.cast();
    for cage in at.geometry.sums_of(Variant::Killer).iter().filter(|cage| open(cage).is_single()) {
        let cell = open(cage).first().unwrap_or_default();
        let rest = rest(at, cage);
        for entry in at.candidates_in(cell).filter(|each| usize::from(each.digit.value()) == rest) {
            finds.place(Technique::CageRemainder, entry, || {
                let reason = match cage.total.unsigned_abs() - rest {
                    0 => reason!("cage-of-one-cell", cage = name(cage)),
                    sum => reason!("cage-remainder", cage = name(cage), sum),
                };
                Account::new(reason, [entry])
            })?;
        }
    }
    Flow::Continue(())
}

/// `is_plain` chooses the cages with few combinations or two empty cells, or else the others.
pub(super) fn combination<G: Geometry>(
    is_plain: bool,
    at: &Position<G>,
    finds: &mut Finds,
) -> Flow {
    for_each_filling(at, finds, |finds, cage, filling| {
        let has_few = || filling.fitting.len() <= 2 || filling.combinations.len() <= FEW;
        if !filling.has_misfits || has_few() != is_plain {
            return Flow::Continue(());
        }
        finds.remove(Technique::CageCombination, filling.misfits(at, cage), || {
            account(at, cage, filling)
        })
    })
}

pub(super) fn digit<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for_each_filling(at, finds, |finds, cage, filling| {
        filling.shared_digits.iter().try_for_each(|digit| {
            let (places, only) = (at.places(digit) & cage.cells, DigitSet::single(digit));
            let victims = at.among(at.geometry.common_peers(places) & at.places(digit), only);
            finds.remove(Technique::CageDigit, victims, || {
                let ending = Reason::one_of(places, digit);
                account(at, cage, filling)
                    .within(|combinations| reason!("cage-digit", combinations, ending))
                    .proving_one_of(at.among(places, only))
            })
        })
    })
}

#[derive(Default)]
struct Fillings {
    by_cage: Vec<Filling>,
    /// Each digit's places at the last look.
    places: [Cells128; MAX_SIZE_WITH_SUMS],
    /// The cells whose marks have changed since their cage's filling was worked out.
    changed: Cells128,
}

/// Visits the cages that have several empty cells.
#[inline]
fn for_each_filling<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    mut visit: impl FnMut(&mut Finds, &Sum<G::Cells>, &Filling) -> Flow,
) -> Flow {
    let (cages, empty) = (at.geometry.sums_of(Variant::Killer), at.empty_cells().cast());
    finds.remembering(|finds, Fillings { by_cage, places, changed }| {
        by_cage.resize_with(cages.len(), Filling::default);
        for (digit, before) in at.geometry.digits().iter().zip(places) {
            let now: Cells128 = at.places(digit).cast();
            changed.0 |= std::mem::replace(before, now).0 ^ now.0;
        }
        for (cage, filling) in cages.iter().zip(by_cage) {
            let cells: Cells128 = cage.cells.cast();
            if (cells & empty).has_several() {
                if cells.intersects(*changed) {
                    *changed -= cells;
                    filling.update(at, cage);
                }
                visit(finds, cage, filling)?;
            }
        }
        Flow::Continue(())
    })
}
