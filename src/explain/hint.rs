//! A player's position, checked against the puzzle.

use crate::grade::{Ladder, LimitReached, Technique};
use crate::grid::{Cell, Grid, Puzzle, Set, Square, list};

/// Why there is no hint for a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The position has another size or variant than the puzzle.
    #[error("the position does not have the puzzle's shape")]
    OtherShape,
    /// These cells do not hold the solution's digit.
    #[error("the position is wrong in {}", list(.0, "and"))]
    WrongCells(Vec<Square>),
    /// A solve is beyond the grader.
    #[error(transparent)]
    Limit(#[from] LimitReached),
    /// The pencil marks of these cells lack the solution's digit.
    #[error("the true digit has been erased from the marks of {}", list(.0, "and"))]
    ErasedDigits(Vec<Square>),
    /// Steps were asked for by a technique that the ladder does not have.
    #[error("{0} is not on the {1}'s ladder")]
    NotOnLadder(Technique, Ladder),
}

/// The position together with the givens, if it can still lead to the solution.
pub(super) fn checked(puzzle: &Puzzle, position: &Grid) -> Result<Grid, HintError> {
    let (shape, givens, solution) = (puzzle.shape(), puzzle.givens(), puzzle.solution());
    if position.shape() != shape {
        return Err(HintError::OtherShape);
    }
    let cells_where = |is_faulty: &dyn Fn(Cell) -> bool| -> Vec<Square> {
        let cells = (0..shape.area()).map(Cell::new);
        cells.filter(|&cell| is_faulty(cell)).map(|cell| cell.square(shape.side())).collect()
    };
    let wrong = cells_where(&|cell| {
        position.digit(cell).is_some_and(|digit| solution.digit(cell) != Some(digit))
    });
    if !wrong.is_empty() {
        return Err(HintError::WrongCells(wrong));
    }
    let start = Grid::from_fn(shape.clone(), |cell| position.digit(cell).or(givens.digit(cell)));
    if !position.has_marks() && !givens.has_marks() {
        return Ok(start);
    }
    let lacks_truth =
        |cell| solution.digit(cell).is_some_and(|digit| !position.allowed(cell).contains(digit));
    let erased = cells_where(&|cell| start.digit(cell).is_none() && lacks_truth(cell));
    if !erased.is_empty() {
        return Err(HintError::ErasedDigits(erased));
    }
    Ok(start.marked(|cell| position.allowed(cell) & givens.allowed(cell)))
}
