//! Small sets stored side by side, so that one vector operation tests sixteen of them.

use std::ops::{BitAndAssign, BitOrAssign};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x8, u16x16, u32x16};

use super::{Set, SlotSet};

/// A set of digits or of slots, in as few bits as its board needs.
pub(crate) trait Lane: Copy + Send + Sync + BitAndAssign + BitOrAssign + Into<u32> {
    fn of(bits: u32) -> Self;

    /// A bit for each lane that has more than `count` of the bits in `mask`.
    fn with_more_than(lanes: &[Self; 16], count: usize, mask: u32) -> u16;

    /// Adds the `bits` to each lane whose number is among the bits of `chosen`.
    fn add_where(lanes: &mut [Self], chosen: u32, bits: u32) {
        SlotSet(chosen).iter().for_each(|number| lanes[number] |= Self::of(bits));
    }

    /// Whether two of the first nine lanes may have the same two bits.
    fn may_have_equal_pairs(_: &[Self]) -> bool {
        true
    }
}

impl Lane for u16 {
    #[inline(always)]
    fn of(bits: u32) -> Self {
        bits as Self
    }

    /// The vectors that every processor has will do: a run-time choice would cost more than the test.
    #[inline(always)]
    fn with_more_than(lanes: &[Self; 16], count: usize, mask: u32) -> u16 {
        dispatch!(Level::baseline(), simd => {
            let mut bits = u16x16::load_array_ref(simd, lanes) & Self::of(mask);
            for _ in 0..count {
                bits &= bits - 1;
            }
            !bits.simd_eq(0).to_bitmask() as u16
        })
    }

    #[inline(always)]
    fn add_where(lanes: &mut [Self], chosen: u32, bits: u32) {
        dispatch!(Level::baseline(), simd => {
            let numbers = u16x16::load_array(simd, std::array::from_fn(|number| 1 << number));
            let is_chosen = (numbers & Self::of(chosen)).simd_eq(numbers);
            let added = is_chosen.select(u16x16::splat(simd, Self::of(bits)), u16x16::splat(simd, 0));
            (u16x16::from_slice(simd, lanes) | added).store_slice(lanes);
        });
    }

    #[inline(always)]
    fn may_have_equal_pairs(lanes: &[Self]) -> bool {
        dispatch!(Level::baseline(), simd => {
            let from = |first: usize| u16x8::from_slice(simd, &lanes[first..first + 8]);
            let (own, mut has_twin) = (from(0), from(0).simd_eq(from(1)));
            (2..=8).for_each(|first| has_twin |= own.simd_eq(from(first)));
            let rest = own & (own - 1);
            (has_twin & !rest.simd_eq(0) & (rest & (rest - 1)).simd_eq(0)).any_true()
        })
    }
}

impl Lane for u32 {
    #[inline(always)]
    fn of(bits: u32) -> Self {
        bits
    }

    #[inline(always)]
    fn with_more_than(lanes: &[Self; 16], count: usize, mask: u32) -> u16 {
        dispatch!(Level::baseline(), simd => {
            let mut bits = u32x16::load_array_ref(simd, lanes) & mask;
            for _ in 0..count {
                bits &= bits - 1;
            }
            !bits.simd_eq(0).to_bitmask() as u16
        })
    }
}

/// [`Lane::with_more_than`], for up to 64 lanes in whole sixteens.
#[inline(always)]
pub(super) fn with_more_than<L: Lane>(lanes: &[L], count: usize, mask: u32) -> u64 {
    let (mut vectors, mut bits) = (lanes.as_chunks().0, 0);
    while let [earlier @ .., last] = vectors {
        (vectors, bits) = (earlier, bits << 16 | u64::from(L::with_more_than(last, count, mask)));
    }
    bits
}
