//! Building a profile, in code or from text.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::setting::{parse_size, plain_text, rows};
use super::{Cycle, Profile, Request, RequestError, Setting, difficulty, wish};
use crate::grade::{Difficulty, Rating, Technique};
use crate::grid::{Grid, Pattern, Rules, Symbols, Symmetry, UnknownName};

/// Fields that are only for the people who read a file.
const REMARKS: [&str; 2] = ["name", "description"];

impl Profile {
    /// No settings, which resolves to medium classic 9x9 puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the ratings and clue range of a built-in profile, unless they are set otherwise.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        self.difficulties(&[difficulty])
    }

    /// A cycle: puzzle `i` has the difficulty at `i` modulo the length.
    pub fn difficulties(self, cycle: &[Difficulty]) -> Self {
        Self { difficulty: Cycle::new(cycle), ..self }
    }

    /// A [level](crate::Puzzle::level) from 1 to 7, or 8 for classic 9x9. It supplies the toolkit,
    /// and for classic 9x9 the minutes and the clue range, unless they are set otherwise.
    pub fn level(self, level: u8) -> Self {
        self.levels(&[level])
    }

    /// A cycle: puzzle `i` has the level at `i` modulo the length.
    pub fn levels(self, cycle: &[u8]) -> Self {
        Self { level: Cycle::new(cycle), ..self }
    }

    /// The player's ladder up to this technique solves the puzzle, and the ladder below it does not.
    pub fn needs(self, technique: Technique) -> Self {
        Self { needs: Some(technique), ..self }
    }

    /// The first [toolkit](Technique::toolkit) that solves the puzzle is one of these.
    pub fn toolkit(self, levels: RangeInclusive<u8>) -> Self {
        Self { toolkit: Some(levels.into()), ..self }
    }

    /// At least so many times, the next digit cannot be reached without the lowest of those
    /// toolkits or a higher one.
    pub fn toolkit_steps(self, least: usize) -> Self {
        Self { toolkit_steps: Some(least), ..self }
    }

    /// The band of ratings.
    pub fn rating(self, band: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(band.into()), ..self }
    }

    /// The number of givens.
    pub fn clues(self, range: RangeInclusive<usize>) -> Self {
        Self { clues: Some(range.into()), ..self }
    }

    /// The cells on which the givens stand. It replaces the symmetry and the number of givens, and
    /// supplies the size.
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Every puzzle has the digits of this grid among its clues. It supplies the size, but no rules.
    pub fn givens(self, givens: &Grid) -> Self {
        Self { givens: Some(givens.into()), ..self }
    }

    /// Every solution has the digits of this grid: a few, or all. It supplies the size, but no rules.
    pub fn solution(self, digits: &Grid) -> Self {
        Self { solution: Some(digits.into()), ..self }
    }

    /// The symmetry of the givens; by default a half turn, or none where that cannot be had.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// No clue (with a symmetry, no orbit of clues) can go without losing uniqueness.
    pub fn minimal(self) -> Self {
        Self { minimal: Some(true), ..self }
    }

    /// The graded solve uses each of these. With no difficulty or rating, the highest on the
    /// ladder is also its hardest step.
    pub fn require(self, techniques: &[Technique]) -> Self {
        Self { require: Some(techniques.to_vec()), ..self }
    }

    /// The graded solve uses none of these. With a level, a toolkit or [`needs`](Self::needs),
    /// neither does the solve on the player's ladder.
    pub fn forbid(self, techniques: &[Technique]) -> Self {
        Self { forbid: Some(techniques.to_vec()), ..self }
    }

    /// The estimated solving time, for classic 9x9.
    pub fn minutes(self, range: RangeInclusive<f64>) -> Self {
        Self { minutes: Some(range.into()), ..self }
    }

    /// One of the [sizes](crate::Variant::sizes) that the rules come in.
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// A [`Variant`](crate::Variant), or several as [`Rules`]. Each jigsaw gets regions of its own.
    pub fn variant(self, rules: impl Into<Rules>) -> Self {
        Self { variant: Some(rules.into()), ..self }
    }

    /// The number of cells in each of a killer's cages.
    pub fn cage_size(self, range: RangeInclusive<usize>) -> Self {
        Self { cage_size: Some(range.into()), ..self }
    }

    /// These settings, with those of `other` in their place wherever it has any.
    pub fn overridden_by(mut self, other: Self) -> Self {
        if other.difficulty.is_some() {
            (self.rating, self.clues) = (None, None);
        }
        if other.level.is_some() && self.level.is_some() {
            (self.toolkit, self.toolkit_steps) = (None, None);
            (self.minutes, self.clues) = (None, None);
        }
        if other.difficulty.is_some() || other.rating.is_some() || other.require.is_some() {
            self.hardest = None;
        }
        if other.symmetry.is_some() || other.clues.is_some() {
            self.pattern = None;
        }
        other.or(self)
    }

    /// Fills in the defaults, and refuses settings that no puzzle can meet. A default gives way
    /// where it would make the request fail.
    pub fn resolve(&self) -> Result<Request, RequestError> {
        self.with_defaults_that_stand()
    }

    /// Reads a profile file. A misspelt field is an error that suggests the right one.
    ///
    /// ```
    /// let profile = sudokusmith::Profile::from_json(r#"{"rating": "3.0-4.2", "clues": 28}"#)?;
    /// assert_eq!(profile.resolve()?.clues(), Some(28..=28));
    /// # Ok::<(), sudokusmith::RequestError>(())
    /// ```
    pub fn from_json(json: &str) -> Result<Self, RequestError> {
        Self::from_json_in(json, &Symbols::default())
    }

    /// The same for a file whose `givens` and `solution` are written in these symbols.
    pub fn from_json_in(json: &str, symbols: &Symbols) -> Result<Self, RequestError> {
        let mut fields: Map<_, _> = serde_json::from_str(json).map_err(RequestError::unreadable)?;
        for name in wish::FIELDS {
            if let Some(grid) = fields.get_mut(name).filter(|grid| !grid.is_null()) {
                *grid = symbols.to_usual(&rows(grid)).into();
            }
        }
        Self::from_fields(&fields)
    }

    /// Sets one field from text, such as `"rating"` to `"2.6-4.1"` or `"require"` to
    /// `"x-wing,naked-pair"`. Both `"difficulty"` and `"level"` take levels and bands alike.
    pub fn set(self, field: &str, value: &str) -> Result<Self, RequestError> {
        self.set_value(field, &value.into())
    }

    pub(super) fn from_fields(fields: &Map<String, Value>) -> Result<Self, RequestError> {
        fields.iter().try_fold(Self::new(), |profile, (field, value)| {
            match difficulty::FIELDS.contains(&field.as_str()) && !value.is_null() {
                true => profile.and_difficulty_value(value),
                false => profile.set_value(field, value),
            }
        })
    }

    fn set_value(mut self, field: &str, value: &Value) -> Result<Self, RequestError> {
        let known: Vec<&str> =
            REMARKS.into_iter().chain(Setting::ALL.iter().map(Setting::name)).collect();
        // Flags join words with a hyphen.
        let name = field.replace('-', "_");
        if !known.contains(&name.as_str()) {
            return Err(RequestError::unreadable(UnknownName::new("field", field, &known)));
        }
        match name.as_str() {
            _ if value.is_null() => {}
            name if difficulty::FIELDS.contains(&name) => {
                self = Self::of_difficulty(value)?.or(self)
            }
            "size" => self.size = Some(parse_size(&plain_text(value))?),
            name => self.read(name, value)?,
        }
        Ok(self)
    }
}
