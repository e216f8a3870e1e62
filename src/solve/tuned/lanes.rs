//! The bit layout of the tuned solver, and the moves within it.
//!
//! A 32-bit lane holds one band of one digit. In octal, each numeral is a *triad*: the three
//! cells that a row and a box share.
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8      vector 0:  digit 1: band 0, 1, 2, -   digit 2: 0, 1, 2, -
//!  9 10 11 | 12 13 14 | 15 16 17      ...
//! 18 19 20 | 21 22 23 | 24 25 26      vector 4:  digit 9: band 0, 1, 2, -   unused:  -, -, -, -
//! ```
//!
//! Five vectors hold the board, so one pass works on all digits and houses without a branch.
//! Everything is inlined into the caller, which is compiled once for each kind of processor.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8};

use crate::grid::Cells128;

pub(super) type Lanes<S> = u32x8<S>;
pub(super) type Bands = [u32; 4];
pub(super) type Digits = [[u32; 8]; VECTORS];

pub(super) const VECTORS: usize = 5;
pub(super) const BAND: u32 = 0o777_777_777;
pub(super) const ALL_CELLS: Bands = [BAND, BAND, BAND, 0];
const FIRST_COLUMN: u32 = 0o001_001_001;

pub(super) fn to_bands(cells: Cells128) -> Bands {
    [0, 27, 54, 81].map(|shift| (cells.0 >> shift) as u32 & BAND)
}

pub(super) fn to_cells(bands: &[u32]) -> Cells128 {
    Cells128(u128::from(bands[0]) | u128::from(bands[1]) << 27 | u128::from(bands[2]) << 54)
}

/// The same cells for both digits of a vector.
#[inline(always)]
pub(super) fn for_both<S: Simd>(simd: S, bands: Bands) -> Lanes<S> {
    let half = fearless_simd::u32x4::load_array(simd, bands);
    simd.combine_u32x4(half, half)
}

#[inline(always)]
pub(super) fn other_digit<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes.rotate_elements_left::<4>()
}

/// Each band takes the value of the one below it, and the last that of the first.
#[inline(always)]
pub(super) fn next_band<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    const ORDER: [u8; 32] = [
        4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15, //
        4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15,
    ];
    lanes.swizzle_dyn_within_blocks(u8x32::load_array(lanes.simd, ORDER))
}

/// Each band takes the bits of all three.
#[inline(always)]
pub(super) fn in_any_band<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes | next_band(lanes | next_band(lanes))
}

/// Nine bits: the columns in which the band has a cell.
#[inline(always)]
pub(super) fn columns<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    (cells | cells >> 9 | cells >> 18) & 0o777
}

/// Every cell of those columns.
#[inline(always)]
pub(super) fn down_columns<S: Simd>(columns: Lanes<S>) -> Lanes<S> {
    columns * FIRST_COLUMN
}

/// The first bit of each triad that has a cell.
#[inline(always)]
pub(super) fn triads<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    (cells | cells >> 1 | cells >> 2) & 0o111_111_111
}

/// Every cell of those triads.
#[inline(always)]
pub(super) fn across_triads<S: Simd>(triads: Lanes<S>) -> Lanes<S> {
    (triads << 3) - triads
}

/// Every cell of the boxes that have one of `cells`.
#[inline(always)]
pub(super) fn whole_boxes<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    triads(columns(cells)) * 0o007_007_007
}

/// Every cell of the columns that have one of `cells`, in any band.
#[inline(always)]
pub(super) fn whole_columns<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    down_columns(in_any_band(columns(cells)))
}

/// Every cell of the rows that have one of `cells`.
#[inline(always)]
pub(super) fn whole_rows<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    // Adding ones carries into a row's last bit unless the eight below it are clear.
    let last_bits = (((cells & 0o377_377_377) + 0o377_377_377) | cells) & 0o400_400_400;
    (last_bits << 1) - (last_bits >> 8)
}

/// The cells that are alone in their rows. A band must have a cell in every row, or none at all.
#[inline(always)]
pub(super) fn alone_in_row<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    let without_first = cells & (cells - FIRST_COLUMN);
    cells & !whole_rows(without_first)
}

/// The cells that any digit has, and those that just one has.
#[inline(always)]
pub(super) fn cells_with_any_and_one<S: Simd>(
    digits: &[Lanes<S>; VECTORS],
) -> (Lanes<S>, Lanes<S>) {
    let (mut once, mut twice) = (digits[0], Lanes::splat(digits[0].simd, 0));
    for &lanes in &digits[1..] {
        twice |= once & lanes;
        once |= lanes;
    }
    twice |= other_digit(twice) | (once & other_digit(once));
    once |= other_digit(once);
    (once, once & !twice)
}

/// The cells that just two digits have or, if there are none, those that just three have.
#[inline(always)]
pub(super) fn two_or_else_three<S: Simd>(simd: S, digits: &Digits) -> [u32; 8] {
    // The count in binary, and whether it has passed three.
    let [mut ones, mut twos, mut more] = [Lanes::splat(simd, 0); 3];
    for stored in digits {
        let lanes = Lanes::load_array_ref(simd, stored);
        more |= twos & ones & lanes;
        twos ^= ones & lanes;
        ones ^= lanes;
    }
    let (carry, other_twos) = (ones & other_digit(ones), other_digit(twos));
    more |= other_digit(more) | (twos & other_twos) | (carry & (twos | other_twos));
    let few = (twos | other_twos | carry) & !more;
    let two = few & !(ones ^ other_digit(ones));
    if two.simd_eq(0).all_true() { few } else { two }.to_array()
}
