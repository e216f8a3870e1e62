//! Two neighbours that may hold only some pairs of digits.

use crate::grid::{DigitSet, MAX_SIZE_WITH_SUMS, Set};

/// For each digit of one cell, those that the other may hold.
pub(in crate::rules) struct Partners(pub(in crate::rules) [DigitSet; MAX_SIZE_WITH_SUMS]);

/// `partners!(|one, other| one + other == 10)`. Neighbours never hold the same digit.
macro_rules! partners {
    (|$one:ident, $other:ident| $allows:expr) => {{
        use $crate::grid::{DigitSet, MAX_SIZE_WITH_SUMS as SIZE};
        let (mut table, mut pair) = ([DigitSet(0); SIZE], 0);
        while pair < SIZE * SIZE {
            let ($one, $other) = (pair / SIZE + 1, pair % SIZE + 1);
            table[$one - 1].0 |= (($one != $other && $allows) as u32) << ($other - 1);
            pair += 1;
        }
        $crate::rules::marked::pairs::Partners(table)
    }};
}
pub(in crate::rules) use partners;

impl Partners {
    /// The digits that go with any of these.
    #[inline]
    pub(in crate::rules) fn of(&self, DigitSet(marks): DigitSet) -> DigitSet {
        let each = (0..MAX_SIZE_WITH_SUMS)
            .map(|digit| self.0[digit].0 & (marks >> digit & 1).wrapping_neg());
        DigitSet(each.fold(0, |all, more| all | more))
    }

    /// For a rule that is the same both ways round. It tells the digits that every pair has.
    #[inline]
    pub(in crate::rules) fn narrow(&self, marks: &mut [DigitSet]) -> DigitSet {
        let other = marks[1] & self.of(marks[0]);
        let one = marks[0] & self.of(other);
        marks.copy_from_slice(&[one, other]);
        // A digit that is in every pair has room for just two others beside it.
        if !one.has_several() || !other.has_several() || (one | other).has_at_least(4) {
            return DigitSet::EMPTY;
        }
        let is_needed = |&digit: &_| !self.of(one.without(digit)).intersects(other.without(digit));
        DigitSet::of((one & other).iter().filter(is_needed))
    }
}
