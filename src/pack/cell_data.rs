//! Tells whether data of an unknown meaning points at cells, as the data of every rule does.

use serde_json::Value;

use super::givens::is_cell_count;
use crate::grid::Grid;

/// Whether a value has a label for each cell, or lists cells. The fields of an object are not looked
/// into. `grid` is the puzzle that the value stands beside, if that is known.
pub(super) fn holds_cells(value: &Value, grid: Option<&Grid>) -> bool {
    const COORDINATES: [[&str; 2]; 5] =
        [["row", "col"], ["row", "column"], ["r", "c"], ["x", "y"], ["from", "to"]];
    if let Some(labels) = labels(value, grid) {
        return !grid.is_some_and(|grid| shows_digits(&labels, grid));
    }
    match value {
        Value::String(text) => lists_cells(text),
        Value::Array(list) => {
            let items = leaves(value);
            let is_item = |item: &&Value| match item {
                Value::String(text) => lists_cells(text) || is_cell(text),
                Value::Object(fields) => holds_cells(item, grid) || fields.contains_key("sum"),
                _ => false,
            };
            let is_small = |item: &&Value| item.is_null() || item.as_f64().is_some_and(may_be_cell);
            // Such as a sign for each border, or a clue for each row.
            let is_sign = |item: &&Value| !item.is_object() && label(item).chars().count() <= 2;
            let are_numbers = items.iter().all(is_small);
            let are_signs = items.len() >= 8 && items.iter().all(is_sign);
            // In a list of lists, even such numbers may be a line or a cell's row and column.
            let is_flat = !list.iter().any(Value::is_array);
            items.iter().any(is_item)
                || ((are_numbers || are_signs)
                    && !grid.is_some_and(|it| is_flat && restates_grid(&items, it)))
        }
        Value::Object(fields) => {
            let has = |name: &str| {
                let mut own = fields.iter().filter(|(other, _)| other.eq_ignore_ascii_case(name));
                own.any(|(_, value)| value.as_f64().is_some_and(may_be_cell))
            };
            COORDINATES.iter().any(|pair| pair.iter().all(|name| has(name)))
                || has("cell")
                || fields.keys().any(|name| cell_names(name) > 0 || is_pair(name))
        }
        _ => false,
    }
}

/// The label of each cell, if the value is a picture of the grid: a text, a list, or rows of either.
pub(super) fn labels(value: &Value, grid: Option<&Grid>) -> Option<Vec<String>> {
    let fits = |count| grid.map_or(is_cell_count(count), |it| it.shape().area() == count);
    let items = leaves(value);
    if fits(items.len()) && !items.iter().any(|item| item.is_object()) {
        return Some(items.into_iter().map(label).collect());
    }
    let text: String = items.iter().map(|item| item.as_str()).collect::<Option<_>>()?;
    let marks = text.chars().filter(|&mark| !mark.is_whitespace() && !",;/|".contains(mark));
    let marks = fits(marks.clone().count()).then(|| Vec::from_iter(marks))?;
    is_picture(&marks).then(|| marks.iter().map(char::to_string).collect())
}

/// Whether these may be one symbol for each cell. A hash or a sentence of that length has many
/// different symbols, and few that are like their neighbours.
pub(crate) fn is_picture(marks: &[char]) -> bool {
    different(marks) <= marks.len().isqrt() + 1 || 3 * equal_neighbours(marks) >= marks.len()
}

/// Whether these are a jigsaw's regions, and not a grid's digits. Both use each label as often as
/// there are rows, but regions repeat a label within a row. A layout with a mistyped label still
/// counts, if most neighbours are equal, so that it is refused and not read as a grid.
pub(crate) fn is_layout<T: PartialEq>(labels: &[T]) -> bool {
    let size = labels.len().isqrt();
    if !is_cell_count(labels.len()) || labels.chunks(size).all(|row| repeats(row) == size - 1) {
        return false;
    }
    let count = |label: &T| labels.iter().filter(|&other| other == label).count();
    let is_exact = labels.iter().all(|label| count(label) == size)
        && labels.chunks(size).map(repeats).sum::<usize>() >= size;
    is_exact
        || (labels.iter().all(|label| count(label) <= size + 2)
            && 4 * equal_neighbours(labels) >= 3 * labels.len())
}

/// The same for a text. A dot shows that it is a grid with blanks.
#[cfg(feature = "formats")]
pub(crate) fn is_layout_text(text: &str) -> bool {
    !text.contains('.') && is_layout(&Vec::from_iter(text.chars()))
}

fn equal_neighbours<T: PartialEq>(labels: &[T]) -> usize {
    let size = labels.len().isqrt();
    let beside = labels.chunks(size).flat_map(|row| row.iter().zip(&row[1..]));
    beside.chain(labels.iter().zip(&labels[size..])).filter(|(one, other)| one == other).count()
}

