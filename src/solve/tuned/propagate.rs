//! Singles and locked candidates, for all digits at once.
//!
//! In a band, a digit takes one triad from each row and each box: a permutation of a 3x3 matrix.
//! A triad survives only if the opposite 2x2 corner still has a diagonal. The same holds for the
//! columns of a stack. Those two rules are pointing, claiming, and a placed digit's effect on its
//! peers, and they leave every hidden single alone in its row.

use fearless_simd::prelude::*;

use super::lanes::*;
use super::{Tuned, further};
use crate::grid::Geometry;
use crate::solve::Settled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    FixedPoint,
    /// No single is waiting. A search loses more by confirming the fixed point than it gains.
    NoSingles,
}

#[inline(always)]
pub(super) fn settle<S: Simd, G: Geometry>(simd: S, board: &mut Tuned<G>, until: Until) -> Settled {
    let (none, all) = (Lanes::splat(simd, 0), for_both(simd, ALL_CELLS));
    let unused_digit = Lanes::load_array(simd, [0, 0, 0, 0, BAND, BAND, BAND, 0]);
    let mut digits = [none; VECTORS];
    for (lanes, stored) in digits.iter_mut().zip(&board.digits) {
        *lanes = Lanes::load_array_ref(simd, stored);
    }
    // Cells that a digit has claimed as its only place in a row: its own, and any digit's.
    let (mut claimed, mut taken) = ([none; VECTORS], none);
    let (_, mut naked) = cells_with_any_and_one(&digits);
    let (mut heeded, mut barred) = (for_both(simd, board.heeded), [[0; 8]; VECTORS]);
    loop {
        // Each stage goes through all the vectors, so that the processor works on them side by side.
        let mut kept = digits;
        if !G::IS_CLASSIC {
            further::bar(board.geometry, &digits, naked & !heeded, &mut barred);
            heeded |= naked;
            for (lanes, barred) in kept.iter_mut().zip(&barred) {
                *lanes &= !Lanes::load_array_ref(simd, barred);
            }
            further::place_hidden_singles(board.geometry, &mut kept);
        }
        for (lanes, claimed) in kept.iter_mut().zip(claimed) {
            let free = *lanes & (claimed | !taken);
            let forced = free & naked;
            *lanes = free & (forced | !whole_boxes(forced));
        }
        for lanes in &mut kept {
            *lanes = prune_stacks(*lanes);
        }
        for lanes in &mut kept {
            *lanes = prune_bands(*lanes);
        }
        let (mut changed, mut now_taken) = (none, none);
        for ((lanes, claimed), kept) in digits.iter_mut().zip(&mut claimed).zip(kept) {
            changed |= *lanes ^ kept;
            (*lanes, *claimed) = (kept, alone_in_row(kept));
            now_taken |= *claimed;
        }
        now_taken |= other_digit(now_taken);
        changed |= taken ^ now_taken;
        taken = now_taken;
        let any;
        (any, naked) = cells_with_any_and_one(&digits);

        let [a, b, c, d, e] = digits;
        let lost_band = a.min(b).min(c.min(d)).min(e | unused_digit).simd_eq(none);
        if lost_band.select(none, any).simd_ne(all).any_true() {
            return Settled::Broken;
        }
        if !G::IS_CLASSIC && (naked & !heeded).simd_ne(none).any_true() {
            continue;
        }
        let (caught_up, full) = (naked.simd_eq(taken).all_true(), naked.simd_eq(all).all_true());
        let at_rest = changed.simd_eq(none).all_true();
        let settled = match (caught_up, full) {
            (true, true) if is_proper(&digits) => Settled::Solved,
            (true, true) => Settled::Broken,
            (true, false) if at_rest || until == Until::NoSingles => Settled::Open,
            // Two digits claim one cell, or one digit is forced twice in a box.
            (false, _) if at_rest => Settled::Broken,
            _ => continue,
        };
        for (lanes, stored) in digits.iter().zip(&mut board.digits) {
            lanes.store_array(stored);
        }
        if !G::IS_CLASSIC {
            board.heeded = heeded.split().0.to_array();
        }
        return settled;
    }
}

/// Of a board with one digit in each cell and row: whether no column repeats one.
#[inline(always)]
fn is_proper<S: Simd>(digits: &[Lanes<S>; VECTORS]) -> bool {
    let mut faults = Lanes::splat(digits[0].simd, 0);
    for &lanes in digits {
        faults |= columns(lanes) & next_band(columns(lanes));
    }
    faults.simd_eq(0).all_true()
}

#[inline(always)]
fn prune_stacks<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    let own = columns(cells);
    let next = (own >> 1) & 0o333 | (own << 2) & 0o444;
    let last = (own >> 2) & 0o111 | (own << 1) & 0o666;
    let diagonals = (next & next_band(last)) | (last & next_band(next));
    cells & down_columns(next_band(diagonals))
}

#[inline(always)]
fn prune_bands<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    let own = triads(cells);
    let next = (own >> 3) & 0o011_011_011 | (own << 6) & 0o100_100_100;
    let last = (own >> 6) & 0o001_001_001 | (own << 3) & 0o110_110_110;
    let diagonals = (next & next_row(last)) | (last & next_row(next));
    cells & across_triads(next_row(diagonals))
}

/// Each row takes the value of the one below it. Stray bits land above the band.
#[inline(always)]
fn next_row<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes >> 9 | lanes << 18
}
