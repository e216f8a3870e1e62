//! The sentences of a killer's techniques.

use crate::explain::Sentences;

#[rustfmt::skip]
pub(super) const SENTENCES: Sentences = &[
    ("about-cage-remainder", "The last empty cell of a cage"),
    ("about-innie",
        "The rule of 45 gives the sum of the cells of some houses that their cages leave out"),
    ("about-outie",
        "The rule of 45 gives the sum of the cells by which cages stick out of some houses"),
    ("about-cage-combination", "Only some combinations of digits make a cage's sum"),
    ("about-cage-digit", "Every combination of a cage has the same digit"),
    ("about-innie-outie", "The rule of 45 gives the difference between innies and outies"),

    ("cage", "the {sum} cage at {cell}"),
    ("cage-of-one-cell", "Only one cell makes {cage}"),
    ("cage-remainder", "The other cells of {cage} make {sum}"),
    ("cage-combinations",
        "To fill {cage}, the cells {cells} must make {sum}. Their marks allow only {ways:or}"),
    ("combination", "{digits/+}"),
    ("cage-digit", "{combinations}. {ending}"),

    ("rule-of-45",
        "The digits of {houses} make {whole}. The cages there come to {known}, but {ending}"),
    ("rule-of-45-with-digits",
        "The digits of {houses} make {whole}. The cages and written digits there come to {known}, \
         but {ending}"),
    ("innies", "leave out {innies}, which must make {sum}"),
    ("outies", "take in {outies} as well, which must make {sum}"),
    ("innies-equal-outies",
        "leave out {innies} and take in {outies}. Hence {innies} must make as much as {outies}"),
    ("innies-above-outies",
        "leave out {innies} and take in {outies}. Hence {innies} must make {sum} more than \
         {outies}"),
    ("innies-below-outies",
        "leave out {innies} and take in {outies}. Hence {innies} must make {sum} less than \
         {outies}"),
];
