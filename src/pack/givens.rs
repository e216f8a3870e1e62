//! The fields that say which puzzle is meant, and their way to and from a [`Grid`].

use std::collections::BTreeMap;

use serde::Serialize;

use super::alphabet::{BLANKS, check_letters, check_zeros};
use super::error::Cause;
use crate::grid::{
    Cell, Digit, FieldValue, Grid, Rules, SIZES, Set, Shape, ShapeError, Variant, parse_places,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Givens {
    /// The givens in reading order: `.` for a blank, `1` to `9`, then `A` to `P`, and `#` for a gap.
    puzzle: String,
    /// The pencil marks that it starts from, if it has its own: for each cell, a place for each
    /// digit, with the digit or `.`.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<String>,
    /// Left out for a classic 9x9 grid.
    #[serde(flatten)]
    shape: Option<Shape>,
}

impl Givens {
    pub(super) fn of(grid: &Grid) -> Self {
        let shape = (!grid.shape().is_classic_9x9()).then(|| grid.shape().clone());
        Self { puzzle: grid.to_string(), marks: grid.marks(), shape }
    }
}

/// A JSON object with the fields of a pack that say which grid is meant, and no others.
pub fn givens_json(grid: &Grid) -> String {
    serde_json::to_string(&Givens::of(grid)).expect("every key is text")
}

/// As much of a shape as an input or its user has stated.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StatedShape {
    pub(crate) size: Option<usize>,
    pub(crate) variant: Option<Rules>,
    /// What the fields of some rules hold.
    pub(crate) fields: BTreeMap<Variant, FieldValue>,
}

impl StatedShape {
    /// Notes what a rule's field holds. A list goes on from any earlier one, and says nothing if it
    /// is empty.
    pub(crate) fn state(&mut self, rule: Variant, value: FieldValue) {
        match (self.fields.get_mut(&rule), value) {
            (_, FieldValue::List(items)) if items.is_empty() => {}
            (Some(FieldValue::List(earlier)), FieldValue::List(items)) => earlier.extend(items),
            (_, value) => drop(self.fields.insert(rule, value)),
        }
    }

    /// Whether it has constraints that can carry a puzzle without givens.
    pub(crate) fn has_lists(&self) -> bool {
        self.fields.values().any(|value| matches!(value, FieldValue::List(_)))
    }

    /// The rule whose labels cut up the grid, with those labels.
    fn labels(&self) -> Option<(Variant, &str)> {
        self.fields.iter().find_map(|(&rule, value)| match value {
            FieldValue::Labels(text) => Some((rule, text.as_str())),
            FieldValue::List(_) => None,
        })
    }

    /// Fills the gaps in this statement from the user's.
    pub(crate) fn or(self, hint: &Self) -> Self {
        // The user's rules for grids with plain boxes do not concern one with others.
        let fits = |rules: &Rules| self.labels().is_none_or(|(rule, _)| rules.has(rule));
        let variant =
            self.variant.or(hint.variant.filter(fits).map(|rules| self.with_implied(rules)));
        Self { size: self.size.or(hint.size), variant, ..self }
    }

    /// States these rules, and those that its fields imply.
    #[cfg(feature = "formats")]
    pub(crate) fn under(self, rules: Rules) -> Self {
        Self { variant: Some(self.with_implied(rules)), ..self }
    }

    /// The rules that are stated, or else implied by their fields.
    pub(crate) fn read_as(&self) -> Rules {
        self.variant.unwrap_or_else(|| self.with_implied(Rules::CLASSIC))
    }

    fn with_implied(&self, rules: Rules) -> Rules {
        let implied =
            self.fields.iter().flat_map(|(&rule, value)| value.rules(rule, rules).variants());
        implied.fold(rules, |rules, rule| rules + rule)
    }

    /// `size` is for a grid whose labels do not tell.
    fn shape(&self, size: usize) -> Result<Shape, ShapeError> {
        let size = self.labels().map_or(Ok(size), |(rule, text)| rule.size_of_labels(text))?;
        Shape::check_size(size, self.read_as())?;
        let mut shape = Shape::plain(size);
        for (&rule, value) in &self.fields {
            shape = shape.with_field(rule, value, self.read_as())?;
        }
        shape.with(self.read_as())
    }

