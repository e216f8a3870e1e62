//! The sections of a SadMan file, of which only `[Puzzle]` is read.

/// In a file without `[Puzzle]`, any other word in brackets is only a heading.
const OTHER_SECTIONS: [&str; 5] = ["state", "pencilmarks", "colours", "colors", "solution"];

#[derive(Default, PartialEq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    Other,
}

impl Section {
    /// Follows the file, and tells whether this line is a heading or part of another section.
    pub(super) fn skips(&mut self, line: &str) -> bool {
        let name = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        let is_word = |name: &&str| name.len() > 1 && name.chars().all(char::is_alphabetic);
        let Some(name) = name.filter(is_word).map(str::to_lowercase) else {
            return *self == Self::Other;
        };
        if name == "puzzle" {
            *self = Self::Puzzle;
        } else if OTHER_SECTIONS.contains(&name.as_str()) || *self == Self::Puzzle {
            *self = Self::Other;
        }
        true
    }
}
