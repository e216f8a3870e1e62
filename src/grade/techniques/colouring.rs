//! Simple colouring.
//!
//! Where a house has only two places for a digit, exactly one is it. Following such pairs splits
//! cells into two colours, of which one is all the digit and the other never is.

use super::two_colours::Cluster;
use crate::grade::{Account, Finds, Flow, Technique};
use crate::grid::{Cell, Constraint, Digit, DigitSet, Geometry, HouseId, Position, Set};

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for digit in at.geometry.digits().iter() {
        let partners = |cell| {
            let places = paired_houses(at, cell, digit).map(|house| at.places_in(house, digit));
            places.fold(G::Cells::EMPTY, |all, cells| all | cells)
        };
        for cluster in Cluster::<G>::all(at.places(digit), partners) {
            offer(at, finds, digit, &cluster)?;
        }
    }
    Flow::Continue(())
}

fn paired_houses<G: Geometry>(
    at: &Position<G>,
    cell: Cell,
    digit: Digit,
) -> impl Iterator<Item = HouseId> {
    let houses = at.geometry.seats(cell).iter().map(|seat| seat.house);
    houses.filter(move |&house| at.slots(house, digit).is_pair())
}

fn offer<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    digit: Digit,
    cluster: &Cluster<G>,
) -> Flow {
    let geometry = at.geometry;
    let clash = cluster.colours.into_iter().find_map(|colour| {
        let one = (colour & geometry.any_peers(colour)).first()?;
        Some((colour, G::Cells::of([one, (colour & geometry.peers(one)).first()?])))
    });
    let victims = cluster.trapped(geometry) | clash.map_or(G::Cells::EMPTY, |(colour, _)| colour);
    let victims = at.among(victims, DigitSet::single(digit));
    finds.remove(at, Technique::SimpleColouring, victims, |say| {
        let name = say.digit(digit);
        let [one, other] = cluster.colours.map(|cells| say.cells(cells));
        let ending = match clash {
            None => format!("A cell that sees both colours is not {name}"),
            Some((_, pair)) => {
                format!("But {} see each other, which rules their colour out", say.cells(pair))
            }
        };
        let reason = format!(
            "Where a house has only two places for {name}, give them opposite colours. That puts \
             {one} in one colour, and {other} in the other. One colour is {name} throughout, and \
             the other nowhere. {ending}"
        );
        let tied = cluster.ties().filter_map(|[from, to]| {
            paired_houses(at, from, digit).find(|&house| geometry.house(house).cells.contains(to))
        });
        let account = cluster.account(at, DigitSet::single(digit), reason);
        Account { links: cluster.links(digit), ..account }
            .relying_on(tied.map(|house| Constraint::House(house, digit)))
    })
}
