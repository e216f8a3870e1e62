//! Finds grids in text that does not say what it is: lines, drawings, lists and blocks of
//! spreadsheet cells. Each line is told by its look. From a table's header on, the rest is a table.

mod beside;
mod cells;
mod codingame;
mod line;
mod list;
mod marks;
mod rows;
mod samurai;
mod spaced;

use std::collections::VecDeque;
use std::{iter, mem};

use self::beside::Section;
use self::line::{Line, is_comment, without_tags};
use self::list::List;
use self::rows::Rows;
use super::grid_text::GridText;
use super::lines::Lines;
use super::spreadsheet::starts_with_error;
use super::table::{self, Table};
use super::{Format, caption, drawing};
use crate::grid::{Grid, Rules};
use crate::pack::{Cause, Hints, ReadError, Record, is_space};

pub(super) fn read(
    lines: Lines,
    format: Format,
    hints: Hints,
) -> impl Iterator<Item = Result<Record, ReadError>> + Send {
    let one_a_line = matches!(format, Format::Line | Format::Sdm);
    let mut reader = TextReader { rows: Rows::new(hints), one_a_line, ..TextReader::default() };
    let mut source = Source::Lines(lines);
    iter::from_fn(move || reader.next(&mut source).transpose())
}

enum Source {
    Lines(Lines),
    Table(Box<Table>),
    Ended {
        last_line: u64,
    },
    /// The grids before the fault are still to be given out.
    Failed(ReadError),
}

#[derive(Default)]
struct TextReader {
    rows: Rows,
    list: List,
    section: Section,
    /// Whether the user has said that no grid takes several lines.
    one_a_line: bool,
    /// A table's header with its delimiter. If the next line lacks that, it was only a title.
    header: Option<(String, u8)>,
    /// Whether the lines are a table of one column.
    is_in_column: bool,
    /// Titles that name a rule, with their lines. They are fine if their grid turns out to have it.
    titles: VecDeque<(u64, String)>,
    last_grid: Option<Grid>,
    has_seen_cells: bool,
    has_puzzle: bool,
}

impl TextReader {
    fn next(&mut self, source: &mut Source) -> Result<Option<Record>, ReadError> {
        loop {
            // While lines follow, the last grid is held back, as its layout may be next. But a program
            // that writes one grid and awaits the answer must get it.
            let held = usize::from(matches!(source, Source::Lines(lines)
                if !lines.may_wait() || !self.titles.is_empty() || self.rows.expects_layout()));
            while self.rows.ready.len() > held
                && let Some(found) = self.rows.ready.pop_front()
            {
                let record = found.record()?;
                let is_last = matches!(source, Source::Ended { .. }) && self.rows.ready.is_empty();
                self.check_titles_above(
                    if is_last { u64::MAX } else { record.line() },
                    record.grid(),
                )?;
                let before = self.last_grid.replace(record.grid().clone());
                if !before.is_some_and(|puzzle| is_solution(record.grid(), &puzzle)) {
                    self.has_puzzle = true;
                    return Ok(Some(record));
                }
            }
            *source = match mem::replace(source, Source::Ended { last_line: 1 }) {
                Source::Lines(lines) => self.advance(lines).unwrap_or_else(Source::Failed),
                Source::Failed(error) => return Err(error),
                Source::Table(mut table) => match table.next(&self.rows.hints)? {
                    Some(record) => {
                        self.check_titles_above(record.line(), record.grid())?;
                        (*source, self.has_puzzle) = (Source::Table(table), true);
                        return Ok(Some(record));
                    }
                    None => Source::Ended { last_line: table.last_line() },
                },
                Source::Ended { .. } if self.has_puzzle => {
                    let last = self.last_grid.take();
                    last.map_or(Ok(()), |grid| self.check_titles_above(u64::MAX, &grid))?;
                    return Ok(None);
                }
                Source::Ended { last_line } => {
                    return Err(ReadError::new(last_line, "the input ends with no puzzle found"));
                }
            };
        }
    }

