//! Random draws that give the same values on every platform and in every release.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use crate::grid::Set;

/// Built on raw words, because the `rand` crate may change the values of its ranges and shuffles.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(key: [u8; 32], stream: u64) -> Self {
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A stream of its own, for a part that must own one.
    pub(crate) fn fork(&mut self) -> Self {
        Self(ChaCha8Rng::from_seed(std::array::from_fn(|_| self.0.next_u32() as u8)))
    }

    pub(crate) fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        scaled(self.word(), bound)
    }

    pub(crate) fn pick<S: Set>(&mut self, set: S) -> Option<S::Item> {
        set.iter().nth(self.below(set.len()))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A random word as a number below `bound`. Bounds here are small, so the bias is slight.
#[inline(always)]
pub(crate) fn scaled(word: u32, bound: usize) -> usize {
    ((u64::from(word) * bound as u64) >> 32) as usize
}
