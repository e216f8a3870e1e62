//! How far a search for chains goes.

use super::links::Links;

/// Each is one rung of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Simple,
    Nishio,
    /// Those multiple chains that start from the candidates of a cell.
    Cells,
    Multiple,
    Dynamic,
    DynamicPlus,
    NestingSimple,
    NestingMultiple,
    NestingDynamic,
    NestingTwice,
}

impl Depth {
    /// Whether strong links appear as the chain rules candidates out.
    pub(super) fn is_dynamic(self) -> bool {
        !matches!(self, Self::Simple | Self::Cells | Self::Multiple)
    }

    pub(super) fn links(self) -> Links {
        if self == Self::Nishio { Links::OneDigit } else { Links::All }
    }

    /// The searches that it runs inside its own assumptions, in order.
    pub(super) fn inner(self) -> &'static [Self] {
        match self {
            Self::NestingSimple => &[Self::Simple],
            Self::NestingMultiple => &[Self::Simple, Self::Multiple],
            Self::NestingDynamic => &[Self::Dynamic],
            Self::NestingTwice => &[Self::Dynamic, Self::NestingSimple],
            _ => &[],
        }
    }
}
