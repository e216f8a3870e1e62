//! The setter: changes a puzzle's digits, and so its solution. It erases some clues, and writes others
//! that the rest allow.

use super::meter::{Meter, Task};
use crate::grid::{Candidate, Cell, Geometry, Set};
use crate::solve::{CellsOf, Random, Solver};

/// A grid that is not decided after so many guesses for each cell is not worth the wait.
const GUESSES_PER_CELL: usize = 4;
/// A clue may be chosen over one that leaves up to so many marks fewer.
const NOISE: usize = 24;

pub(super) type Clues = Vec<Candidate>;

pub(super) fn cells_of<Cells: Set<Item = Cell>>(clues: &Clues) -> Cells {
    Cells::of(clues.iter().map(|clue| clue.cell))
}

/// The sum of a number for each clue, and so the same for any order.
pub(super) fn fingerprint(clues: &[Candidate]) -> u64 {
    const ODD_AND_MIXED: u64 = 0x9E37_79B9_7F4A_7C15;
    let scrambled = |number: u64| (number ^ number >> 29).wrapping_mul(ODD_AND_MIXED);
    let parts = clues.iter().map(|clue| scrambled(scrambled(clue.index() as u64 + 1)));
    parts.fold(0, u64::wrapping_add)
}

/// The candidates that are still to be ruled out.
pub(super) fn open_marks<B: Solver>(board: &B) -> usize {
    board.mark_count() - board.geometry().area()
}

pub(super) enum Solutions<B> {
    /// None was found, at least in time.
    None,
    One(B),
    /// One was found, and another was not ruled out.
    More,
}

/// Clues, with their settled board.
pub(super) struct Draft<B> {
    pub(super) clues: Clues,
    pub(super) board: B,
}

pub(super) struct Setter<'a, B: Solver> {
    pub(super) geometry: B::Geometry,
    /// The groups of cells that the symmetry ties together.
    pub(super) orbits: &'a [CellsOf<B>],
    /// The digits that the solution must have.
    pub(super) wished: &'a [Candidate],
    pub(super) random: Random,
    pub(super) meter: &'a Meter,
}

impl<B: Solver> Setter<'_, B> {
    pub(super) fn orbit_of(&self, cell: Cell) -> CellsOf<B> {
        self.orbits.iter().copied().find(|orbit| orbit.contains(cell)).unwrap_or(Set::EMPTY)
    }

    /// What is left of clues that have a solution.
    pub(super) fn erase(&self, clues: &Clues, erased: CellsOf<B>) -> Draft<B> {
        self.meter.charge(Task::Settle, 1);
        let mut clues = clues.clone();
        clues.retain(|clue| !erased.contains(clue.cell));
        let mut board = B::new(self.geometry, clues.iter().copied());
        board.settle();
        Draft { clues, board }
    }

    /// The board with the wished digits written. `None` if that plainly leaves no solution.
    fn with_wishes(&self, board: &B) -> Option<B> {
        self.wished.iter().try_fold(board.clone(), |board, &wish| {
            match board.candidates(wish.cell) {
                digits if !digits.contains(wish.digit) => None,
                digits if digits.has_several() => self.meter.trial(&board, wish),
                _ => Some(board),
            }
        })
    }

    /// Whether some solution has the wished digits.
    pub(super) fn allows_wishes(&self, board: &B) -> bool {
        let has_solution = |board: B| !matches!(self.solutions(&board), Solutions::None);
        self.wished.is_empty() || self.with_wishes(board).is_some_and(has_solution)
    }

    /// Writes a random digit that the cell allows. `None` if that plainly leaves no solution.
    pub(super) fn write_any(&mut self, draft: &mut Draft<B>, cell: Cell) -> Option<()> {
        let clue = Candidate::new(cell, self.random.pick(draft.board.candidates(cell))?);
        draft.board = self.meter.trial(&draft.board, clue)?;
        draft.clues.push(clue);
        Some(())
    }

    /// Writes the clue in one of `cells` that leaves about the fewest marks, and names its cell.
    pub(super) fn write_best(
        &mut self,
        draft: &mut Draft<B>,
        cells: CellsOf<B>,
        shunned: Option<Candidate>,
    ) -> Option<Cell> {
        let (board, allowing) = (&draft.board, self.with_wishes(&draft.board)?);
        let options = cells.iter().flat_map(|cell| {
            allowing.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))
        });
        let trials = options.filter(|&clue| Some(clue) != shunned).filter_map(|clue| {
            let next = self.meter.trial(board, clue)?;
            Some((open_marks(&next) + self.random.below(NOISE), clue, next))
        });
        let (_, clue, board) = trials.min_by_key(|&(cost, ..)| cost)?;
        draft.board = board;
        draft.clues.push(clue);
        Some(clue.cell)
    }

    /// Counts up to two. The solver is not asked, since whether it answers in time would depend on
    /// how it goes about its work.
    pub(super) fn solutions(&self, board: &B) -> Solutions<B> {
        let (mut found, mut guesses) = (Vec::new(), GUESSES_PER_CELL * self.geometry.area());
        match (self.list(board, 2, &mut found, &mut guesses), found.pop()) {
            (_, None) => Solutions::None,
            (Some(()), Some(solution)) => Solutions::One(solution),
            (None, Some(_)) => Solutions::More,
        }
    }

    /// Each clue in `cells` that would leave just one solution, with that solution. There are none
    /// if it takes more than `guesses` to list the board's solutions.
    pub(super) fn last_clues(
        &self,
        board: &B,
        cells: CellsOf<B>,
        mut guesses: usize,
    ) -> Vec<(Candidate, B)> {
        let (mut all, mut last) = (Vec::new(), Vec::new());
        if self.list(board, usize::MAX, &mut all, &mut guesses).is_none() {
            return last;
        }
        for digit in self.geometry.digits().iter() {
            let [mut once, mut again] = [CellsOf::<B>::EMPTY; 2];
            for places in all.iter().map(|solution| solution.places(digit) & cells) {
                again |= once & places;
                once |= places;
            }
            for solution in all.iter().take_while(|_| once != again) {
                let telling = (solution.places(digit) & (once - again)).iter();
                last.extend(telling.map(|cell| (Candidate::new(cell, digit), solution.clone())));
            }
        }
        last
    }

    /// `None` if it stops early, with `enough` solutions or no guess left.
    fn list(
        &self,
        board: &B,
        enough: usize,
        found: &mut Vec<B>,
        guesses: &mut usize,
    ) -> Option<()> {
        let Some(cell) = board.narrowest_cells().first() else {
            found.push(board.clone());
            return (found.len() < enough).then_some(());
        };
        *guesses = guesses.checked_sub(1)?;
        for digit in board.candidates(cell).iter() {
            let next = &mut board.with(Candidate::new(cell, digit));
            if self.meter.holds(next) {
                self.list(next, enough, found, guesses)?;
            }
        }
        Some(())
    }
}
