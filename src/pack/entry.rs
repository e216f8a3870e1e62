//! One puzzle of a pack.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use super::givens::Givens;
#[cfg(feature = "schema")]
use super::schema_parts;
use crate::explain::Step;
use crate::generate::Generated;
use crate::grade::{Difficulty, Grade, LimitReached, Rating, Technique};
use crate::grid::{Puzzle, named_enum};

named_enum! {
    /// A field that an entry has only on request.
    pub enum Extra as "extra field" {
        /// The estimated solving time, for a classic 9x9 puzzle.
        Minutes = "minutes",
        /// The human solve.
        Steps = "steps",
    }
}

/// A numbered puzzle with its grade. It serializes as one object of a pack's `puzzles`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    puzzle: Puzzle,
    fields: EntryFields,
}

/// One puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Entry", deny_unknown_fields)]
pub(super) struct EntryFields {
    /// Its number: from `start` in a seeded pack, else from 0.
    index: u64,
    /// The first 128 bits of the SHA-256 of `size:variant:regions:puzzle`.
    #[cfg_attr(feature = "schema", schemars(pattern("^[0-9a-f]{32}$")))]
    id: String,
    #[serde(flatten)]
    givens: Givens,
    /// The one solution, written like `puzzle`.
    #[cfg_attr(feature = "schema", schemars(pattern("^[1-9A-G]+$")))]
    solution: String,
    /// The number of givens.
    clues: usize,
    #[serde(flatten)]
    grading: Grading,
}

/// The fields that come from the graded solve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Grading {
    /// The value of the hardest step on the Sudoku Explainer 1.2.1 scale.
    #[cfg_attr(feature = "schema", schemars(with = "f64"))]
    pub(crate) rating: Rating,
    /// The built-in profile whose band holds the rating.
    #[cfg_attr(feature = "schema", schemars(with = "schema_parts::Name<Difficulty>"))]
    pub(crate) difficulty: Difficulty,
    /// The technique of the hardest step; null for a full grid.
    #[cfg_attr(feature = "schema", schemars(with = "Option<schema_parts::Name<Technique>>"))]
    #[serde(deserialize_with = "Option::deserialize")]
    pub(crate) hardest: Option<Technique>,
    /// How many steps use each technique.
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, u32>"))]
    pub(crate) techniques: BTreeMap<Technique, u32>,
    /// The estimated solving time of a classic 9x9 puzzle, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) minutes: Option<f64>,
    /// The human solve, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Vec<schema_parts::Step>>"))]
    pub(crate) steps: Option<Vec<Step>>,
}

impl Grading {
    pub(super) fn of(grade: &Grade) -> Self {
        Self {
            rating: grade.rating(),
            difficulty: grade.difficulty(),
            hardest: grade.hardest(),
            techniques: grade.techniques().collect(),
            minutes: None,
            steps: None,
        }
    }

    /// Adds those of the extras that are not there yet.
    pub(super) fn with(mut self, puzzle: &Puzzle, extras: &[Extra]) -> Result<Self, LimitReached> {
        if extras.contains(&Extra::Minutes) && self.minutes.is_none() {
            self.minutes = puzzle.minutes();
        }
        if extras.contains(&Extra::Steps) && self.steps.is_none() {
            self.steps = Some(puzzle.explain()?.steps().to_vec());
        }
        Ok(self)
    }
}

impl Entry {
    /// The entry for a puzzle and its grade. Only [`Extra::Steps`] can reach the grader's limit.
    pub fn new(
        index: u64,
        puzzle: &Puzzle,
        grade: &Grade,
        extras: &[Extra],
    ) -> Result<Self, LimitReached> {
        Ok(Self::from_parts(index, puzzle.clone(), Grading::of(grade).with(puzzle, extras)?))
    }

    /// The entry for a generator's puzzle.
    pub fn generated(made: &Generated, extras: &[Extra]) -> Self {
        Self::new(made.index(), made.puzzle(), made.grade(), extras)
            .expect("the steps are those of the solve that gave the grade, within the same limit")
    }

    pub(super) fn from_parts(index: u64, puzzle: Puzzle, grading: Grading) -> Self {
        let grid = puzzle.givens();
        let (id, givens, clues) = (grid.id(), Givens::of(grid), grid.clues());
        let solution = puzzle.solution().to_string();
        Self { puzzle, fields: EntryFields { index, id, givens, solution, clues, grading } }
    }

    /// The same entry under another number.
    #[must_use]
    pub fn numbered(mut self, index: u64) -> Self {
        self.fields.index = index;
        self
    }

    /// Its number in its pack.
    pub fn index(&self) -> u64 {
        self.fields.index
    }

    /// The [id](crate::Grid::id) of its givens.
    pub fn id(&self) -> &str {
        &self.fields.id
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

    /// The technique of the hardest step; `None` for a full grid.
    pub fn hardest(&self) -> Option<Technique> {
        self.grading().hardest
    }

    /// Each technique used, in ladder order, with its number of steps.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, u32)> {
        self.grading().techniques.iter().map(|(&technique, &steps)| (technique, steps))
    }

    /// The estimated solving time, if the entry has [`Extra::Minutes`].
    pub fn minutes(&self) -> Option<f64> {
        self.grading().minutes
    }

    /// The human solve, if the entry has [`Extra::Steps`].
    pub fn steps(&self) -> Option<&[Step]> {
        self.grading().steps.as_deref()
    }

    pub(crate) fn grading(&self) -> &Grading {
        &self.fields.grading
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields.serialize(serializer)
    }
}
