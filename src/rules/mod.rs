//! The rules, one module each, and the list of them.
//!
//! A rule plugs into every stage of the crate through [`Rule`], so that no stage need name it.

mod anti_king;
mod anti_knight;
mod arrow;
mod classic;
mod diagonal;
mod greater_than;
mod jigsaw;
mod killer;
mod kropki;
mod little_killer;
mod marked;
mod non_consecutive;
mod odd_even;
mod plane;
mod renban;
mod rule;
mod samurai;
mod sandwich;
mod thermo;
mod whispers;
mod windoku;
mod xv;

use marked::Marked;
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
    /// Digits rise along a thermometer, from its bulb.
    Thermo = "thermo" => thermo::Thermo,
    /// A circle is the sum of the digits on its arrow.
    Arrow = "arrow" => arrow::Arrow,
    /// Neighbours with a white dot differ by one, and with a black one, one is twice the other.
    /// Those without a dot do neither.
    Kropki = "kropki" => kropki::Kropki { shows_all: true },
    /// The same dots, but not all of them.
    PartialKropki = "partial-kropki" => kropki::Kropki { shows_all: false },
    /// Neighbours with an X make 10, and with a V 5. Those without a letter make neither.
    Xv = "xv" => xv::Xv { shows_all: true },
    /// The same letters, but not all of them.
    PartialXv = "partial-xv" => xv::Xv { shows_all: false },
    /// A sign between neighbours tells which is greater.
    GreaterThan = "greater-than" => greater_than::GreaterThan,
    /// Some cells are marked as odd or as even.
    OddEven = "odd-even" => odd_even::OddEven,
    /// Neighbours on a line differ by at least 5.
    Whispers = "whispers" => whispers::Whispers,
    /// A line holds a run of different digits, in any order.
    Renban = "renban" => renban::Renban,
    /// A number outside a row or column is the sum of the digits between its lowest and its highest.
    Sandwich = "sandwich" => sandwich::Sandwich,
    /// A number outside the grid is the sum of a diagonal.
    LittleKiller = "little-killer" => little_killer::LittleKiller,
    /// Five grids, of which the middle one shares a corner box with each of the others.
    Samurai = "samurai" => samurai::Samurai,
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
            ThermoBounds = "thermo-bounds",
            ArrowSum = "arrow-sum",
            DotPair = "dot-pair",
            NoDot = "no-dot",
            XvPair = "xv-pair",
            NoXv = "no-xv",
            Inequality = "inequality",
            Parity = "parity",
            WhisperHighLow = "whisper-high-low",
            RenbanRun = "renban-run",
            SandwichCrust = "sandwich-crust",
            SandwichFilling = "sandwich-filling",
            DiagonalSum = "diagonal-sum",
            RequiredDigit = "required-digit",
        }
    };
}
pub(crate) use with_techniques_of_rules;
