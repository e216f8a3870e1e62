//! The characters in which an input writes its digits and blanks.

use std::collections::BTreeSet;

use super::error::{Cause, ReadErrorKind};
use crate::grid::{Digit, Shape, Symbols};

/// What [`Grid::parse`](crate::Grid::parse) takes for a blank.
pub(crate) const BLANKS: [char; 5] = ['.', '0', '_', '-', '*'];

/// In this base, the letters `A` to `P` are 10 to 25.
const RADIX: u32 = 26;

/// Where the stand-ins of [`Alphabet::with_stand_ins`] start: at the Yi syllables, which count as
/// letters and which nobody writes a grid in.
const STAND_INS: u32 = 0xa000;

/// Translates an input's characters into the usual ones: `1`-`9`, `A`-`P` and blanks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Alphabet {
    symbols: Option<Symbols>,
    /// Whether a usual digit means another one here, as `1` does among `0` to `F`. If none does, as
    /// with `ABCDEF`, the usual digits can be read beside the symbols.
    shifts_digits: bool,
    /// Whether the letters after `G` are digits. With them, many a word would look like cells.
    is_wide: bool,
}

impl Alphabet {
    pub(crate) fn new(symbols: Symbols) -> Self {
        let shifts = |digit: Digit| symbols.digit(digit.symbol()).is_some_and(|own| own != digit);
        let shifts_digits = (0..symbols.size()).map(Digit::at).any(shifts);
        Self {
            symbols: Some(symbols).filter(|own| !own.are_usual()),
            shifts_digits,
            is_wide: false,
        }
    }

    /// For a text that has as many cells as a 25x25 grid, or a row of one.
    pub(crate) fn widened(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// The usual symbol for a character, if it can be a cell.
    pub(crate) fn symbol(&self, mark: char) -> Option<char> {
        let stood_for = || Digit::new(u32::from(mark).checked_sub(STAND_INS)?.try_into().ok()?);
        let digit = |own: &Symbols| own.digit(mark).or_else(stood_for);
        if let Some(digit) = self.symbols.as_ref().and_then(digit) {
            return Some(digit.symbol());
        }
        match mark {
            '0' if self.symbols.is_some() => Some('.'),
            '1'..='9' | 'A'..='G' | 'a'..='g' => (!self.shifts_digits).then_some(mark),
            'H'..='P' | 'h'..='p' if self.is_wide => (!self.shifts_digits).then_some(mark),
            '0' | '.' | '_' | '-' | '*' | '?' => Some(mark),
            '–' | '—' | '−' => Some('-'),
            'x' | 'X' | '·' | '•' => Some('.'),
            _ => None,
        }
    }

    /// The usual symbol for a cell that stands by itself, as in a list or a spreadsheet. It may be
    /// written as a number such as `12` or `5.0`.
    #[cfg(feature = "formats")]
    pub(crate) fn lone_symbol(&self, field: &str) -> Option<char> {
        let number = field.strip_suffix(".0").or(field.strip_suffix('.')).unwrap_or(field);
        let mut marks = field.chars();
        match (marks.next(), marks.next()) {
            (None, _) => Some('.'),
            (Some(mark), None) => self.symbol(mark),
            _ if ["None", "null", "nan", "-1"].contains(&number) => Some('.'),
            _ if number.len() > 2 || number.starts_with('+') => None,
            _ => self.symbol(char::from_digit(number.parse().ok()?, RADIX)?),
        }
    }

    /// Symbols such as `+`, `,` or `#` would be taken for a frame, a separator or a comment. On a line
    /// that has only cells and our own frame, this puts letters in their place, which
    /// [`Alphabet::symbol`] knows.
    #[cfg(feature = "formats")]
    pub(crate) fn with_stand_ins(&self, line: String) -> String {
        let Some(symbols) = &self.symbols else { return line };
        let is_frame = |mark| matches!(mark, '.' | '(' | ')' | '|' | '\u{2500}'..='\u{257f}');
        let stand_in = |mark: char| match symbols.digit(mark) {
            Some(_) if mark.is_alphanumeric() => Some(mark),
            Some(digit) => char::from_u32(STAND_INS + u32::from(digit.value())),
            None => (is_space(mark) || is_frame(mark)).then_some(mark),
        };
        line.chars().map(stand_in).collect::<Option<_>>().unwrap_or(line)
    }

    /// Translates a whole grid. Spaces are its blanks if it has 81 characters and no other blanks,
    /// and are dropped otherwise. A stray character stays, for the grid's parser to name.
    pub(crate) fn cells(&self, text: &str) -> Result<String, Cause> {
        let mut cells = String::with_capacity(text.len());
        for mark in text.chars() {
            cells.push(match (self.widened().symbol(mark), &self.symbols) {
                (Some(symbol), _) => symbol,
                (None, _) if mark == '#' => mark,
                (None, Some(symbols)) if !is_space(mark) => {
                    return Err(format!("{mark:?} is no blank and none of {symbols}").into());
                }
                (None, _) => mark,
            });
        }
        if cells.len() == Shape::CLASSIC.area() && !cells.contains(BLANKS) {
            return Ok(cells.replace(' ', "."));
        }
        cells.retain(|mark| !is_space(mark));
        Ok(cells)
    }
}

/// Includes a byte-order mark inside joined files, a zero-width space, and DOS's end of file.
pub(crate) fn is_space(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{200b}' | '\x1a')
}

/// Refuses a grid whose `0` may be a digit, as in a 16x16 written `0` to `F`. Such a grid lacks the
/// highest of the usual digits, and has no more zeros than a digit has cells. Up to 9x9, where
/// zeros for blanks are common, it must have other blanks as well.
pub(super) fn check_zeros(cells: &str, size: usize) -> Result<(), Cause> {
    let has_highest = || cells.chars().any(|mark| usual_digit(mark) == Some(size));
    let has_other_blanks = || cells.contains(|mark| mark != '0' && is_blank(mark));
    let zeros = cells.bytes().filter(|&mark| mark == b'0').count();
    if !(1..=size).contains(&zeros) || has_highest() || (size <= 9 && !has_other_blanks()) {
        return Ok(());
    }
    let from_zero = &"0123456789ABCDEFGHIJKLMNO"[..size];
    let cause =
        format!("`0` may be a digit here, not a blank; name the symbols, as in {from_zero}");
    Err(Cause::new(ReadErrorKind::NeedsSymbols, cause))
}

/// Refuses a row or a grid that has symbols of its own, rather than a slip among the usual ones.
pub(crate) fn check_letters(cells: &str, size: usize) -> Result<(), Cause> {
    let used: BTreeSet<char> = cells.chars().filter(|&mark| !is_blank(mark)).collect();
    let is_unusual = |mark: &&char| usual_digit(**mark).is_none_or(|digit| digit > size);
    let letters: Vec<&char> =
        used.iter().filter(is_unusual).filter(|m| m.is_alphabetic()).collect();
    let fewest = if used.iter().any(char::is_ascii_digit) { 2 } else { 1 };
    if used.len() > size || letters.len() < fewest {
        return Ok(());
    }
    let (letter, grid) = (letters[0], format!("{size}x{size} grid"));
    let cause = format!("{letter:?} is no digit of a {grid}; name its symbols in their order");
    Err(Cause::new(ReadErrorKind::NeedsSymbols, cause))
}

fn is_blank(mark: char) -> bool {
    mark == '?' || BLANKS.contains(&mark)
}

fn usual_digit(mark: char) -> Option<usize> {
    mark.to_digit(RADIX).map(|digit| digit as usize)
}
