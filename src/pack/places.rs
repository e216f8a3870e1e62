//! Pencil marks as one text with a place for each digit of each cell: 729 for a 9x9 grid.

use super::error::Cause;
use crate::grid::{Cell, Digit, Grid, Set, Shape, Variant, parse_places};

/// The size of the grid whose marks have that many places.
#[cfg(feature = "formats")]
pub(crate) fn size_for_places(count: usize) -> Option<usize> {
    Variant::Classic.sizes().iter().copied().find(|size| size.pow(3) == count)
}

/// The size of the grid, if the text is meant as its marks, even with a few places lost or added.
pub(super) fn marked_size(text: &str, stated: Option<usize>) -> Option<usize> {
    let count = text.chars().count();
    let is_near = |size: &usize| count.abs_diff(size.pow(3)) <= size.pow(2) / 2;
    match Variant::Classic.sizes().iter().copied().find(is_near)? {
        // An 8x8 grid has 64 cells too, but would repeat a digit in a column if it looked so.
        4 => stated.map_or_else(|| has_every_small_cell(text), |size| size == 4).then_some(4),
        size => Some(size),
    }
}

fn has_every_small_cell(text: &str) -> bool {
    let in_place = |(&mark, digit): (&u8, u8)| mark == digit || matches!(mark, b'.' | b'0');
    let is_marked = |cell: &[u8]| {
        cell.iter().zip(*b"1234").all(in_place) && cell.iter().any(|&mark| mark > b'0')
    };
    text.len() == 64 && text.as_bytes().chunks(4).all(is_marked)
}

/// Reads a grid of marks alone. Puzzles that lost the line breaks between them may have just as
/// many characters, but their digits do not rise within each cell's places.
pub(super) fn read_alone(text: &str, shape: &Shape) -> Result<Grid, Cause> {
    let (grid, size) = (Grid::parse_marks(text, shape)?, shape.size());
    let rises = |cell: &[u8]| {
        let digits = cell.iter().filter_map(|&mark| Digit::from_symbol(mark.into()));
        digits.is_sorted_by(|one, next| one.index() < next.index())
    };
    match text.as_bytes().chunks(size).position(|cell| !rises(cell)) {
        None => Ok(grid),
        Some(index) => {
            let (count, cell) = (text.len(), Cell::new(index).square(size));
            Err(format!("{count} places for marks, but those of {cell} are out of order").into())
        }
    }
}

/// Adds the field `marks` to the grid in `puzzle`. Other tools may mean a score by that name, so a
/// text that is no longer than the puzzle is passed over.
pub(super) fn add(grid: Grid, text: Option<&str>) -> Result<Grid, Cause> {
    let is_marks = |text: &&str| text.len() > grid.shape().area() && !text.contains(' ');
    let Some(text) = text.filter(is_marks) else { return Ok(grid) };
    let marks = parse_places(text, grid.shape()).map_err(|error| format!("`marks`: {error}"))?;
    match grid.entries().find(|entry| !marks[entry.cell.index()].contains(entry.digit)) {
        None => Ok(grid.marked(|cell| marks[cell.index()])),
        Some(entry) => {
            let cell = entry.cell.square(grid.shape().size());
            Err(format!("`marks` lacks the digit that `puzzle` has in {cell}").into())
        }
    }
}
