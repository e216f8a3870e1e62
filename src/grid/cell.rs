//! Cells, digits and the numbers of houses, which everything else is built from.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Room for the digits of a 25x25 grid, as a power of two.
pub(crate) const MAX_SIZE: usize = 32;
/// Room for the cells of a 25x25 grid, in whole words.
pub(crate) const MAX_CELLS: usize = 640;
/// Room for the 131 houses of five overlapping grids, in whole words.
pub(crate) const MAX_HOUSES: usize = 192;

/// The sizes on offer under some rules.
pub(crate) const SIZES: &[usize] = &[4, 5, 6, 7, 8, 9, 10, 12, 16, 25];
pub(super) const LARGEST_SIZE: usize = SIZES[SIZES.len() - 1];

pub(super) const SYMBOLS: &[u8; MAX_SIZE] = b"123456789ABCDEFGHIJKLMNOPQRSTUVW";

/// A cell by its row and column. It prints as players name it: `r4c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    /// From 1, at the top.
    pub row: u8,
    /// From 1, at the left.
    pub col: u8,
}

impl Square {
    /// Both count from 1.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Reads the name that it prints as, in either letter case.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        let (row, col) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some(Self::new(row.parse().ok()?, col.parse().ok()?))
    }

    /// `None` if it is off a board with that side.
    pub(crate) fn within(self, side: usize) -> Option<Cell> {
        let is_inside = |number: u8| (1..=side).contains(&number.into());
        (is_inside(self.row) && is_inside(self.col)).then(|| self.cell(side))
    }

    /// Of a square that is on the board.
    pub(crate) const fn cell(self, side: usize) -> Cell {
        Cell::at(self.row as usize - 1, self.col as usize - 1, side)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.col)
    }
}

/// A cell by its place in reading order, from 0. That means something only with the `side` of its
/// board, so users get a [`Square`] instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u16);

impl Cell {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub(crate) const fn at(row: usize, col: usize, side: usize) -> Self {
        Self::new(row * side + col)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn row(self, side: usize) -> usize {
        self.index() / side
    }

    pub(crate) const fn col(self, side: usize) -> usize {
        self.index() % side
    }

    pub(crate) const fn square(self, side: usize) -> Square {
        Square::new(self.row(side) as u8 + 1, self.col(side) as u8 + 1)
    }
}

/// One of a grid's digits. It prints as its usual symbol, with `A` for 10, and is stored as its value.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit of that value, from 1, if any grid has room for it.
    pub fn new(value: u8) -> Option<Self> {
        (1..=MAX_SIZE).contains(&value.into()).then(|| Self(value - 1))
    }

    /// What it counts for in a sum, from 1.
    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// From 0. The `%` changes nothing, but tells the compiler that no table needs a bounds check.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % MAX_SIZE
    }

    pub(crate) const fn symbol(self) -> char {
        SYMBOLS[self.index()] as char
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(LARGEST_SIZE as u32 + 1)? as u8)
    }

    /// `None` unless a grid of that size has it.
    pub(crate) fn from_value(value: u8, size: usize) -> Option<Self> {
        Self::new(value).filter(|digit| digit.index() < size)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.symbol(), f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Digit({})", self.value())
    }
}

impl Serialize for Digit {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.value())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Self::new(value).ok_or_else(|| serde::de::Error::custom(format!("{value} is no digit")))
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

    /// Below [`MAX_SIZE`] times the board's area.
    pub(crate) const fn index(self) -> usize {
        self.cell.index() * MAX_SIZE + self.digit.index()
    }

    /// Like its index, but without gaps in a grid with so many digits.
    pub(crate) const fn number(self, size: usize) -> usize {
        self.cell.index() * size + self.digit.index()
    }
}

/// A house's place on its board, from 0: boxes, then columns, then rows, then those of its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HouseId(u8);

impl HouseId {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}
