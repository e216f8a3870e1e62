//! The characters that people write for a digit, a blank or a space.

/// The symbol that a grid's text has for this character, if it can be a cell.
pub(super) fn symbol(mark: char) -> Option<char> {
    match mark {
        '0'..='9' | 'A'..='G' | 'a'..='g' | '.' | '_' | '-' | '*' => Some(mark),
        '–' | '—' | '−' => Some('-'),
        'x' | 'X' | '·' | '•' => Some('.'),
        _ => None,
    }
}

/// The symbol for a cell that stands by itself, which may be a number such as `12` or `5.0`.
pub(super) fn lone_symbol(field: &str) -> Option<char> {
    /// In this base, the numbers 10 to 16 are the letters `a` to `g`.
    const RADIX: u32 = 17;
    let number = field.strip_suffix(".0").or(field.strip_suffix('.')).unwrap_or(field);
    let mut marks = field.chars();
    match (marks.next(), marks.next()) {
        (None, _) => Some('.'),
        (Some(mark), None) => symbol(mark),
        _ if ["None", "null", "nan"].contains(&field) => Some('.'),
        _ if number.len() > 2 || number.starts_with('+') => None,
        _ => char::from_digit(number.parse().ok()?, RADIX),
    }
}

/// Includes a byte-order mark inside joined files, a zero-width space, and DOS's end of file.
pub(super) fn is_space(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{200b}' | '\x1a')
}
