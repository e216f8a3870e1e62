//! Small sets stored side by side, so that one vector operation tests sixteen of them.

use std::ops::{BitAndAssign, BitOrAssign};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

/// A set of digits or of slots, in as few bits as its board needs.
pub(crate) trait Lane: Copy + Send + Sync + BitAndAssign + BitOrAssign + Into<u32> {
    fn of(bits: u32) -> Self;

    /// A bit for each lane that has more than `count` of the bits in `mask`.
    fn with_more_than(lanes: &[Self; 16], count: usize, mask: u32) -> u16;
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
}

impl Lane for u32 {
    #[inline(always)]
    fn of(bits: u32) -> Self {
        bits
    }

    #[inline]
    fn with_more_than(lanes: &[Self; 16], count: usize, mask: u32) -> u16 {
        let has_more = |lane: Self| (lane & mask).count_ones() as usize > count;
        lanes.iter().rfold(0, |bits, &lane| bits << 1 | u16::from(has_more(lane)))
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
