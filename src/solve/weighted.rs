//! The general search: fewest options first, weighted by where earlier guesses broke.
//!
//! A sparse grid can hide a contradiction in one corner while plain backtracking exhausts the
//! rest. Here each failure makes its choice look narrower, and the search starts again now
//! and then, so it soon guesses in that corner first.

use arrayvec::ArrayVec;

use super::{General, OutOfGuesses, Solver};
use crate::grid::{Candidate, Choice, Geometry, Position, Set};

const FIRST_RESTART: u64 = 128;

pub(super) fn search<G: Geometry, const N: usize>(
    board: General<G>,
    guesses: &mut u64,
) -> Result<ArrayVec<General<G>, N>, OutOfGuesses> {
    let weights = vec![1; Choice::count(board.geometry())];
    let mut search = Search { weights, found: ArrayVec::new() };
    let mut round = FIRST_RESTART;
    loop {
        let allowed = round.min(*guesses);
        let mut left = allowed;
        let ended = search.run(board.clone(), &mut left);
        *guesses -= allowed - left;
        if ended.is_ok() || *guesses == 0 {
            return ended.map(|()| search.found);
        }
        round *= 2;
    }
}

struct Search<G: Geometry, const N: usize> {
    weights: Vec<u32>,
    found: ArrayVec<General<G>, N>,
}

impl<G: Geometry, const N: usize> Search<G, N> {
    fn run(&mut self, mut board: General<G>, guesses: &mut u64) -> Result<(), OutOfGuesses> {
        let mut untried = Vec::new();
        loop {
            match board.propagate().map(|()| self.best_guess(&board.position)) {
                Ok(Some(guess)) => {
                    *guesses = guesses.checked_sub(1).ok_or(OutOfGuesses)?;
                    let mut otherwise = board.clone();
                    otherwise.exclude(guess);
                    untried.push(otherwise);
                    board.assign(guess);
                    continue;
                }
                Ok(None) => self.record(board),
                Err(broken) => self.weights[broken.index(board.geometry())] += 1,
            }
            match untried.pop() {
                Some(next) if !self.found.is_full() => board = next,
                _ => return Ok(()),
            }
        }
    }

    /// A restart may meet the same solution again.
    fn record(&mut self, solution: General<G>) {
        if self.found.iter().all(|known| !known.differences(&solution).is_empty()) {
            self.found.push(solution);
        }
    }

    fn best_guess(&self, position: &Position<G>) -> Option<Candidate> {
        let (mut best, mut best_options, mut best_weight) = (None, 1, 0);
        let mut consider = |choice: Choice, options: usize| {
            let weight = u64::from(self.weights[choice.index(position.geometry)]);
            let options = options as u64;
            if options * best_weight < best_options * weight {
                (best, best_options, best_weight) = (Some(choice), options, weight);
            }
        };
        for cell in position.empty_cells().iter() {
            consider(Choice::Cell(cell), position.candidates(cell).len());
        }
        for house in position.geometry.house_ids() {
            for digit in position.missing(house).iter() {
                consider(Choice::House(house, digit), position.slots(house, digit).len());
            }
        }
        position.options(best?).next()
    }
}
