//! Counts a grid's solutions, stopping at two.

use super::flaw::MOST_GUESSES;
use super::givens::check_givens;
use super::{Flaw, General, OutOfGuesses, Solver, Tuned, sums};
use crate::grid::{
    Candidate, Cell, Classic, Geometry, Grid, Puzzle, Set, Shape, Tables, WideTables,
};

/// Enough for the hardest proper puzzles many times over. What needs more is a sparse grid with
/// a hidden contradiction, which the general search is built for.
const TUNED_GUESSES: u64 = 4_000;
/// A guess on a wide board takes as long as so many others.
const PRICE_OF_A_WIDE_GUESS: u64 = 4;

impl Grid {
    /// The puzzle with these givens, or why they do not have exactly one solution.
    ///
    /// ```
    /// let grid: sudokusmith::Grid = "1.....2..3.....4".parse()?;
    /// assert_eq!(grid.solve()?.solution().to_string(), "1243342143122134");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<Puzzle, Flaw> {
        self.solve_within(MOST_GUESSES)
    }

    /// The same with another limit on the work.
    pub(crate) fn solve_within(&self, guesses: u64) -> Result<Puzzle, Flaw> {
        if self.shape().is_classic_9x9() {
            check_givens(Classic, self)?;
            return count::<Tuned>(Classic, self, TUNED_GUESSES.min(guesses))
                .or_else(|OutOfGuesses| count::<General<_>>(Classic, self, guesses))
                .unwrap_or(Err(Flaw::Undecided));
        }
        if self.shape().extent().is_wide() {
            let tables = &WideTables::of_any(self.shape());
            check_givens(tables, self)?;
            return count::<General<_>>(tables, self, guesses / PRICE_OF_A_WIDE_GUESS)
                .unwrap_or(Err(Flaw::Undecided));
        }
        let tables = &Tables::of(self.shape());
        check_givens(tables, self)?;
        match self.shape().rules().have_sums_or_filters() {
            false => count::<General<_>>(tables, self, guesses),
            true => sums::solutions(tables, self, guesses).map(|found| verdict(self, found)),
        }
        .unwrap_or(Err(Flaw::Undecided))
    }
}

/// Whether a short search proves that no grid keeps the rules of a shape without sums.
pub(crate) fn has_no_full_grid(shape: &Shape) -> bool {
    /// Some hundredths of a second.
    const GUESSES: u64 = 3_000;
    let tables = &Tables::of(shape);
    // Unless the digits' values matter, any grid can be relabelled to start like this.
    let first_row =
        tables.digits().iter().map(|digit| Candidate::new(Cell::new(digit.index()), digit));
    let board = General::new(tables, first_row.filter(|_| tables.valued_cells().is_empty()));
    board.solutions::<1>(&mut { GUESSES }).is_ok_and(|found| found.is_empty())
}

pub(super) fn count<B: Solver>(
    geometry: B::Geometry,
    grid: &Grid,
    mut guesses: u64,
) -> Result<Result<Puzzle, Flaw>, OutOfGuesses> {
    let mut board = B::new(geometry, grid.entries());
    if grid.has_marks() {
        for cell in (geometry.cells() - grid.filled()).iter() {
            let erased = (geometry.digits() - grid.allowed(cell)).iter();
            erased.for_each(|digit| board.exclude(Candidate::new(cell, digit)));
        }
    }
    let solutions = board.solutions::<2>(&mut guesses)?;
    Ok(verdict(grid, solutions.iter().map(|solution| solution.to_grid(grid.shape()))))
}

fn verdict(grid: &Grid, solutions: impl IntoIterator<Item = Grid>) -> Result<Puzzle, Flaw> {
    let mut solutions = solutions.into_iter();
    match (solutions.next(), solutions.next()) {
        (Some(first), Some(second)) => Err(Flaw::Multiple(Box::new([first, second]))),
        (Some(solution), None) => Ok(Puzzle::proved(grid.clone(), solution)),
        (None, _) => Err(Flaw::NoSolution),
    }
}
