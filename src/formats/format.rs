//! The formats by name, and what each can hold.

use std::io;
use std::path::Path;

use super::{f_puzzles, xlsx};
use crate::grid::{Rules, named_enum};
use crate::pack::Extra;

named_enum! {
    /// A way to store puzzles.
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
        /// Links to play any shape in SudokuPad.
        SudokuPad = "sudokupad",
        /// The JSON of f-puzzles, with a puzzle on each line.
        FPuzzles = "fpuzzles",
        /// A workbook with the columns of [`Format::Csv`], in which grids and ids are text.
        Xlsx = "xlsx",
    }
}

/// Why puzzles were not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot hold them.
    #[error("{0}")]
    Refused(String),
    /// The format has only the cells, and [`Output::told`](super::Output::told) names other rules.
    #[error(
        "the {format} format has no room for rules, so {rules} puzzles would be read back as \
         {told} ones; use json, csv or text"
    )]
    RulesLost {
        /// The format that was asked for.
        format: Format,
        /// The puzzle's rules.
        rules: Rules,
        /// The rules under which it would be read.
        told: Rules,
    },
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
        matches!(self, Self::Json | Self::Jsonl | Self::Text | Self::Csv | Self::Xlsx)
    }

    /// Whether it has room for that field. A writer leaves out one that it has no room for.
    pub fn holds(self, extra: Extra) -> bool {
        self.holds_grades() && !(matches!(self, Self::Csv | Self::Xlsx) && extra.field() == "steps")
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

    /// Refuses a number of puzzles that it cannot hold.
    pub fn check_count(self, count: u64) -> Result<(), WriteError> {
        if self.holds_only_one() && count != 1 {
            return self.refuse("holds exactly one puzzle");
        }
        if self == Self::Xlsx && count > xlsx::MOST_PUZZLES {
            return self
                .refuse(&format!("has rows for {} puzzles, not {count}", xlsx::MOST_PUZZLES));
        }
        Ok(())
    }

    /// Refuses a puzzle that would be another one when it is read back. `told` are the rules that
    /// the reader will be given, which count only in a format that has nothing but the cells.
    pub fn check_shape(self, size: usize, rules: Rules, told: Rules) -> Result<(), WriteError> {
        let has_gaps = rules.with_own_board().is_some();
        match self {
            Self::Sdm | Self::Sdk if has_gaps => {
                self.refuse(&format!("holds only square grids, not {rules}"))
            }
            // The length of the line tells the rule, unless the reader is told another.
            Self::Line if has_gaps && told == Rules::CLASSIC => Ok(()),
            Self::Json | Self::Jsonl | Self::Text | Self::Csv | Self::Xlsx => Ok(()),
            Self::SudokuPad | Self::FPuzzles => {
                f_puzzles::check_rules(rules).or_else(|it| self.refuse(it))
            }
            Self::OpenSudoku | Self::Ipuz | Self::Url if (size, rules) == (9, Rules::CLASSIC) => {
                Ok(())
            }
            Self::OpenSudoku | Self::Ipuz | Self::Url => {
                self.refuse(&format!("holds only 9x9 classic puzzles, not {size}x{size} {rules}"))
            }
            Self::Sdm | Self::Sdk if size != 9 => {
                self.refuse(&format!("holds only 9x9 puzzles, not {size}x{size}"))
            }
            Self::Line | Self::Sdm | Self::Sdk => match rules.fields().next() {
                Some((rule, field)) => self.refuse(&format!(
                    "has no room for {}'s {}",
                    rule.with_article(),
                    field.name
                )),
                None if rules != told => Err(WriteError::RulesLost { format: self, rules, told }),
                None => Ok(()),
            },
        }
    }

    fn refuse(self, limit: &str) -> Result<(), WriteError> {
        Err(WriteError::Refused(format!("the {self} format {limit}; use json, csv or text")))
    }
}
