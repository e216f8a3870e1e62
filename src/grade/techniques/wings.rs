//! XY-wing, XYZ-wing and W-wing.
//!
//! In the first two, a pivot with x and y sees one pincer {x, z} and another {y, z}.
//! Whatever the pivot is, one of the wing's cells is z, so no cell that sees all their z's can be.

use crate::grade::{Account, Finds, Flow, Reason, Technique, reason};
use crate::grid::{Candidate, Cell, Choice, Digit, DigitSet, Geometry, HouseId, Position, Set};

pub(crate) fn xy<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let [_, pairs] = at.cells_by_count();
    find(at, finds, Technique::XyWing, pairs, pairs)
}

pub(crate) fn xyz<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let [_, pairs, triples] = at.cells_by_count();
    find(at, finds, Technique::XyzWing, triples, pairs)
}

fn find<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    technique: Technique,
    pivots: G::Cells,
    pincers: G::Cells,
) -> Flow {
    let geometry = at.geometry;
    for pivot in pivots.iter() {
        // A pincer lacks just one of the pivot's digits.
        let (own, mut lacks_none) = (at.candidates(pivot), pincers & geometry.peers(pivot));
        let mut near = G::Cells::EMPTY;
        for places in own.iter().map(|digit| at.places(digit)) {
            (near, lacks_none) = ((near & places) | (lacks_none - places), lacks_none & places);
        }
        // Putting cells in peer order is slow, and most pivots have nothing to offer.
        if !near.has_several() || !has_victims(at, pivot, near) {
            continue;
        }
        for first in geometry.in_peer_order(pivot, near) {
            let digits = own | at.candidates(first);
            let Some(y) = (own - at.candidates(first)).only() else { continue };
            let seconds = near & at.places(y);
            if seconds.is_empty() {
                continue;
            }
            for second in geometry.in_peer_order(pivot, seconds) {
                let shared = at.candidates(first) & at.candidates(second);
                let Some(z) = shared.only().filter(|_| (digits - shared).is_subset(own)) else {
                    continue;
                };
                let wing = [pivot, first, second];
                let victims =
                    at.among(geometry.common_peers(G::Cells::of(wing) & at.places(z)), shared);
                finds.remove(technique, victims, || account(at, wing, z))?;
            }
        }
    }
    Flow::Continue(())
}

/// Whether any two of the pincers `near` the pivot could make a wing that removes something.
#[inline]
fn has_victims<G: Geometry>(at: &Position<G>, pivot: Cell, mut near: G::Cells) -> bool {
    let own = at.candidates(pivot);
    while let Some(first) = near.first() {
        near = near.without_first();
        let Some(y) = (own - at.candidates(first)).only() else { continue };
        for second in (near & at.places(y)).iter() {
            let shared = at.candidates(first) & at.candidates(second);
            let Some(z) = shared.first() else { continue };
            let holders = G::Cells::of([pivot, first, second]) & at.places(z);
            if at.geometry.common_peers(holders).intersects(at.places(z)) {
                return true;
            }
        }
    }
    false
}

fn account<G: Geometry>(at: &Position<G>, wing: [Cell; 3], z: Digit) -> Account {
    let ([pivot, first, second], cells) = (wing, G::Cells::of(wing));
    let holders = cells & at.places(z);
    let [first, second] = [first, second]
        .map(|cell| reason!("pincer", others = at.candidates(cell).without(z), cell, digit = z));
    let (digits, ending) = (at.candidates(pivot), Reason::one_of(holders, z));
    let reason = reason!("wing", pivot, digits, first, second, ending);
    Account::new(reason, at.among(cells, at.geometry.digits()))
        .proving_one_of(at.among(holders, DigitSet::single(z)))
        .relying_on(wing.map(Choice::Cell))
}

/// Two cells have the same two candidates, x and z. A house has only two places for x, and each of
/// the cells sees one. So they cannot both be x, and one of them is z.
pub(crate) fn w<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let [_, pairs] = at.cells_by_count();
    for first in pairs.iter() {
        let Some([low, high]) = at.candidates(first).pair() else { continue };
        let twins = pairs & at.places(low) & at.places(high) & G::Cells::lowest(first.index());
        for second in (twins - at.geometry.peers(first)).iter() {
            offer_w(at, finds, [second, first], low, high)?;
            offer_w(at, finds, [second, first], high, low)?;
        }
    }
    Flow::Continue(())
}

fn offer_w<G: Geometry>(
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
    finds.remove(Technique::WWing, at.among(victims, DigitSet::single(z)), || {
        let (digits, places) = (DigitSet::of([x, z]), G::Cells::of(ends));
        let ending = Reason::one_of(cells, z);
        let reason = reason!("w-wing", cells, digits, house, digit = x, places, ending);
        let path =
            [(wing[0], z), (wing[0], x), (ends[0], x), (ends[1], x), (wing[1], x), (wing[1], z)];
        Account::along(reason, &path.map(|(cell, digit)| Candidate::new(cell, digit)))
            .proving_one_of(at.among(cells, DigitSet::single(z)))
            .showing([house])
            .relying_on(wing.map(Choice::Cell))
            .relying_on([Choice::House(house, x)])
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
