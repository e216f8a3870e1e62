//! What a spreadsheet does to the fields that it saves.

use crate::grid::shortened;
use crate::pack::is_space;

/// A field without its padding, or the `="..."` or `'` that keeps it text in a spreadsheet.
pub(super) fn bare(field: &str) -> &str {
    field.trim_matches(|mark| is_space(mark) || "=\"'".contains(mark))
}

/// The same with its padding, which may be a grid's blanks.
pub(super) fn unquoted(field: &str) -> &str {
    if field.contains(['=', '"', '\'']) { bare(field) } else { field }
}

/// Whether the text starts with the value of a failed formula, which only looks like a comment.
pub(super) fn starts_with_error(text: &str) -> bool {
    ["#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"]
        .iter()
        .any(|error| bare(text).starts_with(error))
}

/// Whether this labels a row that sums up the rows above it.
pub(super) fn is_total(field: &str) -> bool {
    const LABELS: [&str; 9] =
        ["total", "totals", "subtotal", "sum", "gesamt", "summe", "somme", "suma", "totale"];
    let label = bare(field).to_lowercase();
    let mut words = label.trim_start_matches("grand ").split([' ', ':']);
    // As in `Total (12 puzzles)`, but not in a puzzle's name such as `Total recall`.
    let counts = |word: &str| word.contains("puzzle") || !word.contains(char::is_alphabetic);
    words.next().is_some_and(|first| LABELS.contains(&first)) && words.all(counts)
}

/// A spreadsheet takes a grid of digits for a number, and keeps only its first fifteen or so. It
/// then writes `5.3007E+80`, or else zeros in place of the lost digits.
pub(super) fn check_not_rounded(field: &str) -> Result<(), String> {
    /// Even a 4x4 grid is a larger number, and no rating or count is.
    const LARGEST_PLAIN_NUMBER: f64 = 1e10;
    /// In a grid shorter than 8x8, so many zeros at the end may well be blanks.
    const SHORTEST_PADDED: usize = 64;
    /// A double holds at most 17 digits, and the last few of those may be zeros themselves.
    const DIGITS_KEPT: std::ops::RangeInclusive<usize> = 10..=17;

    let number = || field.replace(',', ".").parse::<f64>();
    let has_exponent = field.contains('+') && number().is_ok_and(|n| n > LARGEST_PLAIN_NUMBER);
    let kept = field.trim_end_matches('0');
    let is_padded = field.len() >= SHORTEST_PADDED
        && DIGITS_KEPT.contains(&kept.len())
        && kept.parse::<u64>().is_ok();
    if !has_exponent && !is_padded {
        return Ok(());
    }
    Err(format!(
        "a spreadsheet has rounded this grid to the number {}; import the column as \
         text, or write blanks as dots",
        shortened(field)
    ))
}
