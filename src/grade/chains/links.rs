//! The links by which one statement follows from another.
//!
//! A *weak* link turns a candidate off because a rival is on. A *strong* link turns one on because
//! it is the last option of its cell or house.

use crate::grid::{Candidate, Choice, Geometry, Position, Set};

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Those within houses: the chain stays on one digit.
    OneDigit,
    /// All weak links, and the strong links within cells.
    Bivalue,
    All,
}

impl Links {
    /// Offers the candidates that `on` turns off: in its cell, then its box, row and column, then
    /// among its other peers. One that shares two houses with it comes twice.
    #[inline]
    pub(super) fn weak<G: Geometry>(
        self,
        at: &Position<G>,
        on: Candidate,
        mut visit: impl FnMut(Candidate),
    ) {
        if self != Self::OneDigit {
            for digit in at.candidates(on.cell).without(on.digit).iter() {
                visit(Candidate::new(on.cell, digit));
            }
        }
        for seat in at.geometry.seats(on.cell) {
            for slot in at.slots(seat.house, on.digit).without(seat.slot.into()).iter() {
                visit(Candidate::new(at.geometry.house(seat.house).cell(slot), on.digit));
            }
        }
        for cell in (at.geometry.houseless_peers(on.cell) & at.places(on.digit)).iter() {
            visit(Candidate::new(cell, on.digit));
        }
    }

    /// Offers the candidates that `off` turns on, as the last option of a choice, in the same order.
    #[inline]
    pub(super) fn strong<G: Geometry>(
        self,
        at: &Position<G>,
        off: Candidate,
        mut visit: impl FnMut(Candidate, Choice),
    ) {
        if self != Self::OneDigit
            && let Some(digit) = at.candidates(off.cell).without(off.digit).only()
        {
            visit(Candidate::new(off.cell, digit), Choice::Cell(off.cell));
        }
        if self == Self::Bivalue {
            return;
        }
        for seat in at.geometry.seats(off.cell) {
            if let Some(slot) = at.slots(seat.house, off.digit).without(seat.slot.into()).only() {
                let cell = at.geometry.house(seat.house).cell(slot);
                visit(Candidate::new(cell, off.digit), Choice::House(seat.house, off.digit));
            }
        }
    }
}

/// The candidates that `on` turns off in its partners. Only chains with several branches use these.
#[inline]
pub(super) fn related<G: Geometry>(
    at: &Position<G>,
    on: Candidate,
) -> impl Iterator<Item = Candidate> {
    let relations = at.geometry.relations().iter();
    relations
        .flat_map(move |relation| at.among(relation.partners(on.cell), relation.bars(on.digit)))
}
