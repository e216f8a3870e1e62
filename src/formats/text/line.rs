//! Tells what one line of plain text is.
//!
//! A line is passed over only if it is plainly a comment, a frame or words. Whatever looks like
//! cells but does not add up is an error, so that no damaged puzzle is taken for a title.

use super::cells::{Cells, Style, is_separator, is_size, is_small_grid};
use crate::formats::characters::{is_space, symbol};
use crate::formats::spreadsheet::check_not_rounded;
use crate::formats::url;
use crate::pack::is_cell_count;

pub(super) enum Line {
    /// Nothing, or a comment.
    Gap,
    /// Part of a frame.
    Frame,
    /// Words, which end any grid above them.
    Title,
    Row(Cells),
    /// The symbols of a whole grid.
    Grid(String),
}

pub(super) fn is_comment(line: &str) -> bool {
    ["#", "//", "%", "\"#"].iter().any(|mark| line.trim_start_matches(is_space).starts_with(mark))
}

impl Line {
    pub(super) fn read(line: &str) -> Result<Self, String> {
        let trimmed = line.trim_matches(is_space);
        if is_comment(trimmed) || (trimmed.is_empty() && !line.contains("\t\t\t")) {
            return Ok(Self::Gap);
        }
        if let Some(cells) = url::cells(trimmed) {
            return cells.map(Self::Grid);
        }
        let cut = |line, mark| str::split(line, mark).next().unwrap_or(line);
        let line = [" #", "\t#", " //"].into_iter().fold(line, cut);
        if let Some(symbols) = unbroken_grid(line)? {
            return Ok(Self::Grid(symbols));
        }
        let words: Vec<&str> = line.split(is_word_break).filter(|word| !word.is_empty()).collect();
        words.iter().try_for_each(|word| check_not_rounded(word))?;
        match Cells::read(line) {
            // A spreadsheet's row may hold a single digit.
            Some(cells @ Cells { style: Style::Fields(_), .. }) => Self::of_cells(cells),
            _ if is_date_or_number(line) => Ok(Self::Title),
            Some(cells) if is_frame(line, &cells) => Ok(Self::Frame),
            Some(cells) if cells.is_doubtful() => Ok(Self::Row(cells)),
            Some(cells) => Self::of_cells(cells),
            None if !line.contains(char::is_alphanumeric) && !line.contains("..") => {
                Ok(Self::Frame)
            }
            None => damage(line, &words).map_or(Ok(Self::Title), Err),
        }
    }

    pub(super) fn of_cells(cells: Cells) -> Result<Self, String> {
        match cells.symbols.len() {
            count if is_size(count) => Ok(Self::Row(cells)),
            count if is_cell_count(count) => Ok(Self::Grid(cells.symbols)),
            count if count > 16 => Err(format!("{count} cells, but a 9x9 grid has 81")),
            count => Err(format!("{count} cells, but a row has 9 (or 4, 6, 8, 12 or 16)")),
        }
    }
}

fn is_word_break(mark: char) -> bool {
    is_separator(mark) && mark != '+'
}

/// Finds a grid that is written without separators, among whatever else is on the line.
fn unbroken_grid(line: &str) -> Result<Option<String>, String> {
    let words = || line.split(is_word_break).filter(|word| !word.is_empty());
    let mut grids = words().enumerate().filter(|&(place, word)| is_grid_like(word, place));
    let Some((_, first)) = grids.next() else { return Ok(None) };
    check_not_rounded(first)?;
    let symbols: String = first.chars().map(|mark| symbol(mark).unwrap_or(mark)).collect();
    let alone = words().nth(1).is_none();
    if symbols.len() == 16 && (alone || !is_small_grid(&symbols)) {
        return Ok(None);
    }
    // A second grid that is full is the first one's solution.
    if grids.any(|(_, other)| other.len() == first.len() && other.contains(['.', '0', '_', '-'])) {
        return Err("two puzzles on one line; give each a line of its own".into());
    }
    Ok(Some(symbols))
}

