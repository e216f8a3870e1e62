//! The solver for every shape, on the same pencil marks that the grader uses.

use std::ops::BitOr;

use arrayvec::ArrayVec;

use super::weighted::search;
use super::{Board, OutOfGuesses, Settled, Singles};
use crate::grid::{Candidate, Constraint, Digit, Geometry, MAX_SIZE, Position, Seat, Set};

#[derive(Clone)]
pub(crate) struct General<G: Geometry> {
    pub(super) position: Position<G>,
    /// The filled cells of each digit.
    written: [G::Cells; MAX_SIZE],
}

impl<G: Geometry> General<G> {
    /// Like [`Board::settle`], but tells which constraint can no longer be met.
    pub(super) fn propagate(&mut self) -> Result<(), Constraint> {
        loop {
            let progress = self.place_naked_singles() | self.place_hidden_singles();
            if let Some(constraint) = self.broken_constraint() {
                return Err(constraint);
            }
            if self.position.is_solved() || !(progress || self.remove_locked_candidates()) {
                return Ok(());
            }
        }
    }

    fn broken_constraint(&self) -> Option<Constraint> {
        let position = &self.position;
        let digits = position.geometry.digits().iter();
        let starved = digits.fold(position.empty_cells(), |cells, d| cells - position.places(d));
        starved.first().map(Constraint::Cell).or_else(|| {
            position.geometry.house_ids().find_map(|house| {
                let homeless = position.missing(house) - position.present(house);
                Some(Constraint::House(house, homeless.first()?))
            })
        })
    }

    fn place_naked_singles(&mut self) -> bool {
        let [singles] = self.position.cells_by_count();
        for cell in singles.iter() {
            if let Some(digit) = self.position.candidates(cell).first() {
                self.assign(Candidate::new(cell, digit));
            }
        }
        !singles.is_empty()
    }

    fn place_hidden_singles(&mut self) -> bool {
        let (geometry, before) = (self.position.geometry, self.position.empty_cells());
        for house in geometry.house_ids() {
            for digit in self.position.hidden_singles(house).iter() {
                if let Some(slot) = self.position.slots(house, digit).first() {
                    self.assign(Candidate::new(geometry.house(house).cell(slot), digit));
                }
            }
        }
        self.position.empty_cells() != before
    }

    fn remove_locked_candidates(&mut self) -> bool {
        let geometry = self.position.geometry;
        let mut progress = false;
        for crossing in geometry.crossings() {
            for digit in self.position.locked_digits(crossing).iter() {
                let [source, target] =
                    [crossing.source, crossing.target].map(|h| geometry.house(h));
                self.position.remove_from(target.cells - source.cells, digit);
                progress = true;
            }
        }
        progress
    }
}

impl<G: Geometry> Board for General<G> {
    type Geometry = G;

    fn new(geometry: G, entries: impl Iterator<Item = Candidate>) -> Self {
        let mut written = [G::Cells::EMPTY; MAX_SIZE];
        let entries = entries.inspect(|entry| written[entry.digit.index()].insert(entry.cell));
        Self { position: Position::new(geometry, entries), written }
    }

    fn geometry(&self) -> G {
        self.position.geometry
    }

    fn places(&self, digit: Digit) -> G::Cells {
        self.written[digit.index()] | self.position.places(digit)
    }

    fn assign(&mut self, candidate: Candidate) {
        self.position.place(candidate);
        self.written[candidate.digit.index()].insert(candidate.cell);
    }

    fn exclude(&mut self, candidate: Candidate) {
        self.position.remove(candidate);
    }

    fn settle(&mut self) -> Settled {
        match self.propagate() {
            Err(_) => Settled::Broken,
            Ok(()) if self.position.is_solved() => Settled::Solved,
            Ok(()) => Settled::Open,
        }
    }

    fn solutions<const N: usize>(
        self,
        guesses: &mut u64,
    ) -> Result<ArrayVec<Self, N>, OutOfGuesses> {
        search(self, guesses)
    }

    fn keeping(&self, clues: G::Cells) -> Self {
        Self::new(self.geometry(), self.entries(clues))
    }

    /// Knowing the answer spares the pencil marks: a single is where no *false* candidate is left.
    fn spread(&self, clues: G::Cells, singles: Singles, goal: G::Cells) -> G::Cells {
        let geometry = self.geometry();
        let mut empty = geometry.cells() - clues;
        // The filled cells whose peers have lost their digit, and each digit's false candidates.
        let mut heeded = G::Cells::EMPTY;
        let mut rivals = self.written.map(|truth| empty - truth);
        loop {
            let (before, mut contested) = (empty, G::Cells::EMPTY);
            for (&truth, rivals) in self.written.iter().zip(&mut rivals).take(geometry.size()) {
                let news = truth - empty - heeded;
                *rivals =
                    news.iter().fold(*rivals & empty, |left, cell| left - geometry.peers(cell));
                heeded |= news;
                contested |= *rivals;
                // With box singles alone, another house yields only its very last empty cell.
                let beyond_box = if singles == Singles::InBoxes { empty - truth } else { *rivals };
                for cell in (truth & empty).iter() {
                    let is_free = |(place, seat): (usize, &Seat)| {
                        let rivals = if place == 0 { *rivals } else { beyond_box };
                        !geometry.house(seat.house).cells.intersects(rivals)
                    };
                    if geometry
                        .seats(cell)
                        .iter()
                        .enumerate()
                        .map(is_free)
                        .fold(false, BitOr::bitor)
                    {
                        empty.remove(cell);
                    }
                }
                if !empty.intersects(goal) {
                    return geometry.cells() - empty;
                }
            }
            if singles == Singles::HiddenAndNaked {
                empty &= contested;
            }
            if empty == before {
                return geometry.cells() - empty;
            }
        }
    }
}
