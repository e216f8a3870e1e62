//! The sections of a SadMan file, of which only `[Puzzle]` is read.

use crate::grid::{Rules, shortened};
use crate::pack::{Cause, check_rules, unknown_rule};

/// In a file without `[Puzzle]`, any other word in brackets is only a heading.
const OTHER_SECTIONS: [&str; 5] = ["state", "pencilmarks", "colours", "colors", "solution"];

#[derive(Default, PartialEq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    Other,
    /// One that SadMan does not write, with its name.
    Unknown(String),
}

impl Section {
    /// Follows the file, and tells whether this line is a heading or part of another section.
    pub(super) fn skips(&mut self, line: &str, rules: Rules) -> Result<bool, Cause> {
        let name = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        let is_word = |name: &&str| name.len() > 1 && name.chars().all(char::is_alphabetic);
        let Some(name) = name.filter(is_word).map(str::to_lowercase) else {
            if let Self::Unknown(name) = self {
                if line.len() >= 6 && line.contains(char::is_alphanumeric) && has_runs(line) {
                    return Err(unknown_rule(format!("the section [{}]", shortened(name))));
                }
                check_rules([(&name[..], line)], rules, None)?;
            }
            return Ok(matches!(self, Self::Other | Self::Unknown(_)));
        };
        if name == "puzzle" {
            *self = Self::Puzzle;
        } else if OTHER_SECTIONS.contains(&name.as_str()) {
            *self = Self::Other;
        } else if *self != Self::None {
            *self = Self::Unknown(name);
        }
        Ok(true)
    }
}

/// Whether a third of its symbols repeat the one before, as in a row of regions or of cages.
fn has_runs(line: &str) -> bool {
    3 * line.as_bytes().chunk_by(u8::eq).count() <= 2 * line.len()
}
