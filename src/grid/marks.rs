//! Pencil marks that belong to a grid: a player's own, or all that a puzzle gives.

use super::contents::is_blank;
use super::{
    Cell, Digit, DigitSet, Geometry, Grid, GridError, Position, Set, Shape, Square, with_geometry,
};

impl Grid {
    /// The grid with these pencil marks in its cells, in reading order. A cell with one mark is
    /// written if no peer still has that mark. Solving, grading and hints start from exactly there.
    pub fn from_marks(shape: &Shape, marks: &[Vec<u8>]) -> Result<Self, GridError> {
        Ok(Self::of_marks_alone(shape, &digit_sets(shape, marks)?))
    }

    /// The same from a text with a character for each digit of each cell: the digit, or a blank if
    /// it is no mark. That makes 729 for a 9x9 grid.
    pub fn parse_marks(text: &str, shape: &Shape) -> Result<Self, GridError> {
        Ok(Self::of_marks_alone(shape, &parse_places(text, shape)?))
    }

    /// The same digits, with these pencil marks in the empty cells. Marks that a written digit
    /// rules out are dropped.
    pub fn with_marks(&self, marks: &[Vec<u8>]) -> Result<Self, GridError> {
        let marks = digit_sets(self.shape(), marks)?;
        Ok(self.marked(|cell| marks[cell.index()]))
    }

    /// Whether it has pencil marks of its own.
    pub fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    /// Its own pencil marks, as [`Grid::parse_marks`] reads them. A written digit is its cell's
    /// only mark.
    pub fn marks(&self) -> Option<String> {
        let (marks, size) = (self.marks.as_deref()?, self.shape().size());
        let places = marks.iter().enumerate().flat_map(|(index, &marks)| {
            let marks = self.digit(Cell::new(index)).map_or(marks, DigitSet::single);
            let digits = DigitSet::lowest(size).iter();
            digits.map(move |digit| if marks.contains(digit) { digit.symbol() } else { '.' })
        });
        Some(places.collect())
    }

    /// The marks in a cell: its own, or else all that the written digits allow. A cell that is
    /// filled or off the grid has none.
    pub fn candidates(&self, square: Square) -> Vec<Digit> {
        let Some(cell) = self.shape().cell(square) else { return Vec::new() };
        let marks = match &self.marks {
            Some(marks) => marks[cell.index()],
            None => self.marked(|cell| self.allowed(cell)).allowed(cell),
        };
        marks.iter().collect()
    }

    /// The cell's own marks or, if the grid has none, every digit.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        let every_digit = DigitSet::lowest(self.shape().size());
        self.marks.as_ref().map_or(every_digit, |marks| marks[cell.index()])
    }

    /// The same digits, with those of `marks` that they leave possible.
    pub(crate) fn marked(&self, marks: impl Fn(Cell) -> DigitSet) -> Self {
        let mut grid = self.clone();
        grid.marks = with_geometry!(self.shape(), geometry => {
            let open = Position::new(geometry, self.entries());
            Some((0..geometry.area()).map(Cell::new).map(|cell| open.candidates(cell) & marks(cell)).collect())
        });
        grid
    }

    fn of_marks_alone(shape: &Shape, marks: &[DigitSet]) -> Self {
        let written = with_geometry!(shape, geometry => Self::from_fn(shape.clone(), |cell| {
            let is_contested = |digit| geometry.peers(cell).iter().any(|peer| marks[peer.index()].contains(digit));
            marks[cell.index()].only().filter(|&digit| geometry.cells().contains(cell) && !is_contested(digit))
        }));
        written.marked(|cell| marks[cell.index()])
    }
}

/// Each cell's marks, from a text such as [`Grid::marks`] gives.
pub(crate) fn parse_places(text: &str, shape: &Shape) -> Result<Vec<DigitSet>, GridError> {
    let (size, found) = (shape.size(), text.chars().count());
    if found != size * shape.area() {
        return Err(GridError::length(found, "places for marks", shape, size * shape.area()));
    }
    let mut marks = vec![DigitSet::EMPTY; shape.area()];
    for (place, symbol) in text.chars().enumerate().filter(|&(_, symbol)| !is_blank(symbol)) {
        let digit = Digit::from_symbol(symbol).filter(|digit| digit.index() < size);
        let no_digit = || GridError::no_digit(symbol, Cell::new(place / size), shape);
        marks[place / size].insert(digit.ok_or_else(no_digit)?);
    }
    Ok(marks)
}

fn digit_sets(shape: &Shape, marks: &[Vec<u8>]) -> Result<Vec<DigitSet>, GridError> {
    let size = shape.size();
    if marks.len() != shape.area() {
        return Err(GridError::length(marks.len(), "cells", shape, shape.area()));
    }
    let set = |(index, values): (usize, &Vec<u8>)| {
        values.iter().try_fold(DigitSet::EMPTY, |set, &value| {
            match Digit::from_value(value, size) {
                Some(digit) => Ok(set.with(digit)),
                None => Err(GridError::no_digit(value, Cell::new(index), shape)),
            }
        })
    };
    marks.iter().enumerate().map(set).collect()
}
