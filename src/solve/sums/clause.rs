//! What a sum or a house demands of its cells, and which candidates that rules out.
//!
//! These tests miss some candidates that cannot fit. Finding all of them would save about half the
//! guesses, but make each many times as slow.

use arrayvec::ArrayVec;

use super::state::State;
use crate::grid::{
    Cell, CellSet, Cells128, Cells256, Combinations, DigitSet, Geometry, MAX_SIZE_WITH_SUMS, Set,
    Sum, Tables, Variant, house_sum,
};

/// A bit for each clause.
pub(super) type Clauses = u128;

pub(super) struct Clause {
    pub(super) cells: Cells128,
    /// The same cells. The first `positive` of them count as positive, and the rest as negative.
    listed: ArrayVec<Cell, MAX_SIZE_WITH_SUMS>,
    positive: usize,
    total: i32,
    /// The digits that can fill the cells, if these all differ and none is negative.
    combinations: Option<Vec<DigitSet>>,
}

impl Clause {
    /// Every sum and house, and as many of the smallest implied sums as there is room for.
    pub(super) fn all(tables: &Tables) -> Vec<Self> {
        let (stated, whole) = (tables.sums(), house_sum(tables.size()));
        let houses = tables.houses().iter();
        let houses = houses.map(|house| Sum::of_peers(Variant::Classic, house.cells, whole));
        let rules = tables.rules().variants();
        let mut implied = Vec::from_iter(rules.flat_map(|it| it.rule().implied_sums(tables)));
        let terms = |sum: &Sum<Cells256>| (sum.cells, sum.negative, sum.total);
        implied.retain(|sum| {
            (1..=MAX_SIZE_WITH_SUMS).contains(&sum.cells.len())
                && houses.clone().all(|house| terms(&house) != terms(sum))
        });
        implied.sort_by_key(|sum| (sum.cells.len(), sum.cells.cast::<Cells128>()));
        implied.dedup_by_key(|sum| sum.cells);
        implied.truncate((Clauses::BITS as usize).saturating_sub(stated.len() + houses.len()));
        let sums = stated.iter().copied().chain(implied).chain(houses);
        sums.map(|sum| Self::new(tables, sum)).collect()
    }

    fn new(tables: &Tables, sum @ Sum { cells, negative, total, .. }: Sum<Cells256>) -> Self {
        let positive = cells - negative;
        if positive.is_empty() {
            return Self::new(tables, Sum { negative: positive, total: -total, ..sum });
        }
        let listed: ArrayVec<_, _> = positive.iter().chain(negative.iter()).collect();
        let all_differ = cells.iter().all(|cell| cells.without(cell).is_subset(tables.peers(cell)));
        let combinations = (all_differ && negative.is_empty()).then(|| {
            let marks = &mut vec![tables.digits(); cells.len()];
            Combinations::fit(marks, total.max(0) as usize).iter().collect()
        });
        let (positive, total) = (positive.len(), total as i32);
        Self { cells: cells.cast(), listed, positive, total, combinations }
    }

    /// Tells the digits that one of several open cells must hold, or `None` if it cannot be met.
    #[inline(always)]
    pub(super) fn apply(&self, state: &mut State) -> Option<DigitSet> {
        let Some(combinations) = &self.combinations else {
            return self.bound(state).map(|()| DigitSet::EMPTY);
        };
        let [mut once, mut twice, mut decided] = [DigitSet::EMPTY; 3];
        for marks in self.listed.iter().map(|&cell| state.marks(cell)) {
            twice |= once & marks;
            once |= marks;
            decided |= marks - marks.if_several();
        }
        let (mut possible, mut needed) = (DigitSet::EMPTY, once);
        for &digits in combinations {
            let fits = digits.is_subset(once) & decided.is_subset(digits);
            possible |= if fits { digits } else { DigitSet::EMPTY };
            needed &= if fits { digits } else { once };
        }
        let hidden = needed - twice - decided;
        if possible.is_empty() {
            return None;
        }
        if once != possible || !hidden.is_empty() {
            for &cell in &self.listed {
                let own = state.marks(cell) & hidden;
                state.narrow(cell, if own.is_empty() { possible } else { own });
            }
        }
        if combinations.len() > 1 {
            self.bound(state)?;
        }
        // Locked candidates in a whole house seldom repay the search.
        let is_house = self.positive == MAX_SIZE_WITH_SUMS;
        Some(if is_house { DigitSet::EMPTY } else { (needed & twice) - decided })
    }

    /// Rules out the digits that are too high or too low, whatever the other cells hold.
    #[inline(always)]
    fn bound(&self, state: &mut State) -> Option<()> {
        let ends = |DigitSet(marks)| {
            (marks.trailing_zeros() as i32 + 1, (u32::BITS - marks.leading_zeros()) as i32)
        };
        // How far the terms may rise above their least, and fall below their most.
        let (mut rise, mut fall, mut widest) = (self.total, -self.total, 0);
        for (place, &cell) in self.listed.iter().enumerate() {
            let (least, most) = ends(state.marks(cell));
            let (least, most) = if place < self.positive { (least, most) } else { (-most, -least) };
            (rise, fall, widest) = (rise - least, fall + most, widest.max(most - least));
        }
        if (0..widest).contains(&rise.min(fall)) {
            for (place, &cell) in self.listed.iter().enumerate() {
                let (least, most) = ends(state.marks(cell));
                let (rise, fall) = if place < self.positive { (rise, fall) } else { (fall, rise) };
                let up_to = |value: i32| DigitSet::lowest(value.max(0) as usize);
                state.narrow(cell, up_to(least + rise) - up_to(most - fall - 1));
            }
        }
        (rise.min(fall) >= 0).then_some(())
    }
}
