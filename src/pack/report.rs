//! What `solve`, `grade` and `explain` say of one grid.

use serde::Serialize;

use super::givens::Givens;
use super::grading::Grading;
use super::hardness::{Hardness, Scale};
use super::{Extra, Record};
use crate::explain::{Explanation, HintError, Mark, Tutor};
use crate::grade::{Difficulty, Grade, Ladder, LimitReached, Rating, Technique};
use crate::grid::{Grid, Puzzle, Symbols, list};
use crate::language::Phrasebook;
use crate::solve::{Conflict, Flaw, Status};

/// The status of any grid and, if it is a puzzle, the fields of a pack that were asked for.
/// It serializes as one line of `-f jsonl`.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    #[serde(skip)]
    grid: Grid,
    #[serde(skip)]
    puzzle: Option<Puzzle>,
    #[serde(skip)]
    conflict: Option<Conflict>,
    #[serde(skip)]
    scale: Option<Scale>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(flatten)]
    givens: Givens,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_lines")]
    solutions: Vec<Grid>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_marks")]
    clash: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<usize>,
    #[serde(flatten)]
    grading: Option<Grading>,
    /// That of the explanation; left out for Explainer's.
    #[serde(skip_serializing_if = "Option::is_none")]
    ladder: Option<Ladder>,
    #[serde(skip_serializing_if = "Option::is_none", rename = "steps")]
    #[serde(serialize_with = "as_steps")]
    explanation: Option<Explanation>,
    /// The techniques that may have more steps on offer than are listed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    incomplete: Vec<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating_at_least: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

fn as_lines<S: serde::Serializer>(grids: &[Grid], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grids.iter().map(Grid::to_string))
}

fn as_marks<S: serde::Serializer>(grid: &Option<Grid>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grid.iter().flat_map(marks))
}

fn marks(grid: &Grid) -> impl Iterator<Item = Mark> {
    grid.entries().map(|entry| Mark::new(entry, grid.shape().side()))
}

fn as_steps<S: serde::Serializer>(
    explanation: &Option<Explanation>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    explanation.as_ref().map(Explanation::steps).serialize(serializer)
}

impl Report {
    /// The solution, or why there is not exactly one.
    pub fn solve(grid: &Grid) -> Self {
        grid.solve().map_or_else(|flaw| Self::flawed(grid, &flaw), Self::solved)
    }

    /// The solution and the grade.
    pub fn grade(grid: &Grid, extras: &[Extra]) -> Self {
        let report = Self::solve(grid);
        let Some(puzzle) = &report.puzzle else { return report };
        match puzzle.grade().and_then(|grade| Grading::of(&grade, extras).with(puzzle, extras)) {
            Ok(grading) => Self { grading: Some(grading), ..report },
            Err(limit) => report.stopped_by(&limit),
        }
    }

    /// The same report, but its message and the steps that came with its grade speak in these symbols.
    /// The steps also speak any language that is named.
    #[must_use]
    pub fn worded(mut self, symbols: Symbols, language: Option<&Phrasebook>) -> Self {
        if let (Some(grading), Some(puzzle)) = (&mut self.grading, &self.puzzle) {
            grading.reword(puzzle, symbols, language);
        }
        self.in_symbols(symbols)
    }

    /// The same report, but its message speaks in these symbols.
    #[must_use]
    pub fn in_symbols(mut self, symbols: Symbols) -> Self {
        if let Some(conflict) = &self.conflict {
            self.message = Some(conflict.in_symbols(&symbols));
        }
        self
    }

    /// The same report, but [labelled](Self::hardness) on the scale that the record was asked for on.
    #[must_use]
    pub fn labelled_like(self, record: &Record) -> Self {
        Self { scale: record.scale(), ..self }
    }

    /// The solution, the grade and the tutor's whole solve. The grade is always Explainer's.
    pub fn explain(grid: &Grid, tutor: &Tutor) -> Self {
        let report = Self::solve(grid);
        let Some(puzzle) = &report.puzzle else { return report };
        let graded = tutor.explain(puzzle).and_then(|explanation| {
            let steps = explanation
                .steps()
                .iter()
                .map(|step| (step.rating(), step.technique(), !step.place().is_empty()));
            let is_graded_solve = explanation.ladder() == Ladder::Explainer;
            Ok((if is_graded_solve { Grade::of(steps) } else { puzzle.grade()? }, explanation))
        });
        match graded {
            Ok((grade, steps)) => {
                Self { grading: Some(Grading::of(&grade, &[])), ..report }.with(steps)
            }
            Err(limit) => report.stopped_by(&limit),
        }
    }

