//! A puzzle in one line of another program: a link, a game id of Solo, or a line of HoDoKu.

mod hodoku;
mod solo;
mod sudokuwiki;
mod url;

pub(super) use url::PLAY;

use super::grid_text::GridText;
use crate::grid::Rules;
use crate::pack::Cause;

/// Whether a text is meant as a puzzle's link, a game id of Solo or a line of HoDoKu. It may still
/// be a faulty one. Such a text need not look like cells at all.
///
/// ```
/// assert!(sudokusmith::formats::is_puzzle_code("2x2:4e1b2e3"));
/// assert!(!sudokusmith::formats::is_puzzle_code("puzzles.txt"));
/// ```
pub fn is_puzzle_code(text: &str) -> bool {
    read(text.trim(), Rules::CLASSIC, false).is_some()
}

/// `rules` and `is_position` are the user's hints.
pub(super) fn read(line: &str, rules: Rules, is_position: bool) -> Option<Result<GridText, Cause>> {
    (url::read(line, rules).or_else(|| solo::read(line)))
        .or_else(|| hodoku::read(line, is_position))
        .or_else(|| sudokuwiki::read_bare(line))
}
