//! Grids of pencil marks as forums show them: a group of digits for each cell, framed or bare.
//!
//! Signs and letters that point at cells, as in `*18`, `a18` or `18-5`, are dropped. A digit after
//! `-` stays a mark: the poster is about to remove it, and the grid shows the position before that.

use super::line::without_tags;
use crate::formats::grid_text::GridText;
use crate::formats::lines::Lines;
use crate::grid::{Digit, DigitSet, MAX_SIZE, Set, Variant, shortened};
use crate::pack::{Alphabet, ReadError, is_cell_count, is_space};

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
    let alphabet =
        &if first.split_whitespace().count() >= 25 { alphabet.widened() } else { *alphabet };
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

const BARS: [char; 6] = ['|', '!', '│', '┃', '║', ':'];
/// A group with more letters than this is a word, and no cell that is pointed at.
const MOST_LETTERS: usize = 2;
/// Enough for the largest row, with a remark.
const MAX_ROW_BYTES: usize = 1024;

struct MarksRow {
    cells: Vec<DigitSet>,
    /// Whether it can only be marks. `53 47 89 12` might also be a row of eight digits.
    shows_marks: bool,
}

/// How the rows of one grid are written.
#[derive(Clone, Copy)]
struct Notation<'a> {
    size: usize,
    alphabet: &'a Alphabet,
}

/// A quick test that spares most lines of other texts the trial at every size: within its frame, a
/// row has several groups, and no blank and no word.
fn may_be_row(line: &str, alphabet: &Alphabet) -> bool {
    let inside = frame_of(line).map_or(line, |(start, end)| &line[start..end]);
    let is_blank = |mark| mark == '.' || (mark == '0' && *alphabet == Alphabet::default());
    let is_letter = |mark: char| mark.is_alphabetic() && alphabet.symbol(mark).is_none();
    let groups = inside.split(|mark| is_space(mark) || "|,;".contains(mark));
    !inside.contains(is_blank)
        && groups.clone().nth(2).is_some()
        && groups.clone().all(|group| group.matches(is_letter).count() <= MOST_LETTERS)
}

/// Where the first and the last bar stand.
fn frame_of(line: &str) -> Option<(usize, usize)> {
    line.find(BARS).zip(line.rfind(BARS)).filter(|(start, end)| start < end)
}

impl Notation<'_> {
    /// Reads the whole line or, failing that, leaves out a label or a remark outside its frame.
    fn row(self, line: &str) -> Result<MarksRow, String> {
        if line.len() > MAX_ROW_BYTES {
            return Err("this line is too long for a row of pencil marks".into());
        }
        let whole = self.unlabelled_row(line);
        let Some((start, end)) = frame_of(line).filter(|_| whole.is_err()) else { return whole };
        let mut parts = [&line[start..end], &line[start..], &line[..end]].into_iter();
        // With a bar between all cells, the part that is left out may be a cell too many.
        let has_boxes = line.matches(BARS).count() < self.size.max(5);
        parts
            .find_map(|part| self.unlabelled_row(part).ok().filter(|_| has_boxes))
            .map_or(whole, Ok)
    }

    fn unlabelled_row(self, text: &str) -> Result<MarksRow, String> {
        // A comma may part the cells, or the marks of one cell.
        let mut groups = self.groups(text, &[]);
        if groups.len() < self.size {
            groups = self.groups(text, &[',', ';']);
        }
        if groups.len() != self.size {
            let (found, size) = (groups.len(), self.size);
            return Err(format!("pencil marks for {found} cells, but a row has {size}"));
        }
        let cells = groups.iter().map(|group| self.cell(group)).collect::<Result<Vec<_>, _>>()?;
        let (size, each) = (self.size, cells[0].len());
        let is_even = cells.iter().all(|cell| cell.len() == each);
        let is_number = |group: &String| self.alphabet.lone_symbol(group).is_some();
        let are_digits = (is_even && (size * each <= 16 || is_cell_count(size * each)))
            || (size > 9 && groups.iter().all(is_number));
        Ok(MarksRow { cells, shows_marks: !are_digits })
    }

    /// The text of each cell. A lone sign or letter is dropped, and in a row with too many groups, a
    /// `-5` joins the group before it.
    fn groups(self, text: &str, commas: &[char]) -> Vec<String> {
        let words = text.split(|m| is_space(m) || BARS.contains(&m) || commas.contains(&m));
        let is_cell = |word: &&str| {
            word.chars().any(|mark| mark == '.' || mark.is_numeric() || self.digit(mark).is_some())
                || word.matches(char::is_alphabetic).count() > MOST_LETTERS
        };
        let words: Vec<&str> = words.filter(is_cell).collect();
        let has_too_many = words.len() > self.size;
        let cells = words.chunk_by(|_, next| has_too_many && next.starts_with('-'));
        cells.map(<[&str]>::concat).collect()
    }

    fn cell(self, group: &str) -> Result<DigitSet, String> {
        let fault = |cause: &str| Err(format!("{:?} among pencil marks {cause}", shortened(group)));
        let (mut marks, mut letters, mut may_repeat) = (DigitSet::EMPTY, 0, false);
        for mark in group.chars() {
            match self.digit(mark) {
                Some(digit) if marks.contains(digit) && !may_repeat => {
                    return fault("has a digit twice");
                }
                Some(digit) => marks.insert(digit),
                None if mark == '.' || mark == '0' => {
                    return fault("has a blank; give each cell its digit or all of its marks");
                }
                None if mark.is_numeric() => return fault("has a digit that the grid has not"),
                None => letters += usize::from(mark.is_alphabetic()),
            }
            may_repeat |= mark == '-';
        }
        if letters > MOST_LETTERS { fault("is a word") } else { Ok(marks) }
    }

    fn digit(self, mark: char) -> Option<Digit> {
        let digit = self.alphabet.symbol(mark).and_then(Digit::from_symbol);
        digit.filter(|digit| digit.index() < self.size)
    }
}
