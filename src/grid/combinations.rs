//! Which sets of different digits can fill some cells, worked out for all sets at once.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::DigitSet;
use super::const_table::table;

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
        let making_sum = ADDING_UP_TO.get(sum).copied().unwrap_or_default();
        dispatch!(Level::new(), simd => Self(fit(simd, marks, making_sum).to_array()))
    }

    pub(crate) fn contains(self, digits: DigitSet) -> bool {
        self.0[digits.0 as usize / 64] >> (digits.0 % 64) & 1 == 1
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The digits that every one of them has.
    #[inline]
    pub(crate) fn shared_digits(self) -> DigitSet {
        let lacking = |digit: usize| array::from_fn(|word| self.0[word] & !HAVING[digit].0[word]);
        let has = |digit| u32::from(Self(lacking(digit)) == Self::default()) << digit;
        DigitSet((0..MAX_SIZE_WITH_SUMS).map(has).sum())
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = DigitSet> {
        (0..SETS as u32).map(DigitSet).filter(move |&digits| self.contains(digits))
    }
}

/// Runs the body for each digit's index, as a constant, so that its shifts are constant too.
macro_rules! for_each_digit {
    ($digit:ident => $body:block) => {
        for_each_digit!($digit => $body, 0 1 2 3 4 5 6 7 8)
    };
    ($digit:ident => $body:block, $($index:literal)*) => {
        $({
            const $digit: usize = $index;
            $body
        })*
    };
}

#[inline(always)]
fn fit<S: Simd>(simd: S, marks: &mut [DigitSet], making_sum: Combinations) -> u64x8<S> {
    let none = u64x8::splat(simd, 0);
    let all_or_none = |digits: DigitSet, digit| u64::from(digits.0 >> digit & 1).wrapping_neg();
    let mut of_first = [none; MAX_SIZE_WITH_SUMS];
    let mut sets = u64x8::load_array(simd, ADDING_UP_TO[0].0);
    for (before, &digits) in of_first.iter_mut().zip(&*marks) {
        (*before, sets) = (sets, none);
        for_each_digit!(DIGIT => { sets |= with(*before, DIGIT) & all_or_none(digits, DIGIT); });
    }
    let fitting = sets & u64x8::load_array(simd, making_sum.0);
    // On the way back, a digit stays if it leads from a set before its cell to one that is left.
    let mut left = fitting;
    for (digits, &before) in marks.iter_mut().zip(&of_first).rev() {
        let (mut shorter, mut staying) = (none, 0);
        for_each_digit!(DIGIT => {
            let leading = without(left, DIGIT) & before & all_or_none(*digits, DIGIT);
            staying |= u32::from(!leading.simd_eq(0).all_true()) << DIGIT;
            shorter |= leading;
        });
        (left, *digits) = (shorter, DigitSet(staying));
    }
    fitting
}

/// The sets that lack the digit, with it added.
#[inline(always)]
fn with<S: Simd>(sets: u64x8<S>, digit: usize) -> u64x8<S> {
    let moved = match digit {
        ..6 => sets << (1 << digit),
        6 => sets.shift_elements_right::<1>(0),
        7 => sets.shift_elements_right::<2>(0),
        _ => sets.shift_elements_right::<4>(0),
    };
    moved & u64x8::load_array(sets.simd, HAVING[digit].0)
}

/// The sets that have the digit, with it taken out.
#[inline(always)]
fn without<S: Simd>(sets: u64x8<S>, digit: usize) -> u64x8<S> {
    let having = sets & u64x8::load_array(sets.simd, HAVING[digit].0);
    match digit {
        ..6 => having >> (1 << digit),
        6 => having.shift_elements_left::<1>(0),
        7 => having.shift_elements_left::<2>(0),
        _ => having.shift_elements_left::<4>(0),
    }
}
