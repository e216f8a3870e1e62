//! XY-wing and XYZ-wing.
//!
//! A pivot with x and y sees one pincer {x, z} and another {y, z}. Whatever the pivot is, one of
//! the wing's cells is z, so no cell that sees all their z's can be.

use crate::grade::{Account, Finds, Flow, Technique, Words};
use crate::grid::{Cell, Constraint, Digit, DigitSet, Geometry, Position, Set};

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
        let (own, near) = (at.candidates(pivot), pincers & geometry.peers(pivot));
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
                finds.remove(at, technique, victims, |say| account(at, say, wing, z))?;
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

fn account<G: Geometry>(at: &Position<G>, say: Words<G>, wing: [Cell; 3], z: Digit) -> Account {
    let ([pivot, first, second], cells) = (wing, G::Cells::of(wing));
    let (holders, digit) = (cells & at.places(z), say.digit(z));
    let [first, second] = [first, second].map(|pincer| {
        let other = say.digits(at.candidates(pincer).without(z));
        format!("If it is {other}, then {} is {digit}", say.cell(pincer))
    });
    let (name, options) = (say.cell(pivot), say.any_digit(at.candidates(pivot)));
    let reason =
        format!("The pivot {name} is {options}. {first}. {second}. {}", say.one_of(holders, z));
    Account::new(reason, at.among(cells, at.geometry.digits()))
        .proving_one_of(at.among(holders, DigitSet::single(z)))
        .relying_on(wing.map(Constraint::Cell))
}
