//! The rules that have a name.

use super::named_enum;

named_enum! {
    /// A rule that a grid has beside its rows and columns. Several make [`Rules`](super::Rules).
    ///
    /// [`Variant::ALL`] has those that only say what the houses are, and
    /// [`Rules::VARIANTS`](super::Rules::VARIANTS) has every one.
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
    unlisted {
        /// [Cages](super::Cage) with sums.
        Killer = "killer",
        /// Cells a knight's move apart differ.
        AntiKnight = "anti-knight",
        /// Cells a king's move apart differ.
        AntiKing = "anti-king",
        /// Cells that share an edge do not differ by one.
        NonConsecutive = "non-consecutive",
    }
}

impl Variant {
    /// The sizes that the variant comes in.
    pub const fn sizes(self) -> &'static [usize] {
        match self {
            Self::Killer => &[4, 6, 8, 9],
            Self::Windoku => &[9],
            Self::Jigsaw => &[6, 8, 9],
            _ => &[4, 6, 8, 9, 12, 16],
        }
    }
}
