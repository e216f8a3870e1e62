//! The digits written in a grid, and their one-line text.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::{Candidate, Cell, Digit, DigitSet, FieldValue, Rules, Set, Shape, Square};

/// A shape with digits in some of its cells. Nothing is promised of them: they may even clash.
///
/// Its text lists the cells in reading order: `.` for a blank, `1` to `9`, then `A` to `P`, and
/// `#` for the gaps of a samurai. It may also have [pencil marks](Grid::from_marks), which its text does not show.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    digits: Box<[Option<Digit>]>,
    /// Each cell's pencil marks, if they were stated. They never include a digit of a filled peer.
    pub(super) marks: Option<Box<[DigitSet]>>,
}

impl Grid {
    pub(crate) fn from_fn(shape: Shape, digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let digits = (0..shape.area()).map(Cell::new).map(digit).collect();
        Self { shape, digits, marks: None }
    }

    pub(crate) fn from_entries(shape: Shape, entries: impl Iterator<Item = Candidate>) -> Self {
        let mut digits = vec![None; shape.area()];
        entries.for_each(|entry| digits[entry.cell.index()] = Some(entry.digit));
        Self { shape, digits: digits.into(), marks: None }
    }

    /// Reads one symbol a cell, in either letter case. `.`, `0`, `_`, `-` and `*` are blanks.
    pub fn parse(text: &str, shape: &Shape) -> Result<Self, GridError> {
        let is_gap = |place| place < shape.area() && shape.gaps().contains(Cell::new(place));
        let symbols = text
            .chars()
            .enumerate()
            .map(|(place, symbol)| if symbol == GAP && is_gap(place) { '.' } else { symbol });
        Self::read(shape, symbols, is_blank, Digit::from_symbol)
    }

    /// The grid whose cells have these [values](Digit::value) in reading order, with 0 for a blank
    /// or a gap.
    ///
    /// ```
    /// use sudokusmith::{Grid, Shape, Variant};
    ///
    /// let values = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4];
    /// let grid = Grid::from_values(&Shape::new(4, Variant::Classic)?, &values)?;
    /// assert_eq!(grid.to_string(), "1.....2..3.....4");
    /// assert_eq!(grid.values(), values);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_values(shape: &Shape, values: &[u8]) -> Result<Self, GridError> {
        let digit = |value| Digit::from_value(value, shape.size());
        Self::read(shape, values.iter().copied(), |value| value == 0, digit)
    }

    /// The same digits and pencil marks under other rules. The size must be the same.
    pub fn under(&self, shape: &Shape) -> Result<Self, GridError> {
        match self.marks() {
            _ if self.shape == *shape => Ok(self.clone()),
            // The rules decide which lone marks count as written.
            Some(marks) => Self::parse_marks(&marks, shape),
            None => Self::from_values(shape, &self.values()),
        }
    }

    fn read<T: Copy + fmt::Debug>(
        shape: &Shape,
        cells: impl Iterator<Item = T> + Clone,
        is_blank: impl Fn(T) -> bool,
        digit: impl Fn(T) -> Option<Digit>,
    ) -> Result<Self, GridError> {
        let (found, size, wanted) = (cells.clone().count(), shape.size(), shape.area());
        if found != wanted {
            return Err(GridError::length(found, "cells", shape, wanted));
        }
        let (mut digits, gaps) = (Vec::with_capacity(wanted), shape.gaps());
        for (cell, written) in (0..).map(Cell::new).zip(cells) {
            let digit = digit(written).filter(|digit| digit.index() < size && !gaps.contains(cell));
            if digit.is_none() && !is_blank(written) {
                return Err(GridError::no_digit(written, cell, shape));
            }
            digits.push(digit);
        }
        Ok(Self { shape: shape.clone(), digits: digits.into(), marks: None })
    }

    /// The grid's size and rules.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The digit in a cell; `None` if that is blank or off the grid.
    pub fn get(&self, square: Square) -> Option<Digit> {
        self.digit(self.shape.cell(square)?)
    }

    /// Every cell in reading order, as [`Grid::from_values`] takes them.
    pub fn values(&self) -> Vec<u8> {
        self.digits.iter().map(|digit| digit.map_or(0, Digit::value)).collect()
    }

    /// How many cells hold a digit.
    pub fn clues(&self) -> usize {
        self.digits.iter().flatten().count()
    }

    /// A stable name in hex: the first 128 bits of the SHA-256 of `size:variant:regions:cells`.
    /// Pencil marks, if it has any, stand in place of the cells, and each cage follows after
    /// another colon.
    pub fn id(&self) -> String {
        format!("{:032x}", self.fingerprint())
    }

    pub(crate) fn fingerprint(&self) -> u128 {
        let (size, variant) = (self.shape.size(), self.shape.rules());
        let (mut labels, mut listed) = (String::new(), String::new());
        for (.., value) in self.shape.fields() {
            match value {
                FieldValue::Labels(text) => labels += &text,
                FieldValue::List(items) => listed.extend(items.iter().map(|it| format!(":{it}"))),
            }
        }
        let cells = self.marks().unwrap_or_else(|| self.to_string());
        let hash = Sha256::digest(format!("{size}:{variant}:{labels}:{cells}{listed}"));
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

const GAP: char = '#';

pub(crate) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*')
}

/// Reads a classic grid of the size that the text's length implies, or else a samurai.
impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let text = text.trim();
        let cells = text.chars().count();
        let fitting =
            Shape::new(cells.isqrt(), Rules::CLASSIC).ok().or_else(|| Shape::with_gaps(cells));
        Self::parse(text, &fitting.filter(|shape| shape.area() == cells).unwrap_or_default())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.digits.iter().map(|digit| digit.map_or('.', Digit::symbol) as u8);
        let mut symbols = Vec::from_iter(symbols);
        self.shape.gaps().iter().for_each(|gap| symbols[gap.index()] = GAP as u8);
        f.pad(str::from_utf8(&symbols).expect("the symbols are ASCII"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({}: {})", self.shape, self.marks().unwrap_or_else(|| self.to_string()))
    }
}

/// Why a text or a list of digits is not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct GridError {
    kind: GridErrorKind,
    message: String,
}

/// What a [`GridError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridErrorKind {
    /// There are more or fewer cells than the shape has.
    Length,
    /// This cell holds neither a blank nor a digit of the grid.
    NoDigit(Square),
}

impl GridError {
    pub(super) fn length(found: usize, unit: &str, shape: &Shape, wanted: usize) -> Self {
        let message = format!("{found} {unit}, but {} has {wanted}", shape.described());
        Self { kind: GridErrorKind::Length, message }
    }

    pub(super) fn no_digit(written: impl fmt::Debug, cell: Cell, shape: &Shape) -> Self {
        let (square, grid) = (cell.square(shape.side()), shape.described());
        let message = match shape.cell(square) {
            Some(_) => format!("{written:?} in {square} is no digit of {grid}"),
            None => format!("{written:?} in {square} is outside the grids of {grid}"),
        };
        Self { kind: GridErrorKind::NoDigit(square), message }
    }

    /// What is wrong.
    pub fn kind(&self) -> GridErrorKind {
        self.kind
    }
}
