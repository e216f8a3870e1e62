//! A whole book, described in one TOML file.

mod field;
mod file;
mod puzzles;
mod section;

pub use file::BookFile;
pub use puzzles::read_puzzles;
