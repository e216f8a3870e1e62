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

/// A grid's symbols in order, for reading and drawing it. The default is `1`-`9`, then `A`-`P`.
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
}

impl Symbols {
    /// How many there are.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The symbol of a digit, or its usual one if there are too few.
    pub fn symbol(&self, digit: Digit) -> char {
        self.in_order().get(digit.index()).copied().unwrap_or(digit.symbol())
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
        if self.size == size || *self == Self::default() {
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
        Self { symbols: std::array::from_fn(|index| SYMBOLS[index].into()), size: LARGEST_SIZE }
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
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
        Ok(Self { symbols, size })
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.in_order()))
    }
}
