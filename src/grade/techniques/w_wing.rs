//! The W-wing.
//!
//! Two cells have the same two candidates, x and z. A house has only two places for x, and each of
//! the cells sees one. So they cannot both be x, and one of them is z.

use crate::grade::{Account, Finds, Flow, Technique};
use crate::grid::{Candidate, Cell, Constraint, Digit, DigitSet, Geometry, HouseId, Position, Set};

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let [_, pairs] = at.cells_by_count();
    for first in pairs.iter() {
        let Some([low, high]) = at.candidates(first).pair() else { continue };
        let twins = pairs & at.places(low) & at.places(high) & G::Cells::lowest(first.index());
        for second in (twins - at.geometry.peers(first)).iter() {
            offer(at, finds, [second, first], low, high)?;
            offer(at, finds, [second, first], high, low)?;
        }
    }
    Flow::Continue(())
}

fn offer<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    wing: [Cell; 2],
    x: Digit,
    z: Digit,
) -> Flow {
    let cells = G::Cells::of(wing);
    let victims = at.geometry.common_peers(cells) & at.places(z);
    let bridge = if victims.is_empty() { None } else { bridge(at, wing, x) };
    let Some((house, ends)) = bridge else { return Flow::Continue(()) };
    finds.remove(at, Technique::WWing, at.among(victims, DigitSet::single(z)), |say| {
        let (both, digits, name) =
            (say.cells(cells), say.any_digit(DigitSet::of([x, z])), say.digit(x));
        let reason = format!(
            "{both} are each {digits}. In {}, the digit {name} fits only in {}, and each of the \
             two cells sees one of those. They cannot both be {name}, or it would have no place. {}",
            say.house(house),
            say.cells(G::Cells::of(ends)),
            say.one_of(cells, z)
        );
        let path =
            [(wing[0], z), (wing[0], x), (ends[0], x), (ends[1], x), (wing[1], x), (wing[1], z)];
        Account::along(reason, path.map(|(cell, digit)| Candidate::new(cell, digit)))
            .proving_one_of(at.among(cells, DigitSet::single(z)))
            .showing([house])
            .relying_on(wing.map(Constraint::Cell))
            .relying_on([Constraint::House(house, x)])
    })
}

/// A house with two places for `x`: one that the wing's first cell sees, and one that the other does.
fn bridge<G: Geometry>(
    at: &Position<G>,
    wing: [Cell; 2],
    x: Digit,
) -> Option<(HouseId, [Cell; 2])> {
    at.geometry.house_ids().filter(|&house| at.slots(house, x).is_pair()).find_map(|house| {
        let places = at.places_in(house, x) - G::Cells::of(wing);
        let [near, far] = wing.map(|cell| places & at.geometry.peers(cell));
        let (near, far) = ((near - far).first()?, far.first()?);
        Some((house, [near, far]))
    })
}
