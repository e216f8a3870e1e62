//! Reads a cell that stands by itself, as in a list or a spreadsheet.

use crate::pack::Alphabet;

/// The usual symbol for a cell, which may be written as a number such as `12` or `5.0`.
pub(super) fn lone_symbol(field: &str, alphabet: &Alphabet) -> Option<char> {
    /// In this base, the numbers 10 to 16 are the letters `a` to `g`.
    const RADIX: u32 = 17;
    let number = field.strip_suffix(".0").or(field.strip_suffix('.')).unwrap_or(field);
    let mut marks = field.chars();
    match (marks.next(), marks.next()) {
        (None, _) => Some('.'),
        (Some(mark), None) => alphabet.symbol(mark),
        _ if ["None", "null", "nan", "-1"].contains(&number) => Some('.'),
        _ if number.len() > 2 || number.starts_with('+') => None,
        _ => alphabet.symbol(char::from_digit(number.parse().ok()?, RADIX)?),
    }
}
