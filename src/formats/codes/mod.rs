//! A puzzle in one line of another program: a link, a game id of Solo, a line of HoDoKu, or a
//! code for a killer or a jigsaw.

mod hodoku;
mod killers;
mod solo;
mod sudokuwiki;
mod url;

pub(super) use solo::read_save;
pub(super) use url::PLAY;

use super::grid_text::GridText;
use crate::grid::{Rules, Shape};
use crate::pack::{BLANKS, Cause, is_cell_count, is_layout_text};

/// Whether a text is meant as a puzzle's link, or as another program's code for one. It may still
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
    // Most lines are just cells, which is no code.
    if line.len() <= Shape::CLASSIC.area()
        && line.bytes().all(|it| matches!(it, b'.' | b'0'..=b'9'))
    {
        return jigsaw(line);
    }
    let readers = [killers::jsudoku, killers::sumocue, killers::arrows, jigsaw];
    let words = line.split([' ', '\t']);
    let mut coded = words.filter_map(|word| readers.iter().find_map(|read| read(word)));
    (url::read(line, rules))
        .or_else(|| {
            Some(coded.next()?.and_then(|grid| {
                coded
                    .next()
                    .map_or(Ok(grid), |_| Err("two puzzles on one line; give each its own".into()))
            }))
        })
        .or_else(|| solo::read(line))
        .or_else(|| hodoku::read(line, is_position))
        .or_else(|| sudokuwiki::read_bare(line))
}

/// The givens, and at once their layout.
fn jigsaw(word: &str) -> Option<Result<GridText, Cause>> {
    let (cells, layout) = word.split_at_checked(word.len() / 2)?;
    let are_cells = is_cell_count(cells.len())
        && cells.len() == layout.len()
        && cells.chars().all(|mark| mark.is_ascii_digit() || BLANKS.contains(&mark));
    (are_cells && is_layout_text(layout))
        .then(|| Ok(GridText { layout: Some(layout.into()), ..GridText::new(cells.into()) }))
}
