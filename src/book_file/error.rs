//! Why a book file gives no book.

use std::fmt::Display;

/// A fault in a book file, in a file that it names, or in its puzzles. It prints with its line or
/// its section.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct BookFileError {
    kind: BookFileErrorKind,
    message: String,
}

/// Where the fault lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BookFileErrorKind {
    /// The book file, or a file that it names, cannot be read.
    Input,
    /// A grid is no puzzle, or too few puzzles were found.
    Puzzles,
}

impl BookFileError {
    /// Where the fault lies.
    pub fn kind(&self) -> BookFileErrorKind {
        self.kind
    }
}

/// An error whose place is still being gathered. Any other error converts to one.
pub(super) struct Fault {
    kind: BookFileErrorKind,
    line: Option<usize>,
    cause: String,
}

pub(super) type Result<T, E = Fault> = std::result::Result<T, E>;

impl Fault {
    pub fn in_puzzles(cause: impl Display) -> Self {
        Self { kind: BookFileErrorKind::Puzzles, ..cause.into() }
    }

    /// Of tables within tables, the innermost line is named.
    pub fn at_line(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    pub fn within(self, place: impl Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }
}

impl<T: Display> From<T> for Fault {
    fn from(cause: T) -> Self {
        Self { kind: BookFileErrorKind::Input, line: None, cause: cause.to_string() }
    }
}

impl From<Fault> for BookFileError {
    fn from(Fault { kind, line, cause }: Fault) -> Self {
        let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        Self { kind, message: place + &cause }
    }
}
