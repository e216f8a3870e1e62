//! Houses: the groups of cells that hold every digit once.

use std::fmt;

use super::{Cell, Cells, HouseId, MAX_SIZE, Set, SlotSet, Square, named_enum};

named_enum! {
    /// What a house is. A shape lists its houses in this order.
    pub enum HouseKind as "kind of house" {
        /// A rectangular box, or a jigsaw's region.
        Box = "box",
        /// A column.
        Column = "column",
        /// A row.
        Row = "row",
        /// One of the two main diagonals.
        Diagonal = "diagonal",
        /// One of a windoku's four windows.
        Window = "window",
    }
}

impl HouseKind {
    pub(crate) const fn is_line(self) -> bool {
        !matches!(self, Self::Box | Self::Window)
    }

    /// Whether only some rules have such houses. Pictures shade them.
    pub(crate) fn is_extra(self) -> bool {
        self > Self::Row
    }
}

/// What players call a house, such as `row 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HouseName {
    pub(crate) kind: HouseKind,
    pub(crate) noun: &'static str,
    /// Its place among the houses of its kind, from 0.
    pub(crate) number: u8,
    /// The number that players give it, from 0. A line has that of its cells, and a box its place
    /// in its grid.
    pub(crate) label: u8,
    /// If the board has several, such as `top-left`.
    pub(crate) grid: Option<&'static str>,
}

impl HouseName {
    pub(super) const fn new(kind: HouseKind, number: u8) -> Self {
        Self { kind, noun: kind.name(), number, label: number, grid: None }
    }
}

impl fmt::Display for HouseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun, self.label + 1)?;
        self.grid.map_or(Ok(()), |grid| write!(f, " of the {} grid", grid.replace('-', " ")))
    }
}

/// A group of cells that holds every digit once. It prints as players name it: `row 4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub(crate) name: HouseName,
    pub(crate) cells: Cells,
    /// That of its board.
    pub(super) side: usize,
}

impl House {
    /// What it is.
    pub fn kind(&self) -> HouseKind {
        self.name.kind
    }

    /// Its place among the houses of its kind, from 1.
    pub fn number(&self) -> usize {
        usize::from(self.name.number) + 1
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> Vec<Square> {
        self.cells.iter().map(|cell| cell.square(self.side)).collect()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

/// A house as solvers and techniques look it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HouseTable<Cells> {
    pub(crate) name: HouseName,
    pub(crate) cells: Cells,
    /// The same cells in reading order. A cell's index here is its *slot*.
    pub(super) slots: [Cell; MAX_SIZE],
}

impl<Cells: Set<Item = Cell>> HouseTable<Cells> {
    pub(crate) fn kind(&self) -> HouseKind {
        self.name.kind
    }

    pub(crate) fn cell(&self, slot: usize) -> Cell {
        self.slots[slot % MAX_SIZE]
    }

    pub(crate) fn cells_at(&self, slots: SlotSet) -> Cells {
        Cells::of(slots.iter().map(|slot| self.cell(slot)))
    }
}

/// Where a cell sits in one of its houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) house: HouseId,
    pub(crate) slot: u8,
}

/// An ordered pair of houses with two or more cells in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    pub(crate) source: HouseId,
    pub(crate) target: HouseId,
    /// The slots of each house that the other does not share.
    pub(crate) source_only: SlotSet,
    pub(crate) target_only: SlotSet,
}
