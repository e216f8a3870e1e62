//! Which sets of different digits can fill some cells, worked out for all sets at once.

use std::array;
use std::ops::{BitAnd, BitOr};

use super::const_table::table;
use super::{DigitSet, Set};

/// A grid with sums is no larger, and a sum has no more cells.
pub(crate) const MAX_SIZE_WITH_SUMS: usize = 9;
const SETS: usize = 1 << MAX_SIZE_WITH_SUMS;
const MAX_SUM: usize = MAX_SIZE_WITH_SUMS * (MAX_SIZE_WITH_SUMS + 1) / 2;

/// Some sets of the digits 1 to 9. Each set has the bit whose number is its [`DigitSet`], so a
/// digit is added to all of them by one shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Combinations([u64; SETS / 64]);

/// For each digit, the sets that have it.
const HAVING: [Combinations; MAX_SIZE_WITH_SUMS] = table!([digit < MAX_SIZE_WITH_SUMS; MAX_SIZE_WITH_SUMS] Combinations::weighing(1 << digit, digit + 1));
static ADDING_UP_TO: [Combinations; MAX_SUM + 1] =
    table!([sum < MAX_SUM + 1; MAX_SUM + 1] Combinations::weighing(SETS - 1, sum));

impl Combinations {
    /// The sets whose digits `among` those add up to `sum`.
    const fn weighing(among: usize, sum: usize) -> Self {
        let (mut words, mut set) = ([0; SETS / 64], 0);
        while set < SETS {
            let (mut left, mut total) = (set & among, 0);
            while left != 0 {
                (left, total) = (left & (left - 1), total + left.trailing_zeros() as usize + 1);
            }
            words[set / 64] |= ((total == sum) as u64) << (set % 64);
            set += 1;
        }
        Self(words)
    }

    /// Narrows `marks` to the digits that their cells can hold if no digit repeats and they make
    /// the sum, and gives the sets that can fill them.
    pub(crate) fn fit(marks: &mut [DigitSet], sum: usize) -> Self {
        let mut of_first = [ADDING_UP_TO[0]; MAX_SIZE_WITH_SUMS + 1];
        for (place, &digits) in marks.iter().enumerate() {
            of_first[place + 1] = of_first[place].with_one_of(digits);
        }
        let fitting = of_first[marks.len()] & ADDING_UP_TO.get(sum).copied().unwrap_or_default();
        // On the way back, a digit stays if it leads from a set before its cell to one that is left.
        let mut left = fitting;
        for (place, digits) in marks.iter_mut().enumerate().rev() {
            let mut shorter = Self::default();
            for digit in digits.iter() {
                let before = left.without(digit.index()) & of_first[place];
                digits.0 &= !(u32::from(before.is_empty()) << digit.index());
                shorter = shorter | before;
            }
            left = shorter;
        }
        fitting
    }

    #[inline]
    fn with_one_of(self, digits: DigitSet) -> Self {
        digits.iter().fold(Self::default(), |all, digit| all | self.with(digit.index()))
    }

    /// Those that lack the digit, with it added.
    #[inline]
    fn with(self, digit: usize) -> Self {
        let (words, bits) = ((1 << digit) / 64, (1 << digit) % 64);
        Self(array::from_fn(|word| self.0[(word ^ words) % self.0.len()] << bits)) & HAVING[digit]
    }

    /// Those that have the digit, with it taken out.
    #[inline]
    fn without(self, digit: usize) -> Self {
        let (words, bits, having) = ((1 << digit) / 64, (1 << digit) % 64, self & HAVING[digit]);
        Self(array::from_fn(|word| having.0[(word ^ words) % self.0.len()] >> bits))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The digits that every one of them has.
    #[inline]
    pub(crate) fn shared_digits(self) -> DigitSet {
        let has = |digit: usize| u32::from(self & HAVING[digit] == self) << digit;
        DigitSet((0..MAX_SIZE_WITH_SUMS).map(has).sum())
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = DigitSet> {
        let sets = (0..SETS).filter(move |set| self.0[set / 64] >> (set % 64) & 1 == 1);
        sets.map(|set| DigitSet(set as u32))
    }
}

impl BitAnd for Combinations {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Combinations {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
