//! Sets of numbers that lie side by side in one allocation, for searches that compare many things
//! with each other.

use std::iter::successors;

pub(super) struct BitRows {
    words_per_row: usize,
    words: Vec<u64>,
}

impl BitRows {
    /// So many empty sets, with room for the numbers below `limit`.
    pub(super) fn new(rows: usize, limit: usize) -> Self {
        let words_per_row = limit.div_ceil(64);
        Self { words_per_row, words: vec![0; rows * words_per_row] }
    }

    #[inline]
    pub(super) fn insert(&mut self, row: usize, number: usize) {
        self.words[row * self.words_per_row + number / 64] |= 1 << (number % 64);
    }

    /// The row's bits for the 64 numbers from `64 * word` on.
    #[inline]
    pub(super) fn word(&self, row: usize, word: usize) -> u64 {
        self.words[row * self.words_per_row + word]
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row..][..self.words_per_row]
    }

    #[inline]
    pub(super) fn add_all(&mut self, row: usize, numbers: &[u64]) {
        let own = &mut self.words[row * self.words_per_row..];
        own.iter_mut().zip(numbers).for_each(|(own, more)| *own |= more);
    }
}

/// The numbers that the `bits` of a row's word stand for, in ascending order.
#[inline]
pub(super) fn numbers_in(word: usize, bits: u64) -> impl Iterator<Item = usize> {
    let nonzero = |bits: u64| (bits != 0).then_some(bits);
    let rests = successors(nonzero(bits), move |bits| nonzero(bits & (bits - 1)));
    rests.map(move |bits| 64 * word + bits.trailing_zeros() as usize)
}

#[inline]
pub(super) fn for_each_number(row: &[u64], mut visit: impl FnMut(usize)) {
    for (word, &bits) in row.iter().enumerate() {
        numbers_in(word, bits).for_each(&mut visit);
    }
}
