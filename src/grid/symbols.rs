//! The characters that stand for a grid's digits.

use std::fmt;
use std::str::FromStr;

use super::cell::{LARGEST_SIZE, SYMBOLS};
use super::{Digit, SIZES, list, shortened};

/// Why a text does not name a grid's [`Symbols`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` cannot be a grid's symbols: {cause}")]
pub struct SymbolsError {
    text: String,
    cause: String,
}

/// A grid's symbols in order, for reading and drawing it. The default is `1`-`9`, then `A`-`P`. The
/// text `numbers` stands for those with 10 to 25 drawn in place of the letters.
///
/// ```
/// let symbols: sudokusmith::Symbols = "0123456789ABCDEF".parse()?;
/// let highest = symbols.digit('f').unwrap();
/// assert_eq!((highest.value(), symbols.symbol(highest)), (16, 'F'));
/// # Ok::<(), sudokusmith::SymbolsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols {
    symbols: [char; LARGEST_SIZE],
    size: usize,
    are_numbers: bool,
}

const NUMBERS: &str = "numbers";

impl Symbols {
    /// How many there are.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The symbol of a digit, or its usual one if there are too few.
    pub fn symbol(&self, digit: Digit) -> char {
        self.in_order().get(digit.index()).copied().unwrap_or(digit.symbol())
    }

    /// The digit as it is drawn and named: its symbol, or its number.
    pub fn spell(&self, digit: Digit) -> String {
        if self.are_numbers { digit.value().to_string() } else { self.symbol(digit).into() }
    }

    /// Whether some digits of a grid of that size take two figures.
    pub fn have_two_figures(&self, size: usize) -> bool {
        self.are_numbers && size > 9
    }

    /// Whether they are read as `1`-`9` and `A`-`P`, and so fit every grid.
    pub fn are_usual(&self) -> bool {
        self.symbols == Self::default().symbols
    }

    /// The text with the usual digit in place of each of these symbols.
    pub fn to_usual(&self, text: &str) -> String {
        text.chars().map(|mark| self.digit(mark).map_or(mark, Digit::symbol)).collect()
    }

    /// The digit that a symbol stands for. Letter case matters only between symbols that
    /// differ in nothing else.
    pub fn digit(&self, symbol: char) -> Option<Digit> {
        let exact = self.in_order().iter().position(|&known| known == symbol);
        let in_other_case = |known: &char| known.to_lowercase().eq(symbol.to_lowercase());
        let index = exact.or_else(|| self.in_order().iter().position(in_other_case))?;
        Some(Digit::at(index))
    }

    /// Refuses a grid of another size. The default symbols fit every grid.
    pub fn check(&self, size: usize) -> Result<(), SymbolsError> {
        if self.size == size || self.are_usual() {
            return Ok(());
        }
        let cause = format!("there are {}, and a {size}x{size} grid needs {size}", self.size);
        Err(SymbolsError { text: self.to_string(), cause })
    }

    fn in_order(&self) -> &[char] {
        &self.symbols[..self.size]
    }
}

impl Default for Symbols {
    fn default() -> Self {
        let symbols = std::array::from_fn(|index| SYMBOLS[index].into());
        Self { symbols, size: LARGEST_SIZE, are_numbers: false }
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        if text.eq_ignore_ascii_case(NUMBERS) {
            return Ok(Self { are_numbers: true, ..Self::default() });
        }
        let refuse = |cause| Err(SymbolsError { text: shortened(text).into(), cause });
        let size = text.chars().count();
        if !SIZES.contains(&size) {
            return refuse(format!("there are {size}, and a grid has {}", list(SIZES, "or")));
        }
        let mut symbols = ['.'; LARGEST_SIZE];
        for (index, symbol) in text.chars().enumerate() {
            if symbol == '.' || symbol.is_whitespace() || symbol.is_control() {
                return refuse(format!("{symbol:?} would look like a blank"));
            }
            if matches!(symbol, '(' | ')' | '|' | '\u{2500}'..='\u{257f}') {
                return refuse(format!("{symbol:?} would look like part of a grid's frame"));
            }
            if symbols.contains(&symbol) {
                return refuse(format!("{symbol:?} comes twice"));
            }
            symbols[index] = symbol;
        }
        Ok(Self { symbols, size, are_numbers: false })
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.are_numbers { f.pad(NUMBERS) } else { f.pad(&String::from_iter(self.in_order())) }
    }
}
