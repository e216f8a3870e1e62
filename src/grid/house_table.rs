//! Houses as solvers and techniques look them up.

use std::fmt;

use super::{Cell, HouseId, HouseKind, MAX_SIZE, Set, SlotSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HouseTable<Cells> {
    pub(crate) kind: HouseKind,
    /// What players call it.
    pub(super) noun: &'static str,
    /// Its place among the houses of its kind.
    pub(crate) number: u8,
    pub(crate) cells: Cells,
    /// The same cells in reading order. A cell's index here is its *slot*.
    pub(super) slots: [Cell; MAX_SIZE],
}

impl<Cells: Set<Item = Cell>> HouseTable<Cells> {
    pub(crate) fn cell(&self, slot: usize) -> Cell {
        self.slots[slot % MAX_SIZE]
    }

    pub(crate) fn cells_at(&self, slots: SlotSet) -> Cells {
        Cells::of(slots.iter().map(|slot| self.cell(slot)))
    }
}

impl<Cells> fmt::Display for HouseTable<Cells> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun, self.number + 1)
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
