//! What a killer demands of one group of cells, and which candidates that rules out.
//!
//! These tests miss some candidates that cannot fit. Finding all of them would save about half the
//! guesses, but make each many times as slow.

use arrayvec::ArrayVec;

use super::state::State;
use crate::grid::{
    Balance, Cell, CellSet, Cells128, Cells256, Combinations, DigitSet, Geometry, MAX_KILLER_SIZE,
    Set, Tables, house_sum,
};

/// A bit for each clause.
pub(super) type Clauses = u128;

/// The innies' digits add up to `excess` more than the outies'. A cage or house has only innies.
pub(super) struct Clause {
    pub(super) cells: Cells128,
    /// The same cells, the innies first.
    listed: ArrayVec<Cell, MAX_KILLER_SIZE>,
    innies: usize,
    excess: i32,
    /// The digits that can fill the cells, if these all differ and none is an outie.
    combinations: Option<Vec<DigitSet>>,
}

impl Clause {
    /// Every cage and house, and as many of the smallest balances as there is room for.
    pub(super) fn all(tables: &Tables) -> Vec<Self> {
        let whole =
            |innies, sum: usize| Balance { innies, outies: Cells256::EMPTY, excess: sum as isize };
        let cages = tables.cages().iter().map(|cage| whole(cage.cells, cage.sum));
        let houses =
            tables.houses().iter().map(|house| whole(house.cells, house_sum(tables.size())));
        let blocks = tables.blocks().iter();
        let mut balances: Vec<_> =
            blocks.flat_map(|block| block.balances(tables, tables.cells())).collect();
        balances.retain(|balance| {
            (1..=MAX_KILLER_SIZE).contains(&balance.cells().len())
                && houses.clone().all(|house| house != *balance)
        });
        balances.sort_by_key(|it| (it.cells().len(), it.cells().cast::<Cells128>()));
        balances.dedup_by_key(|balance| balance.cells());
        balances.truncate(Clauses::BITS as usize - cages.len() - houses.len());
        cages.chain(balances).chain(houses).map(|balance| Self::new(tables, balance)).collect()
    }

    fn new(tables: &Tables, Balance { innies, outies, excess }: Balance<Cells256>) -> Self {
        if innies.is_empty() {
            return Self::new(tables, Balance { innies: outies, outies: innies, excess: -excess });
        }
        let listed: ArrayVec<_, _> = innies.iter().chain(outies.iter()).collect();
        let all_differ =
            innies.iter().all(|cell| innies.without(cell).is_subset(tables.peers(cell)));
        let combinations = (all_differ && outies.is_empty()).then(|| {
            let sum = excess.max(0) as usize;
            Combinations::fit(&mut vec![tables.digits(); innies.len()], sum).iter().collect()
        });
        let cells = Cells128::of(listed.iter().copied());
        Self { cells, listed, innies: innies.len(), excess: excess as i32, combinations }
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
        let is_house = self.innies == MAX_KILLER_SIZE;
        Some(if is_house { DigitSet::EMPTY } else { (needed & twice) - decided })
    }

    /// Rules out the digits that are too high or too low, whatever the other cells hold.
    #[inline(always)]
    fn bound(&self, state: &mut State) -> Option<()> {
        let ends = |DigitSet(marks)| {
            (marks.trailing_zeros() as i32 + 1, (u16::BITS - marks.leading_zeros()) as i32)
        };
        // How far the terms may rise above their least, and fall below their most.
        let (mut rise, mut fall, mut widest) = (self.excess, -self.excess, 0);
        for (place, &cell) in self.listed.iter().enumerate() {
            let (least, most) = ends(state.marks(cell));
            let (least, most) = if place < self.innies { (least, most) } else { (-most, -least) };
            (rise, fall, widest) = (rise - least, fall + most, widest.max(most - least));
        }
        if (0..widest).contains(&rise.min(fall)) {
            for (place, &cell) in self.listed.iter().enumerate() {
                let (least, most) = ends(state.marks(cell));
                let (rise, fall) = if place < self.innies { (rise, fall) } else { (fall, rise) };
                let up_to = |value: i32| DigitSet::lowest(value.max(0) as usize);
                state.narrow(cell, up_to(least + rise) - up_to(most - fall - 1));
            }
        }
        (rise.min(fall) >= 0).then_some(())
    }
}
