//! The fields of an entry or a report that come from solving the puzzle as a person would.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Fingerprint;
use crate::explain::{Step, Tutor};
use crate::grade::{Difficulty, Grade, Ladder, LimitReached, Rating, Technique};
use crate::grid::{Puzzle, Symbols, named_enum};
use crate::language::Phrasebook;

named_enum! {
    /// A field that an entry has only on request.
    pub enum Extra as "extra field" {
        /// The estimated solving time, for a classic 9x9 puzzle.
        Minutes = "minutes",
        /// The human solve: on the player's ladder, unless the entry has one already.
        Steps = "steps",
        /// The [level](crate::Puzzle::level).
        Level = "level",
        /// Its [pearl](crate::Grade::pearl) rating.
        Pearl = "pearl",
        /// Its [diamond](crate::Grade::diamond) rating.
        Diamond = "diamond",
        /// `needs`, the highest technique that a player needs, and `position`, the pencil marks at
        /// which it is first the next step.
        Position = "position",
        /// The [`Fingerprint`], which equivalent puzzles share.
        Canonical = "canonical",
        /// The human solve on Explainer's ladder.
        ExplainerSteps = "explainer-steps",
        /// The human solve on the player's ladder.
        PlayerSteps = "player-steps",
    }
}

impl Extra {
    /// The extras without the two that only pick a ladder for `steps`.
    pub(super) const FIELDS: [Self; 7] = [
        Self::Minutes,
        Self::Level,
        Self::Pearl,
        Self::Diamond,
        Self::Position,
        Self::Canonical,
        Self::Steps,
    ];

    /// The same field, but if it is [`Extra::Steps`], on that ladder.
    #[must_use]
    pub fn on(self, ladder: Ladder) -> Self {
        match (self, ladder) {
            (Self::Steps, Ladder::Explainer) => Self::ExplainerSteps,
            (Self::Steps, Ladder::Player) => Self::PlayerSteps,
            _ => self,
        }
    }

    /// The field that it fills.
    pub(crate) fn field(self) -> &'static str {
        match self {
            Self::ExplainerSteps | Self::PlayerSteps => Self::Steps.name(),
            _ => self.name(),
        }
    }

    /// The extras of a stored entry, which `has` fields by these names.
    pub(super) fn found(has: impl Fn(&str) -> bool) -> Vec<Self> {
        let ladder = if has("ladder") { Ladder::Player } else { Ladder::Explainer };
        let found = Self::FIELDS.into_iter().filter(|extra| has(extra.name()));
        found.map(|extra| extra.on(ladder)).collect()
    }
}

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
    /// How hard it is for a person, on request.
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
    /// What equivalent puzzles share, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) canonical: Option<String>,
    /// The ladder of `steps`, unless it is Explainer's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ladder: Option<Ladder>,
    /// The human solve, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) steps: Option<Vec<Step>>,
}

impl Grading {
    /// Fills the extras that need no further solve. [`Grading::with`] adds the others.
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
            canonical: None,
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
            self.level = Some(puzzle.level_given(self.minutes));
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
        if extras.contains(&Extra::Canonical) && self.canonical.is_none() {
            self.canonical = Some(Fingerprint::of(puzzle.givens()).to_string());
        }
        if let Some(tutor) = self.tutor_for(extras) {
            let explanation = tutor.explain(puzzle)?;
            self.ladder = Some(explanation.ladder()).filter(|&ladder| ladder != Ladder::Explainer);
            self.steps = Some(explanation.steps().to_vec());
        }
        Ok(self)
    }

    /// Words its steps again, unless that would be in the usual symbols and no language is named.
    pub(super) fn reword(
        &mut self,
        puzzle: &Puzzle,
        symbols: Symbols,
        language: Option<&Phrasebook>,
    ) {
        if self.steps.is_some() && (symbols != Symbols::default() || language.is_some()) {
            let tutor = Tutor::new().ladder(self.ladder.unwrap_or(Ladder::Explainer));
            let tutor = tutor.symbols(symbols).language(language.cloned().unwrap_or_default());
            if let Ok(solve) = tutor.explain(puzzle) {
                self.steps = Some(solve.steps().to_vec());
            }
        }
    }

    /// `None` if no steps are wanted, or those that it has are on the right ladder.
    fn tutor_for(&self, extras: &[Extra]) -> Option<Tutor> {
        let held = self.steps.as_ref().map(|_| self.ladder.unwrap_or(Ladder::Explainer));
        let is_named = |&&ladder: &&Ladder| extras.contains(&Extra::Steps.on(ladder));
        match Ladder::ALL.iter().find(is_named) {
            Some(&ladder) => (held != Some(ladder)).then(|| Tutor::new().ladder(ladder)),
            None => (held.is_none() && extras.contains(&Extra::Steps)).then(Tutor::new),
        }
    }
}
