//! Non-consecutive: the digits of cells that share an edge do not differ by one.

use super::{Digit, DigitSet, Set};

/// In rows down and columns across, each way once.
pub(super) const MOVES: &[(usize, isize)] = &[(0, 1), (1, 0)];

impl Digit {
    /// The digits that its neighbours may not hold.
    pub(crate) fn adjacent(self) -> DigitSet {
        let own = 1 << self.index();
        DigitSet(own << 1 | own >> 1)
    }
}

impl DigitSet {
    /// The digits that a cell's neighbours may not hold, whichever of these it holds itself.
    pub(crate) fn barred_beside(self) -> Self {
        let barred = self.iter().map(|digit| digit.adjacent().with(digit));
        barred.reduce(|all, more| all & more).unwrap_or_default()
    }
}
