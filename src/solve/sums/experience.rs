//! Learns how much of the search each guess tends to leave, and picks the guesses that leave least.

use super::state::{CELLS, State};
use crate::grid::{Candidate, CellSet, Cells128, Digit, DigitSet, Geometry, Set, Tables};

/// A guess that rules out so many marks counts as halving the search.
const HALVING_MARKS: f32 = 12.0;
/// How many of its latest trials a guess is judged by.
const MEMORY: f32 = 100.0;
/// No guess leaves less, so that a sum of 0 is one of no guesses.
const LEAST_SHARE: f32 = 1e-6;

/// A number for each digit, and room to spare, so that they are added four at a time.
type ByDigit = [f32; 12];

pub(super) struct Experience {
    cells: Cells128,
    /// Those in which to try a digit's places.
    houses: Vec<Cells128>,
    /// The share of the search that a guess leaves, on average. An untried guess looks best.
    shares: [ByDigit; CELLS],
    trials: [ByDigit; CELLS],
}

impl Experience {
    pub(super) fn new(tables: &Tables) -> Self {
        // Filters tell most about the lowest and the highest digits. For sums, cells do as well.
        let houses = tables.houses().iter().filter(|_| !tables.filters().is_empty());
        let (cells, houses) = (tables.cells().cast(), houses.map(|it| it.cells.cast()).collect());
        Self { cells, houses, shares: [[LEAST_SHARE; _]; _], trials: [[0.0; _]; _] }
    }

    /// `ruled_out` counts the marks that went, unless the guess failed.
    pub(super) fn add(&mut self, Candidate { cell, digit }: Candidate, ruled_out: Option<usize>) {
        let left = ruled_out.map_or(0.0, |marks| HALVING_MARKS / (HALVING_MARKS + marks as f32));
        let [share, trials] =
            [&mut self.shares, &mut self.trials].map(|it| &mut it[cell.index()][digit.index()]);
        *trials = MEMORY.min(*trials + 1.0);
        *share += (left + LEAST_SHARE - *share) / *trials;
    }

    /// One cell with its digits, or one digit with its places in a house. `None` if all is decided.
    pub(super) fn best_guesses(&self, state: &State) -> Option<(Cells128, DigitSet)> {
        let open = Cells128::of(self.cells.iter().filter(|&cell| state.marks(cell).has_several()));
        let (mut least, mut best, mut shares) = (f32::INFINITY, None, [ByDigit::default(); CELLS]);
        for cell in open.iter() {
            let (marks, all) = (state.marks(cell), &self.shares[cell.index()]);
            let own: ByDigit =
                std::array::from_fn(|it| if marks.0 & 1 << it != 0 { all[it] } else { 0.0 });
            let sum = (0..4).map(|it| own[it] + own[it + 4] + own[it + 8]).sum();
            if sum < least {
                (least, best) = (sum, Some((Cells128::single(cell), marks)));
            }
            shares[cell.index()] = own;
        }
        for &house in &self.houses {
            let sums = (house & open).iter().fold(ByDigit::default(), |sums, cell| {
                std::array::from_fn(|digit| sums[digit] + shares[cell.index()][digit])
            });
            for (digit, sum) in sums.into_iter().enumerate() {
                if sum < least && sum > 0.0 {
                    let digit = Digit::at(digit);
                    (least, best) =
                        (sum, Some((house & state.places(digit), DigitSet::single(digit))));
                }
            }
        }
        best
    }
}
