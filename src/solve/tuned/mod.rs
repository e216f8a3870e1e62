//! The solver tuned for 9x9 with the usual boxes: bitboards in vectors, chosen for the processor at
//! run time.

mod further;
mod lanes;
mod propagate;
mod spread;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};

use self::further::plain_cells;
use self::lanes::{ALL_CELLS, Bands, Digits, VECTORS, to_bands, to_cells, two_or_else_three};
use self::propagate::Until;
use super::{OutOfGuesses, Settled, Singles, Solver};
use crate::grid::{Candidate, Cell, CellSet, Cells128, Classic, Digit, DigitSet, Geometry, Set};

#[derive(Clone)]
#[repr(align(32))]
pub(crate) struct Tuned<G = Classic> {
    digits: Digits,
    /// The cells whose digits have had their effect under the further rules, or can have none.
    heeded: Bands,
    geometry: G,
}

impl<G: Geometry> Tuned<G> {
    /// Whether the board's first houses are those of classic 9x9, and it has no sums.
    pub(crate) fn suits(geometry: G) -> bool {
        let mut houses = geometry.houses().iter().zip(Classic.houses());
        geometry.side() == 9
            && geometry.sums().is_empty()
            && geometry.filters().is_empty()
            && houses.all(|(own, usual)| own.cells == usual.cells.cast())
    }

    fn by_digit(&self) -> &[Bands] {
        &self.digits.as_flattened().as_chunks().0[..9]
    }

    fn by_digit_mut(&mut self) -> &mut [Bands] {
        &mut self.digits.as_flattened_mut().as_chunks_mut().0[..9]
    }

    fn propagate(&mut self, until: Until) -> Settled {
        loop {
            let settled = dispatch!(Level::new(), simd => propagate::settle(simd, self, until));
            if G::IS_CLASSIC
                || settled != Settled::Open
                || !self.narrow_further(until == Until::FixedPoint)
            {
                return settled;
            }
        }
    }

    /// Shows `visit` each solution, until it answers `false`, and tells whether it did.
    fn search(
        &mut self,
        near: Option<&Self>,
        guesses: &mut u64,
        visit: &mut dyn FnMut(&Self) -> bool,
    ) -> Result<bool, OutOfGuesses> {
        loop {
            match self.propagate(Until::NoSingles) {
                Settled::Broken => return Ok(false),
                Settled::Solved => return Ok(!visit(self)),
                Settled::Open => *guesses = guesses.checked_sub(1).ok_or(OutOfGuesses)?,
            }
            let cell = self.narrowest_cells().first().unwrap_or_default();
            let digits = self.candidates(cell);
            let preferred = near.and_then(|near| (near.candidates(cell) & digits).first());
            let guess = Candidate::new(cell, preferred.or(digits.first()).unwrap_or_default());
            if self.with(guess).search(near, guesses, visit)? {
                return Ok(true);
            }
            self.exclude(guess);
        }
    }
}

/// The cell's band, and its bit there.
fn locate(cell: Cell) -> (usize, usize) {
    (cell.index() / 27 % 4, cell.index() % 27)
}

impl<G: Geometry> Solver for Tuned<G> {
    type Geometry = G;

    fn new(geometry: G, entries: impl Iterator<Item = Candidate>) -> Self {
        let mut board = Self { digits: [[0; 8]; VECTORS], heeded: plain_cells(geometry), geometry };
        let mut empty = ALL_CELLS;
        for entry in entries {
            let (band, bit) = locate(entry.cell);
            board.by_digit_mut()[entry.digit.index()][band] |= 1 << bit;
            empty[band] &= !(1 << bit);
        }
        for bands in board.by_digit_mut() {
            bands.iter_mut().zip(empty).for_each(|(cells, empty)| *cells |= empty);
        }
        board
    }

    fn geometry(&self) -> G {
        self.geometry
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        let (band, bit) = locate(cell);
        let digits = self.by_digit().iter().enumerate();
        DigitSet(digits.map(|(digit, bands)| (bands[band] >> bit & 1) << digit).sum())
    }

    fn places(&self, digit: Digit) -> G::Cells {
        to_cells(&self.by_digit()[digit.index()]).cast()
    }

    fn assign(&mut self, candidate: Candidate) {
        let cell = to_bands(Cells128::single(candidate.cell));
        for (digit, bands) in self.by_digit_mut().iter_mut().enumerate() {
            let keep = if digit == candidate.digit.index() { u32::MAX } else { 0 };
            bands.iter_mut().zip(cell).for_each(|(cells, cell)| *cells &= !cell | keep);
        }
    }

    fn exclude(&mut self, candidate: Candidate) {
        let (band, bit) = locate(candidate.cell);
        self.by_digit_mut()[candidate.digit.index()][band] &= !(1 << bit);
    }

    fn settle(&mut self) -> Settled {
        self.propagate(Until::FixedPoint)
    }

    fn mark_count(&self) -> usize {
        let words = self.digits.as_flattened().iter();
        dispatch!(Level::new(), _ => words.map(|word| word.count_ones()).sum::<u32>()) as usize
    }

    fn narrowest_cells(&self) -> G::Cells {
        let bands = dispatch!(Level::new(), simd => two_or_else_three(simd, &self.digits));
        let cells = to_cells(&bands);
        if cells.is_empty() { self.census().narrowest() } else { cells.cast() }
    }

    fn solutions<const N: usize>(
        mut self,
        guesses: &mut u64,
    ) -> Result<ArrayVec<Self, N>, OutOfGuesses> {
        let mut found = ArrayVec::new();
        self.search(None, guesses, &mut |solution| {
            found.push(solution.clone());
            !found.is_full()
        })?;
        Ok(found)
    }

    fn differences_of_solution(
        &mut self,
        known: &Self,
        guesses: &mut u64,
    ) -> Result<Option<G::Cells>, OutOfGuesses> {
        let mut found = None;
        self.search(Some(known), guesses, &mut |solution| {
            found = Some(known.differences(solution));
            false
        })?;
        Ok(found)
    }

    fn keeping(&self, clues: G::Cells) -> Self {
        let digits = spread::keeping(&self.digits, to_bands(clues.cast()));
        Self { digits, heeded: plain_cells(self.geometry), ..*self }
    }

    fn spread(&self, clues: G::Cells, singles: Singles, goal: G::Cells) -> G::Cells {
        spread::spread(self, to_bands(clues.cast()), singles, to_bands(goal.cast())).cast()
    }
}
