//! A quick test that spares most searches for patterns on one digit.
//!
//! A *placing* puts a digit once in every house that lacks it. Such a pattern removes only *strays*,
//! which are places that no placing uses. So a digit without a stray has none.

use arrayvec::ArrayVec;

use crate::grid::{Digit, Geometry, HouseKind, MAX_HOUSES, Position, Set};

/// After so many steps it is quicker to look for the patterns.
const MOST_STEPS: usize = 1_000;

/// Whether the digit has a stray, or that takes too long to rule out.
pub(super) fn may_have_stray<G: Geometry>(at: &Position<G>, digit: Digit) -> bool {
    let (geometry, places) = (at.geometry, at.places(digit));
    // Once each row has the digit, so has each box and column.
    let ids = geometry.ids_of(HouseKind::Row).start..geometry.houses().len();
    let lacking = geometry.houses_where(ids, |house| at.missing(house).contains(digit)).iter();
    let houses: ArrayVec<_, MAX_HOUSES> = lacking.map(|house| at.places_in(house, digit)).collect();
    let mut search = Search { geometry, unused: places, steps_left: MOST_STEPS };
    while let Some(cell) = search.unused.first() {
        if !search.complete(&houses, G::Cells::single(cell), places - geometry.peers(cell)) {
            return true;
        }
    }
    false
}

struct Search<G: Geometry> {
    geometry: G,
    /// The places that no placing so far has.
    unused: G::Cells,
    steps_left: usize,
}

impl<G: Geometry> Search<G> {
    /// Whether it can add some `free` cells to those `chosen`, so that each house has one.
    fn complete(&mut self, houses: &[G::Cells], chosen: G::Cells, free: G::Cells) -> bool {
        let Some(next) = houses.iter().position(|house| !house.intersects(chosen)) else {
            self.unused -= chosen;
            return true;
        };
        let (mut options, later) = (houses[next] & free, &houses[next + 1..]);
        while let Some(cell) = (options & self.unused).first().or(options.first()) {
            self.steps_left = self.steps_left.saturating_sub(1);
            if self.steps_left == 0 {
                break;
            }
            if self.complete(later, chosen.with(cell), free - self.geometry.peers(cell)) {
                return true;
            }
            options.remove(cell);
        }
        false
    }
}
