//! Takes a text's lines one by one, and gives out the grids that they make.

use std::collections::VecDeque;

use super::line::{Line, is_comment};
use super::list::{self, List};
use super::rows::{Found, Rows};
use crate::formats::grid_text::GridText;
use crate::formats::lines::Lines;
use crate::formats::{layout, marks_grid, samurai, spaced};
use crate::grid::Rules;
use crate::pack::{Cause, Hints, ReadError, Record, StatedShape, is_space};

pub(in crate::formats) struct Guesser {
    rows: Rows,
    list: List,
    /// Whether the user has said that no grid takes several lines.
    one_a_line: bool,
    has_seen_cells: bool,
    titles: VecDeque<(u64, String)>,
    /// Those of the last record that was held to the titles.
    last_rules: Rules,
}

impl Guesser {
    pub(in crate::formats) fn new(hints: Hints, one_a_line: bool) -> Self {
        Self {
            rows: Rows::new(hints),
            list: List::default(),
            one_a_line,
            has_seen_cells: false,
            titles: VecDeque::new(),
            last_rules: Rules::CLASSIC,
        }
    }

    /// The next grid. The last one so far is held back while the text has further `lines`, which
    /// may be its layout. But a program that writes one grid and awaits the answer must get it.
    pub(in crate::formats) fn pop(
        &mut self,
        lines: Option<&Lines>,
    ) -> Option<Result<Record, ReadError>> {
        let is_whole = self.rows.ready.len() > 1
            || lines.is_none_or(|lines| {
                lines.may_wait() && self.titles.is_empty() && !self.rows.expects_layout()
            });
        is_whole.then(|| self.rows.ready.pop_front())?.map(Found::record)
    }

    /// What captions have said of the next grid.
    pub(in crate::formats) fn stated(&mut self) -> &mut StatedShape {
        &mut self.rows.stated
    }

    pub(in crate::formats) fn is_in_list(&self) -> bool {
        self.list.is_open()
    }

    /// Reads the line just taken from `lines`, and any later ones that must be seen with it.
    pub(in crate::formats) fn read(
        &mut self,
        text: &str,
        lines: &mut Lines,
    ) -> Result<(), ReadError> {
        let first = lines.number;
        samurai::check(text, lines).map_err(|cause| cause.at(first))?;
        if !(self.list.is_open() || self.rows.is_open() || is_comment(text))
            && let Some(layout) = layout::read_letters(text, lines, &self.rows.hints.alphabet)
        {
            let layout = layout.map_err(|cause| cause.at(first))?;
            return self.rows.push_grid(first, GridText::new(layout));
        }
        if !(self.one_a_line || self.list.is_open() || self.rows.is_open())
            && let Some(grid) = marks_grid::read(text, lines, &self.rows.hints.alphabet)
        {
            return self.rows.push_grid(first, grid?);
        }
        let is_list = self.list.is_open()
            || list::start(text.trim_matches(is_space), &self.rows.hints).is_some();
        for (number, line) in self.interpret(text, lines).map_err(|cause| cause.at(first))? {
            self.has_seen_cells |= matches!(line, Line::Row(_) | Line::Grid(_));
            match line {
                Line::Frame => {}
                Line::Gap => self.rows.gap()?,
                Line::Title if is_list => self.title(first, text)?,
                Line::Title => {
                    self.title(first, text)?;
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

    /// Words in the midst of a grid may be a damaged row as well as the next grid's title.
    pub(in crate::formats) fn title(&mut self, line: u64, text: &str) -> Result<(), ReadError> {
        self.rows.end().map_err(|error| {
            let (text, cause) = (format!("{:.30}", text.trim()), error.cause());
            let cause = format!("{cause} (line {line}, {text:?}, is not a row)");
            Cause::new(error.kind(), cause).at(error.line())
        })
    }

    /// Keeps a title that names a rule, which is in order only if its grid turns out to have it.
    fn note_title(&mut self, line: u64, text: &str) -> Result<(), ReadError> {
        /// Keeps a file of nothing else from filling the memory.
        const MOST_KEPT: usize = 4096;
        match layout::check_words(text, self.rows.hints.shape.read_as()) {
            Err(cause) if self.titles.len() == MOST_KEPT => return Err(cause.at(line)),
            Err(_) => self.titles.push_back((line, text.into())),
            Ok(()) => {}
        }
        Ok(())
    }

    /// Holds a record to the titles above it and, if it `is_last`, to those below.
    pub(in crate::formats) fn check_titles(
        &mut self,
        record: &Record,
        is_last: bool,
    ) -> Result<(), ReadError> {
        let is_last = is_last && self.rows.ready.is_empty();
        self.last_rules = record.grid().shape().rules();
        self.check_titles_above(if is_last { u64::MAX } else { record.line() })
    }

    /// Holds the last record to the titles above that line.
    pub(in crate::formats) fn check_titles_above(&mut self, end: u64) -> Result<(), ReadError> {
        let count = self.titles.partition_point(|(line, _)| *line < end);
        self.titles.drain(..count).try_for_each(|(line, text)| {
            layout::check_words(&text, self.last_rules).map_err(|it| it.at(line))
        })
    }

    pub(in crate::formats) fn finish(&mut self, lines: &Lines) -> Result<(), ReadError> {
        if self.list.is_open() {
            return Err(lines.error("the input ends inside a list"));
        }
        self.rows.end()?;
        if self.rows.stated.read_as() != Rules::CLASSIC {
            // The grid before the caption may be the one that it is meant for.
            self.rows.ready.pop_back();
            return Err(lines.error("a caption has no grid below it; put it above its grid"));
        }
        Ok(())
    }

    fn interpret(&mut self, text: &str, lines: &mut Lines) -> Result<Vec<(u64, Line)>, Cause> {
        let (number, hints, trimmed) =
            (lines.number, &self.rows.hints, text.trim_matches(is_space));
        let list = if self.list.is_open() { Some(trimmed) } else { list::start(trimmed, hints) };
        let line = if let Some(list) = list {
            return self.list.read(number, list, hints);
        } else if !self.has_seen_cells && is_count(trimmed, lines, hints) {
            Line::Title
        } else if let Some(cells) = spaced::read(text, lines, &self.rows.stated, hints) {
            Line::Grid(GridText::new(cells))
        } else {
            Line::read(text, hints)?
        };
        Ok(vec![(number, line)])
    }
}

/// Whether a number above the first grid counts the puzzles. `1000` may also be a 4x4 grid's first
/// row, but then the next line is another.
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
