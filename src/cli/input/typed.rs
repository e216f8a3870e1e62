//! Tells a puzzle that was typed as an argument from the name of a file that is not there.

use sudokusmith::Symbols;
use sudokusmith::formats::is_puzzle_code;

/// Three quarters of the smallest grid, and more digits than most files' names have.
const FEWEST_CELLS: usize = 12;

/// Whether an argument that names no file was meant as a puzzle, if perhaps a mistyped one.
pub(super) fn looks_like_a_puzzle(text: &str, symbols: &Symbols) -> bool {
    let is_cell = |&mark: &char| {
        let is_own_symbol = !symbols.are_usual() && symbols.digit(mark).is_some();
        is_own_symbol || mark.is_ascii_digit() || "._-*?xX".contains(mark)
    };
    let (cells, length) = (text.chars().filter(is_cell).count(), text.chars().count());
    let is_laid_out = text.contains(['\n', ' ', ',', '|', '{']) || text.contains("://");
    // In lower-case symbols, the end of a grid can look like an extension.
    let is_file_name = has_extension(text) && cells < length;
    let is_grid = cells >= FEWEST_CELLS && (cells * 2 > length || is_laid_out);
    is_puzzle_code(text) || (is_grid && !is_file_name)
}

fn has_extension(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    ending.len() > 1 && ending.bytes().all(|mark| mark.is_ascii_lowercase())
}
