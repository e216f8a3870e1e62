//! Finds grids in text that does not say what it is: lines, drawings, lists and blocks of
//! spreadsheet cells. Each line is told by its look.

mod cells;
mod guesser;
mod line;
mod list;
mod rows;

pub(super) use {cells::is_separator, guesser::Guesser, line::is_comment};
