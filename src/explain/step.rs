//! A step as players and apps see it.

use serde::{Deserialize, Serialize};

use super::words::Words;
use crate::grade::{Deduction, Rating, Statement, Technique, Value, reason};
use crate::grid::{Candidate, Digit, Square};

/// A digit in a cell. It is stored as `row`, `col` and `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "StoredMark", into = "StoredMark")]
pub struct Mark {
    /// Where.
    pub cell: Square,
    /// What.
    pub digit: Digit,
}

impl Mark {
    pub(super) fn new(Candidate { cell, digit }: Candidate, side: usize) -> Self {
        Self { cell: cell.square(side), digit }
    }
}

/// Serde's `flatten` would do the same, but much more slowly.
#[derive(Serialize, Deserialize)]
struct StoredMark {
    row: u8,
    col: u8,
    digit: Digit,
}

impl From<Mark> for StoredMark {
    fn from(Mark { cell: Square { row, col }, digit }: Mark) -> Self {
        Self { row, col, digit }
    }
}

impl From<StoredMark> for Mark {
    fn from(StoredMark { row, col, digit }: StoredMark) -> Self {
        Self { cell: Square { row, col }, digit }
    }
}

/// One arrow of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// The premise.
    pub from: Mark,
    /// What follows.
    pub to: Mark,
    /// A strong link makes `to` true; any other makes it false.
    pub strong: bool,
}

/// One step of a solve: what it changes, what to highlight, and why it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    technique: Technique,
    rating: Rating,
    place: Vec<Mark>,
    remove: Vec<Mark>,
    cells: Vec<Square>,
    candidates: Vec<Mark>,
    chain: Vec<Link>,
    text: String,
}

impl Step {
    pub(super) fn new(words: &Words, size: usize, deduction: Deduction) -> Self {
        let mark = |candidate| Mark::new(candidate, size);
        let account = deduction.account.expect("a tutor's grader gives accounts");
        let notes = Value::list(account.notes.into_iter().map(|note| reason!("note", note)));
        let whole = reason!("step", reason = account.reason, effect = &deduction.effect, notes);
        let candidates: Vec<Mark> = account.pattern.into_iter().map(mark).collect();
        let mut cells: Vec<Square> = candidates.iter().map(|mark| mark.cell).collect();
        cells.dedup();
        let link = |(from, to): (Statement, Statement)| Link {
            from: mark(from.candidate()),
            to: mark(to.candidate()),
            strong: to.is_on(),
        };
        Self {
            technique: deduction.technique,
            rating: deduction.rating,
            place: deduction.effect.placement().into_iter().map(mark).collect(),
            remove: deduction.effect.removals().iter().copied().map(mark).collect(),
            cells,
            candidates,
            chain: account.links.into_iter().map(link).collect(),
            text: words.say(&whole),
        }
    }

    /// How the step was found.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// What the step is worth on its ladder.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits written. Each also leaves the candidates of its cell's peers.
    pub fn place(&self) -> &[Mark] {
        &self.place
    }

    /// The candidates removed.
    pub fn remove(&self) -> &[Mark] {
        &self.remove
    }

    /// The cells of the pattern or chain, to highlight.
    pub fn cells(&self) -> &[Square] {
        &self.cells
    }

    /// The candidates of the pattern or chain, to highlight.
    pub fn candidates(&self) -> &[Mark] {
        &self.candidates
    }

    /// A chain's links, in the order of the argument. Where several cells act as one, its first
    /// stands for them.
    pub fn chain(&self) -> &[Link] {
        &self.chain
    }

    /// The argument, in words that a player can follow. A long chain takes several lines.
    pub fn text(&self) -> &str {
        &self.text
    }
}
