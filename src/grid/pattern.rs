//! The cells on which a puzzle's clues stand.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, Cells, Cells256, Grid, SIZES, Set, list, serde_as_text};

/// The cells on which a puzzle's clues stand, such as a heart or a letter.
///
/// As text it has a symbol for each cell in reading order, with any white space between them. `.`,
/// `0`, `-` and `_` are blanks and all else is a clue, so any puzzle is a pattern too.
///
/// ```
/// let corners: sudokusmith::Pattern = "x..x .... .... x..x".parse()?;
/// assert_eq!((corners.size(), corners.clues()), (4, 4));
/// # Ok::<(), sudokusmith::PatternError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    size: usize,
    cells: Cells,
}

/// Why a text is no [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PatternError(String);

impl Pattern {
    /// The number of rows.
    pub fn size(self) -> usize {
        self.size
    }

    /// The number of clues.
    pub fn clues(self) -> usize {
        self.cells.len()
    }

    pub(crate) fn cells(self) -> Cells256 {
        self.cells.cast()
    }
}

/// The cells that are filled.
impl From<&Grid> for Pattern {
    fn from(grid: &Grid) -> Self {
        Self { size: grid.shape().side(), cells: grid.filled() }
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let rows: Vec<Vec<char>> = (text.lines())
            .map(|line| line.chars().filter(|symbol| !symbol.is_whitespace()).collect())
            .collect();
        let (symbols, sizes) = (rows.concat(), &SIZES[..SIZES.len() - 1]);
        // A frame would otherwise be taken for clues, if it happened to make up a larger grid.
        if let Some(part) = symbols.iter().find(|symbol| matches!(symbol, '|' | '─'..='╿')) {
            return Err(PatternError(format!("`{part}` is part of a frame; give the cells alone")));
        }
        let filled_rows = || (1..).zip(&rows).filter(|(_, row)| !row.is_empty());
        let height = filled_rows().count();
        if sizes.contains(&height)
            && let Some((line, row)) = filled_rows().find(|(_, row)| row.len() != height)
        {
            let width = row.len();
            return Err(PatternError(format!("line {line} has {width} cells, not {height}")));
        }
        let Some(&size) = sizes.iter().find(|&size| size * size == symbols.len()) else {
            let counts = list(sizes.iter().map(|size| size * size), "or");
            return Err(PatternError(format!("it has {} cells, not {counts}", symbols.len())));
        };
        let is_clue = |&index: &usize| !matches!(symbols[index], '.' | '0' | '-' | '_');
        Ok(Self { size, cells: Cells::of((0..symbols.len()).filter(is_clue).map(Cell::new)) })
    }
}

/// `x` for a clue and `.` for a blank, in one line.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |index| if self.cells.contains(Cell::new(index)) { 'x' } else { '.' };
        f.pad(&String::from_iter((0..self.size * self.size).map(symbol)))
    }
}

serde_as_text!(Pattern);
