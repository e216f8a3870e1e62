//! The sets of rules that have a name.

use super::named_enum;
use super::rules::Rules;

named_enum! {
    /// The houses that a grid has beside its rows and columns.
    #[derive(Default)]
    pub enum Variant as "variant" {
        /// Rectangular boxes.
        #[default]
        Classic = "classic" known as ["standard", "normal", "regular", "plain", "vanilla"],
        /// Boxes and the two main diagonals.
        Diagonal = "diagonal" known as ["x", "cross"],
        /// Boxes and four 3x3 windows.
        Windoku = "windoku" known as ["hyper", "window", "windows", "nrc", "fourbox"],
        /// Irregular regions in place of boxes.
        Jigsaw = "jigsaw" known as ["irregular", "squiggly", "nonomino", "geometric", "chaos"],
    }
}

impl Variant {
    /// The sizes that the variant comes in.
    pub const fn sizes(self) -> &'static [usize] {
        match self {
            Self::Classic | Self::Diagonal => &[4, 6, 8, 9, 12, 16],
            Self::Windoku => &[9],
            Self::Jigsaw => &[6, 8, 9],
        }
    }

    /// Its rules, but for a jigsaw's regions, which differ from puzzle to puzzle.
    pub(super) fn rules(self, size: usize) -> Rules {
        match self {
            Self::Classic | Self::Jigsaw => Rules::default(),
            Self::Diagonal => Rules::default().with_diagonals(size),
            Self::Windoku => Rules::default().with_windows(),
        }
    }
}
