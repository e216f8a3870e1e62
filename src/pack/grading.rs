//! The fields of an entry or a report that come from solving the puzzle as a person would.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Extra;
use crate::explain::{Step, Tutor};
use crate::grade::{Difficulty, Grade, Ladder, LimitReached, Rating, Technique};
use crate::grid::{Puzzle, Symbols};

/// The fields that come from the graded solve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grading {
    /// The value of the hardest step on the Sudoku Explainer 1.2.1 scale.
    pub(crate) rating: Rating,
    /// The built-in profile whose band holds the rating.
    pub(crate) difficulty: Difficulty,
    /// The technique of the hardest step; null for a full grid.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(crate) hardest: Option<Technique>,
    /// How many steps use each technique.
    pub(crate) techniques: BTreeMap<Technique, u32>,
    /// The estimated solving time of a classic 9x9 puzzle, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) minutes: Option<f64>,
    /// How hard a classic 9x9 puzzle is for a person, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<u8>,
    /// The value of the hardest step up to the first digit written, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pearl: Option<Rating>,
    /// The value of the first step, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) diamond: Option<Rating>,
    /// The highest technique that a player needs, with `position`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) needs: Option<Technique>,
    /// The pencil marks at which that technique is first the next step, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<String>,
    /// The ladder of `steps`, unless it is Explainer's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ladder: Option<Ladder>,
    /// The human solve, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) steps: Option<Vec<Step>>,
}

impl Grading {
    /// It has those of the extras that the grade holds.
    pub(super) fn of(grade: &Grade, extras: &[Extra]) -> Self {
        Self {
            rating: grade.rating(),
            difficulty: grade.difficulty(),
            hardest: grade.hardest(),
            techniques: grade.techniques().collect(),
            minutes: None,
            level: None,
            pearl: extras.contains(&Extra::Pearl).then(|| grade.pearl()),
            diamond: extras.contains(&Extra::Diamond).then(|| grade.diamond()),
            needs: None,
            position: None,
            ladder: None,
            steps: None,
        }
    }

    /// Adds those of the extras that are not there yet.
    pub(super) fn with(mut self, puzzle: &Puzzle, extras: &[Extra]) -> Result<Self, LimitReached> {
        if extras.contains(&Extra::Minutes) && self.minutes.is_none() {
            self.minutes = puzzle.minutes();
        }
        if extras.contains(&Extra::Level) && self.level.is_none() {
            let minutes = self.minutes.or_else(|| puzzle.minutes());
            self.level = minutes.map(|minutes| puzzle.level_given(minutes));
        }
        let lacks = |extra, field: Option<Rating>| extras.contains(&extra) && field.is_none();
        if lacks(Extra::Pearl, self.pearl) || lacks(Extra::Diamond, self.diamond) {
            let graded = Self::of(&puzzle.grade()?, extras);
            (self.pearl, self.diamond) =
                (self.pearl.or(graded.pearl), self.diamond.or(graded.diamond));
        }
        if extras.contains(&Extra::Position) && self.position.is_none() {
            self.needs = puzzle.needs()?;
            let marks = self.needs.and_then(|technique| puzzle.position_needing(technique));
            self.position = marks.map(|marks| marks.to_string());
        }
        if let Some(tutor) = self.tutor_for(extras) {
            let explanation = tutor.explain(puzzle)?;
            self.ladder = Some(explanation.ladder()).filter(|&ladder| ladder != Ladder::Explainer);
            self.steps = Some(explanation.steps().to_vec());
        }
        Ok(self)
    }

    /// Has its steps, if it has any, told again in other symbols than the usual ones.
    pub(super) fn reword(&mut self, puzzle: &Puzzle, symbols: Symbols) {
        if self.steps.is_some() && symbols != Symbols::default() {
            let tutor = Tutor::new().ladder(self.ladder.unwrap_or_default()).symbols(symbols);
            self.steps = tutor.explain(puzzle).ok().map(|solve| solve.steps().to_vec());
        }
    }

    /// Who is to give the steps, if any are wanted and those that are there will not do.
    fn tutor_for(&self, extras: &[Extra]) -> Option<Tutor> {
        let held = self.steps.as_ref().map(|_| self.ladder.unwrap_or(Ladder::Explainer));
        let is_named = |&&ladder: &&Ladder| extras.contains(&Extra::Steps.on(ladder));
        match Ladder::ALL.iter().find(is_named) {
            Some(&ladder) => (held != Some(ladder)).then(|| Tutor::new().ladder(ladder)),
            None => (held.is_none() && extras.contains(&Extra::Steps)).then(Tutor::new),
        }
    }
}
