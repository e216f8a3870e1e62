//! The ladder of Sudoku Explainer 1.2.1, which gives every puzzle its rating. Any change to it
//! changes ratings, and so moves seeds.

use super::rung::{Rung, Surcharge};
use crate::grade::techniques::{aligned, bug, fish, locked, singles, subsets, unique_loops, wings};
use crate::grade::{Build, Escape, Technique};
use crate::grid::Geometry;

/// A rung of Explainer's chains.
macro_rules! chains {
    ($depth:ident: $($worth:expr),*) => {{
        use $crate::grade::chains::{Depth, find};
        Rung::new(&[$($worth),*], |at, finds| find(Depth::$depth, at, finds)).charging(surcharge)
    }};
}
pub(super) use chains;

#[rustfmt::skip]
pub(super) const fn rungs<'a, G: Geometry + 'a>() -> &'a [Rung<G>] {
    use Technique::*;
    const { &[
        Rung::new(&[(FullHouse, 10..=10)], singles::full_house),
        Rung::new(&[(HiddenSingle, 12..=12)], singles::hidden_in_box),
        Rung::new(&[(HiddenSingle, 15..=15)], singles::hidden_in_line),
        Rung::new(&[(DirectPointing, 17..=17)], locked::direct_pointing),
        Rung::new(&[(DirectClaiming, 19..=19)], locked::direct_claiming),
        Rung::new(&[(DirectHiddenPair, 20..=20)], subsets::direct_hidden::<G, 2>),
        Rung::new(&[(NakedSingle, 23..=23)], singles::naked),
        Rung::new(&[(DirectHiddenTriple, 25..=25)], subsets::direct_hidden::<G, 3>),
        Rung::new(&[(Pointing, 26..=26)], locked::pointing),
        Rung::new(&[(Claiming, 28..=28)], locked::claiming),
        Rung::new(&[(NakedPair, 30..=30)], subsets::naked::<G, 2>),
        Rung::new(&[(XWing, 32..=32)], |at, finds| fish::plain(2, at, finds)),
        Rung::new(&[(HiddenPair, 34..=34)], subsets::hidden::<G, 2>),
        Rung::new(&[(NakedTriple, 36..=36)], subsets::naked::<G, 3>),
        Rung::new(&[(Swordfish, 38..=38)], |at, finds| fish::plain(3, at, finds)),
        Rung::new(&[(HiddenTriple, 40..=40)], subsets::hidden::<G, 3>),
        Rung::new(&[(XyWing, 42..=42)], wings::xy),
        Rung::new(&[(XyzWing, 44..=44)], wings::xyz),
        Rung::new(&[(UniqueRectangle, 45..=49), (UniqueLoop, 46..=54)], unique_loops::find)
            .charging(surcharge).choosing_by(surcharge),
        Rung::new(&[(NakedQuad, 50..=50)], subsets::naked::<G, 4>),
        Rung::new(&[(Jellyfish, 52..=52)], |at, finds| fish::plain(4, at, finds)),
        Rung::new(&[(HiddenQuad, 54..=54)], subsets::hidden::<G, 4>),
        Rung::new(&[(Bug, 56..=62)], bug::find).charging(surcharge),
        Rung::new(&[(AlignedPairExclusion, 62..=62)], aligned::pair),
        chains!(Simple:
            (XCycle, 65..=75), (YCycle, 65..=75), (Skyscraper, 66..=66), (TwoStringKite, 66..=66),
            (XChain, 66..=76), (MixedCycle, 70..=80), (WWing, 71..=71), (XyChain, 70..=80),
            (ForcingChain, 70..=80)
        ),
        Rung::new(&[(AlignedTripleExclusion, 75..=75)], aligned::triple),
        chains!(Nishio: (Nishio, 75..=85)),
        chains!(Multiple: (CellForcingChain, 80..=92), (RegionForcingChain, 80..=92)),
    ] }
}

/// The dynamic chains, with which both ladders end. They solve every puzzle.
#[rustfmt::skip]
pub(super) const fn last_resorts<'a, G: Geometry + 'a>() -> &'a [Rung<G>] {
    use Technique::*;
    const { &[
        chains!(Dynamic: (DynamicChain, 85..=102)),
        chains!(DynamicPlus: (DynamicPlusChain, 90..=107)),
        chains!(NestingSimple: (NestedChain, 95..=130)),
        chains!(NestingMultiple: (NestedChain, 100..=130)),
        chains!(NestingDynamic: (NestedChain, 105..=130)),
        chains!(NestingTwice: (NestedChain, 110..=130)),
    ] }
}

pub(super) fn surcharge(build: Build) -> Surcharge {
    let tenths = match build {
        Build::Plain | Build::Grave(Escape::OneCell) => 0,
        Build::Grave(Escape::NakedSubset(size)) => size,
        Build::Grave(_) => 1,
        Build::Loop(cells, escape) => return loop_surcharge(cells, escape),
        Build::Chain(tenths) => tenths,
    };
    Surcharge { tenths, tie_break: 0 }
}

/// Among loops of equal value, the lowest type comes first.
fn loop_surcharge(cells: usize, escape: Escape) -> Surcharge {
    let for_length = match cells {
        4 => 0,
        6 => 1,
        8 => 2,
        _ => 5,
    };
    let (for_subset, type_number) = match escape {
        Escape::OneCell => (0, 1),
        Escape::OneDigit => (0, 2),
        Escape::NakedSubset(size) => (size - 1, 3),
        Escape::HiddenSubset(size) => (size - 2, 3),
        Escape::Conjugate => (0, 4),
    };
    // Explainer adds floats, and 4.6 + 0.1 and 4.6 + 0.3 come out a hair below their equals.
    let comes_early = cells == 6 && matches!(for_subset, 1 | 3);
    Surcharge {
        tenths: for_length + for_subset,
        tie_break: if comes_early { 0 } else { type_number },
    }
}
