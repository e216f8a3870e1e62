//! The sentences of the non-consecutive rule.

use super::Sentences;

#[rustfmt::skip]
pub(crate) const SENTENCES: Sentences = &[
    ("about-neighbour-exclusion",
        "A digit is one off every option of a neighbouring cell or house"),

    ("beside-cell", "{cell} is {digits:or}, and its neighbours differ by two or more"),
    ("beside-places",
        "In {house}, the digit {digit} goes in {cells:or}. A cell that is on or next to each of \
         these cannot differ from {digit} by one"),
    ("by-neighbour", "{claim} (it is next to {cell})"),
];