/// Whether a word is meant as a whole grid, rightly written or not, and not as a hash or a frame.
fn is_grid_like(word: &str, place: usize) -> bool {
    let count = |test: fn(&char) -> bool| word.chars().filter(test).count();
    let length = word.chars().count();
    // The smallest grid has 16 cells, less one that is lost. After other words, anything much
    // shorter than a 6x6 grid is more likely a timestamp or a serial number.
    if length < 15 || (place > 0 && length < 30 && !is_small_grid(word)) {
        return false;
    }
    let strangers = count(|&mark| symbol(mark).is_none());
    let letters = count(|mark| matches!(mark, 'a'..='g' | 'A'..='G'));
    let has_cells = count(char::is_ascii_digit) > 0 || (place == 0 && count(|&m| m != '.') == 0);
    // A word with several letters is a hash, unless it is longer than a SHA-256 in hex with a prefix.
    has_cells && strangers * 10 <= length && (letters < 3 || length > 72)
}

/// A title such as `2027-01-31`, `31/01/2027`, `9x9`, `12`, `3.` or `7.2`.
fn is_date_or_number(line: &str) -> bool {
    const DATES: [&str; 5] = ["9999-99-99", "99-99-9999", "99.99.9999", "99/99/9999", "9999/99/99"];
    const NUMBERS: [&str; 8] = ["9", "99", "999", "9.", "99.", "9.9", "9x9", "99x99"];
    let pattern = line.trim_matches(is_separator).replace(|mark: char| mark.is_ascii_digit(), "9");
    let first_word = pattern.split([' ', ',', ';', '\t']).next().unwrap_or_default();
    DATES.contains(&first_word) || NUMBERS.contains(&pattern.as_str())
}

fn is_frame(line: &str, cells: &Cells) -> bool {
    let Cells { symbols, style } = cells;
    let no_digits = !symbols.contains(char::is_alphanumeric);
    let mixed = symbols.chars().any(|mark| !symbols.starts_with(mark));
    let is_ellipsis = symbols.len() < 4 && *style != Style::Empty;
    let is_odd = cells.is_doubtful() && !is_size(symbols.len());
    no_digits && (mixed || is_ellipsis || is_odd || line.contains(['+', '=', '─', '━', '═']))
}

/// What is wrong with a line that is no row and no grid, but looks too much like one to skip.
fn damage(line: &str, words: &[&str]) -> Option<String> {
    let marks: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
    let is_plain = |mark: char| mark.is_ascii_digit() || "._-*".contains(mark);
    let plain = marks.iter().filter(|&&mark| is_plain(mark)).count();
    let has_word =
        words.iter().any(|word| word.chars().count() > 1 && word.chars().all(char::is_alphabetic));
    let starts_as_row = words.first().is_some_and(|word| {
        let has_digit = word.contains(char::is_numeric);
        word.chars().count() == 9
            && has_digit
            && word.starts_with(|m: char| is_plain(m) || m.is_numeric())
    });
    let lone_blanks =
        line.split([' ', '\t', ',']).filter(|word| matches!(*word, "." | "0")).count();
    let digits = |text: &str| text.chars().filter(|mark| mark.is_numeric()).count();
    let is_long = |word: &&str| word.chars().count() > 72 && digits(word) >= 8;
    let is_spaced_row = words.len() >= 9 && marks.len() == words.len() && digits(line) > 0;
    let suspect = (!has_word && marks.len() >= 8 && plain * 4 >= marks.len() * 3)
        || (!has_word && line.contains(".."))
        || starts_as_row
        || is_spaced_row
        || lone_blanks >= 3
        || words.iter().any(is_long);
    suspect.then(|| match marks.iter().find(|&&mark| !is_plain(mark)) {
        Some(stranger) => format!("{stranger:?} among the cells is no digit and no blank"),
        None => format!("{plain} cells in pieces of uneven length"),
    })
}
