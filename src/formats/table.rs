//! Reads tables with a row for each puzzle.

use std::io::{self, Cursor, Read};

use csv::StringRecord;

use super::lines::{Lines, MAX_LINE_BYTES, too_long};
use super::spreadsheet::{bare, is_total, starts_with_error};
use super::table_row::{Names, PUZZLE_COLUMNS, Row};
use crate::pack::{Hints, ReadError, Record, is_space};

pub(super) fn names_puzzles(field: &str) -> bool {
    PUZZLE_COLUMNS.iter().any(|name| name.eq_ignore_ascii_case(bare(field)))
}

/// The delimiter, if the line is a table's header. A table of one column is read as lines.
pub(super) fn delimiter(line: &str) -> Option<u8> {
    b",;\t|".iter().copied().find(|&delimiter| {
        let mut fields = line.split(char::from(delimiter)).filter(|field| !bare(field).is_empty());
        fields.clone().any(names_puzzles)
            && !fields.clone().map(bare).any(is_grid_sized)
            && fields.nth(1).is_some()
    })
}

pub(super) struct Table {
    reader: csv::Reader<LineByLine>,
    names: Names,
}

/// Gives the parser one line at a time, so that the line count stays that of the row just read.
struct LineByLine {
    lines: Lines,
    line: Cursor<String>,
    /// How much the row under way has taken.
    row_bytes: usize,
}

impl Read for LineByLine {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.position() == self.line.get_ref().len() as u64 {
            let Some(line) = self.lines.next()? else { return Ok(0) };
            self.row_bytes += line.len() + 1;
            self.line = Cursor::new(line + "\n");
        }
        if self.row_bytes > MAX_LINE_BYTES {
            return Err(too_long("an unclosed quote, or a row"));
        }
        self.line.read(buffer)
    }
}

impl Table {
    /// `header` has been taken from `lines` already.
    pub(super) fn new(header: String, delimiter: u8, lines: Lines) -> Self {
        let input = LineByLine { lines, line: Cursor::new(header + "\n"), row_bytes: 0 };
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        Self { reader: builder.from_reader(input), names: Names::default() }
    }

    pub(super) fn last_line(&self) -> u64 {
        self.reader.get_ref().lines.number
    }

    pub(super) fn next(&mut self, hints: &Hints) -> Result<Option<Record>, ReadError> {
        let mut fields = StringRecord::new();
        while let Some(line) = self.read_row(&mut fields)? {
            let row = Row { names: &self.names, fields: &fields };
            if fields.iter().any(hides_a_puzzle) {
                return Err(ReadError::new(line, "a quote is not closed in this row"));
            }
            match row.record(line, hints) {
                // The sum of a column of puzzles may be as long as a grid, but its digits clash.
                Ok(record) if is_sum(row) && !record.grid().conflicts().is_empty() => {}
                Ok(_) if fields.iter().skip(self.names.count()).any(is_grid_sized) => {
                    let cause = "more fields than the header has, as if two rows were joined";
                    return Err(ReadError::new(line, cause));
                }
                Err(_) if is_header(&fields) => self.names = Names::new(&fields),
                Err(_) if is_filler(&fields) || is_sum(row) => {}
                record => return record.map(Some),
            }
        }
        Ok(None)
    }

    /// Reads the next row, if there is one, and tells the line on which it starts.
    fn read_row(&mut self, fields: &mut StringRecord) -> Result<Option<u64>, ReadError> {
        let first_line = self.last_line() + 1;
        let more = self.reader.read_record(fields);
        let input = self.reader.get_mut();
        let is_too_long = std::mem::take(&mut input.row_bytes) > MAX_LINE_BYTES;
        let fault_line = if is_too_long { first_line } else { input.lines.number };
        let more = more.map_err(|error| ReadError::new(fault_line, error))?;
        let breaks = fields.as_slice().trim_end_matches('\n').matches('\n').count() as u64;
        Ok(more.then(|| input.lines.number.saturating_sub(breaks).max(1)))
    }
}

/// Whether the row has a label such as `Total`, and at most a number in the column of puzzles.
fn is_sum(row: Row) -> bool {
    let is_number =
        |field: &str| field.is_empty() || field.replace(',', ".").parse::<f64>().is_ok();
    row.fields.iter().any(is_total)
        && row.puzzle().is_none_or(|(_, field)| is_total(field) || is_number(bare(field)))
}

/// Whether a word is as long as the smallest grid, and made of cells.
fn is_grid_sized(word: &str) -> bool {
    word.len() >= 16
        && word.contains(|mark: char| mark.is_ascii_digit())
        && word.bytes().all(|byte| byte.is_ascii_hexdigit() || b"Gg._-*".contains(&byte))
}

/// Whether a quote that is never closed has drawn later rows, with their puzzles, into this field.
/// A field that holds one grid with a row on each line is fine: its lines are too short.
fn hides_a_puzzle(field: &str) -> bool {
    let mut later_lines = field.lines().skip(if field.ends_with('\n') { 0 } else { 1 });
    later_lines
        .any(|line| line.len() > 16 && line.split([',', ';', '\t', '|', '"']).any(is_grid_sized))
}

fn is_header(row: &StringRecord) -> bool {
    row.iter().any(names_puzzles) && !row.iter().any(is_grid_sized)
}

/// An empty row, a comment, or Markdown's `---` and code fences.
fn is_filler(row: &StringRecord) -> bool {
    let is_comment = bare(&row[0]).starts_with('#') && !starts_with_error(&row[0]);
    let is_remark = is_comment || is_total(&row[0]);
    (is_remark && !row.iter().any(is_grid_sized))
        || row.as_slice().chars().all(|mark| is_space(mark) || "-:`".contains(mark))
}
