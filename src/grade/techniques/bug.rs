//! The bivalue universal grave.
//!
//! If every empty cell had two candidates, and every digit two places in each house that lacks
//! it, the candidates left over by one solution would be a second. So when a few *surplus*
//! candidates are all that stands between the grid and that state, one of them is true.

use super::covers::for_each_cover;
use super::unique_roofs::{conjugate_sequel, subset_sequel};
use crate::grade::{Account, Build, Effect, Escape, Finds, Flow, Reason, Technique, Value, reason};
use crate::grid::{Candidate, Choice, DigitSet, Geometry, Position, Set};

/// Explainer looks no further.
const LARGEST_SUBSET: usize = 6;

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let Some(surplus) = surplus(at) else { return Flow::Continue(()) };
    let cells = G::Cells::of(surplus.iter().map(|extra| extra.cell));
    let digits = DigitSet::of(surplus.iter().map(|extra| extra.digit));
    let grave = Grave { at, surplus, cells, digits };
    if cells.is_single() {
        let victims = at.among(cells, at.geometry.digits() - digits);
        return grave.offer(finds, Escape::OneCell, victims, Account::bare);
    }
    if digits.is_single() {
        let victims = at.among(at.geometry.common_peers(cells), digits);
        grave.offer(finds, Escape::OneDigit, victims, Account::bare)?;
    }
    grave.conjugate(finds)?;
    grave.subsets(finds)
}

/// The candidates whose removal would leave a grave, if there are such.
fn surplus<G: Geometry>(at: &Position<G>) -> Option<Vec<Candidate>> {
    let [_, pairs] = at.cells_by_count();
    // A quick test: each other cell must have surplus, by the rule below.
    let has_surplus = |cell| {
        let mut houses = at.geometry.seats(cell).iter().map(|seat| seat.house);
        let digits = at.candidates(cell);
        houses.any(|house| digits.iter().any(|it| (at.places_in(house, it) - pairs).is_single()))
    };
    (at.empty_cells() - pairs).iter().all(has_surplus).then_some(())?;
    let mut surplus = Vec::new();
    for house in at.geometry.house_ids() {
        for digit in at.missing(house).iter().filter(|&digit| !at.slots(house, digit).is_pair()) {
            let crowded = at.places_in(house, digit) - pairs;
            if crowded.is_empty() {
                return None;
            }
            surplus.extend(crowded.only().map(|cell| Candidate::new(cell, digit)));
        }
    }
    surplus.sort_unstable();
    surplus.dedup();

    let mut grave = at.clone();
    surplus.iter().for_each(|&extra| grave.remove(extra));
    let [_, pairs] = grave.cells_by_count();
    let is_paired =
        |house| grave.present(house).iter().all(|digit| grave.slots(house, digit).is_pair());
    let is_grave = pairs == grave.empty_cells() && at.geometry.house_ids().all(is_paired);
    let has_twin = is_grave && grave.allows_swap(pairs, at.geometry.digits());
    (has_twin && !surplus.is_empty()).then_some(surplus)
}

struct Grave<'a, G: Geometry> {
    at: &'a Position<G>,
    surplus: Vec<Candidate>,
    cells: G::Cells,
    digits: DigitSet,
}

impl<G: Geometry> Grave<'_, G> {
    /// Two surplus cells of a house are the only places of another digit: one takes it, and the
    /// other its surplus.
    fn conjugate(&self, finds: &mut Finds) -> Flow {
        let at = self.at;
        let shared = self.cells.pair().and_then(|[first, second]| {
            ((at.candidates(first) & at.candidates(second)) - self.digits).only()
        });
        let Some((digit, house)) = shared.zip(at.geometry.common_houses(self.cells).next()) else {
            return Flow::Continue(());
        };
        let others = at.among(self.cells, at.geometry.digits().without(digit));
        let victims = others.filter(|other| !self.surplus.contains(other));
        self.offer(finds, Escape::Conjugate, victims, |pattern| {
            conjugate_sequel(pattern, house, digit)
        })
    }

    /// The surplus cells act as one cell, in a naked subset of a house that they share.
    fn subsets(&self, finds: &mut Finds) -> Flow {
        let at = self.at;
        for house in at.geometry.common_houses(self.cells).filter(|_| self.digits.has_several()) {
            let others = at.geometry.house(house).cells - self.cells;
            for size in 2..=LARGEST_SUBSET {
                let options = |cell| at.candidates(cell);
                for_each_cover::<G, _, _>(
                    others,
                    options,
                    (size - 1, size),
                    DigitSet::EMPTY,
                    |cells, digits| {
                        let victims = at
                            .among(finds.around(at, house, self.cells | cells), digits)
                            .filter(|_| self.digits.is_subset(digits));
                        self.offer(finds, Escape::NakedSubset(size), victims, |pattern| {
                            subset_sequel(at, pattern, house, cells, digits)
                        })
                    },
                )?;
            }
        }
        Flow::Continue(())
    }

    fn offer(
        &self,
        finds: &mut Finds,
        escape: Escape,
        victims: impl Iterator<Item = Candidate>,
        sequel: impl Fn(Reason) -> Account,
    ) -> Flow {
        let kind = (Technique::Bug, Build::Grave(escape));
        finds.offer(kind, Effect::removing(victims), || {
            let name = |&Candidate { cell, digit }| reason!("digit-in-cell", digit, cell);
            sequel(reason!("bug", surplus = Value::list(self.surplus.iter().map(name))))
                .including(self.surplus.iter().copied())
                .relying_on(self.at.empty_cells().iter().map(Choice::Cell))
        })
    }
}
