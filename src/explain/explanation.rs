//! The steps of a solve, and the pencil marks between them.

use super::{Mark, Step};
use crate::grade::{Grader, Ladder, LimitReached};
use crate::grid::{
    Candidate, Cell, Digit, DigitSet, Geometry, Grid, Position, Puzzle, Set, Symbols, with_geometry,
};

/// Steps that follow one another from a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Grid,
    steps: Vec<Step>,
}

impl Explanation {
    /// The steps from `start` until one meets `is_last` or the grid is full.
    pub(super) fn new(start: &Grid, is_last: fn(&Step) -> bool) -> Result<Self, LimitReached> {
        with_geometry!(start.shape(), geometry => {
            let mut grader = Grader::new(Ladder::Explainer, Position::from_grid(geometry, start));
            grader.explain_with(Symbols::default());
            let mut steps = Vec::new();
            while !grader.position.is_solved() && !steps.last().is_some_and(is_last) {
                let deduction = grader.next().ok_or_else(|| grader.limit())?;
                steps.push(Step::new(geometry, deduction));
            }
            Ok(Self { start: start.clone(), steps })
        })
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The grid and its candidates once the first `step` steps are taken.
    pub fn marks_before(&self, step: usize) -> PencilMarks {
        let (shape, size) = (self.start.shape(), self.start.shape().size());
        let candidate = |mark: &Mark| {
            let [row, col, digit] =
                [mark.row, mark.col, mark.digit].map(|number| usize::from(number) - 1);
            Candidate::new(Cell::at(row, col, size), Digit::new(digit))
        };
        let taken = || self.steps.iter().take(step);
        let placed = taken().flat_map(Step::place).map(candidate);
        let grid = Grid::from_entries(shape.clone(), self.start.entries().chain(placed));
        let candidates = with_geometry!(shape, geometry => {
            let mut position = Position::from_grid(geometry, &grid);
            taken().flat_map(Step::remove).for_each(|mark| position.remove(candidate(mark)));
            geometry.cells().iter().map(|cell| position.candidates(cell)).collect()
        });
        PencilMarks { grid, candidates }
    }
}

/// A grid part of the way through a solve, with the candidates of its empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PencilMarks {
    grid: Grid,
    candidates: Vec<DigitSet>,
}

impl PencilMarks {
    /// The digits written so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates at a row and column, all counted from 1; none if filled or off the grid.
    pub fn candidates(&self, row: usize, col: usize) -> Vec<u8> {
        let digits = self.grid.shape().cell(row, col).map(|cell| self.candidates[cell.index()]);
        digits.unwrap_or_default().iter().map(Digit::value).collect()
    }
}

impl Puzzle {
    /// The solve that [`Puzzle::grade`] rates, step by step.
    pub fn explain(&self) -> Result<Explanation, LimitReached> {
        Explanation::new(self.givens(), |_| false)
    }
}
