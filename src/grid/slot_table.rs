//! Where each digit can go in one house, laid out so that one vector operation tests them all.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use super::{Digit, DigitSet, MAX_SIZE, SlotSet};

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
pub(crate) struct SlotTable([u16; MAX_SIZE]);

impl SlotTable {
    #[inline]
    pub(super) fn get(&self, digit: Digit) -> SlotSet {
        SlotSet(self.0[digit.index()])
    }

    #[inline]
    pub(super) fn insert(&mut self, digit: Digit, slot: u8) {
        self.0[digit.index()] |= 1 << slot;
    }

    #[inline]
    pub(super) fn remove(&mut self, digit: Digit, slot: u8) {
        self.0[digit.index()] &= !(1 << slot);
    }

    /// Takes the slot from every digit.
    #[inline]
    pub(super) fn clear(&mut self, slot: u8) {
        self.0.iter_mut().for_each(|slots| *slots &= !(1 << slot));
    }

    /// The digits with more than `count` places among `slots`.
    #[inline(always)]
    pub(super) fn digits_with_more_than(&self, count: usize, slots: SlotSet) -> DigitSet {
        DigitSet(lanes_with_more_than(&self.0, count, slots.0))
    }
}

/// A bit for each lane that has more than `count` of the bits in `mask`.
///
/// The vectors that every processor has will do: a run-time choice would cost more than the test.
#[inline(always)]
pub(super) fn lanes_with_more_than(lanes: &[u16; 16], count: usize, mask: u16) -> u16 {
    dispatch!(Level::baseline(), simd => {
        let mut bits = u16x16::load_array_ref(simd, lanes) & mask;
        for _ in 0..count {
            bits &= bits - 1;
        }
        !bits.simd_eq(0).to_bitmask() as u16
    })
}
