//! A puzzle as it was read, before anything is known of it.

use serde::Deserialize;
use serde_json::Value;

use super::entry::Grading;
use super::fields::Fields;
use super::rules::check_rules;
use super::{Entry, Extra, ReadError, Report, StatedShape};
use crate::grid::{Grid, Variant};

/// A grid from an input, with its line and, if the input is JSON, all that is claimed of it.
#[derive(Clone, Debug)]
pub struct Record {
    line: u64,
    grid: Grid,
    index: Option<u64>,
    json: Option<String>,
}

#[derive(Deserialize)]
struct Identity {
    id: String,
}

impl Record {
    pub(crate) fn new(line: u64, grid: Grid) -> Self {
        Self { line, grid, index: None, json: None }
    }

    /// Looks only at the fields that say which puzzle is meant. A fault in any other is for
    /// verification to name.
    pub(super) fn from_json(line: u64, json: &str, hint: &StatedShape) -> Result<Self, ReadError> {
        let fault = |cause: String| ReadError::new(line, cause);
        let fields = Fields::parse(line, json)?;
        let (variant, regions) = (fields.get::<Variant>("variant"), fields.get("regions")?);
        let jigsaw = Option::as_ref(&regions).map(|_| Variant::Jigsaw);
        let read_as = variant.clone().ok().flatten().or(jigsaw).or(hint.variant);
        check_rules(fields.iter(), read_as).map_err(fault)?;
        let stated = StatedShape { size: fields.get("size")?, variant: variant?, regions };
        let puzzle: String =
            fields.get("puzzle")?.ok_or_else(|| fault("missing field `puzzle`".into()))?;
        let index: Value = fields.get("index")?.unwrap_or_default();
        let id: Value = fields.get("id")?.unwrap_or_default();
        let cells = puzzle.trim();
        // The id is a hash of the shape too. If it fits, the entry is complete as it stands, and
        // the user's hint is meant for other grids.
        let grid = match stated.grid(cells) {
            Ok(grid) if *hint == StatedShape::default() || id == grid.id() => Ok(grid),
            _ => stated.or(hint).grid(cells),
        };
        let grid = grid.map_err(fault)?;
        Ok(Self { index: index.as_u64(), json: Some(json.to_owned()), ..Self::new(line, grid) })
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

    /// The entry for this grid, or else the report that says why there can be none.
    ///
    /// The grid is always solved. If it came from a pack and still has its id, the grade, minutes
    /// and steps stored with it are taken on trust; whatever else is wanted is computed.
    pub fn to_entry(&self, index: u64, extras: &[Extra]) -> Result<Entry, Box<Report>> {
        let puzzle = self.grid.solve().map_err(|flaw| Report::flawed(&self.grid, &flaw))?;
        let grading = match self.stored_grading() {
            Some(stored) => Ok(stored),
            None => puzzle.grade().map(|grade| Grading::of(&grade)),
        };
        match grading.and_then(|grading| grading.with(&puzzle, extras)) {
            Ok(grading) => Ok(Entry::from_parts(index, puzzle, grading)),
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

    pub(super) fn json(&self) -> Option<&str> {
        self.json.as_deref()
    }
}
