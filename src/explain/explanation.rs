//! Steps, and the pencil marks that each starts from.

use std::mem::take;

use super::words::Words;
use super::{Highlights, PencilMarks, Step};
use crate::grade::{Deduction, Effect, Ladder, Sketch, Technique};
use crate::grid::{Grid, Position, Symbols, with_geometry};

/// Steps from a grid. They follow one another, unless they come from
/// [`Tutor::all_steps`](super::Tutor::all_steps).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Grid,
    ladder: Ladder,
    symbols: Symbols,
    steps: Vec<Step>,
    /// What each step changes for those after it.
    effects: Vec<Effect>,
    sketches: Vec<Sketch>,
    incomplete: Vec<Technique>,
}

impl Explanation {
    pub(super) fn new(
        start: &Grid,
        ladder: Ladder,
        symbols: Symbols,
        mut deductions: Vec<Deduction>,
    ) -> Self {
        let (words, size) = (Words::new(start.shape(), symbols), start.shape().size());
        let sketch = |step: &mut Deduction| {
            step.account.as_mut().map(|account| take(&mut account.sketch)).unwrap_or_default()
        };
        Self {
            start: start.clone(),
            ladder,
            incomplete: Vec::new(),
            symbols,
            effects: deductions.iter().map(|step| step.effect.clone()).collect(),
            sketches: deductions.iter_mut().map(sketch).collect(),
            steps: deductions.into_iter().map(|step| Step::new(&words, size, step)).collect(),
        }
    }

    /// The same steps as alternatives, each of which starts from the same marks.
    pub(super) fn into_alternatives(self, incomplete: Vec<Technique>) -> Self {
        Self { effects: Vec::new(), incomplete, ..self }
    }

    /// The grid that it starts from, which has pencil marks only if the puzzle or position had.
    pub fn start(&self) -> &Grid {
        &self.start
    }

    /// The ladder that the steps and their ratings come from.
    pub fn ladder(&self) -> Ladder {
        self.ladder
    }

    /// The symbols of its sentences and pictures.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The techniques that may have more steps on offer than [`Tutor::all_steps`](super::Tutor::all_steps)
    /// has listed, because their search reached its limit. Every step that is listed holds.
    pub fn incomplete(&self) -> &[Technique] {
        &self.incomplete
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

    /// What to show of the step with this index, if there is one.
    pub fn highlights(&self, step: usize) -> Option<Highlights> {
        Some(Highlights::new(self.sketches.get(step)?, self.start.shape()))
    }
}
