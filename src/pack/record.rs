//! A puzzle as it was read, before anything is known of it.

use serde::Deserialize;
use serde_json::Value;

use super::alphabet::Alphabet;
use super::error::Cause;
use super::fields::Fields;
use super::givens::add_marks;
use super::grading::Grading;
use super::hardness::Scale;
use super::unread::check_rules;
use super::{Entry, Extra, ReadError, Report, StatedShape, shape_fields};
use crate::generate::Date;
use crate::grid::{Grid, MAX_SIZE, Rules, Shape};

/// A grid from an input, with its line and all that the input claims of it.
#[derive(Clone, Debug)]
pub struct Record {
    line: u64,
    grid: Grid,
    index: Option<u64>,
    date: Option<Date>,
    /// The whole object, if it is in our own JSON.
    json: Option<String>,
    extras: Vec<Extra>,
    pub(super) pack_scale: Option<Scale>,
    /// What a table or an ipuz file says of it.
    claims: Vec<Claim>,
}

/// One thing that a table or an ipuz file says of a puzzle, under the name that our JSON has for it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "formats"), expect(dead_code, reason = "only other formats make these"))]
pub(crate) enum Claim {
    Field(&'static str, String),
    /// The reader has already found it faulty, for this reason.
    Faulty(String),
}

#[cfg(feature = "formats")]
impl Claim {
    pub(crate) fn solution(cells: Result<String, Cause>) -> Self {
        match cells {
            Ok(cells) => Self::Field("solution", cells),
            Err(cause) => Self::Faulty(format!("`solution` cannot be read: {}", cause.text)),
        }
    }
}

/// What the user knows of an input that it may not say itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hints {
    pub(crate) shape: StatedShape,
    pub(crate) alphabet: Alphabet,
    /// Whether the input is a player's position, and not a puzzle.
    pub(crate) is_position: bool,
}

#[derive(Deserialize)]
struct Identity {
    id: String,
}

impl Record {
    pub(crate) fn new(line: u64, grid: Grid) -> Self {
        Self {
            line,
            grid,
            index: None,
            date: None,
            json: None,
            extras: Vec::new(),
            pack_scale: None,
            claims: Vec::new(),
        }
    }

    #[cfg(feature = "formats")]
    pub(crate) fn claiming(self, claims: Vec<Claim>) -> Self {
        let date = claims.iter().find_map(|claim| match claim {
            Claim::Field("date", text) => text.parse().ok(),
            _ => None,
        });
        let has_level = claims.iter().any(|claim| matches!(claim, Claim::Field("level", _)));
        Self { claims, date, extras: Vec::from_iter(has_level.then_some(Extra::Level)), ..self }
    }

    /// Looks only at the fields that say which puzzle is meant. A fault in any other is for
    /// verification to name.
    pub(super) fn from_json(line: u64, json: &str, hints: &Hints) -> Result<Self, ReadError> {
        let fault = |cause: Cause| cause.at(line);
        let fields = Fields::parse(line, json)?;
        let (stated, taken) = shape_fields::read(line, &fields, &hints.shape)?;
        let hinted = stated.clone().or(&hints.shape);
        let is_ours = fields.has("hardest") || (fields.has("status") && fields.has("message"));
        let grid = Self::grid_in(line, &fields, [&stated, &hinted], hints, is_ours);
        // An unknown rule is named first, since it may be why the grid could not be read.
        let unread = fields.iter().filter(|(name, _)| *name != "puzzle" && !taken.contains(name));
        check_rules(unread, hinted.read_as(), grid.as_ref().ok()).map_err(fault)?;
        let index: Value = fields.get("index")?.unwrap_or_default();
        Ok(Self {
            index: index.as_u64(),
            json: Some(json.to_owned()),
            // Another tool's `date` is not carried over.
            date: fields.get("date").ok().flatten().filter(|_| is_ours),
            extras: Extra::found(|name| fields.has(name)),
            ..Self::new(line, grid?)
        })
    }

