//! Goes through a plain text. Tables, captions and SadMan's sections are known by their first
//! line; every other line is left to the [`Guesser`].

use std::{iter, mem};

use super::forum::without_tags;
use super::lines::Lines;
use super::qqwing::Solutions;
use super::sadman::Section;
use super::spreadsheet::starts_with_error;
use super::table::{self, Table};
use super::text::{Guesser, is_comment};
use super::{Format, caption, drawing};
use crate::pack::{Cause, Hints, ReadError, Record, is_space};

pub(super) fn read(
    lines: Lines,
    format: Format,
    hints: Hints,
) -> impl Iterator<Item = Result<Record, ReadError>> + Send {
    let mut reader = PlainReader {
        source: Source::Lines(lines),
        guesser: Guesser::new(hints.clone(), matches!(format, Format::Line | Format::Sdm)),
        hints,
        section: Section::default(),
        solutions: Solutions::default(),
        header: None,
        is_in_column: false,
        has_puzzle: false,
    };
    iter::from_fn(move || reader.next().transpose())
}

struct PlainReader {
    source: Source,
    hints: Hints,
    guesser: Guesser,
    section: Section,
    solutions: Solutions,
    /// A table's header with its delimiter. If the next line lacks that, it was only a title.
    header: Option<(String, u8)>,
    /// Whether the lines are a table of one column.
    is_in_column: bool,
    has_puzzle: bool,
}

enum Source {
    Lines(Lines),
    Table(Box<Table>),
    Ended { last_line: u64 },
    Failed(ReadError),
}

impl Source {
    fn lines(&self) -> Option<&Lines> {
        if let Self::Lines(lines) = self { Some(lines) } else { None }
    }
}

impl PlainReader {
    fn next(&mut self) -> Result<Option<Record>, ReadError> {
        loop {
            while let Some(record) = self.guesser.pop(self.source.lines()) {
                let record = record?;
                self.guesser.check_titles(&record, matches!(self.source, Source::Ended { .. }))?;
                if !self.solutions.is_solution(record.grid()) {
                    self.has_puzzle = true;
                    return Ok(Some(record));
                }
            }
            self.source = match mem::replace(&mut self.source, Source::Ended { last_line: 1 }) {
                Source::Lines(lines) => self.advance(lines).unwrap_or_else(Source::Failed),
                Source::Failed(error) => return Err(error),
                Source::Table(mut table) => match table.next(&self.hints)? {
                    Some(record) => {
                        self.guesser.check_titles(&record, false)?;
                        (self.source, self.has_puzzle) = (Source::Table(table), true);
                        return Ok(Some(record));
                    }
                    None => Source::Ended { last_line: table.last_line() },
                },
                Source::Ended { .. } if self.has_puzzle => {
                    return self.guesser.check_titles_above(u64::MAX).map(|()| None);
                }
                Source::Ended { last_line } => {
                    return Err(ReadError::new(last_line, "the input ends with no puzzle found"));
                }
            };
        }
    }

    fn advance(&mut self, mut lines: Lines) -> Result<Source, ReadError> {
        let Some(text) = lines.next().map_err(|error| lines.error(error))? else {
            self.guesser.finish(&lines)?;
            return Ok(Source::Ended { last_line: lines.number.max(1) });
        };
        let trimmed = text.trim_matches(is_space);
        if (!is_comment(&text) || starts_with_error(&text)) && !trimmed.is_empty() {
            if let Some(delimiter) = table::delimiter(&text) {
                self.guesser.title(lines.number, &text)?;
                self.header = Some((text, delimiter));
                return Ok(Source::Lines(lines));
            }
            let has_open_quote = trimmed.starts_with('"') && trimmed.matches('"').count() == 1;
            if let Some((header, delimiter)) = self.header.take()
                && (text.contains(char::from(delimiter)) || has_open_quote)
            {
                self.guesser.finish(&lines)?;
                lines.put_back(text);
                let table = Table::new(header, delimiter, lines);
                return Ok(Source::Table(table.into()));
            }
            self.is_in_column |= table::names_puzzles(trimmed);
            if self.is_in_column && has_open_quote && !trimmed.contains(char::is_numeric) {
                return Err(lines.error("a quote is not closed in this row"));
            }
        }
        if self.guesser.stated().has_lists() && drawing::is_wall(trimmed) {
            return Ok(Source::Lines(lines));
        }
        let may_be_title = !self.guesser.is_in_list() && !is_comment(trimmed);
        if may_be_title && self.is_title(trimmed).map_err(|cause| lines.error(cause))? {
            self.guesser.title(lines.number, &text)?;
        } else {
            self.guesser.read(&without_tags(&text), &mut lines)?;
        }
        Ok(Source::Lines(lines))
    }

    fn is_title(&mut self, line: &str) -> Result<bool, Cause> {
        if self.section.skips(line, self.hints.shape.read_as())?
            || caption::read(line, self.guesser.stated())?
        {
            return Ok(true);
        }
        if line.trim_start_matches(['{', ' ']).starts_with('"') && line.contains("\":") {
            return Err("JSON after other text; remove what stands before its first `{`".into());
        }
        Ok(false)
    }
}
