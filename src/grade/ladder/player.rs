//! The player's ladder: the techniques that people use, in the order in which they learn them.
//!
//! Its values are our own. They rise from rung to rung, and are Explainer's where the order allows.

use super::explainer::{chains, surcharge};
use super::rung::Rung;
use crate::grade::Technique;
use crate::grade::alternating::{self, Kind};
use crate::grade::techniques::{
    almost_locked, bug, colouring, empty_rectangle, fish, locked, rectangles, singles, subsets,
    sue_de_coq, turbots, wings,
};
use crate::grid::Geometry;

/// The ladder's bands: the least value in the toolkit of each level, in tenths.
pub(in crate::grade) const TOOLKITS: [u8; 8] = [10, 15, 23, 26, 36, 42, 56, 68];

#[rustfmt::skip]
pub(super) const fn rungs<'a, G: Geometry + 'a>() -> &'a [Rung<G>] {
    use Technique::*;
    const { &[
        Rung::new(&[(FullHouse, 10..=10)], singles::full_house),
        Rung::new(&[(HiddenSingle, 12..=12)], singles::hidden_in_box),

        Rung::new(&[(HiddenSingle, 15..=15)], singles::hidden_in_line),

        Rung::new(&[(NakedSingle, 23..=23)], singles::naked),

        Rung::new(&[(Pointing, 26..=26)], locked::pointing),
        Rung::new(&[(Claiming, 28..=28)], locked::claiming),
        Rung::new(&[(NakedPair, 30..=30)], subsets::naked::<G, 2>),
        Rung::new(&[(HiddenPair, 34..=34)], subsets::hidden::<G, 2>),

        Rung::new(&[(NakedTriple, 36..=36)], subsets::naked::<G, 3>),
        Rung::new(&[(HiddenTriple, 37..=37)], subsets::hidden::<G, 3>),
        Rung::new(&[(XWing, 38..=38)], |at, finds| fish::plain(2, at, finds)),
        Rung::new(&[(Skyscraper, 39..=39)], turbots::skyscraper),
        Rung::new(&[(TwoStringKite, 40..=40)], turbots::kite),
        Rung::new(&[(EmptyRectangle, 41..=41)], empty_rectangle::find),

        Rung::new(&[(XyWing, 42..=42)], wings::xy),
        Rung::new(&[(XyzWing, 44..=44)], wings::xyz),
        Rung::new(&[(RemotePair, 45..=45)], colouring::remote_pair),
        Rung::new(&[(WWing, 46..=46)], wings::w),
        Rung::new(&[(UniqueRectangle, 47..=47)], rectangles::unique).choosing_by(surcharge),
        Rung::new(&[(HiddenRectangle, 48..=48)], rectangles::hidden),
        Rung::new(&[(Bug, 49..=49)], bug::find),
        Rung::new(&[(Swordfish, 50..=50)], |at, finds| fish::plain(3, at, finds)),
        Rung::new(&[(NakedQuad, 51..=51)], subsets::naked::<G, 4>),
        Rung::new(&[(HiddenQuad, 52..=52)], subsets::hidden::<G, 4>),
        Rung::new(&[(FinnedXWing, 53..=53)], |at, finds| fish::finned(2, at, finds)),
        Rung::new(&[(SimpleColouring, 54..=54)], colouring::simple),

        Rung::new(&[(Jellyfish, 56..=56)], |at, finds| fish::plain(4, at, finds)),
        Rung::new(&[(FinnedSwordfish, 58..=58)], |at, finds| fish::finned(3, at, finds)),
        Rung::new(&[(FinnedJellyfish, 60..=60)], |at, finds| fish::finned(4, at, finds)),
        Rung::new(&[(XChain, 62..=62)], |at, finds| alternating::find(Kind::X, at, finds)),
        Rung::new(&[(XyChain, 64..=64)], |at, finds| alternating::find(Kind::Xy, at, finds)),
        Rung::new(&[(Aic, 66..=66)], |at, finds| alternating::find(Kind::Mixed, at, finds)),

        Rung::new(&[(SueDeCoq, 68..=68)], sue_de_coq::find),
        Rung::new(&[(AlsXz, 70..=70)], almost_locked::xz),
        Rung::new(&[(GroupedAic, 72..=72)], |at, finds| alternating::find(Kind::Grouped, at, finds)),
        Rung::new(&[(AlsXyWing, 74..=74)], almost_locked::xy_wing),
        chains!(Nishio: (Nishio, 75..=85)),
        chains!(Cells: (CellForcingChain, 80..=92)),
        chains!(Multiple: (RegionForcingChain, 80..=92)),
    ] }
}
