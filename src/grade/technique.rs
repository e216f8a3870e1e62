//! The names of the techniques. Their order and worth belong to the ladders.

use std::fmt;
use std::str::FromStr;

use crate::grid::{UnknownName, serde_as_text};
use crate::rules::with_techniques_of_rules;

macro_rules! techniques {
    ($($variant:ident = $name:literal,)*) => {
        techniques! { @all $($variant = $name,)* Trial = "trial", }
    };
    (@all $($variant:ident = $name:literal,)*) => {
        /// A way to make progress. Explainer's techniques come first, in the order of its ladder,
        /// then those that only players use, and then those of rules such as killer.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $name, "`: see its [summary](crate::Phrasebook::summary).")] $variant,)*
        }

        impl Technique {
            /// The techniques of both ladders. [`Ladder::techniques`](crate::Ladder::techniques)
            /// lists those of one, for some rules.
            pub const ALL: &'static [Self] = Self::WITH_TRIAL.split_at(Self::Trial as usize).0;
            pub(crate) const NAMES: &'static [&'static str] = [$($name),*].split_at(Self::Trial as usize).0;
            const WITH_TRIAL: &'static [Self] = &[$(Self::$variant),*];

            /// The name used in flags and files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

with_techniques_of_rules! { techniques! {
    FullHouse = "full-house",
    HiddenSingle = "hidden-single",
    DirectPointing = "direct-pointing",
    DirectClaiming = "direct-claiming",
    DirectHiddenPair = "direct-hidden-pair",
    NakedSingle = "naked-single",
    DirectHiddenTriple = "direct-hidden-triple",
    Pointing = "pointing",
    Claiming = "claiming",
    NakedPair = "naked-pair",
    XWing = "x-wing",
    HiddenPair = "hidden-pair",
    NakedTriple = "naked-triple",
    Swordfish = "swordfish",
    HiddenTriple = "hidden-triple",
    XyWing = "xy-wing",
    XyzWing = "xyz-wing",
    UniqueRectangle = "unique-rectangle",
    UniqueLoop = "unique-loop",
    NakedQuad = "naked-quad",
    Jellyfish = "jellyfish",
    HiddenQuad = "hidden-quad",
    Bug = "bug",
    AlignedPairExclusion = "aligned-pair-exclusion",
    XCycle = "x-cycle",
    YCycle = "y-cycle",
    Skyscraper = "skyscraper",
    TwoStringKite = "two-string-kite",
    XChain = "x-chain",
    MixedCycle = "mixed-cycle",
    WWing = "w-wing",
    XyChain = "xy-chain",
    ForcingChain = "forcing-chain",
    AlignedTripleExclusion = "aligned-triple-exclusion",
    Nishio = "nishio",
    CellForcingChain = "cell-forcing-chain",
    RegionForcingChain = "region-forcing-chain",
    DynamicChain = "dynamic-chain",
    DynamicPlusChain = "dynamic-plus-chain",
    NestedChain = "nested-chain",

    EmptyRectangle = "empty-rectangle",
    RemotePair = "remote-pair",
    HiddenRectangle = "hidden-rectangle",
    FinnedXWing = "finned-x-wing",
    SimpleColouring = "simple-colouring",
    FinnedSwordfish = "finned-swordfish",
    FinnedJellyfish = "finned-jellyfish",
    Aic = "aic",
    SueDeCoq = "sue-de-coq",
    AlsXz = "als-xz",
    GroupedAic = "grouped-aic",
    AlsXyWing = "als-xy-wing",
}}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any letter case, and with `coloring` for `colouring`.
impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let spelt = name.trim().to_ascii_lowercase().replace("coloring", "colouring");
        let found = Self::WITH_TRIAL.iter().find(|known| known.name() == spelt);
        found.copied().ok_or_else(|| UnknownName::new("technique", name.trim(), Self::NAMES))
    }
}

serde_as_text!(Technique);
