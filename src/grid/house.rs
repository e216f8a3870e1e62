//! Houses: the groups of cells that hold every digit once.

use std::fmt;

use super::{Square, named_enum};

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
}

/// A group of cells that holds every digit once. It prints as players name it: `row 4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub(super) kind: HouseKind,
    pub(super) noun: &'static str,
    pub(super) number: usize,
    pub(super) cells: Vec<Square>,
}

impl House {
    /// What it is.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Square] {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun, self.number)
    }
}
