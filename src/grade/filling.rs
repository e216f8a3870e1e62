//! The ways to fill the empty cells of a sum whose digits all differ and count as positive.

use std::collections::HashMap;

use arrayvec::ArrayVec;

use crate::grid::{
    Candidate, Combinations, DigitSet, Geometry, MAX_SIZE_WITH_SUMS, Position, Set, Sum,
};

/// The digits of each empty cell.
type Marks = ArrayVec<DigitSet, MAX_SIZE_WITH_SUMS>;

#[derive(Clone, Default)]
pub(crate) struct Filling {
    /// The candidates, and those of them that can make the total.
    pub(crate) marks: Marks,
    pub(crate) fitting: Marks,
    pub(crate) combinations: Combinations,
}

impl Filling {
    /// Works it out anew, unless the marks are the same as last time.
    #[inline]
    pub(crate) fn update<G: Geometry>(&mut self, at: &Position<G>, sum: &Sum<G::Cells>) {
        let marks = (sum.cells & at.empty_cells()).iter().map(|cell| at.candidates(cell));
        if !marks.clone().eq(self.marks.iter().copied()) {
            self.marks = marks.collect();
            self.fitting = self.marks.clone();
            self.combinations = Combinations::fit(&mut self.fitting, rest(at, sum));
        }
    }

    /// The candidates with which the total cannot be made.
    pub(crate) fn misfits<G: Geometry>(
        &self,
        at: &Position<G>,
        sum: &Sum<G::Cells>,
    ) -> impl Iterator<Item = Candidate> {
        let cells = (sum.cells & at.empty_cells()).iter().zip(&self.fitting);
        cells.flat_map(|(cell, &fitting)| {
            (at.candidates(cell) - fitting).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }
}

/// The fillings that a search for chains has worked out, by what is left of the total and by the
/// marks. Its assumptions narrow the same cells in the same ways again and again.
#[derive(Default)]
pub(super) struct KnownFillings(HashMap<(usize, Marks), Filling>);

impl KnownFillings {
    pub(super) fn of<G: Geometry>(&mut self, at: &Position<G>, sum: &Sum<G::Cells>) -> &Filling {
        let marks = (sum.cells & at.empty_cells()).iter().map(|cell| at.candidates(cell));
        self.0.entry((rest(at, sum), marks.collect())).or_insert_with(|| {
            let mut filling = Filling::default();
            filling.update(at, sum);
            filling
        })
    }
}

/// What the sum's empty cells add up to.
pub(crate) fn rest<G: Geometry>(at: &Position<G>, sum: &Sum<G::Cells>) -> usize {
    sum.total.unsigned_abs().saturating_sub(at.written_sum(sum.cells))
}
