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
    finds.remove(at, Technique::SimpleColouring, at.among(victims, DigitSet::single(digit)), |say| {
        let (name, [one, other]) = (say.digit(digit), cluster.colours.map(|cells| say.cells(cells)));
        let ending = match clash {
            None => format!("A cell that sees both colours is not {name}"),
            Some((_, pair)) => format!("But {} see each other, which makes the other colour true", say.cells(pair)),
        };
        let reason = format!(
            "Follow the houses with only two places for {name}, and colour those in turn. Either \
             {one} are all {name}, or else {other} are. {ending}"
        );
        let tied = cluster.ties().filter_map(|[from, to]| {
            paired_houses(at, from, digit).find(|&house| geometry.house(house).cells.contains(to))
        });
        let account = Account::new(reason, at.among(cluster.cells(), DigitSet::single(digit)));
        Account { links: cluster.links(digit), ..account }
            .relying_on(tied.map(|house| Constraint::House(house, digit)))
    })
}
