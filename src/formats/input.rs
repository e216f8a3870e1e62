//! Decodes an input, tells its kind, and hands it to that kind's reader.

use std::io::{BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::Value;

use super::grid_text::GridText;
use super::kind::{Bytes, Kind, Packing, Start};
use super::lines::Lines;
use super::unpacking::Gzip;
use super::xml::{ksudoku, opensudoku};
use super::{Format, codes, f_puzzles, ipuz, libresudoku, text, xlsx};
use crate::grid::{Rules, Symbols};
use crate::pack::{
    self, Alphabet, Cause, Fields, Hints, MAX_OBJECT_BYTES, ReadError, Record, Summary,
};

/// How to read: what the user knows that the input may not say itself.
#[derive(Clone, Debug, Default)]
pub struct Input {
    format: Option<Format>,
    hints: Hints,
    symbols: Symbols,
    rescues: bool,
}

impl Input {
    /// Tells the format from the content, so a file's name does not matter.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the input as this format.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// The size of every grid that does not state its own.
    #[must_use]
    pub fn size(mut self, size: usize) -> Self {
        self.hints.shape.size = Some(size);
        self
    }

    /// The rules of every grid that does not state its own.
    #[must_use]
    pub fn rules(mut self, rules: impl Into<Rules>) -> Self {
        self.hints.shape.variant = Some(rules.into());
        self
    }

    /// The symbols in which grids are written, which also give their size. Packs and the other
    /// files that keep a puzzle's id are always in `1`-`9` and `A`-`P`.
    ///
    /// ```
    /// let input = sudokusmith::formats::Input::new().symbols("WXYZ".parse()?);
    /// let record = input.read(Box::new("W... ..X. .Y.. ...Z".as_bytes())).next().unwrap()?;
    /// assert_eq!(record.grid().to_string(), "1.....2..3.....4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Reads a player's position. A line of HoDoKu then has its removed pencil marks even if no
    /// digit has been placed yet; as a puzzle, such a line gives its givens alone.
    #[must_use]
    pub fn position(mut self) -> Self {
        self.hints.is_position = true;
        self
    }

    /// Takes the whole puzzles, and the header, from a pack or from JSON Lines that end in the
    /// middle. [`Summary::cut_short`] then tells that they did. An input that ends before its first
    /// puzzle or list of puzzles is still an error.
    #[must_use]
    pub fn rescuing(self) -> Self {
        Self { rescues: true, ..self }
    }

    /// Starts on UTF-8, or on UTF-16 with a byte-order mark, either of which may be gzipped, or on
    /// a workbook. The source needs no buffer.
    pub fn read(&self, source: Box<dyn Read + Send>) -> Reader {
        let source = self.open(source).unwrap_or_else(|cause| Source::of(Err(cause.at(1))));
        Reader { source, summary: Summary::default(), failure: None }
    }

    fn open(&self, source: Box<dyn Read + Send>) -> Result<Source, Cause> {
        let mut hints = Hints { alphabet: Alphabet::new(self.symbols), ..self.hints.clone() };
        if !self.symbols.are_usual() {
            hints.shape.size.get_or_insert(self.symbols.size());
        }
        let decoded = DecodeReaderBytesBuilder::new().build(unpacked(source)?);
        let mut start = Start::of(Box::new(BufReader::new(decoded)));
        let kind = match self.format {
            None | Some(Format::Ipuz) => start.kind()?,
            Some(Format::Json | Format::Jsonl | Format::FPuzzles) => Kind::Json,
            Some(Format::OpenSudoku) => Kind::OpenSudoku,
            Some(_) => Kind::Text,
        };
        let (input, shape) = (start.whole(), hints.shape.clone());
        let json = |input, hints| {
            Source::Json(
                pack::Reader::with(input, hints, foreign_json).rescuing(self.rescues).into(),
            )
        };
        let only = |grid: GridText| grid.record(1, shape.clone()).map_err(|cause| cause.at(1));
        Ok(match kind {
            Kind::Json => json(input, hints),
            Kind::Call => json(Box::new(Cursor::new(argument(&whole_text(input)?)?)), hints),
            Kind::OpenSudoku => Source::Other(Box::new(opensudoku::read(input, hints.shape))),
            Kind::KSudoku => Source::of(ksudoku::read(input).and_then(only)),
            Kind::SoloSave => Source::of(only(codes::read_save(&whole_text(input)?)?)),
            Kind::Text => {
                let (lines, format) = (Lines::new(input, hints.alphabet), self.format);
                Source::Other(Box::new(text::read(lines, format.unwrap_or(Format::Text), hints)))
            }
        })
    }
}

fn unpacked(source: Box<dyn Read + Send>) -> Result<Bytes, Cause> {
    let mut start = Start::of(Box::new(BufReader::new(source)));
    if start.packing()? == Some(Packing::Gzip) {
        start = Start::of(Box::new(BufReader::new(Gzip::new(start.whole()))));
    }
    match start.packing()? {
        None => Ok(start.whole()),
        Some(Packing::Zip) => Ok(Box::new(Cursor::new(xlsx::as_csv(start.whole())?))),
        Some(Packing::Gzip) => Err("this is gzipped twice; unpack it once".into()),
        Some(Packing::Parquet) => Err("Parquet is read only by the Python package's `load`".into()),
    }
}

/// Of a file that holds one puzzle.
fn whole_text(input: Bytes) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    if input.take(MAX_OBJECT_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_OBJECT_BYTES {
        return Err(format!("one puzzle of more than {} MiB", MAX_OBJECT_BYTES >> 20).into());
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// What stands in the brackets of a call, on the same lines.
fn argument(call: &str) -> Result<String, Cause> {
    let (name, rest) = call.split_once('(').unwrap_or_default();
    let inner = rest.trim_end().trim_end_matches(';').strip_suffix(')');
    Ok(String::from_iter(name.matches('\n'))
        + inner.ok_or("the call around the JSON is not closed")?)
}

/// The puzzles of a JSON object that is not in our own form.
fn foreign_json(line: u64, fields: &Fields, hints: &Hints) -> Option<Result<Vec<Record>, Cause>> {
    let file: Value =
        fields.iter().map(|(name, json)| (name, json.parse::<Value>().ok())).collect();
    let only = || Some(f_puzzles::read(&file)?.map(|grid| vec![grid]));
    let Some(grids) = libresudoku::read(&file).or_else(only) else {
        return Some(ipuz::read(line, (fields, file), hints)?.map(|record| vec![record]));
    };
    Some(grids.and_then(|grids| {
        let count = grids.len();
        let record = |(number, grid): (usize, GridText)| {
            let placed =
                |it: Cause| if count > 1 { it.within(format!("board {number}")) } else { it };
            grid.record(line, hints.shape.clone()).map_err(placed)
        };
        (1..).zip(grids).map(record).collect()
    }))
}

/// The puzzles of one input in any format, in constant memory but for a workbook. It ends after its first error.
pub struct Reader {
    source: Source,
    summary: Summary,
    failure: Option<ReadError>,
}

enum Source {
    /// Keeps a summary of its own, with the headers of its packs.
    Json(Box<pack::Reader>),
    Other(Box<dyn Iterator<Item = Result<Record, ReadError>> + Send>),
}

impl Source {
    fn of(only: Result<Record, ReadError>) -> Self {
        Self::Other(Box::new(std::iter::once(only)))
    }
}

impl Reader {
    /// Reads whatever is left, and sums up the whole input, with the header if it is a pack.
    pub fn summarize(mut self) -> Result<Summary, ReadError> {
        self.by_ref().for_each(drop);
        match (self.failure, self.source) {
            (Some(error), _) => Err(error),
            (None, Source::Json(reader)) => reader.summarize(),
            (None, Source::Other(_)) => Ok(self.summary),
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match &mut self.source {
            _ if self.failure.is_some() => return None,
            Source::Json(reader) => reader.next()?,
            Source::Other(reader) => reader.next()?.inspect(|record| self.summary.note(record)),
        };
        Some(next.inspect_err(|error| self.failure = Some(error.clone())))
    }
}
