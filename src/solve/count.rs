//! Counts a grid's solutions, stopping at two.

use super::flaw::MOST_GUESSES;
use super::{Board, Flaw, General, OutOfGuesses, Tuned};
use crate::grid::{Candidate, Classic, Geometry, Grid, MAX_SIZE, Puzzle, Set, Tables};

/// Enough for the hardest proper puzzles many times over. What needs more is a sparse grid with
/// a hidden contradiction, which the general search is built for.
const TUNED_GUESSES: u64 = 4_000;

impl Grid {
    /// The puzzle with these givens, or why they do not have exactly one solution.
    ///
    /// ```
    /// let grid: sudokusmith::Grid = "1.....2..3.....4".parse()?;
    /// assert_eq!(grid.solve()?.solution().to_string(), "1243342143122134");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<Puzzle, Flaw> {
        if self.shape().is_classic_9x9() {
            check_givens(Classic, self)?;
            return count::<Tuned>(Classic, self, TUNED_GUESSES)
                .or_else(|OutOfGuesses| count::<General<_>>(Classic, self, MOST_GUESSES))
                .unwrap_or(Err(Flaw::Undecided));
        }
        let tables = &Tables::new(self.shape());
        check_givens(tables, self)?;
        count::<General<_>>(tables, self, MOST_GUESSES).unwrap_or(Err(Flaw::Undecided))
    }
}

pub(super) fn count<B: Board>(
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
    let mut grids = solutions.iter().map(|solution| solution.to_grid(grid.shape()));
    Ok(match (grids.next(), grids.next()) {
        (Some(first), Some(second)) => Err(Flaw::Multiple(Box::new([first, second]))),
        (Some(solution), None) => Ok(Puzzle::proved(grid.clone(), solution)),
        (None, _) => Err(Flaw::NoSolution),
    })
}

fn check_givens<G: Geometry>(geometry: G, grid: &Grid) -> Result<(), Flaw> {
    let mut written = [G::Cells::EMPTY; MAX_SIZE];
    for entry in grid.entries() {
        let same_digit = &mut written[entry.digit.index()];
        if let Some(other) = (*same_digit & geometry.peers(entry.cell)).first() {
            let [first, second] = [other, entry.cell].map(|cell| cell.name(geometry.size()));
            let mut message = format!("{first} and {second} both hold {}", entry.digit);
            if let Some(house) = geometry.common_houses(G::Cells::of([other, entry.cell])).next() {
                message += &format!(", in {}", geometry.house(house));
            }
            return Err(Flaw::Invalid(message));
        }
        same_digit.insert(entry.cell);
    }
    Ok(())
}
