//! The small indices that everything else is built from. All count from zero.

use std::fmt;

/// The side of the largest grid.
pub(crate) const MAX_SIZE: usize = 16;
pub(crate) const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

pub(super) const SYMBOLS: &[u8; MAX_SIZE] = b"123456789ABCDEFG";

/// A cell's place in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn at(row: usize, col: usize, size: usize) -> Self {
        Self::new(row * size + col)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn row(self, size: usize) -> usize {
        self.index() / size
    }

    pub(crate) const fn col(self, size: usize) -> usize {
        self.index() % size
    }

    /// The name that players use, such as `r4c2`.
    pub(crate) fn name(self, size: usize) -> String {
        format!("r{}c{}", self.row(size) + 1, self.col(size) + 1)
    }
}

/// One of a grid's symbols.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digit(u8);

impl Digit {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// The `%` changes nothing, but tells the compiler that no table needs a bounds check.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % MAX_SIZE
    }

    /// The number that players see, from 1.
    pub(crate) const fn value(self) -> u8 {
        self.0 + 1
    }

    /// The digit that players know as `value`, if a grid of that size has it.
    pub(crate) fn from_value(value: u8, size: usize) -> Option<Self> {
        (1..=size).contains(&value.into()).then(|| Self(value - 1))
    }

    pub(crate) const fn symbol(self) -> char {
        SYMBOLS[self.index()] as char
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let value = symbol.to_digit(MAX_SIZE as u32 + 1)?;
        value.checked_sub(1).map(|index| Self(index as u8))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// A digit that may go in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Candidate {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Below [`MAX_SIZE`] times the number of cells.
    pub(crate) const fn index(self) -> usize {
        self.cell.index() * MAX_SIZE + self.digit.index()
    }
}

/// The most houses that a shape may have, so that a set of them fits in one word.
pub(crate) const MAX_HOUSES: usize = 64;

/// A house's place in its geometry: boxes, then columns, then rows, then the variant's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HouseId(u8);

impl HouseId {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// The `%` changes nothing, but tells the compiler that no table needs a bounds check.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % MAX_HOUSES
    }
}
