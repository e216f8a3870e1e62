//! A step as players and apps see it.

use serde::{Deserialize, Serialize};

use super::nudge::nudge;
use super::speaker::Speaker;
use super::{HouseRef, Reason};
use crate::grade::{Deduction, Rating, Sketch, Statement, Technique, Value, reason};
use crate::grid::{CONSTRAINTS, Candidate, Digit, Shape, Square, Variant};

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
    pub(crate) fn new(Candidate { cell, digit }: Candidate, side: usize) -> Self {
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
    // A step that was stored before pack version 3 has none of the optional fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    houses: Option<Vec<HouseRef>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    constraints: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nudge: Option<String>,
    text: String,
}

impl Step {
    pub(super) fn new(speaker: &Speaker, deduction: &Deduction) -> Self {
        let (shape, account) = (speaker.shape, deduction.account());
        let mark = |candidate| Mark::new(candidate, shape.side());
        let mut reason = Reason::new(&account.reason, shape);
        if !account.inner_chains.is_empty() {
            reason = reason.with("inner_chains", &Value::list(account.inner_chains.clone()), shape);
        }
        let shown = account.sketch.houses.iter().map(|id| (&shape.houses()[id.index()]).into());
        let mut houses = Vec::from_iter(shown);
        reason.add_houses(&mut houses);
        let notes = account.inner_chains.iter().chain(&account.notation);
        let notes = Value::list(notes.map(|note| reason!("note", note = note.clone())));
        let whole =
            reason!("step", reason = account.reason.clone(), effect = &deduction.effect, notes);
        let candidates: Vec<Mark> = account.pattern.iter().copied().map(mark).collect();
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
            chain: account.links.iter().copied().map(link).collect(),
            houses: Some(houses),
            cages: places_in("cages", &account.sketch, shape),
            constraints: places_in(CONSTRAINTS.name, &account.sketch, shape),
            reason: Some(reason),
            nudge: Some(speaker.say(&nudge(deduction, account, shape))),
            text: speaker.say(&whole),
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

    /// The houses of the argument.
    pub fn houses(&self) -> &[HouseRef] {
        self.houses.as_deref().unwrap_or_default()
    }

    /// The cages of the argument, by their places among the [shape's](Shape::constraints_of), from 0.
    pub fn cages(&self) -> &[usize] {
        self.cages.as_deref().unwrap_or_default()
    }

    /// The lines, dots and the like of the argument, by their places among the shape's
    /// [constraints](Shape::constraints) that are neither regions nor cages, from 0.
    pub fn constraints(&self) -> &[usize] {
        self.constraints.as_deref().unwrap_or_default()
    }

    /// The argument as data. Only a step that was stored before pack version 3 has none.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }

    /// One sentence that says where to look and for what, and does not give the result away.
    pub fn nudge(&self) -> &str {
        self.nudge.as_deref().unwrap_or_default()
    }

    /// The argument, in words that a player can follow. A long chain takes several lines.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Where an entry's list of that name has the sketch's constraints, if there is such a list.
fn places_in(list: &str, sketch: &Sketch, shape: &Shape) -> Option<Vec<usize>> {
    let (mut places, mut first) = (None::<Vec<usize>>, 0);
    let is_listed = |rule: &Variant| rule.rule().field().is_some_and(|field| field.name == list);
    for rule in shape.rules().variants().filter(is_listed) {
        let own = sketch.constraints.iter().filter(|(other, _)| *other == rule);
        places.get_or_insert_default().extend(own.map(|(_, place)| first + place));
        first += shape.constraints_of(rule).len();
    }
    places
}
