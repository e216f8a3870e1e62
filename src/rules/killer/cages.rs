//! What one cage's sum tells.

use super::accounts;
use crate::grade::{Account, Filling, Finds, Flow, Reason, Technique, reason, rest};
use crate::grid::{
    Candidate, CellSet, Cells128, DigitSet, Geometry, MAX_SIZE_WITH_SUMS, Position, Set, Sum,
    Variant,
};

/// A player weighs so many combinations at a glance.
const FEW: usize = 3;

/// A cage with several empty cells.
pub(super) struct OpenCage<'a, G: Geometry> {
    /// Among the grid's cages.
    pub(super) place: usize,
    pub(super) sum: &'a Sum<G::Cells>,
    pub(super) filling: &'a Filling,
}

impl<G: Geometry> OpenCage<'_, G> {
    /// Whether it has few combinations, or two empty cells.
    fn is_plain(&self) -> bool {
        self.filling.fitting.len() <= 2 || self.filling.combinations.len() <= FEW
    }

    /// The candidates that fit one of its combinations.
    pub(super) fn fitting(&self, at: &Position<G>) -> impl Iterator<Item = Candidate> {
        let cells = (self.sum.cells & at.empty_cells()).iter().zip(&self.filling.fitting);
        cells.flat_map(|(cell, &digits)| at.among(G::Cells::single(cell), digits))
    }

    /// Offers as one step its misfits, and what the digits that it must hold rule out elsewhere.
    #[inline(never)]
    fn offer_all(&self, technique: Technique, at: &Position<G>, finds: &mut Finds) -> Flow {
        let (mut victims, mut digits) = (Vec::new(), DigitSet::EMPTY);
        for digit in self.filling.shared_digits.iter() {
            let places = self.fitting(at).filter(|it| it.digit == digit).map(|it| it.cell);
            let seeing = at.geometry.common_peers(G::Cells::of(places)) - self.sum.cells;
            if seeing.intersects(at.places(digit)) {
                victims.extend(at.among(seeing, DigitSet::single(digit)));
                digits.insert(digit);
            }
        }
        // The misfits alone are a step of an easier rung.
        if digits.is_empty() && technique == Technique::CageDigit {
            return Flow::Continue(());
        }
        victims.extend(self.filling.misfits(at, self.sum));
        finds.remove(technique, victims.into_iter(), || {
            let account = accounts::of_misfits(at, self);
            match digits.is_empty() {
                true => account,
                false => {
                    account.within(|combinations| reason!("cage-digits", combinations, digits))
                }
            }
        })
    }
}

pub(super) fn remainder<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let empty: Cells128 = at.empty_cells().cast();
    let open = |cage: &Sum<G::Cells>| empty & cage.cells.cast();
    let cages = at.geometry.sums_of(Variant::Killer).iter().enumerate();
    for (place, cage) in cages.filter(|(_, cage)| open(cage).is_single()) {
        let cell = open(cage).first().unwrap_or_default();
        let rest = rest(at, cage);
        for entry in at.candidates_in(cell).filter(|each| usize::from(each.digit.value()) == rest) {
            finds.place(Technique::CageRemainder, entry, || {
                let reason = match cage.total.unsigned_abs() - rest {
                    0 => reason!("cage-of-one-cell", cage = accounts::name(cage)),
                    sum => reason!("cage-remainder", cage = accounts::name(cage), sum),
                };
                Account::new(reason, [entry]).about(Variant::Killer, place)
            })?;
        }
    }
    Flow::Continue(())
}

/// `is_plain` chooses the cages that [are so](OpenCage::is_plain), or else the others.
pub(super) fn combination<G: Geometry>(
    is_plain: bool,
    at: &Position<G>,
    finds: &mut Finds,
) -> Flow {
    for_each_open(at, finds, |finds, cage| {
        if !cage.filling.has_misfits || cage.is_plain() != is_plain {
            return Flow::Continue(());
        }
        if finds.joins_steps && !is_plain {
            return cage.offer_all(Technique::CageCombination, at, finds);
        }
        let misfits = cage.filling.misfits(at, cage.sum);
        finds.remove(Technique::CageCombination, misfits, || accounts::of_misfits(at, &cage))
    })
}

pub(super) fn digit<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for_each_open(at, finds, |finds, cage| {
        if finds.joins_steps && (cage.is_plain() || !cage.filling.has_misfits) {
            return cage.offer_all(Technique::CageDigit, at, finds);
        }
        cage.filling.shared_digits.iter().try_for_each(|digit| {
            let (places, only) = (at.places(digit) & cage.sum.cells, DigitSet::single(digit));
            let victims = at.among(at.geometry.common_peers(places) & at.places(digit), only);
            finds.remove(Technique::CageDigit, victims, || {
                let ending = Reason::one_of(places, digit);
                accounts::of_combinations(at, &cage)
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

#[inline]
fn for_each_open<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    mut visit: impl FnMut(&mut Finds, OpenCage<G>) -> Flow,
) -> Flow {
    let (cages, empty) = (at.geometry.sums_of(Variant::Killer), at.empty_cells().cast());
    finds.remembering(|finds, Fillings { by_cage, places, changed }| {
        by_cage.resize_with(cages.len(), Filling::default);
        for (digit, before) in at.geometry.digits().iter().zip(places) {
            let now: Cells128 = at.places(digit).cast();
            changed.0 |= std::mem::replace(before, now).0 ^ now.0;
        }
        for (place, (cage, filling)) in cages.iter().zip(by_cage).enumerate() {
            let cells: Cells128 = cage.cells.cast();
            if (cells & empty).has_several() {
                if cells.intersects(*changed) {
                    *changed -= cells;
                    filling.update(at, cage);
                }
                visit(finds, OpenCage { place, sum: cage, filling })?;
            }
        }
        Flow::Continue(())
    })
}
