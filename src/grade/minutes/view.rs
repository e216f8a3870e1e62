//! A position cut down to what the simulated player sees, so that a move takes little time.

use crate::grid::{Candidate, Cell, Cells128, Classic, Digit, DigitSet, Geometry, HouseId};
use crate::grid::{Position, Set};

/// A number for each of the 27 houses, padded with zeros to whole vectors.
pub(super) type ByHouse<T> = [T; 32];

#[derive(Clone)]
pub(super) struct View {
    candidates: [DigitSet; 81],
    places: [Cells128; 9],
    /// For each digit, its number of places.
    counts: [ByHouse<u8>; 9],
    pub(super) empty_in: ByHouse<u8>,
    pub(super) empty_cells: u32,
    pub(super) candidate_count: u32,
}

impl View {
    pub(super) fn new(at: &Position<Classic>) -> Self {
        let by_house = |count: &dyn Fn(HouseId) -> usize| {
            std::array::from_fn(|id| if id < 27 { count(HouseId::new(id)) as u8 } else { 0 })
        };
        let digits: [Digit; 9] = std::array::from_fn(Digit::at);
        Self {
            candidates: std::array::from_fn(|cell| at.candidates(Cell::new(cell))),
            places: digits.map(|digit| at.places(digit)),
            counts: digits.map(|digit| by_house(&|house| at.slots(house, digit).len())),
            empty_in: by_house(&|house| at.missing(house).len()),
            empty_cells: at.empty_cells().len() as u32,
            candidate_count: at.all_candidates().count() as u32,
        }
    }

    /// How many hidden singles each house has.
    pub(super) fn singles(&self) -> ByHouse<u16> {
        let mut singles = [0; 32];
        for counts in &self.counts {
            singles.iter_mut().zip(counts).for_each(|(sum, &count)| *sum += u8::from(count == 1));
        }
        singles.map(u16::from)
    }

    /// 1 for each house in which the digit is a hidden single.
    pub(super) fn singles_of(&self, digit: Digit) -> ByHouse<u16> {
        self.counts[digit.index()].map(|count| u16::from(count == 1))
    }

    pub(super) fn is_single(&self, house: usize, digit: Digit) -> bool {
        self.counts[digit.index()][house] == 1
    }

    /// Writes the digit in its one place in the house, and returns that cell.
    pub(super) fn place_single(&mut self, house: usize, digit: Digit) -> Cell {
        let places = self.places[digit.index()];
        let cell = (places & Classic.houses()[house].cells).first().expect("a single has a place");
        for digit in self.candidates[cell.index()].iter() {
            self.remove(Candidate::new(cell, digit));
        }
        for peer in (places & Classic.peers(cell)).iter() {
            self.remove(Candidate::new(peer, digit));
        }
        Classic.seats(cell).iter().for_each(|seat| self.empty_in[seat.house.index()] -= 1);
        self.empty_cells -= 1;
        cell
    }

    #[inline]
    fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
        for seat in Classic.seats(cell) {
            self.counts[digit.index()][seat.house.index()] -= 1;
        }
        self.candidate_count -= 1;
    }
}
