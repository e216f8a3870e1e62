//! Grids from text.

use sudokusmith::pack::{ReadError, Record};
use sudokusmith::{Grid, Phrasebook, Symbols};

use crate::Failure;

/// How a binding reads the texts that it is given.
pub trait Reading {
    /// The grid that a question is about.
    fn puzzle(&self, symbols: Symbols) -> Result<Grid, Failure>;
    /// A player's digits or pencil marks.
    fn position(&self, text: &str, symbols: Symbols) -> Result<Grid, Failure>;
}

/// The symbols that a caller has named, or else the usual ones.
pub fn symbols(text: Option<&str>) -> Result<Symbols, Failure> {
    text.map_or(Ok(Symbols::default()), str::parse).map_err(Failure::input)
}

/// The language that a file's text gives.
pub fn phrasebook(text: Option<String>) -> Result<Option<Phrasebook>, Failure> {
    let parsed = text.map(|text| text.parse()).transpose();
    parsed.map_err(|error| Failure::input(format_args!("language: {error}")))
}

/// The grid of an input that must hold just one.
pub fn only_grid(
    mut records: impl Iterator<Item = Result<Record, ReadError>>,
) -> Result<Grid, Failure> {
    // A grid is usually one line, and "line 1" would add nothing.
    let unreadable = |error: ReadError| match error.line() {
        1 => Failure::input(error.cause()),
        _ => Failure::input(error),
    };
    let mut next = || records.next().transpose().map_err(unreadable);
    match (next()?, next()?) {
        (Some(record), None) => Ok(record.grid().clone()),
        (Some(_), Some(_)) => Err(Failure::input("this is more than one puzzle")),
        (None, _) => Err(Failure::input("there is no puzzle in this text")),
    }
}
