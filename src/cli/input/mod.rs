//! Where puzzles come from: files, standard input, or the arguments themselves.

mod flags;
mod source;
mod tee;
mod typed;
mod whole_file;

pub use flags::Inputs;
pub use source::{Reading, Source, survey};
pub use whole_file::{read_at_most, read_text};
