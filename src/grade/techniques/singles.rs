//! Full houses, hidden singles and naked singles.

use crate::grade::{Account, Finds, Flow, Technique, reason};
use crate::grid::{Candidate, Choice, Geometry, HouseId, Position, Set};

pub(crate) fn full_house<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for house in (at.houses_lacking(1) - at.houses_lacking(2)).iter() {
        for entry in hidden_in(at, house) {
            finds.place(Technique::FullHouse, entry, || {
                Account::new(reason!("full-house", house, digit = entry.digit), [entry])
                    .showing([house])
            })?;
        }
    }
    Flow::Continue(())
}

pub(crate) fn hidden_in_box<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    hidden(at, finds, at.geometry.house_ids().take(at.geometry.size()))
}

/// A diagonal or a window counts as a line.
pub(crate) fn hidden_in_line<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    hidden(at, finds, at.geometry.house_ids().skip(at.geometry.size()))
}

#[inline]
fn hidden<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    houses: impl Iterator<Item = HouseId>,
) -> Flow {
    for house in houses {
        for entry in hidden_in(at, house) {
            finds.place(Technique::HiddenSingle, entry, || {
                Account::new(reason!("hidden-single", house, digit = entry.digit), [entry])
                    .showing([house])
                    .relying_on([Choice::House(house, entry.digit)])
            })?;
        }
    }
    Flow::Continue(())
}

pub(crate) fn naked<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let [singles] = at.cells_by_count();
    for entry in at.among(singles, at.geometry.digits()) {
        finds.place(Technique::NakedSingle, entry, || {
            Account::new(reason!("naked-single", cell = entry.cell), [entry])
                .relying_on([Choice::Cell(entry.cell)])
        })?;
    }
    Flow::Continue(())
}

#[inline]
fn hidden_in<G: Geometry>(at: &Position<G>, house: HouseId) -> impl Iterator<Item = Candidate> {
    at.hidden_singles(house).iter().filter_map(move |digit| {
        Some(Candidate::new(at.geometry.house(house).cell(at.slots(house, digit).first()?), digit))
    })
}
