//! Full houses, hidden singles and naked singles.

use crate::grade::{Account, Finds, Flow, Technique, reason};
use crate::grid::{Candidate, Choice, Geometry, HouseId, HouseKind, Position, Set};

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
    hidden(at, finds, at.geometry.house_ids().take(at.geometry.ids_of(HouseKind::Box).end))
}

/// A diagonal or a window counts as a line.
pub(crate) fn hidden_in_line<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    hidden(at, finds, at.geometry.house_ids().skip(at.geometry.ids_of(HouseKind::Box).end))
}

#[inline]
fn hidden<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    houses: impl Iterator<Item = HouseId>,
) -> Flow {
    for house in houses {
        for entry in hidden_in(at, house) {
            finds.place(Technique::HiddenSingle, entry, || hidden_account(at, house, entry))?;
        }
    }
    Flow::Continue(())
}

#[inline(never)]
fn hidden_account<G: Geometry>(at: &Position<G>, house: HouseId, entry: Candidate) -> Account {
    let (geometry, digit) = (at.geometry, entry.digit);
    let mut others = (geometry.house(house).cells & at.empty_cells()).without(entry.cell);
    let written = G::Cells::of(at.entries().filter(|it| it.digit == digit).map(|it| it.cell));
    let (mut blockers, mut blocking) = (G::Cells::EMPTY, Vec::new());
    // Taking first the digit that blocks the most cells names the fewest.
    while let Some(blocker) = written.iter().max_by_key(|&it| (geometry.peers(it) & others).len())
        && geometry.peers(blocker).intersects(others)
    {
        blocking.push((blocker, (geometry.peers(blocker) & others).iter().collect()));
        blockers.insert(blocker);
        others -= geometry.peers(blocker);
    }
    let reason = match geometry.house(house).kind() {
        HouseKind::Box => reason!("hidden-single-in-box", house, digit, blockers),
        _ => reason!("hidden-single-in-line", house, digit, blockers),
    };
    let mut account = Account::new(reason, [entry]).showing([house]);
    account.sketch.blockers = blocking;
    account.relying_on([Choice::House(house, digit)])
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
