//! The rules, one module each, and the list of them.
//!
//! A rule plugs into every stage of the crate through [`Rule`], so that no stage need name it.

mod anti_king;
mod anti_knight;
mod classic;
mod diagonal;
mod jigsaw;
mod killer;
mod non_consecutive;
mod plane;
mod rule;
mod windoku;

use rule::{Rule, rules};

// Packs and seeds spell the rules of a mix in this order, so a new one goes last.
rules! {
    /// Rectangular boxes.
    #[default]
    Classic = "classic" => classic::Classic,
    /// Boxes and the two main diagonals.
    Diagonal = "diagonal" => diagonal::Diagonal,
    /// Boxes and four 3x3 windows.
    Windoku = "windoku" => windoku::Windoku,
    /// Irregular regions in place of boxes.
    Jigsaw = "jigsaw" => jigsaw::Jigsaw,
    /// Cages, whose digits differ and have a sum.
    Killer = "killer" => killer::Killer,
    /// Cells a knight's move apart differ.
    AntiKnight = "anti-knight" => anti_knight::AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing = "anti-king" => anti_king::AntiKing,
    /// Cells that share an edge do not differ by one.
    NonConsecutive = "non-consecutive" => non_consecutive::NonConsecutive,
}

/// Adds the techniques that only some rules have to the list of [`Technique`](crate::Technique)s.
/// Seeds spell techniques in this order, so a new one goes last here too.
macro_rules! with_techniques_of_rules {
    ($declare:ident! { $($usual:tt)* }) => {
        $declare! {
            $($usual)*
            CageRemainder = "cage-remainder",
            Innie = "innie",
            Outie = "outie",
            CageCombination = "cage-combination",
            NeighbourExclusion = "neighbour-exclusion",
            CageDigit = "cage-digit",
            CommonPeer = "common-peer",
            InnieOutie = "innie-outie",
        }
    };
}
pub(crate) use with_techniques_of_rules;
