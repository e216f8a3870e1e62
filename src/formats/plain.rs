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
use crate::pack::{Cause, Hints, ReadError, Record, check_rules, is_space};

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
    has_puzzle: bool,
}

enum Source {
    Lines(Lines),
    Table(Box<Table>),
    Ended { last_line: u64 },
}

impl PlainReader {
    fn next(&mut self) -> Result<Option<Record>, ReadError> {
        loop {
            while let Some(record) = self.guesser.pop() {
                if !self.solutions.is_solution(record.grid()) {
                    self.has_puzzle = true;
                    return Ok(Some(record));
                }
            }
            self.source = match mem::replace(&mut self.source, Source::Ended { last_line: 1 }) {
                Source::Lines(lines) => self.advance(lines)?,
                Source::Table(mut table) => match table.next(&self.hints)? {
                    Some(record) => {
                        (self.source, self.has_puzzle) = (Source::Table(table), true);
                        return Ok(Some(record));
                    }
                    None => Source::Ended { last_line: table.last_line() },
                },
                Source::Ended { .. } if self.has_puzzle => return Ok(None),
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
            if let Some((header, delimiter)) = self.header.take()
                && text.contains(char::from(delimiter))
            {
                lines.put_back(text);
                let table = Table::new(header, delimiter, lines);
                return Ok(Source::Table(table.into()));
            }
        }
        if !self.guesser.stated().cages.is_empty() && drawing::is_wall(trimmed) {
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
        if self.section.skips(line) || caption::read(line, self.guesser.stated())? {
            return Ok(true);
        }
        if line.trim_start_matches(['{', ' ']).starts_with('"') && line.contains("\":") {
            return Err("JSON after other text; remove what stands before its first `{`".into());
        }
        // Such as `Arrows: ...` or `Variant: thermo`.
        let caption = line.split_once(": ").filter(|(name, _)| !name.contains(' '));
        let rules = self.guesser.stated().clone().or(&self.hints.shape).read_as();
        check_rules(caption.into_iter(), rules).map(|()| false)
    }
}
