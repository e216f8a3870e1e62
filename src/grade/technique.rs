//! The names of the techniques. Their order and worth belong to the ladders.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Rules, UnknownName, Variant, serde_as_text};

macro_rules! techniques {
    ($($variant:ident = $name:literal, $summary:literal;)*) => {
        /// A way to make progress. Explainer's techniques are ordered as on its ladder, and those
        /// that only players use come after them, and last those of rules that are no houses.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $variant,)*
        }

        impl Technique {
            /// The techniques of both ladders.
            pub(crate) const EVERY: &'static [Self] = Self::WITH_TRIAL.split_at(Self::Trial as usize).0;
            pub(crate) const EVERY_NAME: &'static [&'static str] = [$($name),*].split_at(Self::Trial as usize).0;
            const WITH_TRIAL: &'static [Self] = &[$(Self::$variant),*];

            /// The name used in flags and files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// What the technique is, in a line.
            pub const fn summary(self) -> &'static str {
                match self {
                    $(Self::$variant => $summary,)*
                }
            }
        }
    };
}

techniques! {
    FullHouse = "full-house", "The last empty cell of a house";
    HiddenSingle = "hidden-single", "A digit's only place in a box (1.2) or line (1.5)";
    DirectPointing = "direct-pointing", "Pointing that uncovers a hidden single";
    DirectClaiming = "direct-claiming", "Claiming that uncovers a hidden single";
    DirectHiddenPair = "direct-hidden-pair", "A hidden pair that uncovers a hidden single";
    NakedSingle = "naked-single", "A cell's only candidate";
    DirectHiddenTriple = "direct-hidden-triple", "A hidden triple that uncovers a hidden single";
    Pointing = "pointing", "A digit's places in a box lie on one line";
    Claiming = "claiming", "A digit's places on a line lie in one box";
    NakedPair = "naked-pair", "Two cells of a house share two digits";
    XWing = "x-wing", "Two lines confine a digit to two crossing lines";
    HiddenPair = "hidden-pair", "Two digits of a house fit only two cells";
    NakedTriple = "naked-triple", "Three cells of a house share three digits";
    Swordfish = "swordfish", "Three lines confine a digit to three crossing lines";
    HiddenTriple = "hidden-triple", "Three digits of a house fit only three cells";
    XyWing = "xy-wing", "Either digit of a pivot forces z into one of two pincers";
    XyzWing = "xyz-wing", "An XY-wing whose pivot may be z too";
    UniqueRectangle = "unique-rectangle", "Four cells must not let two digits swap";
    UniqueLoop = "unique-loop", "Six or more cells must not let two digits swap";
    NakedQuad = "naked-quad", "Four cells of a house share four digits";
    Jellyfish = "jellyfish", "Four lines confine a digit to four crossing lines";
    HiddenQuad = "hidden-quad", "Four digits of a house fit only four cells";
    Bug = "bug", "The grid must not end with two candidates in every cell";
    AlignedPairExclusion = "aligned-pair-exclusion", "Every pairing of a candidate with a second cell fails";
    XCycle = "x-cycle", "A closed chain on one digit";
    YCycle = "y-cycle", "A closed chain of cells with two candidates";
    Skyscraper = "skyscraper", "Two parallel strong links on a digit, joined by a line";
    TwoStringKite = "two-string-kite", "A row's and a column's strong link, joined by a box";
    XChain = "x-chain", "A chain on one digit";
    MixedCycle = "mixed-cycle", "A closed chain through cells and houses";
    WWing = "w-wing", "Two cells with the same two digits, joined by a strong link";
    XyChain = "xy-chain", "A chain of cells with two candidates";
    ForcingChain = "forcing-chain", "A chain through cells and houses that refutes its start";
    AlignedTripleExclusion = "aligned-triple-exclusion", "Every way to fill three cells with a candidate fails";
    Nishio = "nishio", "One place for a digit leaves no room for the others";
    CellForcingChain = "cell-forcing-chain", "Every candidate of a cell leads to the same end";
    RegionForcingChain = "region-forcing-chain", "Every place of a digit in a house leads to the same end";
    DynamicChain = "dynamic-chain", "Chains that remember what they have ruled out";
    DynamicPlusChain = "dynamic-plus-chain", "Dynamic chains with locked candidates, pairs and X-wings";
    NestedChain = "nested-chain", "Dynamic chains with whole chains as their links";

    EmptyRectangle = "empty-rectangle", "A box's places lie on one row and one column, and meet a strong link";
    RemotePair = "remote-pair", "A chain of cells with the same two digits acts as a pair";
    HiddenRectangle = "hidden-rectangle", "A unique rectangle that two strong links on one digit would force";
    FinnedXWing = "finned-x-wing", "An X-wing but for fins, which its victims see";
    SimpleColouring = "simple-colouring", "Strong links on one digit split its places into two colours";
    FinnedSwordfish = "finned-swordfish", "A swordfish but for fins, which its victims see";
    FinnedJellyfish = "finned-jellyfish", "A jellyfish but for fins, which its victims see";
    Aic = "aic", "A chain of strong and weak links in turn, through cells and houses";
    SueDeCoq = "sue-de-coq", "Two overlapping subsets, in a box and on a line";
    AlsXz = "als-xz", "Two almost locked sets that cannot both hold one digit";
    GroupedAic = "grouped-aic", "An alternating chain in which several cells act as one";
    AlsXyWing = "als-xy-wing", "An XY-wing of almost locked sets";

    CageRemainder = "cage-remainder", "The last empty cell of a cage";
    Innie = "innie", "The rule of 45 gives the sum of the cells of some houses that their cages leave out";
    Outie = "outie", "The rule of 45 gives the sum of the cells by which cages stick out of some houses";
    CageCombination = "cage-combination", "Only some combinations of digits make a cage's sum";
    NeighbourExclusion = "neighbour-exclusion", "A digit is one off every option of a neighbouring cell or house";
    CageDigit = "cage-digit", "Every combination of a cage has the same digit";
    CommonPeer = "common-peer", "A cell sees all places of a digit in a house, by a rule that is no house";
    InnieOutie = "innie-outie", "The rule of 45 gives the difference between innies and outies";

    Trial = "trial", "On no ladder: the digit that ends a hint when the techniques reach none within the work limit";
}

impl Technique {
    const ON_EXPLAINERS_LADDER: usize = Self::NestedChain as usize + 1;

    /// Those of Sudoku Explainer, easiest first. [`Ladder::techniques_for`](crate::Ladder::techniques_for)
    /// lists those of either ladder, for any rules.
    pub const ALL: &'static [Self] = Self::EVERY.split_at(Self::ON_EXPLAINERS_LADDER).0;

    /// Whether a grid with these rules can have its pattern.
    pub(crate) fn suits(self, rules: Rules) -> bool {
        match self {
            Self::NeighbourExclusion => rules.has(Variant::NonConsecutive),
            Self::CommonPeer => rules.go_beyond_houses(),
            _ => self < Self::CageRemainder || rules.has(Variant::Killer),
        }
    }
}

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
        found.copied().ok_or_else(|| UnknownName::new("technique", name.trim(), Self::EVERY_NAME))
    }
}

serde_as_text!(Technique);
