//! Exit statuses, and the errors that lead to each.

use std::io;

use anyhow::{Error, Result};
use sudokusmith::book_file::{BookFileError, BookFileErrorKind};

pub const DONE: u8 = 0;
/// A puzzle or pack failed its check, or the search gave up.
const FAILED: u8 = 1;
/// The call or the input was not understood, or a file could not be read or written.
pub const REFUSED: u8 = 2;
/// What a shell reports for a program that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

/// An error that lies in the puzzles, not in the call.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failed(pub String);

pub fn status_of(error: &Error) -> u8 {
    let in_book = error.downcast_ref().map(BookFileError::kind) == Some(BookFileErrorKind::Puzzles);
    if error.is::<Failed>() || in_book { FAILED } else { REFUSED }
}

/// Whether the reader of the output has left, as `head` does. That is no fault of the run.
pub fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The outcome of a run, from how its output ended and the verdict on the puzzles seen until then.
/// A closed pipe counts as success, so it must not hide a fault that was found.
pub fn outcome(written: Result<()>, verdict: Result<()>) -> Result<()> {
    match written {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => verdict.and(written),
    }
}
