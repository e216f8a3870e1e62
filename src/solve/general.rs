//! The solver for every shape, on the same pencil marks that the grader uses.

use arrayvec::ArrayVec;

use super::spread::spread;
use super::weighted::search;
use super::{OutOfGuesses, Settled, Singles, Solver};
use crate::grid::{
    ByDigit, Candidate, CellSet, Cells128, Choice, Digit, Geometry, Look, Position, Set, Table,
};

#[derive(Clone)]
pub(crate) struct General<G: Geometry> {
    pub(super) position: Position<G>,
    /// The filled cells of each digit.
    written: ByDigit<G::Cells, G::Cells>,
}

impl<G: Geometry> General<G> {
    /// Goes on from a grader's marks.
    pub(crate) fn from_position(position: Position<G>) -> Self {
        let mut written: ByDigit<G::Cells, _> = Table::filled(G::Cells::EMPTY);
        position.entries().for_each(|entry| written[entry.digit].insert(entry.cell));
        Self { position, written }
    }

    /// Like [`Solver::settle`], but tells which choice can no longer be met.
    pub(super) fn propagate(&mut self) -> Result<(), Choice> {
        loop {
            // Naked singles are the cheapest to find, so they go first for as long as they last.
            while self.place_naked_singles() {}
            let progress = self.place_hidden_singles();
            if let Some(choice) = self.broken_choice() {
                return Err(choice);
            }
            if self.apply_filters()? {
                continue;
            }
            if self.position.is_solved()
                || !(progress || self.apply_relations() || self.remove_locked_candidates())
            {
                return Ok(());
            }
        }
    }

    fn broken_choice(&self) -> Option<Choice> {
        let position = &self.position;
        let digits = position.geometry.digits().iter();
        let starved = digits.fold(position.empty_cells(), |cells, d| cells - position.places(d));
        starved.first().map(Choice::Cell).or_else(|| {
            position.geometry.house_ids().find_map(|house| {
                let homeless = position.missing(house) - position.present(house);
                Some(Choice::House(house, homeless.first()?))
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
        for house in geometry.houses_where(geometry.all_ids(), has_single).iter() {
            for digit in self.position.hidden_singles(house).iter() {
                if let Some(slot) = self.position.slots(house, digit).first() {
                    self.assign(Candidate::new(geometry.house(house).cell(slot), digit));
                }
            }
        }
        self.position.empty_cells() != before
    }

    /// Takes from each cell's partners what all its candidates bar.
    fn apply_relations(&mut self) -> bool {
        let (geometry, mut progress) = (self.position.geometry, false);
        for relation in geometry.relations() {
            for cell in self.position.empty_cells().iter() {
                let partners = relation.partners(cell);
                for digit in relation.barred_by_all(self.position.candidates(cell)).iter() {
                    progress |= partners.intersects(self.position.places(digit));
                    self.position.remove_from(partners, digit);
                }
            }
        }
        progress
    }

    /// Whether any candidate went. An error has a cell of a filter that cannot be passed.
    fn apply_filters(&mut self) -> Result<bool, Choice> {
        let (geometry, before) = (self.position.geometry, self.position.revision());
        for filter in geometry.filters() {
            let mut marks = self.position.marks_of(filter);
            filter.narrow(&mut marks, Look::Solver);
            for (&cell, left) in filter.cells.iter().zip(marks) {
                if left.is_empty() {
                    return Err(Choice::Cell(cell));
                }
                let misfits = (self.position.candidates(cell) - left).iter();
                misfits.for_each(|digit| self.position.remove(Candidate::new(cell, digit)));
            }
        }
        Ok(self.position.revision() != before)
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

impl<G: Geometry> Solver for General<G> {
    type Geometry = G;

    fn new(geometry: G, entries: impl Iterator<Item = Candidate>) -> Self {
        let mut written: ByDigit<G::Cells, _> = Table::filled(G::Cells::EMPTY);
        let entries = entries.inspect(|entry| written[entry.digit].insert(entry.cell));
        Self { position: Position::new(geometry, entries), written }
    }

    fn geometry(&self) -> G {
        self.position.geometry
    }

    fn places(&self, digit: Digit) -> G::Cells {
        self.written[digit] | self.position.places(digit)
    }

    fn assign(&mut self, candidate: Candidate) {
        self.position.place(candidate);
        self.written[candidate.digit].insert(candidate.cell);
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
        if geometry.area() <= u128::BITS as usize {
            spread::<_, Cells128>(geometry, solution, clues.cast(), singles, goal.cast()).cast()
        } else {
            spread(geometry, solution, clues, singles, goal)
        }
    }

    fn into_position(self) -> Position<G> {
        self.position
    }
}
