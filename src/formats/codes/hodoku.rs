//! HoDoKu's positions, alone or in its library line `:technique:digits:cells:removed marks:...`.
//!
//! A `+` stands before each digit that the player has placed. Those digits are kept.

use crate::formats::grid_text::GridText;
use crate::grid::{Candidate, Cell, Digit, Shape, shortened};
use crate::pack::Cause;

const SIZE: usize = 9;

/// Unless it `is_position`, a line with no placed digit is a puzzle, and needs no reader of its
/// own: its cells stand out among its words.
pub(super) fn read(line: &str, is_position: bool) -> Option<Result<GridText, Cause>> {
    /// Longer than any frame or number with a `+` in it, yet short enough for a damaged grid.
    const SHORTEST: usize = 60;
    let is_library_line = line.starts_with(':');
    let is_meant = |text: &str| text.contains('+') || (is_position && is_library_line);
    let are_cells = |word: &&str| {
        word.len() >= SHORTEST
            && is_meant(word)
            && word.bytes().all(|mark| mark.is_ascii_digit() || b".+".contains(&mark))
            && word.split('+').skip(1).all(|rest| rest.starts_with(|m| matches!(m, '1'..='9')))
    };
    let words = is_meant(line).then(|| line.split([':', ' ', '\t', ',', ';', '"']))?;
    let mut positions = words.filter(are_cells);
    let written = positions.next()?;
    let cells = written.replace('+', "");
    let after_cells = line.split_once(written)?.1.strip_prefix(':').unwrap_or_default();
    let removed = after_cells.split([':', '"']).next()?.split_whitespace().map(removed_mark);
    Some(match (cells.len(), removed.collect::<Result<_, _>>()) {
        _ if positions.next().is_some() => Err("two puzzles on one line; give each its own".into()),
        (count, _) if count != Shape::CLASSIC.area() => {
            Err(format!("{count} cells, but a 9x9 grid has 81").into())
        }
        (_, Err(cause)) if is_library_line => Err(cause),
        (_, removed) => {
            Ok(GridText { removed: removed.unwrap_or_default(), ..GridText::new(cells) })
        }
    })
}

fn removed_mark(word: &str) -> Result<Candidate, Cause> {
    let index = |symbol: u8| usize::from(symbol - b'1');
    match *word.as_bytes() {
        [digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] => {
            Ok(Candidate::new(Cell::at(index(row), index(col), SIZE), Digit::at(index(digit))))
        }
        _ => {
            let word = shortened(word);
            Err(format!("{word:?} is no removed mark, which is a digit, a row and a column").into())
        }
    }
}