    /// `hinted` is the `stated` shape with the user's hints in its gaps.
    fn grid_in(
        line: u64,
        fields: &Fields,
        [stated, hinted]: [&StatedShape; 2],
        hints: &Hints,
        is_ours: bool,
    ) -> Result<Grid, ReadError> {
        let fault = |cause: Cause| cause.at(line);
        fields.get::<Rules>("variant")?;
        let puzzle: Option<String> = fields.get("puzzle")?;
        let mut marks = fields.get::<Value>("marks")?.and_then(|m| m.as_str().map(str::to_owned));
        let puzzle = puzzle.or_else(|| marks.take());
        let blanks =
            || ".".repeat(hinted.size.unwrap_or(Shape::CLASSIC.size()).min(MAX_SIZE).pow(2));
        let puzzle = puzzle.or_else(|| stated.has_lists().then(blanks));
        let puzzle = puzzle.ok_or_else(|| fault("missing field `puzzle`".into()))?;
        let marked = |grid| add_marks(grid, marks.as_deref());
        let id: Value = fields.get("id")?.unwrap_or_default();
        let grid = match stated.grid(&puzzle).and_then(marked) {
            // The id is a hash of the shape too. If it fits, the entry is complete as it stands,
            // and the user's hints are meant for other grids.
            Ok(grid) if *hints == Hints::default() || id == grid.id() => Ok(grid),
            _ if is_ours => hinted.grid(puzzle.trim()).and_then(marked),
            _ => hints.alphabet.cells(&puzzle).and_then(|cells| marked(hinted.grid(&cells)?)),
        };
        grid.map_err(fault)
    }

    /// The line of the input on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The givens.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The `index` that it has in a pack or in JSON Lines.
    pub fn index(&self) -> Option<u64> {
        self.index
    }

    /// Whether it stands in a pack that was generated by bands or ratings, so that a band is its label.
    pub fn is_by_band(&self) -> bool {
        self.scale() == Some(Scale::Bands)
    }

    pub(super) fn scale(&self) -> Option<Scale> {
        match (self.pack_scale, self.extras.contains(&Extra::Level)) {
            (Some(Scale::Bands), _) | (Some(Scale::Levels), false) => Some(Scale::Bands),
            (_, has_level) => has_level.then_some(Scale::Levels),
        }
    }

    /// The entry for this grid, or else the report that says why there can be none.
    ///
    /// The grid is always solved. If it came from a pack and still has its id, the grade and the
    /// extra fields stored with it are taken on trust; whatever else is wanted is computed.
    pub fn to_entry(&self, index: u64, extras: &[Extra]) -> Result<Entry, Box<Report>> {
        let puzzle = self.grid.solve().map_err(|flaw| Report::flawed(&self.grid, &flaw))?;
        // A table's grade is not taken on trust, but its puzzles keep their scale.
        let extras = &[extras, if self.json.is_none() { &self.extras } else { &[] }].concat();
        let grading = match self.stored_grading() {
            Some(stored) => Ok(stored),
            None => puzzle.grade().map(|grade| Grading::of(&grade, extras)),
        };
        match grading.and_then(|grading| grading.with(&puzzle, extras)) {
            Ok(grading) => Ok(Entry::from_parts(index, puzzle, grading)
                .dated(self.date)
                .asked_on(self.scale())),
            Err(limit) => Err(Report::solved(puzzle).stopped_by(&limit).into()),
        }
    }

    fn stored_grading(&self) -> Option<Grading> {
        let json = self.json()?;
        let Identity { id } = serde_json::from_str(json).ok()?;
        serde_json::from_str(json).ok().filter(|_| id == self.grid.id())
    }

    /// Whether it is meant as an entry of a pack, and not as a bare grid or a report.
    pub(super) fn is_entry(&self) -> bool {
        let fields = self.json().and_then(|json| serde_json::from_str(json).ok());
        fields.is_some_and(|fields: Value| fields.get("status").is_none())
    }

    /// Whether it has that field. `None` if it need not: it has no index, or it is of another shape
    /// than classic 9x9, which has no minutes and may be stored without a level.
    pub(super) fn has(&self, extra: Extra) -> Option<bool> {
        let is_due =
            !matches!(extra, Extra::Minutes | Extra::Level) || self.grid.shape().is_classic_9x9();
        let is_there = self.extras.iter().any(|own| own.field() == extra.field());
        (self.index.is_some() && (is_due || is_there)).then_some(is_there)
    }

    /// The extra fields that it has in our own JSON, or the level in our own table.
    pub fn extras(&self) -> &[Extra] {
        &self.extras
    }

    pub(super) fn date(&self) -> Option<Date> {
        self.date
    }

    pub(super) fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub(super) fn json(&self) -> Option<&str> {
        self.json.as_deref()
    }
}
