//! Grids of pencil marks as forums show them: a group of digits for each cell, framed or bare.

use super::forum::without_tags;
use super::grid_text::GridText;
use super::lines::Lines;
use super::marks_row::{MarksRow, Notation, may_be_row};
use crate::grid::{DigitSet, MAX_SIZE, Set, Variant};
use crate::pack::{Alphabet, ReadError, is_space};

/// Enough for the largest grid, with a frame and blank lines between its rows.
const MAX_LINES: usize = 4 * MAX_SIZE;

/// A row or its fault, with the number of lines by which it follows the first.
type Row = (usize, Result<MarksRow, String>);

/// The grid of marks that starts with `first`, if one does. Its other rows are taken from `lines`.
pub(super) fn read(
    first: &str,
    lines: &mut Lines,
    alphabet: &Alphabet,
) -> Option<Result<GridText, ReadError>> {
    if !may_be_row(first, alphabet) || is_filler(first) {
        return None;
    }
    let (size, rows) = Variant::Classic.sizes().iter().find_map(|&size| {
        let notation = Notation { size, alphabet };
        let rows = rows_from(notation.row(first).ok()?, lines, notation);
        let sound = rows.iter().filter_map(|(_, row)| row.as_ref().ok());
        let are_marks = sound.clone().count() * 2 > size && sound.clone().any(|r| r.shows_marks);
        // A commented-out grid is no grid.
        let is_uncommented = |(offset, row): &Row| {
            row.is_ok() && lines.peek(offset - 1).is_some_and(|line| !line.starts_with(['#', '%']))
        };
        (are_marks && rows[1..].iter().any(is_uncommented)).then_some((size, rows))
    })?;
    Some(assemble(rows, size, lines))
}

fn rows_from(first: MarksRow, lines: &mut Lines, notation: Notation) -> Vec<Row> {
    let size = notation.size;
    let numbers = DigitSet::lowest(size).iter().map(DigitSet::single);
    // A line that numbers the columns looks like a row, but then there is just one too many.
    let wanted = if numbers.eq(first.cells.iter().copied()) { size + 2 } else { size };
    let mut rows = vec![(0, Ok(first))];
    for offset in 1..MAX_LINES {
        let Some(line) = (rows.len() < wanted).then(|| lines.peek(offset - 1)).flatten() else {
            break;
        };
        let line = without_tags(line);
        if !is_filler(&line) {
            rows.push((offset, notation.row(&line)));
        }
    }
    let is_row = |index: usize| rows.get(index).is_some_and(|(_, row)| row.is_ok());
    if is_row(size) && !is_row(size + 1) {
        drop(rows.remove(0));
    }
    rows.truncate(size);
    rows
}

/// A frame, a blank line or a comment. A row may start with `#` too, but then it points at a cell.
fn is_filler(line: &str) -> bool {
    let line = line.trim_start_matches(is_space);
    let remark = ["#", "%", "//"].iter().find_map(|sign| line.strip_prefix(sign));
    !line.contains(char::is_alphanumeric)
        || remark.is_some_and(|text| !text.starts_with(char::is_numeric))
}

fn assemble(rows: Vec<Row>, size: usize, lines: &mut Lines) -> Result<GridText, ReadError> {
    let (mut places, count, last) = (String::new(), rows.len(), rows[rows.len() - 1].0);
    for (offset, row) in rows {
        let row = row.map_err(|cause| ReadError::new(lines.number + offset as u64, cause))?;
        for marks in row.cells {
            let digits = DigitSet::lowest(size).iter();
            places.extend(digits.map(|d| if marks.contains(d) { d.symbol() } else { '.' }));
        }
    }
    if count < size {
        return Err(lines.error(format!("{count} rows of pencil marks, but the grid needs {size}")));
    }
    lines.skip(last);
    let mut grid = GridText::new(places);
    grid.shape.size = Some(size);
    Ok(grid)
}
