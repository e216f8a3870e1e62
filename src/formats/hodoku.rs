//! HoDoKu's positions, alone or in its library line `:technique:digits:cells:removed marks:...`.
//!
//! A `+` stands before each digit that the player has placed. Those digits are kept.

use super::grid_text::GridText;
use crate::grid::Shape;
use crate::pack::Cause;

/// A line with no placed digit needs no reader of its own: its cells stand out among its words.
pub(super) fn read(line: &str) -> Option<Result<GridText, Cause>> {
    /// Longer than any frame or number with a `+` in it, yet short enough for a damaged grid.
    const SHORTEST: usize = 60;
    let is_position = |word: &&str| {
        word.len() >= SHORTEST
            && word.contains('+')
            && word.bytes().all(|mark| mark.is_ascii_digit() || b".+".contains(&mark))
            && word.split('+').skip(1).all(|rest| rest.starts_with(|m| matches!(m, '1'..='9')))
    };
    let mut positions = line
        .contains('+')
        .then(|| line.split([':', ' ', '\t', ',', ';', '"']))?
        .filter(is_position);
    let cells = positions.next()?.replace('+', "");
    Some(match cells.len() {
        _ if positions.next().is_some() => Err("two puzzles on one line; give each its own".into()),
        count if count == Shape::CLASSIC.cell_count() => Ok(GridText::new(cells)),
        count => Err(format!("{count} cells, but a 9x9 grid has 81").into()),
    })
}
