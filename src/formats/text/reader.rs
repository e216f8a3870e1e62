//! Goes through a text line by line, and hands over to [`Table`] at the header of a table.

use std::iter;

use super::line::{self, Line};
use super::list::{self, List};
use super::rows::Rows;
use crate::formats::characters::is_space;
use crate::formats::lines::Lines;
use crate::formats::table::{self, Table};
use crate::formats::{Format, drawing};
use crate::pack::{ReadError, Record, StatedShape, check_rules};

/// The sections of a SadMan file that hold something other than the puzzle.
const OTHER_SECTIONS: [&str; 5] = ["state", "pencilmarks", "colours", "colors", "solution"];

pub(in crate::formats) fn read(
    lines: Lines,
    format: Format,
    hint: StatedShape,
) -> impl Iterator<Item = Result<Record, ReadError>> + Send {
    let mut text = TextReader {
        source: Source::Lines(lines),
        format,
        rows: Rows::new(hint),
        list: List::default(),
        section: Section::None,
        header: None,
        has_puzzle: false,
    };
    iter::from_fn(move || text.next().transpose())
}

struct TextReader {
    source: Source,
    format: Format,
    rows: Rows,
    list: List,
    section: Section,
    /// A table's header with its delimiter. If the next line lacks that delimiter, it was only a title.
    header: Option<(String, u8)>,
    has_puzzle: bool,
}

enum Source {
    Lines(Lines),
    Table(Box<Table>),
    Ended { last_line: u64 },
}

#[derive(PartialEq)]
enum Section {
    None,
    Puzzle,
    Other,
}

impl TextReader {
    fn next(&mut self) -> Result<Option<Record>, ReadError> {
        loop {
            if let Some(record) = self.rows.ready.pop_front() {
                self.has_puzzle = true;
                return Ok(Some(record));
            }
            self.source = match std::mem::replace(&mut self.source, Source::Ended { last_line: 1 })
            {
                Source::Lines(lines) => self.advance(lines)?,
                Source::Table(mut table) => match table.next(&self.rows.hint)? {
                    Some(record) => {
                        self.rows.ready.push_back(record);
                        Source::Table(table)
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
            if self.list.is_open() {
                return Err(lines.error("the input ends inside a list"));
            }
            self.rows.end()?;
            return Ok(Source::Ended { last_line: lines.number.max(1) });
        };
        if !line::is_comment(&text) && !text.trim().is_empty() {
            if let Some(delimiter) = table::delimiter(&text) {
                self.rows.end()?;
                self.header = Some((text, delimiter));
                return Ok(Source::Lines(lines));
            }
            if let Some((header, delimiter)) = self.header.take()
                && text.contains(char::from(delimiter))
            {
                let table = Table::new(format!("{header}\n{text}"), delimiter, lines);
                return Ok(Source::Table(table.into()));
            }
        }
        for (number, line) in
            self.interpret(lines.number, &text).map_err(|cause| lines.error(cause))?
        {
            let one_a_line = matches!(self.format, Format::Line | Format::Sdm);
            match line {
                Line::Frame => {}
                Line::Gap => self.rows.gap()?,
                Line::Title => {
                    self.rows.end().map_err(|error| ended_by_words(&error, lines.number, &text))?
                }
                Line::Grid(symbols) => self.rows.push_grid(number, &symbols)?,
                Line::Row(cells) if one_a_line && !cells.is_doubtful() => {
                    self.rows.push_grid(number, &cells.symbols)?;
                }
                Line::Row(cells) => self.rows.push_row(number, cells)?,
            }
        }
        Ok(Source::Lines(lines))
    }

    fn interpret(&mut self, number: u64, text: &str) -> Result<Vec<(u64, Line)>, String> {
        let trimmed = text.trim_matches(is_space);
        if self.list.is_open() {
            return self.list.read(number, trimmed);
        }
        let line = if line::is_comment(trimmed) {
            Line::Gap
        } else if self.enters_section(trimmed)
            || self.section == Section::Other
            || drawing::read_caption(trimmed, &mut self.rows.stated)
        {
            Line::Title
        } else if trimmed.trim_start_matches(['{', ' ']).starts_with('"') && trimmed.contains("\":")
        {
            return Err("JSON after other text; remove what stands before its first `{`".into());
        } else if let Some(list) = list::start(trimmed) {
            return self.list.read(number, list);
        } else {
            // A caption such as `Cages: ...` or `Variant: killer`.
            if let Some(caption) = trimmed.split_once(": ").filter(|(name, _)| !name.contains(' '))
            {
                check_rules(
                    iter::once(caption),
                    self.rows.stated.variant.or(self.rows.hint.variant),
                )?;
            }
            Line::read(text)?
        };
        Ok(vec![(number, line)])
    }

    /// In a file without `[Puzzle]`, a word in brackets is only a heading.
    fn enters_section(&mut self, line: &str) -> bool {
        let name = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        let is_word = |name: &&str| name.len() > 1 && name.chars().all(char::is_alphabetic);
        let Some(name) = name.filter(is_word).map(str::to_lowercase) else { return false };
        if name == "puzzle" {
            self.section = Section::Puzzle;
        } else if OTHER_SECTIONS.contains(&name.as_str()) || self.section == Section::Puzzle {
            self.section = Section::Other;
        }
        true
    }
}

/// Words in the midst of a grid may be a damaged row as well as the next grid's title.
fn ended_by_words(error: &ReadError, line: u64, text: &str) -> ReadError {
    let (text, cause) = (format!("{:.30}", text.trim()), error.cause());
    ReadError::new(error.line(), format!("{cause} (line {line}, {text:?}, is not a row)"))
}