    /// Takes one line, and tells how the input goes on.
    fn advance(&mut self, mut lines: Lines) -> Result<Source, ReadError> {
        let Some(text) = lines.next().map_err(|error| lines.error(error))? else {
            self.finish(&lines)?;
            return Ok(Source::Ended { last_line: lines.number.max(1) });
        };
        let text = if self.rows.stated.has_lists() {
            super::signs::without_signs(&text).into_owned()
        } else {
            text
        };
        let trimmed = text.trim_matches(is_space);
        if (!is_comment(&text) || starts_with_error(&text)) && !trimmed.is_empty() {
            if let Some(delimiter) = table::delimiter(&text) {
                self.end_at_title(lines.number, &text)?;
                self.header = Some((text, delimiter));
                return Ok(Source::Lines(lines));
            }
            let has_open_quote = trimmed.starts_with('"') && trimmed.matches('"').count() == 1;
            if let Some((header, delimiter)) = self.header.take()
                && (text.contains(char::from(delimiter)) || has_open_quote)
            {
                self.finish(&lines)?;
                lines.put_back(text);
                return Ok(Source::Table(Table::new(header, delimiter, lines).into()));
            }
            self.is_in_column |= table::names_puzzles(trimmed);
            if self.is_in_column && has_open_quote && !trimmed.contains(char::is_numeric) {
                return Err(lines.error("a quote is not closed in this row"));
            }
        }
        if self.rows.stated.has_lists() && drawing::is_wall(trimmed) {
            return Ok(Source::Lines(lines));
        }
        let may_be_heading = !self.list.is_open() && !is_comment(trimmed);
        if may_be_heading && self.read_heading(trimmed).map_err(|cause| lines.error(cause))? {
            self.end_at_title(lines.number, &text)?;
        } else {
            self.read_cells(&without_tags(&text), &mut lines)?;
        }
        Ok(Source::Lines(lines))
    }

    /// Takes a caption, or a line of a SadMan section that holds no puzzle. `false` for any other.
    fn read_heading(&mut self, line: &str) -> Result<bool, Cause> {
        if self.section.skips(line, self.rows.hints.shape.read_as())?
            || caption::read(line, &mut self.rows.stated)?
        {
            return Ok(true);
        }
        if line.trim_start_matches(['{', ' ']).starts_with('"') && line.contains("\":") {
            return Err("JSON after other text; remove what stands before its first `{`".into());
        }
        Ok(false)
    }

    /// Reads the line just taken from `lines`, and any later ones that must be seen with it.
    fn read_cells(&mut self, text: &str, lines: &mut Lines) -> Result<(), ReadError> {
        let (first, hints) = (lines.number, &self.rows.hints);
        let fault = |cause: Cause| cause.at(first);
        if !self.list.is_open() && !self.rows.is_open() {
            let rules = self.rows.stated.variant.or(hints.shape.variant);
            if let Some(grid) = codingame::read(text, lines) {
                self.has_seen_cells = true;
                return self.rows.push_grid(first, grid.map_err(fault)?);
            }
            if let Some(cells) = samurai::read(text, lines, rules, &hints.alphabet) {
                self.has_seen_cells = true;
                return self.rows.push_grid(first, GridText::new(cells?));
            }
            if !is_comment(text)
                && let Some(layout) = beside::read_letters(text, lines, &hints.alphabet)
            {
                return self.rows.push_grid(first, GridText::new(layout.map_err(fault)?));
            }
            if !self.one_a_line
                && let Some(grid) = marks::read(text, lines, &hints.alphabet)
            {
                return self.rows.push_grid(first, grid?);
            }
        }
        let trimmed = text.trim_matches(is_space);
        let list = if self.list.is_open() { Some(trimmed) } else { list::start(trimmed, hints) };
        let found = if let Some(list) = list {
            self.list.read(first, list, hints).map_err(fault)?
        } else if !self.has_seen_cells && is_count(trimmed, lines, hints) {
            vec![(first, Line::Title)]
        } else if let Some(cells) = spaced::read(text, lines, &self.rows.stated, hints) {
            vec![(first, Line::Grid(GridText::new(cells)))]
        } else {
            vec![(first, Line::read(text, hints).map_err(fault)?)]
        };
        for (number, line) in found {
            self.has_seen_cells |= matches!(line, Line::Row(_) | Line::Grid(_));
            match line {
                Line::Frame => {}
                Line::Gap => self.rows.gap()?,
                Line::Title if list.is_some() => self.end_at_title(first, text)?,
                Line::Title => {
                    self.end_at_title(first, text)?;
                    self.note_title(first, text)?;
                }
                Line::Grid(grid) => self.rows.push_grid(number, grid)?,
                Line::Row(cells) if self.one_a_line && !cells.is_doubtful() => {
                    self.rows.push_grid(number, GridText::new(cells.symbols))?;
                }
                Line::Row(cells) => self.rows.push_row(number, cells)?,
            }
        }
        Ok(())
    }

