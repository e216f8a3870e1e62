//! Reads tables with a row for each puzzle.

use std::io::{self, Cursor, Read};

use csv::StringRecord;

use super::characters::is_space;
use super::lines::{Lines, MAX_LINE_BYTES, too_long};
use super::spreadsheet::{bare, check_not_rounded};
use crate::grid::{Grid, UnknownName, Variant};
use crate::pack::{ReadError, Record, StatedShape, check_rules};

const PUZZLE_COLUMNS: [&str; 5] = ["puzzle", "quizzes", "quiz", "question", "puzzles"];

fn names_puzzles(field: &str) -> bool {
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
    header: StringRecord,
}

/// Gives the parser one line at a time, so that the line count stays that of the row just read.
struct LineByLine {
    lines: Lines,
    line: Cursor<String>,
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
    /// `start` is the header and the first row, which have been taken from `lines` already.
    pub(super) fn new(start: String, delimiter: u8, lines: Lines) -> Self {
        let feed = LineByLine { lines, line: Cursor::new(start + "\n"), row_bytes: 0 };
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        Self { reader: builder.from_reader(feed), header: StringRecord::new() }
    }

    pub(super) fn last_line(&self) -> u64 {
        self.reader.get_ref().lines.number
    }

    pub(super) fn next(&mut self, hint: &StatedShape) -> Result<Option<Record>, ReadError> {
        let mut row = StringRecord::new();
        loop {
            let more = self.reader.read_record(&mut row);
            let feed = self.reader.get_mut();
            feed.row_bytes = 0;
            if !more.map_err(|error| feed.lines.error(error))? {
                return Ok(None);
            }
            let breaks = row.as_slice().trim_end_matches('\n').matches('\n').count() as u64;
            let line = feed.lines.number.saturating_sub(breaks).max(1);
            let cause = match self.grid(&row, hint) {
                _ if row.iter().any(hides_a_puzzle) => "a quote is not closed in this row".into(),
                Ok(grid) => return Ok(Some(Record::new(line, grid))),
                Err(_) if is_header(&row) => {
                    self.header = row.clone();
                    continue;
                }
                Err(_) if is_filler(&row) => continue,
                Err(cause) => cause,
            };
            return Err(ReadError::new(line, cause));
        }
    }

    fn grid(&self, row: &StringRecord, hint: &StatedShape) -> Result<Grid, String> {
        let named = |name: &'static str| {
            let pairs = self.header.iter().zip(row);
            pairs
                .filter(move |(title, _)| bare(title).eq_ignore_ascii_case(name))
                .map(|(_, f)| bare(f))
        };
        let filled = |name| named(name).next().filter(|field| !field.is_empty());
        let column = PUZZLE_COLUMNS.into_iter().find(|&name| named(name).next().is_some());
        let column = column.ok_or("no column of puzzles")?;
        let field = filled(column).ok_or("no puzzle in this row")?;
        if named(column).any(|other| other != field) {
            return Err(format!("two columns are named `{column}`"));
        }
        if row.iter().skip(self.header.len()).any(is_grid_sized) {
            return Err("more fields than the header has, as if two rows were joined".into());
        }
        check_not_rounded(field)?;
        let cells: String = field.chars().filter(|&mark| !is_space(mark)).collect();
        let variant = filled("variant").map(str::parse).transpose();
        let regions = filled("regions").map(str::to_owned);
        let jigsaw = regions.as_ref().map(|_| Variant::Jigsaw);
        let read_as = variant.clone().ok().flatten().or(jigsaw).or(hint.variant);
        check_rules(self.header.iter().map(bare).zip(row.iter().map(bare)), read_as)?;
        let variant = variant.map_err(|error: UnknownName| error.to_string())?;
        // Without `variant`, a `size` is another tool's, and may count cells or bytes.
        let size = filled("size").and_then(|size| size.parse().ok()).filter(|_| variant.is_some());
        regions.as_deref().map_or(Ok(()), check_not_rounded)?;
        let grid =
            StatedShape { size, variant, regions }.or(hint).grid(&cells.replace(['x', 'X'], "."));
        grid.map_err(|cause| format!("column `{column}`: {cause}"))
    }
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

/// An empty row, a comment, a row of totals, or Markdown's `---` and code fences.
fn is_filler(row: &StringRecord) -> bool {
    let is_remark = bare(&row[0]).starts_with('#') || bare(&row[0]).eq_ignore_ascii_case("total");
    (is_remark && !row.iter().any(is_grid_sized))
        || row.as_slice().chars().all(|mark| is_space(mark) || "-:`".contains(mark))
}
