//! Candidates that clash with every option of a cell or house, by a rule that is no house.

use crate::grade::{Account, Finds, Flow, Technique};
use crate::grid::{Constraint, Digit, DigitSet, Geometry, HouseId, Position, Set};

/// A cell sees all of a digit's places in a house, as by a knight's move or within its cage.
pub(crate) fn common_peer<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for (house, digit, places) in confined_digits(at) {
        let seeing = at.geometry.common_peers(places) & at.places(digit);
        finds.remove(
            at,
            Technique::CommonPeer,
            at.among(seeing, DigitSet::single(digit)),
            |say| {
                let (name, one_of) = (say.house(house), say.one_of(places, digit));
                let (symbol, cells) = (say.digit(digit), say.cells(places));
                let reason =
                    format!("In {name}, the digit {symbol} fits only in {cells}. {one_of}");
                house_account(at, house, digit, reason)
            },
        )?;
    }
    Flow::Continue(())
}

/// Whichever candidate a cell holds, its neighbours cannot hold some digit.
pub(crate) fn beside_cell<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for cell in at.empty_cells().iter().filter(|_| at.geometry.has_neighbours()) {
        let victims = at.among(at.geometry.neighbours(cell), at.candidates(cell).barred_beside());
        finds.remove(at, Technique::NeighbourExclusion, victims, |say| {
            let (name, digits) = (say.cell(cell), say.any_digit(at.candidates(cell)));
            let reason = format!("{name} is {digits}, and its neighbours differ by two or more");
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
        finds.remove(at, Technique::NeighbourExclusion, victims, |say| {
            let (name, symbol, cells) = (say.house(house), say.digit(digit), say.any_cell(places));
            let reason = format!(
                "In {name}, the digit {symbol} goes in {cells}. A cell that is on or next to each \
                 of these cannot differ from {symbol} by one"
            );
            house_account(at, house, digit, reason)
        })?;
    }
    Flow::Continue(())
}

/// The digits with so few places in a house that one cell might see them all.
fn confined_digits<G: Geometry>(
    at: &Position<G>,
) -> impl Iterator<Item = (HouseId, Digit, G::Cells)> {
    const MOST_PLACES: usize = 5;
    at.geometry.house_ids().flat_map(move |house| {
        let digits = at.digits_with_places(house, 2, MOST_PLACES).iter();
        digits.map(move |digit| (house, digit, at.places_in(house, digit)))
    })
}

fn house_account<G: Geometry>(
    at: &Position<G>,
    house: HouseId,
    digit: Digit,
    reason: String,
) -> Account {
    let constraint = Constraint::House(house, digit);
    Account::new(reason, at.options(constraint)).showing([house]).relying_on([constraint])
}
