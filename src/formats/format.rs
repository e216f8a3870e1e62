//! The formats by name, and what each can hold.

use std::io;
use std::path::Path;

use crate::grid::{Variant, named_enum};
use crate::pack::Extra;

named_enum! {
    /// A way to store puzzles. [`Format::ALL`] has those that can be read.
    pub enum Format as "format" {
        /// A pack.
        Json = "json",
        /// The entries of a pack, or reports, one a line.
        Jsonl = "jsonl",
        /// One puzzle a line, with dots for blanks.
        Line = "line",
        /// Drawn grids with their facts.
        Text = "text",
        /// A table with a row for each puzzle.
        Csv = "csv",
        /// A SudoCue collection: one puzzle a line, with zeros for blanks.
        Sdm = "sdm",
        /// One puzzle for SudoCue or SadMan: nine rows of nine.
        Sdk = "sdk",
        /// A collection for the OpenSudoku app.
        OpenSudoku = "opensudoku",
        /// One puzzle in the ipuz standard.
        Ipuz = "ipuz",
        /// Links to play at Sudoku Exchange.
        Url = "url",
    }
    unlisted {
        /// Links to play any shape in SudokuPad. They are written, but not read.
        SudokuPad = "sudokupad",
    }
}

/// Why puzzles were not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot hold them.
    #[error("{0}")]
    Refused(String),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Format {
    /// The format that a file's extension stands for, in any letter case.
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "ndjson" => Some(Self::Jsonl),
            "xml" => Some(Self::OpenSudoku),
            name => name.parse().ok(),
        }
    }

    /// Whether it shows ratings. The other formats need only the grid.
    pub fn holds_grades(self) -> bool {
        matches!(self, Self::Json | Self::Jsonl | Self::Text | Self::Csv)
    }

    /// Whether it has room for that field. A writer leaves out one that it has no room for.
    pub fn holds(self, extra: Extra) -> bool {
        self.holds_grades() && (self, extra.field()) != (Self::Csv, "steps")
    }

    pub(super) fn holds_only_one(self) -> bool {
        matches!(self, Self::Sdk | Self::Ipuz)
    }

    /// Refuses a grid with pencil marks of its own, unless it has room for them.
    pub fn check_marks(self) -> Result<(), WriteError> {
        if matches!(self, Self::Json | Self::Jsonl | Self::Text) {
            return Ok(());
        }
        let refusal = format!("the {self} format has no room for pencil marks; use json or text");
        Err(WriteError::Refused(refusal))
    }

    /// Refuses a number of puzzles, or a size and variant among them, that it cannot hold.
    pub fn check(self, count: u64, shapes: &[(usize, Variant)]) -> Result<(), WriteError> {
        let refuse = |limit: String| {
            Err(WriteError::Refused(format!("the {self} format {limit}; use json, csv or text")))
        };
        if self.holds_only_one() && count != 1 {
            return refuse("holds exactly one puzzle".into());
        }
        for &(size, variant) in
            shapes.iter().filter(|_| !self.holds_grades() && self != Self::SudokuPad)
        {
            if self == Self::Line && variant == Variant::Jigsaw {
                return refuse("has no room for a jigsaw's regions".into());
            }
            if self == Self::Line && variant == Variant::Killer {
                return refuse("has no room for a killer's cages".into());
            }
            if self != Self::Line && (size, variant) != (9, Variant::Classic) {
                return refuse(format!(
                    "holds only 9x9 classic puzzles, not {size}x{size} {variant}"
                ));
            }
        }
        Ok(())
    }
}
