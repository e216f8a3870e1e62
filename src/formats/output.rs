//! Writes puzzles in any format, one at a time.

use std::io::Write;

use super::columns::{Columns, csv_line};
use super::facts::Facts;
use super::xlsx::{self, Workbook};
use super::xml::opensudoku;
use super::{Format, WriteError, codes, f_puzzles, ipuz};
use crate::grid::{Grid, Rules, Symbols};
use crate::pack::{self, Entry, Extra, Header, Record, Report, Summary};

/// How to write. What the format cannot hold is refused, never left out.
#[derive(Clone, Debug)]
pub struct Output {
    format: Format,
    /// Reports have none.
    header: Option<Header>,
    columns: Columns,
    symbols: Symbols,
    told: Rules,
}

impl Output {
    /// For puzzles: as JSON they make a pack, by default an imported one.
    pub fn new(format: Format) -> Self {
        let (columns, symbols, told) = Default::default();
        Self { format, header: Some(Header::default()), columns, symbols, told }
    }

    /// For reports: as JSON they make a bare list.
    pub fn reports(format: Format) -> Self {
        Self { header: None, ..Self::new(format) }
    }

    /// The format that it writes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Where the puzzles come from.
    #[must_use]
    pub fn header(self, header: Header) -> Self {
        Self { header: Some(header), ..self }
    }

    /// Gives a table a column for each of these fields, even if the first puzzle lacks them.
    #[must_use]
    pub fn extras(mut self, extras: &[Extra]) -> Self {
        extras.iter().for_each(|extra| self.columns.add(extra.field()));
        self
    }

    /// Gives a table a column for each field that any of these puzzles has. Without that, a table
    /// has the columns of its first puzzle, and refuses a later one that has more.
    #[must_use]
    pub fn room_for(mut self, summary: &Summary) -> Self {
        summary.fields().for_each(|name| self.columns.add(name));
        self
    }

    /// The same for puzzles in memory.
    #[must_use]
    pub fn room_for_entries(mut self, entries: &[Entry]) -> Self {
        entries.iter().for_each(|entry| self.columns.fit(&Facts::of_entry(entry)));
        self
    }

    /// The symbols in which [`Format::Text`] draws grids. Every other format is for programs, and
    /// keeps `1`-`9` and `A`-`P`.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The rules that whoever reads the output will be told; by default, classic. A format that has
    /// nothing but the cells takes only puzzles with exactly these rules.
    #[must_use]
    pub fn told(self, rules: Rules) -> Self {
        Self { told: rules, ..self }
    }

    /// Starts to write. No byte goes out before the first puzzle has been accepted.
    pub fn write_to<'a>(self, out: impl Write + 'a) -> Result<Writer<'a>, WriteError> {
        self.start(Box::new(out))
    }

    fn start(self, out: Out<'_>) -> Result<Writer<'_>, WriteError> {
        let syntax = match (self.format, &self.header) {
            (Format::Json, Some(header)) => Syntax::Json(pack::Writer::pack(out, header)),
            (Format::Json, None) => Syntax::Json(pack::Writer::list(out)),
            (Format::Jsonl, _) => Syntax::Json(pack::Writer::lines(out)),
            (format, _) => {
                let workbook = (format == Format::Xlsx).then(Workbook::new).transpose()?;
                Syntax::Plain { out, held: String::new(), workbook: workbook.map(Box::new) }
            }
        };
        Ok(Writer { output: self, syntax, count: 0 })
    }

    fn opening(&self) -> String {
        match self.format {
            Format::Csv => csv_line(self.columns.all().iter().map(|it| Some(it.name.into()))),
            Format::Xlsx => xlsx::opening(&self.columns.all()),
            Format::OpenSudoku => opensudoku::header(&self.header.clone().unwrap_or_default()),
            _ => String::new(),
        }
    }

    /// `count` includes this puzzle.
    fn render(&self, (index, count): (u64, u64), facts: &Facts) -> Result<String, WriteError> {
        let line = facts.grid.to_string();
        let zeros = || line.replace('.', "0");
        Ok(match self.format {
            Format::Text => facts
                .text(index, &self.symbols)
                .map_err(|error| WriteError::Refused(error.to_string()))?,
            Format::Csv => csv_line(self.columns.row(index, facts)?.into_iter().map(|it| it.1)),
            Format::Xlsx => xlsx::row(count + 1, &self.columns.row(index, facts)?),
            Format::Sdm => zeros() + "\n",
            Format::Sdk => (0..9).flat_map(|row| [&line[row * 9..][..9], "\n"]).collect(),
            Format::OpenSudoku => opensudoku::game(&zeros()),
            Format::Ipuz => ipuz::write(facts),
            Format::Url => format!("{}{}\n", codes::PLAY, zeros()),
            Format::SudokuPad => f_puzzles::write_link(facts) + "\n",
            Format::FPuzzles => f_puzzles::write(facts, |digit| digit.value().into()) + "\n",
            Format::Line | Format::Json | Format::Jsonl => line + "\n",
        })
    }
}

