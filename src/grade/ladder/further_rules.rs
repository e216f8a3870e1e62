//! The rungs of rules that go beyond houses, such as killer. Explainer knows none of them, so their
//! values are our own. Each ladder fits them in among its own rungs by those values.

use super::rung::Rung;
use crate::grade::Technique;
use crate::grade::techniques::{cages, common_peer, innies, non_consecutive};
use crate::grid::Geometry;

/// A rung of the rule of 45, for sums that take so much effort.
macro_rules! sums {
    ($effort:expr => $tenths:literal: $($technique:ident),*) => {
        Rung::new(&[$(($technique, $tenths..=$tenths)),*], |at, finds| innies::find($effort, at, finds))
    };
}

#[rustfmt::skip]
pub(super) const fn rungs<'a, G: Geometry + 'a>() -> &'a [Rung<G>] {
    use Technique::*;
    const { &[
        Rung::new(&[(CageRemainder, 11..=11)], cages::remainder),
        Rung::new(&[(CageCombination, 24..=24)], |at, finds| cages::combination(true, at, finds)),
        Rung::new(&[(NeighbourExclusion, 24..=24)], non_consecutive::beside_cell),
        sums!(1..=1 => 25: Innie, Outie),
        Rung::new(&[(CageDigit, 27..=27)], cages::digit),
        Rung::new(&[(CommonPeer, 29..=29)], common_peer::find),
        Rung::new(&[(NeighbourExclusion, 29..=29)], non_consecutive::beside_places),
        Rung::new(&[(CageCombination, 31..=31)], |at, finds| cages::combination(false, at, finds)),
        sums!(2..=2 => 33: Innie, Outie),
        sums!(3..=3 => 43: Innie, Outie, InnieOutie),
        sums!(4..=5 => 55: Innie, Outie, InnieOutie),
    ] }
}
