//! What the non-consecutive rule tells: a candidate goes if it is one off every option of a
//! neighbouring cell or of a house.

use super::common_peer::{confined_digits, house_account};
use crate::grade::{Account, Finds, Flow, Technique, reason};
use crate::grid::{Constraint, Geometry, Position, Set};

/// Whichever candidate a cell holds, its neighbours cannot hold some digit.
pub(crate) fn beside_cell<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for cell in at.empty_cells().iter().filter(|_| at.geometry.has_neighbours()) {
        let victims = at.among(at.geometry.neighbours(cell), at.candidates(cell).barred_beside());
        finds.remove(Technique::NeighbourExclusion, victims, || {
            let reason = reason!("beside-cell", cell, digits = at.candidates(cell));
            Account::new(reason, at.candidates_in(cell)).relying_on([Constraint::Cell(cell)])
        })?;
    }
    Flow::Continue(())
}

/// Wherever a house has a digit, some cell cannot hold the digits next to it.
pub(crate) fn beside_places<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for (house, digit, places) in confined_digits(at).take_while(|_| at.geometry.has_neighbours()) {
        let near = places.iter().map(|place| at.geometry.neighbours(place).with(place));
        let victims =
            at.among(near.fold(at.empty_cells(), |all, more| all & more), digit.adjacent());
        finds.remove(Technique::NeighbourExclusion, victims, || {
            let reason = reason!("beside-places", house, digit, cells = places);
            house_account(at, house, digit, reason)
        })?;
    }
    Flow::Continue(())
}
