//! Why an input could not be read.

use std::fmt::Display;
use std::io;

/// The place and cause of a fault in an input. It prints as `line 4: ...`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {}", cause.text)]
pub struct ReadError {
    line: u64,
    cause: Cause,
}

/// What kind of fault a [`ReadError`] is, for a caller that can offer a cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The grid seems to be written in other symbols, such as `0`-`F` or letters.
    NeedsSymbols,
    /// The input ends in the middle of JSON. The puzzles before that point can be rescued.
    CutShort,
    /// The puzzle has a rule, such as cages, that cannot be played.
    UnknownRule,
    /// Any other fault.
    Other,
}

/// A fault whose line is not known yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    pub(crate) kind: ReadErrorKind,
    pub(crate) text: String,
}

impl Cause {
    pub(crate) fn new(kind: ReadErrorKind, text: impl Display) -> Self {
        Self { kind, text: text.to_string() }
    }

    /// With the name of the part that it is in.
    #[cfg(feature = "formats")]
    pub(crate) fn within(self, part: impl Display) -> Self {
        Self { text: format!("{part}: {}", self.text), ..self }
    }

    pub(crate) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: Self { text: without_middle(self.text), ..self } }
    }
}

impl<T: Display> From<T> for Cause {
    fn from(text: T) -> Self {
        Self::new(ReadErrorKind::Other, text)
    }
}

/// The JSON and XML parsers quote a wrong value whole, in the middle of their sentence.
fn without_middle(text: String) -> String {
    /// The two ends together hold any sentence of our own.
    const KEPT_AT_EACH_END: usize = 160;
    let mut offsets = text.char_indices().map(|(offset, _)| offset);
    match (offsets.nth(KEPT_AT_EACH_END), offsets.nth_back(KEPT_AT_EACH_END)) {
        (Some(head), Some(tail)) => format!("{}...{}", &text[..head], &text[tail..]),
        _ => text,
    }
}

impl ReadError {
    pub(crate) fn new(line: u64, cause: impl Into<Cause>) -> Self {
        cause.into().at(line)
    }

    /// An error of the source. One that ends too soon, such as gzip without its end, is cut short.
    pub(crate) fn in_source(line: u64, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Cause::new(ReadErrorKind::CutShort, error).at(line),
            _ => Self::new(line, error),
        }
    }

    /// An error of `serde_json` in a text that starts on the given line of the input.
    pub(crate) fn in_json(first_line: u64, error: &serde_json::Error) -> Self {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let line = first_line + error.line().saturating_sub(1) as u64;
        Self::new(line, error.to_string().trim_end_matches(&place))
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause.text
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.cause.kind
    }
}
