//! A position cut down to what the simulated player sees.
//!
//! Knowing the answer spares most pencil marks: a digit is a hidden single wherever its house has no
//! *false* candidate for it.

use std::array::from_fn;

use crate::grade::Effect;
use crate::grid::{Candidate, Cell, Cells128, Classic, DigitSet, Geometry, Puzzle, Set};

pub(super) const HOUSES: usize = 27;

pub(super) struct View {
    pub(super) empty: Cells128,
    /// The digits that each house lacks.
    pub(super) missing: [DigitSet; HOUSES],
    /// Each cell's false candidates, along with the digits that its houses already have.
    pub(super) rivals: [DigitSet; 81],
    /// Where each house has each digit in the end.
    pub(super) homes: [[Cell; 9]; HOUSES],
}

impl View {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let mut view = Self {
            empty: Classic.cells(),
            missing: [Classic.digits(); _],
            rivals: from_fn(|cell| puzzle.givens().allowed(Cell::new(cell))),
            homes: [[Cell::default(); _]; _],
        };
        for Candidate { cell, digit } in puzzle.solution().entries() {
            view.rivals[cell.index()].remove(digit);
            for seat in Classic.seats(cell) {
                view.homes[seat.house.index()][digit.index()] = cell;
            }
        }
        puzzle.givens().entries().for_each(|entry| view.place(entry));
        view
    }

    pub(super) fn apply(&mut self, effect: &Effect) {
        effect.placement().into_iter().for_each(|entry| self.place(entry));
        effect.removals().iter().for_each(|gone| self.rivals[gone.cell.index()].remove(gone.digit));
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.empty.remove(cell);
        Classic.seats(cell).iter().for_each(|seat| self.missing[seat.house.index()].remove(digit));
    }
}