/// Of no more items than a grid has cells.
fn different<T: PartialEq>(items: &[T]) -> usize {
    (0..items.len()).filter(|&place| !items[..place].contains(&items[place])).count()
}

fn repeats<T: PartialEq>(row: &[T]) -> usize {
    row.len() - different(row)
}

/// Whether a picture is a solution, a game under way, another form of the puzzle, or a mask of its
/// givens.
fn shows_digits(labels: &[String], grid: &Grid) -> bool {
    let size = grid.shape().size();
    let is_filled = |label: &&String| !["", "0", ".", "-", "_", "*", "-1"].contains(&&label[..]);
    let rows: Vec<Vec<&String>> =
        labels.chunks(size).map(|row| row.iter().filter(is_filled).collect()).collect();
    let (filled, clues) = (rows.concat(), grid.clues());
    let are_digits = filled.len() >= if clues == 0 { labels.len() } else { clues }
        && different(&filled) <= size
        && rows.iter().map(|row| repeats(row)).sum::<usize>() < size / 2;
    let givens = grid.values().into_iter().map(|digit| digit > 0);
    let is_mask = different(&Vec::from_iter(labels.iter().zip(givens))) == 2
        && different(labels) == 2
        && clues > 0;
    are_digits || is_mask
}

/// Whether these numbers say only what the grid does: which cells have givens or are blank, what its
/// digits are, or how many rows and columns it has.
fn restates_grid(items: &[&Value], grid: &Grid) -> bool {
    let numbers = || items.iter().map(|item| item.as_u64());
    let cells = |filled| {
        (0..).zip(grid.values()).filter(move |&(_, it)| (it > 0) == filled).map(|(at, _)| Some(at))
    };
    let size = grid.shape().size() as u64;
    numbers().eq(cells(true))
        || (grid.clues() > 0 && numbers().eq(cells(false)))
        || numbers().eq((1..=size).map(Some))
        || numbers().eq([Some(size); 2])
}

/// Whether a text lists cells by name or by number, or is a long code for them.
pub(crate) fn lists_cells(text: &str) -> bool {
    /// More numbers than any date, hash or sentence has.
    const LONG_CODE: usize = 40;
    let words = || text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    let numbers = text.split(|mark: char| !mark.is_ascii_digit()).filter(|run| !run.is_empty());
    let count = numbers.clone().count();
    let is_small = |word: &str| word.parse().is_ok_and(may_be_cell);
    let is_date_or_version = text.contains('.')
        || (count <= 6 && !text.contains([',', ';', '=', '[']) && text.contains(['/', ':']))
        || (count == 3 && numbers.map(str::len).eq([2; 3]) && text.contains('-'));
    cell_names(text) >= 2
        || (count >= 2 && words().all(|word| is_square(word) || is_small(word)))
            && (words().any(is_square) || (count >= 3 && !is_date_or_version))
        || (count >= LONG_CODE && count * 6 >= text.len() && !text.contains(' '))
}

/// How many cells a text names, as `r4c2`. Moves, such as `r4c2=5` and `r4c2-5`, do not count.
pub(crate) fn cell_names(text: &str) -> usize {
    let is_name = |rest: &&str| {
        let column = after_number(rest).and_then(|rest| rest.strip_prefix(['c', 'C']));
        column.and_then(after_number).is_some_and(|after| {
            let digit = ["=", "-", "<>"].iter().find_map(|sign| after.strip_prefix(sign));
            digit.and_then(after_number).is_none()
        })
    };
    text.split(['r', 'R']).skip(1).filter(is_name).count()
}

fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

/// Such as `r4c2`, `B4` or `3,1`.
fn is_cell(word: &str) -> bool {
    is_square(word) || (word.len() <= 6 && cell_names(word) == 1) || is_pair(word)
}

fn is_square(word: &str) -> bool {
    let is_row = |mark: char| matches!(mark, 'A'..='J' | 'a'..='j');
    word.len() == 2 && word.strip_prefix(is_row).and_then(after_number).is_some()
}

fn is_pair(word: &str) -> bool {
    word.split_once([',', '-']).is_some_and(|(row, col)| {
        [row, col].iter().all(|number| number.trim().parse::<u8>().is_ok_and(|it| it <= 16))
    })
}

/// A cell's number, its row or column, or both as two digits. `-1` stands for none.
fn may_be_cell(number: f64) -> bool {
    number.fract() == 0.0 && (-1.0..100.0).contains(&number)
}

/// The items of nested lists, in order.
fn leaves(value: &Value) -> Vec<&Value> {
    value.as_array().map_or_else(|| vec![value], |items| items.iter().flat_map(leaves).collect())
}

fn label(item: &Value) -> String {
    match item {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Bool(is_set) => u8::from(*is_set).to_string(),
        other => other.to_string(),
    }
}
