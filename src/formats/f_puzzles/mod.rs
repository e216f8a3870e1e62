//! The JSON of f-puzzles, which SudokuPad and most solvers of variants read too.

mod link;
mod lz_string;
mod read;
mod write;

pub(super) use link::{read as read_link, write as write_link};
pub(super) use read::read;
pub(super) use write::{check_rules, write};

use crate::grid::Variant;

/// The rules that have no cells of their own, each with the switches that must all be on.
const SWITCHES: [(Variant, &[&str]); 4] = [
    (Variant::Diagonal, &["diagonal+", "diagonal-"]),
    (Variant::AntiKnight, &["antiknight"]),
    (Variant::AntiKing, &["antiking"]),
    (Variant::NonConsecutive, &["nonconsecutive"]),
];

/// Our kinds of constraint, each with the list that holds it and the form of its items there.
const LISTS: [(&str, &str, Item); 14] = [
    ("cage", "killercage", Item::Cage),
    ("thermo", "thermometer", Item::Line),
    ("arrow", "arrow", Item::Arrow),
    ("white-dot", "difference", Item::Dot(1)),
    ("black-dot", "ratio", Item::Dot(2)),
    ("x", "xv", Item::Letter),
    ("v", "xv", Item::Letter),
    ("greater", "text", Item::Sign),
    ("odd", "odd", Item::Cell),
    ("even", "even", Item::Cell),
    ("whisper", "whispers", Item::Line),
    ("renban", "renban", Item::Line),
    ("sandwich", "sandwichsum", Item::Row),
    ("little-killer", "littlekillersum", Item::Diagonal),
];

#[derive(Clone, Copy)]
enum Item {
    Cage,
    Line,
    Arrow,
    /// With the difference or the ratio that it stands for, unless its `value` is another.
    Dot(usize),
    /// Its `value` is its kind.
    Letter,
    /// The format has no such rule, so the sign is a text between the two cells.
    Sign,
    Cell,
    /// A number outside a row or a column.
    Row,
    Diagonal,
}

/// SudokuPad draws these lists only from a copy under `line`, with this colour and width.
const DRAWN_COPIES: [(&str, &str, &str, f64); 2] =
    [("renban", "Renban", "#F067F0", 0.25), ("whispers", "Whispers", "#67F067", 0.1875)];

/// A step, as rows down and columns across.
type Step = (i8, i8);

/// Clockwise, each with the step from the greater cell to the lesser.
const SIGNS: [(&str, Step); 4] = [(">", (0, 1)), ("v", (1, 0)), ("<", (0, -1)), ("^", (-1, 0))];

const DIRECTIONS: [(&str, Step); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];
