//! Singles towards a known solution.
//!
//! Knowing the answer spares all counting: a digit is a hidden single wherever its house has no
//! *false* candidate for it, and a cell is a naked single when it has none.

use fearless_simd::prelude::*;

use super::lanes::*;
use crate::solve::Singles;

/// The candidates in the `empty` cells of a digit whose true cells are `truth`.
#[inline(always)]
fn candidates<S: Simd>(truth: Lanes<S>, empty: Lanes<S>) -> Lanes<S> {
    let placed = truth & !empty;
    empty & !(whole_boxes(placed) | whole_columns(placed) | whole_rows(placed))
}

/// The unused tenth digit has no true cell, and must get no false one.
#[inline(always)]
fn false_candidates<S: Simd>(truth: Lanes<S>, empty: Lanes<S>) -> Lanes<S> {
    truth.simd_eq(0).select(truth, candidates(truth, empty) & !truth)
}

#[inline(always)]
pub(super) fn keeping<S: Simd>(simd: S, solution: &Digits, clues: Bands) -> Digits {
    let empty = for_both(simd, ALL_CELLS) & !for_both(simd, clues);
    let mut board = *solution;
    for stored in &mut board {
        let truth = Lanes::load_array_ref(simd, stored);
        (truth | false_candidates(truth, empty)).store_array(stored);
    }
    board
}

#[inline(always)]
pub(super) fn spread<S: Simd>(
    simd: S,
    solution: &Digits,
    clues: Bands,
    singles: Singles,
    goal: Bands,
) -> [u32; 8] {
    let (none, all) = (Lanes::splat(simd, 0), for_both(simd, ALL_CELLS));
    let goal = for_both(simd, goal);
    let mut truths = [none; VECTORS];
    for (lanes, stored) in truths.iter_mut().zip(solution) {
        *lanes = Lanes::load_array_ref(simd, stored);
    }
    let mut empty = all & !for_both(simd, clues);
    loop {
        let mut rivals = truths;
        for lanes in &mut rivals {
            *lanes = false_candidates(*lanes, empty);
        }
        let (mut hidden, mut contested) = (none, none);
        for (truth, rivals) in truths.into_iter().zip(rivals) {
            // With box singles alone, a line yields only its very last empty cell.
            let line_rivals = if singles == Singles::InBoxes { empty & !truth } else { rivals };
            let in_doubt =
                whole_boxes(rivals) & whole_rows(line_rivals) & whole_columns(line_rivals);
            hidden |= truth & !in_doubt;
            contested |= rivals;
        }
        let mut left = empty & !(hidden | other_digit(hidden));
        if singles == Singles::HiddenAndNaked {
            left &= contested | other_digit(contested);
        }
        if left.simd_eq(empty).all_true() | (left & goal).simd_eq(none).all_true() {
            return (all & !left).to_array();
        }
        empty = left;
    }
}
