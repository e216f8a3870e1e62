//! Reads the cells that stand on one line, bare or among separators.

use crate::grid::SIZES;
use crate::pack::{Alphabet, BLANKS, Hints, is_cell_count, is_space};

/// The cells of one line: a row, or a whole grid.
pub(super) struct Cells {
    /// One ASCII symbol a cell.
    pub(super) symbols: String,
    pub(super) style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Only symbols and perhaps spaces.
    Bare,
    /// Within a frame or brackets, or written as numbers above 9.
    Drawn,
    /// So many delimited fields, of which the empty ones are blanks.
    Fields(usize),
    /// Only `-`, `_` or `*`: a line of the frame, unless the grid writes its blanks so.
    Stroke,
    /// Only delimiters: a spreadsheet's row between grids, unless the grid is made of fields.
    Empty,
}

pub(super) fn is_size(count: usize) -> bool {
    SIZES.contains(&count)
}

pub(super) fn is_separator(mark: char) -> bool {
    is_space(mark) || matches!(mark, '\u{2500}'..='\u{257f}') || "|!:+=,;/()[]{}\"'`".contains(mark)
}

impl Cells {
    pub(super) fn read(line: &str, hints: &Hints) -> Option<Self> {
        let read = |alphabet| Self::read_in(line, &alphabet, hints.shape.size);
        let wide =
            read(hints.alphabet.widened()).filter(|cells| [25, 625].contains(&cells.symbols.len()));
        wide.or_else(|| read(hints.alphabet))
    }

    fn read_in(line: &str, alphabet: &Alphabet, size: Option<usize>) -> Option<Self> {
        let delimited = [';', '\t', ',', '|']
            .into_iter()
            .find_map(|mark| Self::fields(line, mark, alphabet, size));
        let mut cells = delimited.or_else(|| Self::separated(line, alphabet))?;
        if ['-', '_', '*'].iter().any(|&stroke| cells.symbols.chars().all(|mark| mark == stroke)) {
            cells.style = Style::Stroke;
        }
        // Letters are digits only in the large grids; elsewhere they spell a word.
        let large = [10, 12, 16, 25, 100, 144, 256, 625].contains(&cells.symbols.len());
        // A word of ten letters is more common than a row that has nothing but `A`s.
        let is_other_letter = |mark: char| mark.is_alphabetic() && !mark.eq_ignore_ascii_case(&'a');
        let large =
            large && !(cells.symbols.len() == 10 && cells.symbols.contains(is_other_letter));
        (large || !cells.symbols.contains(char::is_alphabetic)).then_some(cells)
    }

    /// A row of a spreadsheet or of a Markdown table, with at least one empty field.
    fn fields(
        line: &str,
        delimiter: char,
        alphabet: &Alphabet,
        size: Option<usize>,
    ) -> Option<Self> {
        let inner = match delimiter {
            '|' => line.trim().strip_prefix('|')?.strip_suffix('|')?,
            _ => line,
        };
        let padding = |mark| is_space(mark) || mark == '"';
        let mut fields: Vec<&str> =
            inner.split(delimiter).map(|f| f.trim_matches(padding)).collect();
        let count = fields.len();
        let first_empty = fields.iter().position(|field| field.is_empty())?;
        // These are mostly the row of a smaller grid, with a delimiter at its end.
        let is_doubtful = |count| [5, 7, 10].contains(&count) && size != Some(count);
        let fits = |count| (is_size(count) && !is_doubtful(count)) || is_cell_count(count);
        if count < 4 || (first_empty == count - 1 && !fits(count)) {
            return None;
        }
        while !fits(fields.len()) && fields.len() > 9 && fields.last() == Some(&"") {
            fields.pop();
        }
        let symbols =
            fields.iter().map(|field| alphabet.lone_symbol(field)).collect::<Option<_>>()?;
        let is_empty = fields.iter().all(|field| field.is_empty());
        Some(Self { symbols, style: if is_empty { Style::Empty } else { Style::Fields(count) } })
    }

    fn separated(line: &str, alphabet: &Alphabet) -> Option<Self> {
        let groups: Vec<&str> =
            line.split(is_separator).filter(|group| !group.is_empty()).collect();
        let is_even = groups.iter().all(|group| group.chars().count() == groups[0].chars().count());
        let all_minus_one = groups.iter().all(|&group| group == "-1");
        let numbers: Option<String> =
            groups.iter().map(|group| alphabet.lone_symbol(group)).collect();
        if let Some(symbols) = numbers.filter(|_| groups.len() >= 9 || !is_even || all_minus_one) {
            let framed = line.contains(|mark| is_separator(mark) && !is_space(mark));
            return Some(Self { symbols, style: if framed { Style::Drawn } else { Style::Bare } });
        }
        let symbols: String =
            groups.concat().chars().map(|mark| alphabet.symbol(mark)).collect::<Option<_>>()?;
        let style = if line.contains(['|', '│', '!']) { Style::Drawn } else { Style::Bare };
        // Uneven pieces are fine in a row. On a longer line they may be a puzzle that lacks a cell
        // and a rating that makes up for it.
        (is_even || symbols.len() < 16).then_some(Self { symbols, style })
    }

    /// Whether these may be a row of blanks, or no row at all.
    pub(super) fn is_doubtful(&self) -> bool {
        matches!(self.style, Style::Stroke | Style::Empty)
    }

    /// Whether these can be a whole 4x4 grid as well as a row of a 16x16 one.
    pub(super) fn may_be_small_grid(&self) -> bool {
        self.style == Style::Bare && is_small_grid(&self.symbols)
    }
}

pub(super) fn is_small_grid(symbols: &str) -> bool {
    symbols.len() == 16
        && symbols.chars().all(|mark| "1234?".contains(mark) || BLANKS.contains(&mark))
}
