//! Workbooks: a zip archive of XML. The crates for all of that format would take long to build,
//! and a table of plain cells needs little of it.

mod read;
mod write;

pub(super) use read::as_csv;
pub(super) use write::{MOST_PUZZLES, Workbook, opening, row};
