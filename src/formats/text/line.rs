//! Tells what one line of plain text is.
//!
//! A line is passed over only if it is plainly a comment, a frame or words. Whatever looks like
//! cells but does not add up is an error, so that no damaged puzzle is taken for a title.

use std::borrow::Cow;

use super::beside::read_beside;
use super::cells::{Cells, Style, is_separator, is_size, is_small_grid};
use crate::formats::codes;
use crate::formats::grid_text::GridText;
use crate::formats::spreadsheet::{check_not_rounded, is_total};
use crate::grid::{Shape, Variant};
use crate::pack::{
    Alphabet, BLANKS, Cause, Hints, check_letters, is_cell_count, is_layout_text, is_space,
    size_for_places,
};

pub(super) enum Line {
    /// Nothing, or a comment.
    Gap,
    /// Part of a frame.
    Frame,
    /// Words, which end any grid above them.
    Title,
    Row(Cells),
    Grid(GridText),
}

pub(super) fn is_comment(line: &str) -> bool {
    ["#", "//", "%", "\"#"].iter().any(|mark| line.trim_start_matches(is_space).starts_with(mark))
}

impl Line {
    pub(super) fn read(line: &str, hints: &Hints) -> Result<Self, Cause> {
        let trimmed = line.trim_matches(is_space);
        if is_comment(trimmed) || (trimmed.is_empty() && !line.contains("\t\t\t")) {
            return Ok(Self::Gap);
        }
        let cut = |line, mark| str::split(line, mark).next().unwrap_or(line);
        let line = [" #", "\t#", " //"].into_iter().fold(line, cut);
        let rules = hints.shape.read_as();
        if let Some(grid) = codes::read(trimmed, rules, hints.is_position) {
            let mut grid = grid?;
            let rest =
                line.split([' ', '\t']).filter(|word| codes::read(word, rules, true).is_none());
            let rules = grid.shape.variant.unwrap_or(rules);
            read_beside(&Vec::from_iter(rest).join(" "), &mut grid, rules)?;
            return Ok(Self::Grid(grid));
        }
        let words: Vec<&str> = line.split(is_word_break).filter(|word| !word.is_empty()).collect();
        // The sums in a table's last row may be as long as a grid.
        let has_sums = || line.contains([',', ';', '\t']) && !line.contains("..");
        if words.first().is_some_and(|word| is_total(word)) && has_sums() {
            return Ok(Self::Title);
        }
        if let Some((word, mut grid)) = unbroken_grid(&words, hints)? {
            if words.len() > 1 {
                read_beside(&line.replacen(word, ",", 1), &mut grid, rules)?;
            }
            return Ok(Self::Grid(grid));
        }
        words.iter().try_for_each(|word| check_not_rounded(word))?;
        match Cells::read(line, hints) {
            // A spreadsheet's row may hold a single digit.
            Some(cells @ Cells { style: Style::Fields(_), .. }) => Self::of_cells(cells),
            _ if is_date_or_number(line) => Ok(Self::Title),
            Some(cells) if is_frame(line, &cells) => Ok(Self::Frame),
            Some(cells) if cells.is_doubtful() => Ok(Self::Row(cells)),
            Some(cells) => Self::of_cells(cells),
            None if !line.contains(char::is_alphanumeric) && !line.contains("..") => {
                Ok(Self::Frame)
            }
            None => check_is_no_grid(line, &words).map(|()| Self::Title),
        }
    }

    pub(super) fn of_cells(cells: Cells) -> Result<Self, Cause> {
        match cells.symbols.len() {
            count if is_size(count) => Ok(Self::Row(cells)),
            count
                if is_cell_count(count)
                    || size_for_places(count).is_some()
                    || Shape::with_gaps(count).is_some() =>
            {
                Ok(Self::Grid(GridText::new(cells.symbols)))
            }
            count if count > 16 => Err(format!("{count} cells, but a 9x9 grid has 81").into()),
            count => {
                Err(format!("{count} cells, but a row has 9 (or 4 to 10, 12, 16 or 25)").into())
            }
        }
    }
}

fn is_word_break(mark: char) -> bool {
    is_separator(mark) && mark != '+'
}

/// Finds a grid that is written without separators, among whatever else is on the line.
fn unbroken_grid<'a>(
    words: &[&'a str],
    hints: &Hints,
) -> Result<Option<(&'a str, GridText)>, Cause> {
    let alphabet = &hints.alphabet;
    let grids = (0..).zip(words).filter(|&(place, word)| is_grid_like(word, place, alphabet));
    let has_several = words.len() > 1 && grids.clone().nth(1).is_some();
    let mut grids = grids.filter(|(_, word)| !(has_several && is_layout_text(word)));
    let Some((_, first)) = grids.next() else { return Ok(None) };
    check_not_rounded(first)?;
    let mut grid = GridText::new(alphabet.cells(first)?);
    if grid.cells.len() == 16 && (words.len() == 1 || !is_small_grid(&grid.cells)) {
        return Ok(None);
    }
    // A row of a 25x25 grid is as long as a 5x5 jigsaw.
    if grid.cells.len() == 25 && words.len() == 1 && !hints.shape.read_as().has(Variant::Jigsaw) {
        return Ok(None);
    }
    // A second grid that is full is the first one's solution.
    let others = grids.filter_map(|(_, word)| alphabet.cells(word).ok());
    for other in others.filter(|other| other.len() == grid.cells.len()) {
        if other.contains(BLANKS) || other.contains('?') {
            return Err("two puzzles on one line; give each a line of its own".into());
        }
        grid.solution.get_or_insert(other);
    }
    Ok(Some((first, grid)))
}

