//! Steps, and the pencil marks that each starts from.

use super::{PencilMarks, Step};
use crate::grade::{Deduction, Effect, Ladder, Words};
use crate::grid::{Cells256, Geometry, Grid, Position, Set, Symbols, with_geometry};

/// Steps from a grid. They follow one another, unless they come from
/// [`Tutor::all_steps`](super::Tutor::all_steps).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Grid,
    ladder: Ladder,
    steps: Vec<Step>,
    /// What each step changes for those after it.
    effects: Vec<Effect>,
    /// For each step, the cells of the houses that it names.
    houses: Vec<Cells256>,
}

impl Explanation {
    pub(super) fn new<G: Geometry>(
        geometry: G,
        start: &Grid,
        (ladder, symbols): (Ladder, Symbols),
        deductions: Vec<Deduction>,
    ) -> Self {
        let houses = |step: &Deduction| {
            let named = step.account.iter().flat_map(|account| &account.houses);
            Cells256::of(named.flat_map(|&house| geometry.house(house).cells.iter()))
        };
        Self {
            start: start.clone(),
            ladder,
            effects: deductions.iter().map(|step| step.effect.clone()).collect(),
            houses: deductions.iter().map(houses).collect(),
            steps: deductions
                .into_iter()
                .map(|step| Step::new(Words::new(geometry, symbols), step))
                .collect(),
        }
    }

    /// The same steps as alternatives, each of which starts from the same marks.
    pub(super) fn into_alternatives(self) -> Self {
        Self { effects: Vec::new(), ..self }
    }

    /// The ladder that the steps and their ratings come from.
    pub fn ladder(&self) -> Ladder {
        self.ladder
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The grid and its candidates once the first `step` steps are taken.
    pub fn marks_before(&self, step: usize) -> PencilMarks {
        let taken = || self.effects.iter().take(step);
        let placed = taken().filter_map(Effect::placement);
        let digits =
            Grid::from_entries(self.start.shape().clone(), self.start.entries().chain(placed));
        with_geometry!(self.start.shape(), geometry => {
            let mut position = Position::from_grid(geometry, &self.start);
            taken().for_each(|effect| effect.apply(&mut position));
            PencilMarks::new(digits, &position)
        })
    }

    pub(crate) fn houses(&self, step: usize) -> Cells256 {
        self.houses[step]
    }
}