/// Boxed, so that the writers are compiled once and not for each kind of output.
type Out<'a> = Box<dyn Write + 'a>;

/// Streams puzzles in one format. The output is whole only after [`Writer::finish`].
pub struct Writer<'a> {
    output: Output,
    syntax: Syntax<'a>,
    count: u64,
}

enum Syntax<'a> {
    Json(pack::Writer<'a>),
    /// A format of one puzzle holds it back until it is sure that no second one follows.
    Plain {
        out: Out<'a>,
        held: String,
        /// If there is one, the text goes into it, and all of it goes out at the end.
        workbook: Option<Box<Workbook>>,
    },
}

impl<'a> Writer<'a> {
    /// Writes a graded puzzle under its own index.
    pub fn write_entry(&mut self, entry: &Entry) -> Result<(), WriteError> {
        self.write(entry.index(), &Facts::of_entry(entry), |json| json.write(entry))
    }

    /// Writes a report, or its grid where there is no room for more. A pack refuses it.
    pub fn write_report(&mut self, report: &Report) -> Result<(), WriteError> {
        if self.output.format == Format::Json && self.output.header.is_some() {
            let cause = report.message().unwrap_or("this is a report");
            return Err(WriteError::Refused(format!("a pack holds only graded puzzles: {cause}")));
        }
        self.write(self.next_index(), &Facts::of_report(report), |json| json.write_report(report))
    }

    /// Writes a grid with no facts. JSON cannot do without them, so there it is graded first.
    pub fn write_grid(&mut self, grid: &Grid) -> Result<(), WriteError> {
        if let Syntax::Plain { .. } = self.syntax {
            return self.write(self.next_index(), &Facts::of_grid(grid), |_| Ok(()));
        }
        match Record::new(0, grid.clone()).to_entry(self.next_index(), &[]) {
            Ok(entry) => self.write_entry(&entry),
            Err(report) => self.write_report(&report),
        }
    }

    /// What follows the last puzzle. An output that is cut off after any puzzle is whole again once
    /// this is added, unless it is a workbook.
    pub fn closing(&self) -> &'static str {
        match &self.syntax {
            Syntax::Json(json) => json.closing(),
            Syntax::Plain { .. } if self.output.format == Format::OpenSudoku => opensudoku::FOOTER,
            Syntax::Plain { .. } => "",
        }
    }

    /// Closes the format, and flushes the output.
    pub fn finish(self) -> Result<(), WriteError> {
        self.output.format.check_count(self.count)?;
        let closing = self.closing();
        let (mut out, held, workbook) = match self.syntax {
            Syntax::Json(json) => return Ok(json.finish()?),
            Syntax::Plain { out, held, workbook } => (out, held, workbook),
        };
        let unwritten = if self.count == 0 { self.output.opening() } else { held } + closing;
        match workbook {
            Some(mut workbook) => {
                workbook.sheet().write_all(unwritten.as_bytes())?;
                workbook.finish(&mut out)?;
            }
            None => out.write_all(unwritten.as_bytes())?,
        }
        Ok(out.flush()?)
    }

    fn next_index(&self) -> u64 {
        self.output.header.as_ref().map_or(0, Header::first_index).saturating_add(self.count)
    }

    fn write(
        &mut self,
        index: u64,
        facts: &Facts,
        as_json: impl FnOnce(&mut pack::Writer<'a>) -> std::io::Result<()>,
    ) -> Result<(), WriteError> {
        let (format, shape) = (self.output.format, facts.grid.shape());
        format.check_count(self.count + 1)?;
        format.check_shape(shape.size(), shape.rules(), self.output.told)?;
        if facts.grid.has_marks() {
            format.check_marks()?;
        }
        self.count += 1;
        let (out, held) = match &mut self.syntax {
            Syntax::Json(json) => return Ok(as_json(json)?),
            Syntax::Plain { held, workbook: Some(workbook), .. } => (workbook.sheet(), held),
            Syntax::Plain { out, held, .. } => (out as &mut dyn Write, held),
        };
        if self.count == 1 {
            self.output.columns.fit(facts);
            held.push_str(&self.output.opening());
        } else if format == Format::Text {
            held.push('\n');
        }
        held.push_str(&self.output.render((index, self.count), facts)?);
        if !format.holds_only_one() {
            out.write_all(std::mem::take(held).as_bytes())?;
        }
        Ok(())
    }
}
