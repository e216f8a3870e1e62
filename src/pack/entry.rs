//! One puzzle of a pack.

use serde::{Serialize, Serializer};

use super::Extra;
use super::givens::Givens;
use super::grading::Grading;
use super::hardness::{Hardness, Scale};
use crate::generate::{Date, Generated};
use crate::grade::{Difficulty, Grade, LimitReached, Rating};
use crate::grid::{Puzzle, Symbols};
use crate::language::Phrasebook;

/// A numbered puzzle with its grade. It serializes as one object of a pack's `puzzles`.
#[derive(Clone, Debug)]
pub struct Entry {
    puzzle: Puzzle,
    fields: EntryFields,
    /// Whether it was asked for by a band, so that its `level` is not its label.
    is_level_aside: bool,
}

/// One puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct EntryFields {
    /// Its number: from `start` in a seeded pack, else from 0.
    index: u64,
    /// Its day in a calendar.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    /// The first 128 bits of the SHA-256 of `size:variant:regions:puzzle`, and any `:sum=cell+cell`.
    id: String,
    #[serde(flatten)]
    givens: Givens,
    /// The one solution, written like `puzzle`.
    solution: String,
    /// The number of givens.
    clues: usize,
    #[serde(flatten)]
    grading: Grading,
}

impl Entry {
    /// The entry for a puzzle and its grade. Only steps and positions can reach the grader's limit.
    pub(super) fn new(
        index: u64,
        puzzle: &Puzzle,
        grade: &Grade,
        extras: &[Extra],
    ) -> Result<Self, LimitReached> {
        Ok(Self::from_parts(
            index,
            puzzle.clone(),
            Grading::of(grade, extras).with(puzzle, extras)?,
        ))
    }

    /// The entry for a generator's puzzle. One of a level always has its level and any minutes,
    /// and one of a calendar its date.
    pub fn generated(made: &Generated, extras: &[Extra]) -> Self {
        let mut extras: Vec<Extra> = extras.to_vec();
        extras.extend(made.level.map(|_| Extra::Minutes));
        let minutes = made.found.minutes.filter(|_| extras.contains(&Extra::Minutes));
        let grading = Grading { level: made.level, minutes, ..Grading::of(made.grade(), &extras) };
        let grading = grading
            .with(made.puzzle(), &extras)
            .expect("a solve within the search's limit is far within the grader's");
        let entry = Self::from_parts(made.index(), made.puzzle().clone(), grading);
        entry.dated(made.date()).asked_on((!made.is_for_players).then_some(Scale::Bands))
    }

    pub(super) fn from_parts(index: u64, puzzle: Puzzle, grading: Grading) -> Self {
        let grid = puzzle.givens();
        let (id, givens, clues) = (grid.id(), Givens::of(grid), grid.clues());
        let solution = puzzle.solution().to_string();
        let fields = EntryFields { index, date: None, id, givens, solution, clues, grading };
        Self { puzzle, fields, is_level_aside: false }
    }

    pub(super) fn asked_on(self, scale: Option<Scale>) -> Self {
        Self { is_level_aside: self.level().is_some() && scale == Some(Scale::Bands), ..self }
    }

    pub(super) fn dated(mut self, date: Option<Date>) -> Self {
        self.fields.date = date;
        self
    }

    /// The same entry under another number.
    #[must_use]
    pub fn numbered(mut self, index: u64) -> Self {
        self.fields.index = index;
        self
    }

    /// The same entry, but its steps speak in these symbols, and in any language that is named.
    #[must_use]
    pub fn worded(mut self, symbols: Symbols, language: Option<&Phrasebook>) -> Self {
        self.fields.grading.reword(&self.puzzle, symbols, language);
        self
    }

    /// Its number in its pack.
    pub fn index(&self) -> u64 {
        self.fields.index
    }

    /// Its day, if it is from a calendar.
    pub fn date(&self) -> Option<Date> {
        self.fields.date
    }

    /// The givens and their solution.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The value of the hardest step.
    pub fn rating(&self) -> Rating {
        self.grading().rating
    }

    /// The name of the rating's band.
    pub fn difficulty(&self) -> Difficulty {
        self.grading().difficulty
    }

    /// The estimated solving time, if the entry has [`Extra::Minutes`].
    pub fn minutes(&self) -> Option<f64> {
        self.grading().minutes
    }

    /// How hard it is for a person, if the entry has [`Extra::Level`].
    pub fn level(&self) -> Option<u8> {
        self.grading().level
    }

    /// Its label: its level if it has one and was not asked for by a band, and else its band.
    pub fn hardness(&self) -> Hardness {
        Hardness::of(self.grading(), self.is_level_aside.then_some(Scale::Bands))
    }

    pub(crate) fn grading(&self) -> &Grading {
        &self.fields.grading
    }
}

/// Compares what an entry stores. The scale of its label is stored in its pack's header.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (&self.puzzle, &self.fields) == (&other.puzzle, &other.fields)
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields.serialize(serializer)
    }
}
