//! Candidates that see every place of their digit in a house, through peers that share no house.

use crate::grade::{Account, Finds, Flow, Reason, Technique, reason};
use crate::grid::{Choice, Digit, DigitSet, Geometry, HouseId, Position, Set};

/// A cell sees all of a digit's places in a house, by any rule.
pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for (house, digit, places) in confined_digits(at) {
        let seeing = at.geometry.common_peers(places) & at.places(digit);
        finds.remove(Technique::CommonPeer, at.among(seeing, DigitSet::single(digit)), || {
            let ending = Reason::one_of(places, digit);
            let reason = reason!("common-peer", house, digit, cells = places, ending);
            house_account(at, house, digit, reason)
        })?;
    }
    Flow::Continue(())
}

/// The digits with so few places in a house that one cell might see them all.
pub(crate) fn confined_digits<G: Geometry>(
    at: &Position<G>,
) -> impl Iterator<Item = (HouseId, Digit, G::Cells)> {
    const MOST_PLACES: usize = 5;
    at.geometry.house_ids().flat_map(move |house| {
        let digits = at.digits_with_places(house, 2, MOST_PLACES).iter();
        digits.map(move |digit| (house, digit, at.places_in(house, digit)))
    })
}

pub(crate) fn house_account<G: Geometry>(
    at: &Position<G>,
    house: HouseId,
    digit: Digit,
    reason: Reason,
) -> Account {
    let choice = Choice::House(house, digit);
    Account::new(reason, at.options(choice)).showing([house]).relying_on([choice])
}