    /// Reads one symbol a cell, or the places of pencil marks. What is not stated is classic, of
    /// the size that the text implies.
    pub(crate) fn grid(&self, cells: &str) -> Result<Grid, Cause> {
        let count = cells.chars().count();
        // The length tells a board with gaps, in cells or in the places of nine marks for each.
        let is_open = self.read_as() == Rules::CLASSIC;
        let gapped = || {
            Shape::with_gaps(count)
                .or_else(|| Shape::with_gaps(count.is_multiple_of(9).then_some(count / 9)?))
        };
        if let Some(shape) = is_open.then(gapped).flatten() {
            return Self { variant: Some(shape.rules()), ..self.clone() }.grid(cells);
        }
        let labels_size = self.labels().map(|(_, text)| text.chars().count().isqrt());
        let own_board = self.read_as().with_own_board().map(|rule| rule.sizes()[0]);
        let marked_size = match own_board {
            Some(size) => (count > 2 * self.read_as().extent(size).side.pow(2)).then_some(size),
            None => marked_size(cells, self.size.or(labels_size)),
        };
        // Without regions, the cells of a size that has no boxes are more likely a damaged grid.
        let is_square = is_cell_count(count) && Variant::Classic.sizes().contains(&count.isqrt());
        let implied = own_board.or(marked_size).or(is_square.then(|| count.isqrt()));
        let (stated, needed) = (self.read_as(), self.with_implied(self.read_as()));
        if let Some(rule) =
            needed.variants().find(|&rule| !stated.has(rule) && rule != Variant::Classic)
        {
            let part = match rule.rule().field().filter(|_| rule.kinds().is_empty()) {
                Some(field) => field.name.into(),
                None => format!("constraints of {}", rule.with_article()),
            };
            return Err(format!("a {stated} grid has no {part}; with them it is {needed}").into());
        }
        let shape = self.shape(self.size.or(implied).unwrap_or(Shape::CLASSIC.size()))?;
        if let Some(size) = self.size.filter(|&size| size != shape.size()) {
            let noun = self.labels().map_or("cell", |(rule, _)| rule.noun());
            return Err(format!("the size is {size}, but the {noun}s make a {shape}").into());
        }
        if marked_size.is_some() {
            return grid_of_marks(cells, &shape);
        }
        // Beside other blanks, a `?` is more likely a digit that was lost or illegible.
        let dotted =
            (cells.contains('?') && !cells.contains(BLANKS)).then(|| cells.replace('?', "."));
        let grid = Grid::parse(dotted.as_deref().unwrap_or(cells), &shape);
        if count == shape.area() {
            grid.as_ref().map_or_else(|_| check_letters(cells, shape.size()), |_| Ok(()))?;
            check_zeros(cells, shape.size())?;
        }
        Ok(grid?)
    }
}

/// Whether some grid has that many cells.
pub(crate) fn is_cell_count(count: usize) -> bool {
    SIZES.iter().any(|size| size * size == count)
}

/// Pencil marks are one text with a place for each digit of each cell: 729 places for a 9x9 grid.
/// This is the size of the grid that has so many.
#[cfg(feature = "formats")]
pub(crate) fn size_for_places(count: usize) -> Option<usize> {
    Variant::Classic.sizes().iter().copied().find(|size| size.pow(3) == count)
}

/// The size of the grid, if the text is meant as its marks, even with a few places lost or added.
fn marked_size(text: &str, stated: Option<usize>) -> Option<usize> {
    let count = text.chars().count();
    let is_near = |size: &usize| count.abs_diff(size.pow(3)) <= size.pow(2) / 2;
    match Variant::Classic.sizes().iter().copied().find(is_near)? {
        // The marks of a 4x4 grid are as long as an 8x8 grid. They have digit n only at every fourth
        // place from n, which in an 8x8 grid would repeat digits within columns.
        4 => stated.map_or_else(|| looks_like_small_marks(text), |size| size == 4).then_some(4),
        size => Some(size),
    }
}

fn looks_like_small_marks(text: &str) -> bool {
    let in_place = |(&mark, digit): (&u8, u8)| mark == digit || matches!(mark, b'.' | b'0');
    let is_marked = |cell: &[u8]| {
        cell.iter().zip(*b"1234").all(in_place) && cell.iter().any(|&mark| mark > b'0')
    };
    text.len() == 64 && text.as_bytes().chunks(4).all(is_marked)
}

/// Reads a grid of marks alone. Puzzles that lost the line breaks between them may have just as
/// many characters, but their digits do not rise within each cell's places.
fn grid_of_marks(text: &str, shape: &Shape) -> Result<Grid, Cause> {
    let (grid, size) = (Grid::parse_marks(text, shape)?, shape.size());
    let rises = |cell: &[u8]| {
        let digits = cell.iter().filter_map(|&mark| Digit::from_symbol(mark.into()));
        digits.is_sorted_by(|one, next| one.index() < next.index())
    };
    match text.as_bytes().chunks(size).position(|cell| !rises(cell)) {
        None => Ok(grid),
        Some(index) => {
            let (count, cell) = (text.len(), Cell::new(index).square(shape.side()));
            Err(format!("{count} places for marks, but those of {cell} are out of order").into())
        }
    }
}

/// Adds the field `marks` to the grid in `puzzle`. Other tools may mean a score by that name, so a
/// text that is no longer than the puzzle is passed over.
pub(super) fn add_marks(grid: Grid, text: Option<&str>) -> Result<Grid, Cause> {
    let is_marks = |text: &&str| text.len() > grid.shape().area() && !text.contains(' ');
    let Some(text) = text.filter(is_marks) else { return Ok(grid) };
    let marks = parse_places(text, grid.shape()).map_err(|error| format!("`marks`: {error}"))?;
    match grid.entries().find(|entry| !marks[entry.cell.index()].contains(entry.digit)) {
        None => Ok(grid.marked(|cell| marks[cell.index()])),
        Some(entry) => {
            let cell = entry.cell.square(grid.shape().side());
            Err(format!("`marks` lacks the digit that `puzzle` has in {cell}").into())
        }
    }
}
