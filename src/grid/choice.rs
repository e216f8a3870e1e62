//! The choices that a solver has to make.

use super::{Cell, Digit, Geometry, HouseId};

/// Some candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The cell holds one digit.
    Cell(Cell),
    /// The house holds the digit once.
    House(HouseId, Digit),
}

impl Choice {
    /// One more than the highest [index](Self::index).
    pub(crate) fn count(geometry: impl Geometry) -> usize {
        geometry.area() + geometry.houses().len() * geometry.size()
    }

    #[inline]
    pub(crate) fn index(self, geometry: impl Geometry) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => {
                geometry.area() + house.index() * geometry.size() + digit.index()
            }
        }
    }
}
