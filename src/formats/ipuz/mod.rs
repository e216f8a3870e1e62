//! The ipuz standard's Sudoku kinds.

mod reading;
mod shape;
mod writing;

pub(super) use {reading::read, writing::write};
