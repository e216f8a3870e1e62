//! The kinds of chain, by what they may and must contain.

use crate::grade::Technique;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// On one digit.
    X,
    /// Through cells with two candidates.
    Xy,
    Mixed,
    Grouped,
}

/// A set of the things below that a chain contains.
pub(super) type Features = u8;

pub(super) const LINK_IN_CELL: Features = 1;
pub(super) const STRONG_LINK_IN_HOUSE: Features = 2;
pub(super) const GROUP: Features = 4;

impl Kind {
    pub(super) fn technique(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Xy => Technique::XyChain,
            Self::Mixed => Technique::Aic,
            Self::Grouped => Technique::GroupedAic,
        }
    }

    /// Without these, the chain would be of a simpler kind.
    pub(super) fn needs(self) -> Features {
        match self {
            Self::X | Self::Xy => 0,
            Self::Mixed => LINK_IN_CELL | STRONG_LINK_IN_HOUSE,
            Self::Grouped => GROUP,
        }
    }

    /// With fewer strong links, the chain would be locked candidates or a naked pair.
    pub(super) fn shortest(self) -> usize {
        if self == Self::Xy { 3 } else { 2 }
    }
}
