//! The fields that say which puzzle is meant, and their way to and from a [`Grid`].

use serde::{Deserialize, Serialize};

use super::alphabet::{BLANKS, check_letters, check_zeros};
use super::error::Cause;
use super::places;
use crate::grid::{Cage, Grid, Rules, Shape, ShapeError, Variant};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Givens {
    /// The givens in reading order: `.` for a blank, `1` to `9`, then `A` to `G`.
    puzzle: String,
    /// The pencil marks that it starts from, if it has its own: for each cell, a place for each
    /// digit, with the digit or `.`.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<String>,
    #[serde(flatten)]
    shape: StatedShape,
}

impl Givens {
    pub(super) fn of(grid: &Grid) -> Self {
        let shape = grid.shape();
        let stated = (!shape.is_classic_9x9()).then(|| StatedShape {
            size: Some(shape.size()),
            variant: Some(shape.rules()),
            regions: shape.regions(),
            cages: shape.cages().to_vec(),
        });
        Self { puzzle: grid.to_string(), marks: grid.marks(), shape: stated.unwrap_or_default() }
    }
}

/// A JSON object with the fields of a pack that say which grid is meant, and no others.
pub fn givens_json(grid: &Grid) -> String {
    serde_json::to_string(&Givens::of(grid)).expect("every key is text")
}

/// As much of a shape as an input or its user has stated.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StatedShape {
    /// The number of rows. Left out, with `variant`, for a classic 9x9 grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) size: Option<usize>,
    /// The rules beside rows and columns, with `+` between them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) variant: Option<Rules>,
    /// A jigsaw's regions in reading order, one symbol a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) regions: Option<String>,
    /// A killer's cages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cages: Vec<Cage>,
}

impl StatedShape {
    /// Fills the gaps in this statement from the user's.
    pub(crate) fn or(self, hint: &Self) -> Self {
        // The user's rules for other grids do not concern a jigsaw.
        let fits = |rules: &Rules| self.regions.is_none() || rules.has(Variant::Jigsaw);
        let variant =
            self.variant.or(hint.variant.filter(fits).map(|rules| self.with_implied(rules)));
        Self { size: self.size.or(hint.size), variant, ..self }
    }

    /// The rules that are stated, or else implied by regions and cages.
    pub(crate) fn read_as(&self) -> Rules {
        self.variant.unwrap_or_else(|| self.with_implied(Rules::CLASSIC))
    }

    fn with_implied(&self, rules: Rules) -> Rules {
        let rules = if self.regions.is_some() { rules + Variant::Jigsaw } else { rules };
        if self.cages.is_empty() { rules } else { rules + Variant::Killer }
    }

    /// `size` is for a grid whose regions do not tell.
    fn shape(&self, size: usize) -> Result<Shape, ShapeError> {
        let houses = match &self.regions {
            Some(regions) => Shape::jigsaw(regions)?,
            None => {
                Shape::check_size(size, self.read_as()).and(Shape::new(size, Variant::Classic))?
            }
        };
        let caged = if self.cages.is_empty() { houses } else { houses.with_cages(&self.cages)? };
        caged.with(self.read_as())
    }

    /// Reads one symbol a cell, or the places of pencil marks. What is not stated is classic, of
    /// the size that the text implies.
    pub(crate) fn grid(&self, cells: &str) -> Result<Grid, Cause> {
        let count = cells.chars().count();
        let regions_size = self.regions.as_ref().map(|regions| regions.chars().count().isqrt());
        let marked_size = places::marked_size(cells, self.size.or(regions_size));
        let implied = marked_size.or(is_cell_count(count).then(|| count.isqrt()));
        let (stated, needed) = (self.read_as(), self.with_implied(self.read_as()));
        if stated != needed {
            let has_regions = stated.has(Variant::Jigsaw) != needed.has(Variant::Jigsaw);
            let part = if has_regions { "regions" } else { "cages" };
            return Err(format!("a {stated} grid has no {part}; with them it is {needed}").into());
        }
        let shape = self.shape(self.size.or(implied).unwrap_or(Shape::CLASSIC.size()))?;
        if let Some(size) = self.size.filter(|&size| size != shape.size()) {
            return Err(format!("the size is {size}, but the regions make a {shape}").into());
        }
        if marked_size.is_some() {
            return places::read_alone(cells, &shape);
        }
        // Beside other blanks, a `?` is more likely a digit that was lost or illegible.
        let dotted =
            (cells.contains('?') && !cells.contains(BLANKS)).then(|| cells.replace('?', "."));
        let grid = Grid::parse(dotted.as_deref().unwrap_or(cells), &shape);
        if count == shape.cell_count() {
            grid.as_ref().map_or_else(|_| check_letters(cells, shape.size()), |_| Ok(()))?;
            check_zeros(cells, shape.size())?;
        }
        Ok(grid?)
    }
}

/// Whether some grid has that many cells.
pub(crate) fn is_cell_count(count: usize) -> bool {
    Variant::Classic.sizes().iter().any(|size| size * size == count)
}
