//! A grid that has been found in a text, but not parsed yet.

use crate::grid::{Candidate, DigitSet, FieldValue, Grid, Rules, Set, Variant};
use crate::pack::{Cause, Claim, Record, StatedShape};

#[derive(Default)]
pub(super) struct GridText {
    /// One of the usual symbols for each cell, or for each place of its pencil marks.
    pub(super) cells: String,
    /// The pencil marks that a player has removed.
    pub(super) removed: Vec<Candidate>,
    /// What the text says of its shape.
    pub(super) shape: StatedShape,
    /// A jigsaw's regions that stand beside or below it, and add to whatever rules it has.
    pub(super) layout: Option<String>,
    /// The solution that stands beside it.
    pub(super) solution: Option<String>,
}

impl GridText {
    pub(super) fn new(cells: String) -> Self {
        Self { cells, ..Self::default() }
    }

    /// From each cell's digit, with 0 for a blank.
    pub(super) fn of_digits(
        digits: impl Iterator<Item = usize>,
        variant: Option<Rules>,
        regions: Option<String>,
    ) -> Self {
        let symbol =
            |digit: usize| b".123456789ABCDEFGHIJKLMNOP".get(digit).map_or('#', |&s| char::from(s));
        let cells: String = digits.map(symbol).collect();
        let fields =
            regions.map(|text| (Variant::Jigsaw, FieldValue::Labels(text))).into_iter().collect();
        let shape = StatedShape { size: Some(cells.len().isqrt()), variant: None, fields };
        Self {
            cells,
            shape: variant.into_iter().fold(shape, StatedShape::under),
            ..Self::default()
        }
    }

    /// With no givens.
    pub(super) fn blank(size: usize, variant: Option<Rules>, regions: Option<String>) -> Self {
        Self::of_digits(std::iter::repeat_n(0, size * size), variant, regions)
    }

    pub(super) fn with_cages(mut self, cages: FieldValue) -> Self {
        self.shape.state(Variant::Killer, cages);
        self.shape.variant = self.shape.variant.map(|rules| rules + Variant::Killer);
        self
    }

    /// `otherwise` is the shape as far as the text does not state it.
    pub(super) fn grid(&self, otherwise: StatedShape) -> Result<Grid, Cause> {
        let mut shape = StatedShape { fields: otherwise.fields.clone(), ..self.shape };
        self.shape.fields.iter().for_each(|(&rule, value)| shape.state(rule, value.clone()));
        let mut shape = shape.or(&otherwise);
        if let Some(layout) = &self.layout {
            shape.variant = Some(shape.read_as() + Variant::Jigsaw);
            if shape.fields.insert(Variant::Jigsaw, FieldValue::Labels(layout.clone())).is_some() {
                return Err("this grid has two sets of regions".into());
            }
        }
        let grid = shape.grid(&self.cells)?;
        if self.removed.is_empty() {
            return Ok(grid);
        }
        Ok(grid.marked(|cell| {
            let removed = self.removed.iter().filter(|mark| mark.cell == cell);
            grid.allowed(cell) - DigitSet::of(removed.map(|mark| mark.digit))
        }))
    }

    pub(super) fn record(self, line: u64, otherwise: StatedShape) -> Result<Record, Cause> {
        let grid = self.grid(otherwise)?;
        let solution = self.solution.map(|cells| Claim::solution(Ok(cells)));
        Ok(Record::new(line, grid).claiming(solution.into_iter().collect()))
    }
}
