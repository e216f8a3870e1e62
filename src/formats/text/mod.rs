//! One reader for all plain text: lines, links, drawn grids, `.sdk` and `.ss` files, lists and
//! blocks of spreadsheet cells. Such text does not say what it is, so each line is told by its look.

mod cells;
mod line;
mod list;
mod reader;
mod rows;

pub(super) use reader::read;
