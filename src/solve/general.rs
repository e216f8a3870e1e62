//! The solver for every shape, on the same pencil marks that the grader uses.

use arrayvec::ArrayVec;

use super::spread::spread;
use super::weighted::search;
use super::{Board, OutOfGuesses, Settled, Singles};
use crate::grid::{
    Candidate, CellSet, Cells128, Constraint, Digit, Geometry, MAX_SIZE, Position, Set,
};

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
            // Naked singles are the cheapest to find, so they go first for as long as they last.
            while self.place_naked_singles() {}
            let progress = self.place_hidden_singles();
            if let Some(constraint) = self.broken_constraint() {
                return Err(constraint);
            }
            if self.position.is_solved()
                || !(progress || self.exclude_neighbours() || self.remove_locked_candidates())
            {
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
        let has_single = |house| !self.position.hidden_singles(house).is_empty();
        for house in geometry.houses_where(has_single).iter() {
            for digit in self.position.hidden_singles(house).iter() {
                if let Some(slot) = self.position.slots(house, digit).first() {
                    self.assign(Candidate::new(geometry.house(house).cell(slot), digit));
                }
            }
        }
        self.position.empty_cells() != before
    }

    /// Takes from each cell's neighbours what all its candidates bar.
    fn exclude_neighbours(&mut self) -> bool {
        let (geometry, mut progress) = (self.position.geometry, false);
        for cell in self.position.empty_cells().iter().take_while(|_| geometry.has_neighbours()) {
            for digit in (self.position.candidates(cell).barred_beside() & geometry.digits()).iter()
            {
                progress |= geometry.neighbours(cell).intersects(self.position.places(digit));
                self.position.remove_from(geometry.neighbours(cell), digit);
            }
        }
        progress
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

    fn spread(&self, clues: G::Cells, singles: Singles, goal: G::Cells) -> G::Cells {
        let (geometry, solution) = (self.geometry(), &self.written);
        if geometry.cell_count() <= u128::BITS as usize {
            spread::<_, Cells128>(geometry, solution, clues.cast(), singles, goal.cast()).cast()
        } else {
            spread(geometry, solution, clues, singles, goal)
        }
    }

    fn into_position(self) -> Position<G> {
        self.position
    }
}
