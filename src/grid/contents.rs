//! The digits written in a grid, and their one-line text.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::{Candidate, Cell, Digit, DigitSet, GridError, Set, Shape, Variant};

/// A shape with digits in some of its cells. Nothing is promised of them: they may even clash.
///
/// Its text lists the cells in reading order: `.` for a blank, `1` to `9`, then `A` to `G`.
/// It may also have [pencil marks](Grid::from_marks), which its text does not show.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    digits: Box<[Option<Digit>]>,
    /// Each cell's pencil marks, if they were stated. They never include a digit of a filled peer.
    pub(super) marks: Option<Box<[DigitSet]>>,
}

impl Grid {
    pub(crate) fn from_fn(shape: Shape, digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let digits = (0..shape.cell_count()).map(Cell::new).map(digit).collect();
        Self { shape, digits, marks: None }
    }

    pub(crate) fn from_entries(shape: Shape, entries: impl Iterator<Item = Candidate>) -> Self {
        let mut digits = vec![None; shape.cell_count()];
        entries.for_each(|entry| digits[entry.cell.index()] = Some(entry.digit));
        Self { shape, digits: digits.into(), marks: None }
    }

    /// Reads one symbol a cell, in either letter case. `.`, `0`, `_`, `-` and `*` are blanks.
    pub fn parse(text: &str, shape: &Shape) -> Result<Self, GridError> {
        Self::read(shape, text.chars(), is_blank, Digit::from_symbol)
    }

    /// The grid with these digits in reading order, where 0 is a blank and `A` is 10.
    ///
    /// ```
    /// use sudokusmith::{Grid, Shape, Variant};
    ///
    /// let digits = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4];
    /// let grid = Grid::from_digits(&Shape::new(4, Variant::Classic)?, &digits)?;
    /// assert_eq!(grid.to_string(), "1.....2..3.....4");
    /// assert_eq!(grid.digits(), digits);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_digits(shape: &Shape, digits: &[u8]) -> Result<Self, GridError> {
        let digit = |value| Digit::from_value(value, shape.size());
        Self::read(shape, digits.iter().copied(), |value| value == 0, digit)
    }

    /// The same digits and pencil marks under other rules. The size must be the same.
    pub fn under(&self, shape: &Shape) -> Result<Self, GridError> {
        match self.marks() {
            _ if self.shape == *shape => Ok(self.clone()),
            // The rules decide which lone marks count as written.
            Some(marks) => Self::parse_marks(&marks, shape),
            None => Self::from_digits(shape, &self.digits()),
        }
    }

    fn read<T: Copy + fmt::Debug>(
        shape: &Shape,
        cells: impl Iterator<Item = T> + Clone,
        is_blank: impl Fn(T) -> bool,
        digit: impl Fn(T) -> Option<Digit>,
    ) -> Result<Self, GridError> {
        let (found, size, wanted) = (cells.clone().count(), shape.size(), shape.cell_count());
        if found != wanted {
            return Err(GridError::length(found, "cells", size, wanted));
        }
        let mut digits = Vec::with_capacity(wanted);
        for (cell, written) in (0..).map(Cell::new).zip(cells) {
            let digit = digit(written).filter(|digit| digit.index() < size);
            if digit.is_none() && !is_blank(written) {
                return Err(GridError::no_digit(written, cell, size));
            }
            digits.push(digit);
        }
        Ok(Self { shape: shape.clone(), digits: digits.into(), marks: None })
    }

    /// The grid's size and rules.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The digit at a row and column, all three counted from 1; `None` if blank or off the grid.
    pub fn get(&self, row: usize, col: usize) -> Option<u8> {
        self.digit(self.shape.cell(row, col)?).map(Digit::value)
    }

    /// Every cell in reading order, as [`Grid::from_digits`] takes them.
    pub fn digits(&self) -> Vec<u8> {
        self.digits.iter().map(|digit| digit.map_or(0, Digit::value)).collect()
    }

    /// How many cells hold a digit.
    pub fn clues(&self) -> usize {
        self.digits.iter().flatten().count()
    }

    /// A stable name in hex: the first 128 bits of the SHA-256 of `size:variant:regions:cells`.
    /// Pencil marks, if it has any, stand in place of the cells, and each [cage](super::Cage)
    /// follows after another colon.
    pub fn id(&self) -> String {
        format!("{:032x}", self.fingerprint())
    }

    pub(crate) fn fingerprint(&self) -> u128 {
        let (size, variant) = (self.shape.size(), self.shape.rules());
        let regions = self.shape.regions().unwrap_or_default();
        let cells = self.marks().unwrap_or_else(|| self.to_string());
        let cages: String = self.shape.cages().iter().map(|cage| format!(":{cage}")).collect();
        let hash = Sha256::digest(format!("{size}:{variant}:{regions}:{cells}{cages}"));
        u128::from_be_bytes(std::array::from_fn(|index| hash[index]))
    }

    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    /// The filled cells with their digits, in reading order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Candidate> + Clone {
        let cells = self.digits.iter().enumerate();
        cells.filter_map(|(index, &digit)| Some(Candidate::new(Cell::new(index), digit?)))
    }

    pub(crate) fn filled<Cells: Set<Item = Cell>>(&self) -> Cells {
        Cells::of(self.entries().map(|entry| entry.cell))
    }

    /// This grid with every cell outside `cells` blank.
    pub(crate) fn keeping(&self, cells: impl Set<Item = Cell>) -> Self {
        let mut digits = vec![None; self.digits.len()];
        cells.iter().for_each(|cell| digits[cell.index()] = self.digit(cell));
        Self { shape: self.shape.clone(), digits: digits.into(), marks: None }
    }
}

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*')
}

/// Reads a classic grid of the size that the text's length implies.
impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let text = text.trim();
        let cells = text.chars().count();
        let fitting = Shape::new(cells.isqrt(), Variant::Classic).ok();
        Self::parse(text, &fitting.filter(|shape| shape.cell_count() == cells).unwrap_or_default())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.digits.iter().map(|digit| digit.map_or('.', Digit::symbol) as u8);
        f.pad(str::from_utf8(&symbols.collect::<Vec<u8>>()).expect("the symbols are ASCII"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({}: {})", self.shape, self.marks().unwrap_or_else(|| self.to_string()))
    }
}