/// Whether a word is meant as a whole grid, rightly written or not, and not as a hash or a frame.
fn is_grid_like(word: &str, place: usize, alphabet: &Alphabet) -> bool {
    let symbols: String = word.chars().filter_map(|mark| alphabet.symbol(mark)).collect();
    let count = |test: fn(&char) -> bool| symbols.chars().filter(test).count();
    let length = word.chars().count();
    // The smallest grid has 16 cells, less one that is lost. After other words, anything much
    // shorter than a 6x6 grid is more likely a timestamp or a serial number.
    if length < 15 || (place > 0 && length < 30 && !(length == 16 && is_small_grid(&symbols))) {
        return false;
    }
    // The letters of a 25x25 grid and the gaps of a samurai are strangers elsewhere.
    let is_wide = [625, 625 * 25].contains(&length)
        || (word.contains('#') && Shape::with_gaps(length).is_some());
    let strangers = if is_wide { 0 } else { length - symbols.len() };
    let letters = count(char::is_ascii_alphabetic);
    let has_cells =
        count(char::is_ascii_digit) > 0 || (place == 0 && word.chars().all(|m| m == '.'));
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

/// Whether a line that reads as blanks is part of a frame, such as `+---+---+` or `...`.
fn is_frame(line: &str, cells: &Cells) -> bool {
    let Cells { symbols, style } = cells;
    let no_digits = !symbols.contains(char::is_alphanumeric);
    let mixed = symbols.chars().any(|mark| !symbols.starts_with(mark));
    let is_ellipsis = symbols.len() < 4 && *style != Style::Empty;
    let is_odd = cells.is_doubtful() && !is_size(symbols.len());
    no_digits && (mixed || is_ellipsis || is_odd || line.contains(['+', '=', '─', '━', '═']))
}

/// Refuses a line that is no row and no grid, but looks too much like one to skip.
fn check_is_no_grid(line: &str, words: &[&str]) -> Result<(), Cause> {
    let marks: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
    let is_plain = |mark: char| mark.is_ascii_digit() || BLANKS.contains(&mark);
    let plain = marks.iter().filter(|&&mark| is_plain(mark)).count();
    let has_word = (names_a_cell(line) && !line.contains(".."))
        || words
            .iter()
            .any(|word| word.chars().count() > 1 && word.chars().all(char::is_alphabetic));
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
    match marks.len() {
        count if is_size(count) && suspect => check_letters(&words.concat(), count)?,
        count if is_cell_count(count) && count > 16 && (suspect || words.len() == 1) => {
            check_letters(&words.concat(), count.isqrt())?
        }
        _ => {}
    }
    match marks.iter().find(|&&mark| !is_plain(mark)) {
        _ if !suspect => Ok(()),
        Some(stranger) => {
            Err(format!("{stranger:?} among the cells is no digit and no blank").into())
        }
        None => Err(format!("{plain} cells in pieces of uneven length").into()),
    }
}

/// The tags of a forum's editor.
const TAGS: [&str; 10] = ["code", "quote", "pre", "tt", "b", "i", "u", "color", "size", "font"];

/// Drops a forum's tags. A line with no closing tag and no `[code]` is left alone, since its
/// brackets are more likely a list's or a cell's.
pub(super) fn without_tags(line: &str) -> Cow<'_, str> {
    if !["[/", "[code]", "[CODE]"].iter().any(|sign| line.contains(sign)) {
        return line.into();
    }
    let kept = line.split_inclusive(']').map(|piece| {
        let tag = piece.strip_suffix(']').and_then(|piece| piece.rsplit_once('['));
        tag.filter(|(_, tag)| is_tag(tag)).map_or(piece, |(before, _)| before)
    });
    kept.collect::<String>().into()
}

fn is_tag(text: &str) -> bool {
    let name = text.trim_start_matches('/').split(['=', ' ']).next().unwrap_or_default();
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}

/// Whether it has the likes of `r4c2` or `r12c3`. Such a line is a chain from a forum, and no grid,
/// however many brackets and digits it has.
pub(super) fn names_a_cell(line: &str) -> bool {
    line.split(['r', 'R']).skip(1).any(|rest| {
        let column = rest.trim_start_matches(char::is_numeric).strip_prefix(['c', 'C']);
        rest.starts_with(char::is_numeric)
            && column.is_some_and(|c| c.starts_with(char::is_numeric))
    })
}
