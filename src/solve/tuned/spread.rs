//! Singles towards a known solution.
//!
//! Knowing the answer spares all counting: a digit is a hidden single wherever its house has no
//! *false* candidate for it, and a cell is a naked single when it has none.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Tuned;
use super::further::{bar, further_houses, plain_cells};
use super::lanes::*;
use crate::grid::{CellSet, Cells128, Geometry};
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

/// The candidates that the usual houses leave.
pub(super) fn keeping(solution: &Digits, clues: Bands) -> Digits {
    let mut board = *solution;
    dispatch!(Level::new(), simd => {
        let empty = for_both(simd, ALL_CELLS) & !for_both(simd, clues);
        for stored in &mut board {
            let truth = Lanes::load_array_ref(simd, stored);
            (truth | false_candidates(truth, empty)).store_array(stored);
        }
    });
    board
}

pub(super) fn spread<G: Geometry>(
    solution: &Tuned<G>,
    clues: Bands,
    singles: Singles,
    goal: Bands,
) -> Cells128 {
    to_cells(&dispatch!(Level::new(), simd => spread_with(simd, solution, clues, singles, goal)))
}

#[inline(always)]
fn spread_with<S: Simd, G: Geometry>(
    simd: S,
    solution: &Tuned<G>,
    clues: Bands,
    singles: Singles,
    goal: Bands,
) -> [u32; 8] {
    let (none, all) = (Lanes::splat(simd, 0), for_both(simd, ALL_CELLS));
    let goal = for_both(simd, goal);
    let mut truths = [none; VECTORS];
    for (lanes, stored) in truths.iter_mut().zip(&solution.digits) {
        *lanes = Lanes::load_array_ref(simd, stored);
    }
    let mut empty = all & !for_both(simd, clues);
    let (mut barred, mut heeded) =
        ([[0; 8]; VECTORS], for_both(simd, plain_cells(solution.geometry)));
    loop {
        let mut rivals = truths;
        for lanes in &mut rivals {
            *lanes = false_candidates(*lanes, empty);
        }
        if !G::IS_CLASSIC {
            bar(solution.geometry, &truths, !(empty | heeded), &mut barred);
            heeded |= !empty;
            for (lanes, barred) in rivals.iter_mut().zip(&barred) {
                *lanes &= !Lanes::load_array_ref(simd, barred);
            }
        }
        let (mut hidden, mut contested) = (none, none);
        for (truth, rivals) in truths.into_iter().zip(rivals) {
            // With box singles alone, a line yields only its very last empty cell.
            let line_rivals = if singles == Singles::InBoxes { empty & !truth } else { rivals };
            let in_doubt =
                whole_boxes(rivals) & whole_rows(line_rivals) & whole_columns(line_rivals);
            hidden |= truth & !in_doubt;
            contested |= rivals;
            for house in further_houses(&solution.geometry) {
                let cells = for_both(simd, to_bands(house.cells.cast()));
                hidden |= in_any_band(line_rivals & cells).simd_eq(0).select(truth & cells, none);
            }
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
