//! Decodes an input, tells its kind, and hands it to that kind's reader.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::lines::Lines;
use super::{Format, ipuz, opensudoku, text};
use crate::grid::{Rules, Symbols};
use crate::pack::{self, Alphabet, Hints, ReadError, Record, Summary};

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

    /// Starts on UTF-8, or on UTF-16 with a byte-order mark. The source needs no buffer.
    pub fn read(&self, source: Box<dyn Read + Send>) -> Reader {
        let mut decoded = BufReader::new(DecodeReaderBytesBuilder::new().build(source));
        let mut start = Vec::new();
        let source = match self.format.map_or_else(|| detect(&mut decoded, &mut start), Ok) {
            Ok(format) => self.reader_for(format, Box::new(Cursor::new(start).chain(decoded))),
            Err(error) => Source::Other(Box::new([Err(ReadError::new(1, error))].into_iter())),
        };
        Reader { source, summary: Summary::default(), failure: None }
    }

    fn reader_for(&self, format: Format, input: Box<dyn BufRead + Send>) -> Source {
        let mut hints = Hints { alphabet: Alphabet::new(self.symbols), ..self.hints.clone() };
        if self.symbols != Symbols::default() {
            hints.shape.size.get_or_insert(self.symbols.size());
        }
        match format {
            Format::Json | Format::Jsonl | Format::Ipuz => Source::Json(
                pack::Reader::with(input, hints, ipuz::read).rescuing(self.rescues).into(),
            ),
            Format::OpenSudoku => Source::Other(Box::new(opensudoku::read(input, hints.shape))),
            _ => Source::Other(Box::new(text::read(
                Lines::new(input, hints.alphabet),
                format,
                hints,
            ))),
        }
    }
}

/// Tells JSON, XML and plain text apart by their first two characters that are not white space.
/// Whatever it takes from the input, it keeps in `start`.
fn detect(input: &mut impl BufRead, start: &mut Vec<u8>) -> io::Result<Format> {
    /// Keeps endless white space from filling the memory. Past it, the input counts as text.
    const MAX_INDENT: u64 = 1 << 16;
    let mut marks = Vec::new();
    for byte in input.take(MAX_INDENT).bytes() {
        let byte = byte?;
        start.push(byte);
        marks.extend(Some(byte).filter(|byte| !byte.is_ascii_whitespace()));
        match &marks[..] {
            b"{\"" | b"{}" | b"[{" => return Ok(Format::Json),
            [b'<', b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z'] => return Ok(Format::OpenSudoku),
            [_, _] => break,
            _ => {}
        }
    }
    Ok(if marks == b"{" { Format::Json } else { Format::Text })
}

/// The puzzles of one input in any format, in constant memory. It ends after its first error.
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
