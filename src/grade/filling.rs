//! The ways to fill the empty cells of a sum whose digits all differ and count as positive.

use std::collections::HashMap;

use arrayvec::ArrayVec;

use crate::grid::{
    Candidate, CellSet, Cells128, Combinations, DigitSet, Geometry, MAX_SIZE_WITH_SUMS, Position,
    Set, Sum,
};

/// The digits of each empty cell.
type Marks = ArrayVec<DigitSet, MAX_SIZE_WITH_SUMS>;

#[derive(Clone, Default)]
pub(crate) struct Filling {
    /// The candidates that can make the total, and whether there are others.
    pub(crate) fitting: Marks,
    pub(crate) has_misfits: bool,
    pub(crate) combinations: Combinations,
    /// Those that every combination has.
    pub(crate) shared_digits: DigitSet,
}

impl Filling {
    /// Works it out anew, unless only misfits have gone.
    pub(crate) fn update<G: Geometry>(&mut self, at: &Position<G>, sum: &Sum<G::Cells>) {
        let marks = marks(at, sum);
        if marks.iter().ne(&self.fitting) {
            self.fitting = marks.clone();
            self.combinations = Combinations::fit(&mut self.fitting, rest(at, sum));
            self.shared_digits = self.combinations.shared_digits();
        }
        self.has_misfits = marks.iter().ne(&self.fitting);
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
        self.0.entry((rest(at, sum), marks(at, sum))).or_insert_with(|| {
            let mut filling = Filling::default();
            filling.update(at, sum);
            filling
        })
    }
}

#[inline]
fn marks<G: Geometry>(at: &Position<G>, sum: &Sum<G::Cells>) -> Marks {
    let (cells, mut marks) = ((sum.cells & at.empty_cells()).cast::<Cells128>(), Marks::new());
    cells.iter().for_each(|cell| marks.push(at.candidates(cell)));
    marks
}

/// What the sum's empty cells add up to.
pub(crate) fn rest<G: Geometry>(at: &Position<G>, sum: &Sum<G::Cells>) -> usize {
    sum.total.unsigned_abs().saturating_sub(at.written_sum(sum.cells))
}