    /// The steps that `find` gives, usually by asking a [`Tutor`]. The solution is left out.
    pub fn of_steps(
        grid: &Grid,
        find: impl FnOnce(&Puzzle) -> Result<Explanation, HintError>,
    ) -> Self {
        let report = Self { solution: None, ..Self::solve(grid) };
        match report.puzzle.as_ref().map(find) {
            Some(Ok(steps)) => report.with(steps),
            Some(Err(error)) => Self { message: Some(error.to_string()), ..report },
            None => report,
        }
    }

    fn with(self, explanation: Explanation) -> Self {
        let ladder = Some(explanation.ladder()).filter(|&ladder| ladder != Ladder::Explainer);
        let incomplete = explanation.incomplete().to_vec();
        Self { ladder, incomplete, explanation: Some(explanation), ..self }
    }

    fn new(grid: &Grid, status: Status) -> Self {
        Self {
            grid: grid.clone(),
            puzzle: None,
            conflict: None,
            scale: None,
            id: None,
            givens: Givens::of(grid),
            status,
            solution: None,
            solutions: Vec::new(),
            clash: None,
            clues: None,
            grading: None,
            ladder: None,
            explanation: None,
            incomplete: Vec::new(),
            rating_at_least: None,
            message: None,
        }
    }

    pub(super) fn solved(puzzle: Puzzle) -> Self {
        let grid = puzzle.givens();
        let report = Self::new(grid, Status::Unique);
        let (id, clues) = (Some(grid.id()), Some(grid.clues()));
        let solution = Some(puzzle.solution().to_string());
        Self { id, clues, solution, puzzle: Some(puzzle), ..report }
    }

    pub(super) fn flawed(grid: &Grid, flaw: &Flaw) -> Self {
        let solutions = if let Flaw::Multiple(two) = flaw { two.to_vec() } else { Vec::new() };
        let conflict =
            if let Flaw::Invalid(conflict) = flaw { Some(conflict.clone()) } else { None };
        let clash = (*flaw == Flaw::NoSolution).then(|| grid.clash()).flatten();
        let message = match &Vec::from_iter(clash.iter().flat_map(marks).map(|it| it.cell))[..] {
            [] => flaw.to_string(),
            [only] => format!("{flaw}: the given in {only} cannot stand"),
            cells => format!("{flaw}: the givens in {} cannot all stand", list(cells, "and")),
        };
        Self {
            solutions,
            clash,
            conflict,
            message: Some(message),
            ..Self::new(grid, flaw.status())
        }
    }

    pub(super) fn stopped_by(self, limit: &LimitReached) -> Self {
        Self { rating_at_least: Some(limit.at_least()), message: Some(limit.to_string()), ..self }
    }

    /// The grid that was examined.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many solutions it has.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What went wrong: the grid is no puzzle, the grader reached its limit, or the player's
    /// position is wrong. `None` if the report has all that was asked for.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// The puzzle, if the status is `unique`.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// Two different solutions if the status is `multiple`, else none.
    pub fn solutions(&self) -> &[Grid] {
        &self.solutions
    }

    /// The grid's [clash](Grid::clash), if the status is `none` and the solver could find one.
    pub fn clash(&self) -> Option<&Grid> {
        self.clash.as_ref()
    }

    /// The value of the hardest step, if the puzzle was graded.
    pub fn rating(&self) -> Option<Rating> {
        Some(self.grading()?.rating)
    }

    /// The name of the rating's band.
    pub fn difficulty(&self) -> Option<Difficulty> {
        Some(self.grading()?.difficulty)
    }

    /// Its label, if the puzzle was graded. A level that is due and was not graded is worked out now.
    pub fn hardness(&self) -> Option<Hardness> {
        Some(match Hardness::of(self.grading()?, self.scale) {
            Hardness::Band(_) if self.scale == Some(Scale::Levels) => {
                Hardness::Level(self.puzzle()?.level())
            }
            known => known,
        })
    }

    /// Whether nothing says on which scale its puzzle was asked for.
    #[cfg(feature = "formats")]
    pub(crate) fn is_unasked(&self) -> bool {
        self.scale.is_none()
    }

    /// Its label by the fields that it has.
    #[cfg(feature = "formats")]
    pub(crate) fn graded_hardness(&self) -> Option<Hardness> {
        Some(Hardness::of(self.grading()?, self.scale))
    }

    /// The steps of the solve or of the hint, if they were asked for.
    #[cfg(feature = "formats")]
    pub(crate) fn steps(&self) -> Option<&[crate::Step]> {
        self.explanation().map(Explanation::steps).or_else(|| self.grading()?.steps.as_deref())
    }

    /// The solve or the hint, if the report is from [`Report::explain`] or [`Report::of_steps`].
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    pub(crate) fn grading(&self) -> Option<&Grading> {
        self.grading.as_ref()
    }
}
