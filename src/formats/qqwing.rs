//! QQWing, like many a book, prints each puzzle's solution right after it.

use crate::grid::Grid;

#[derive(Default)]
pub(super) struct Solutions {
    last: Option<Grid>,
}

impl Solutions {
    /// Follows the grids of a text, and tells whether this one solves the one before it.
    pub(super) fn is_solution(&mut self, grid: &Grid) -> bool {
        self.last.replace(grid.clone()).is_some_and(|puzzle| solves(grid, &puzzle))
    }
}

fn solves(grid: &Grid, puzzle: &Grid) -> bool {
    let cells = grid.shape().area();
    // A real puzzle has a fifth of its cells filled, 17 of 81. A few clues may fit by chance.
    let is_puzzle = || (cells.div_ceil(5)..cells).contains(&puzzle.clues());
    grid.clues() == cells
        && grid.shape().size() == puzzle.shape().size()
        && is_puzzle()
        && puzzle.entries().all(|given| grid.digit(given.cell) == Some(given.digit))
        && Grid::from_values(puzzle.shape(), &grid.values()).is_ok_and(|full| full.solve().is_ok())
}
