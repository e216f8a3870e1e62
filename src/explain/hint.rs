//! A hint: the way from a player's position to the next digit.

use super::Explanation;
use crate::grade::LimitReached;
use crate::grid::{Grid, Puzzle, list};

/// Why there is no hint for a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The position has another size or variant than the puzzle.
    #[error("the position does not have the puzzle's shape")]
    OtherShape,
    /// These cells, named like `r4c2`, do not hold the solution's digit.
    #[error("the position is wrong in {}", list(.0, "and"))]
    WrongCells(Vec<String>),
    /// The next step is beyond the grader.
    #[error(transparent)]
    Limit(#[from] LimitReached),
}

impl Puzzle {
    /// The steps from a player's position up to the next placement; none if the grid is full.
    /// The position may leave out the givens.
    pub fn hint(&self, position: &Grid) -> Result<Explanation, HintError> {
        if position.shape() != self.shape() {
            return Err(HintError::OtherShape);
        }
        let wrong = position
            .entries()
            .filter(|entry| self.solution().digit(entry.cell) != Some(entry.digit));
        let wrong: Vec<String> = wrong.map(|entry| entry.cell.name(self.shape().size())).collect();
        if !wrong.is_empty() {
            return Err(HintError::WrongCells(wrong));
        }
        let start = Grid::from_fn(self.shape().clone(), |cell| {
            position.digit(cell).or(self.givens().digit(cell))
        });
        Ok(Explanation::new(&start, |step| !step.place().is_empty())?)
    }
}
