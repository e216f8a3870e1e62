//! What the filler, the counter and the digger need of a solver. It has a general and a tuned body.

use arrayvec::ArrayVec;

use super::Census;
use crate::grid::{Candidate, Cell, Digit, DigitSet, Geometry, Grid, Position, Set, Shape};

pub(crate) type CellsOf<B> = <<B as Solver>::Geometry as Geometry>::Cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Settled {
    Broken,
    Open,
    Solved,
}

/// The singles that a player is allowed. Each level includes those before it, and full houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Singles {
    InBoxes,
    Hidden,
    HiddenAndNaked,
}

/// A search ran out of guesses before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfGuesses;

/// The digits still possible in each cell of a grid without sums.
///
/// Apart from which solutions it meets first, every answer is a fact about the grid. That is why
/// the two bodies can stand in for each other without moving a seed.
pub(crate) trait Solver: Clone {
    type Geometry: Geometry;

    /// The board after writing `entries`, which must not clash.
    fn new(geometry: Self::Geometry, entries: impl Iterator<Item = Candidate>) -> Self;

    fn geometry(&self) -> Self::Geometry;

    /// The cells that hold the digit or could.
    fn places(&self, digit: Digit) -> CellsOf<Self>;

    fn assign(&mut self, candidate: Candidate);

    /// A copy in which the candidate is assigned.
    fn with(&self, candidate: Candidate) -> Self {
        let mut next = self.clone();
        next.assign(candidate);
        next
    }

    fn exclude(&mut self, candidate: Candidate);

    /// Applies singles and locked candidates, and what a cell's candidates bar from its partners or
    /// a filter rules out, until nothing more follows.
    fn settle(&mut self) -> Settled;

    /// Up to `N` different solutions; fewer only if there are no more. Each guess is taken from
    /// `guesses`.
    fn solutions<const N: usize>(
        self,
        guesses: &mut u64,
    ) -> Result<ArrayVec<Self, N>, OutOfGuesses>;

    /// Where some solution differs from the solved board `known`, whose digits the search may
    /// prefer. It leaves the board in no particular state.
    fn differences_of_solution(
        &mut self,
        known: &Self,
        guesses: &mut u64,
    ) -> Result<Option<CellsOf<Self>>, OutOfGuesses> {
        Ok(self.clone().solutions::<1>(guesses)?.first().map(|other| known.differences(other)))
    }

    /// Of a solved board: the board with only `clues` filled.
    fn keeping(&self, clues: CellsOf<Self>) -> Self;

    /// Of a solved board: the cells that singles fill from `clues`, with the clues themselves.
    /// It may stop as soon as they cover `goal`.
    fn spread(&self, clues: CellsOf<Self>, singles: Singles, goal: CellsOf<Self>) -> CellsOf<Self>;

    /// A decided cell has one candidate.
    fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::of(
            self.geometry().digits().iter().filter(|&digit| self.places(digit).contains(cell)),
        )
    }

    /// The cell's lowest candidate, which on a solved board is its digit.
    fn digit(&self, cell: Cell) -> Digit {
        self.candidates(cell).first().unwrap_or_default()
    }

    /// The candidates in `cells`, digit by digit.
    fn entries(&self, cells: CellsOf<Self>) -> impl Iterator<Item = Candidate> {
        self.geometry().digits().iter().flat_map(move |digit| {
            (self.places(digit) & cells).iter().map(move |cell| Candidate::new(cell, digit))
        })
    }

    /// All its candidates, those of decided cells included.
    fn mark_count(&self) -> usize {
        self.geometry().digits().iter().map(|digit| self.places(digit).len()).sum()
    }

    fn census(&self) -> Census<CellsOf<Self>> {
        Census::new(self.geometry().digits().iter().map(|digit| self.places(digit)))
    }

    /// The undecided cells with the fewest candidates.
    fn narrowest_cells(&self) -> CellsOf<Self> {
        self.census().narrowest()
    }

    /// Of two solved boards: the cells in which they differ.
    fn differences(&self, other: &Self) -> CellsOf<Self> {
        let moved =
            self.geometry().digits().iter().map(|digit| self.places(digit) - other.places(digit));
        moved.fold(CellsOf::<Self>::EMPTY, |all, cells| all | cells)
    }

    /// Of a settled board: its pencil marks, for the grader to go on from.
    fn into_position(self) -> Position<Self::Geometry> {
        let geometry = self.geometry();
        let decided = self.entries(geometry.cells() - self.census().undecided());
        Position::narrowed(geometry, decided, |digit| self.places(digit))
    }

    /// Of a solved board: its digits.
    fn to_grid(&self, shape: &Shape) -> Grid {
        Grid::from_entries(shape.clone(), self.entries(self.geometry().cells()))
    }
}