    /// Ends the grid above a title. If that grid lacks rows, the title may be one of them, damaged,
    /// so the error quotes it.
    fn end_at_title(&mut self, line: u64, text: &str) -> Result<(), ReadError> {
        self.rows.end().map_err(|error| {
            let (text, cause) = (format!("{:.30}", text.trim()), error.cause());
            let cause = format!("{cause} (line {line}, {text:?}, is not a row)");
            Cause::new(error.kind(), cause).at(error.line())
        })
    }

    fn note_title(&mut self, line: u64, text: &str) -> Result<(), ReadError> {
        /// Keeps a file of nothing else from filling the memory.
        const MOST_KEPT: usize = 4096;
        match beside::check_words(text, self.rows.hints.shape.read_as()) {
            Err(cause) if self.titles.len() == MOST_KEPT => return Err(cause.at(line)),
            Err(_) => self.titles.push_back((line, text.into())),
            Ok(()) => {}
        }
        Ok(())
    }

    /// Refuses a grid that lacks a rule which a title above that line names. The last grid also
    /// answers for the titles below it.
    fn check_titles_above(&mut self, end: u64, grid: &Grid) -> Result<(), ReadError> {
        let count = self.titles.partition_point(|(line, _)| *line < end);
        self.titles.drain(..count).try_for_each(|(line, text)| {
            beside::check_words(&text, grid.shape().rules()).map_err(|it| it.at(line))
        })
    }

    fn finish(&mut self, lines: &Lines) -> Result<(), ReadError> {
        if self.list.is_open() {
            return Err(lines.error("the input ends inside a list"));
        }
        self.rows.end()?;
        if self.rows.stated.read_as() != Rules::CLASSIC {
            // The caption may be meant for the grid above it, so that grid is not given out.
            self.rows.ready.pop_back();
            return Err(lines.error("a caption has no grid below it; put it above its grid"));
        }
        Ok(())
    }
}

/// Whether a number above the first grid counts the puzzles. `1000` may also be a 4x4 grid's first
/// row, but then the next line is another such row.
fn is_count(text: &str, lines: &mut Lines, hints: &Hints) -> bool {
    if text.len() > 7 || text.starts_with('0') || text.parse::<u32>().is_err() {
        return false;
    }
    let next = (0..4).find_map(|ahead| match Line::read(lines.peek(ahead)?, hints) {
        Ok(Line::Gap | Line::Frame) => None,
        line => Some(matches!(line, Ok(Line::Row(cells)) if cells.symbols.len() == text.len())),
    });
    next == Some(false)
}

/// QQWing, like many a book, prints each puzzle's solution right after it.
fn is_solution(grid: &Grid, puzzle: &Grid) -> bool {
    let cells = grid.shape().extent().cells;
    // A real puzzle has a fifth of its cells filled, 17 of 81. A few clues may fit by chance.
    let is_puzzle = || (cells.div_ceil(5)..cells).contains(&puzzle.clues());
    grid.clues() == cells
        && grid.shape().side() == puzzle.shape().side()
        && is_puzzle()
        && puzzle.entries().all(|given| grid.digit(given.cell) == Some(given.digit))
        && Grid::from_values(puzzle.shape(), &grid.values())
            .is_ok_and(|full| full.conflicts().is_empty())
}
