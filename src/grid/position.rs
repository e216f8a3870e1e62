//! A solve in progress: the pencil marks, indexed every way that a technique looks at them.

use super::slot_table::{SlotTable, lanes_with_more_than};
use super::{
    Candidate, Cell, Constraint, Crossing, Digit, DigitSet, Geometry, Grid, HouseId, HouseKind,
    HouseSet, MAX_CELLS, MAX_HOUSES, MAX_SIZE, Set, SlotSet,
};

/// The candidates of the empty cells. A filled cell has none.
#[derive(Clone)]
pub(crate) struct Position<G: Geometry> {
    pub(crate) geometry: G,
    empty: G::Cells,
    candidates: [DigitSet; MAX_CELLS],
    places: [G::Cells; MAX_SIZE],
    slots: [SlotTable; MAX_HOUSES],
    /// The bits of each house's [`DigitSet`], in whole vectors.
    missing: [u16; MAX_HOUSES.next_multiple_of(16)],
    /// Of the filled cells.
    digits: [Digit; MAX_CELLS],
    /// It rises with every change.
    revision: u32,
}

impl<G: Geometry> Position<G> {
    /// The position after writing `entries`, which must not clash.
    pub(crate) fn new(geometry: G, entries: impl Iterator<Item = Candidate>) -> Self {
        Self::narrowed(geometry, entries, |_| geometry.cells())
    }

    /// The same, with each digit a candidate only where it is `possible`.
    pub(crate) fn narrowed(
        geometry: G,
        entries: impl Iterator<Item = Candidate>,
        possible: impl Fn(Digit) -> G::Cells,
    ) -> Self {
        let mut position = Self {
            geometry,
            empty: geometry.cells(),
            candidates: [DigitSet::EMPTY; MAX_CELLS],
            places: [G::Cells::EMPTY; MAX_SIZE],
            slots: [SlotTable::default(); MAX_HOUSES],
            missing: [geometry.digits().0; _],
            digits: [Digit::default(); MAX_CELLS],
            revision: 0,
        };
        let mut seen = [G::Cells::EMPTY; MAX_SIZE];
        entries.for_each(|entry| {
            position.mark_filled(entry);
            seen[entry.digit.index()] |= geometry.peers(entry.cell);
            if geometry.has_neighbours() {
                let neighbours = geometry.neighbours(entry.cell);
                entry.digit.adjacent().iter().for_each(|digit| seen[digit.index()] |= neighbours);
            }
        });
        for digit in geometry.digits().iter() {
            let places = (possible(digit) & position.empty) - seen[digit.index()];
            position.places[digit.index()] = places;
            for cell in places.iter() {
                position.candidates[cell.index()].insert(digit);
                for seat in geometry.seats(cell) {
                    position.slots[seat.house.index()].insert(digit, seat.slot);
                }
            }
        }
        position
    }

    pub(crate) fn from_grid(geometry: G, grid: &Grid) -> Self {
        Self::narrowed(geometry, grid.entries(), |digit| {
            let is_allowed = |&cell: &Cell| grid.allowed(cell).contains(digit);
            let cells = geometry.cells();
            if grid.has_marks() { G::Cells::of(cells.iter().filter(is_allowed)) } else { cells }
        })
    }

    /// Within one solve, the same number means the same position.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn empty_cells(&self) -> G::Cells {
        self.empty
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The digits that are written.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Candidate> {
        let filled = (self.geometry.cells() - self.empty).iter();
        filled.map(|cell| Candidate::new(cell, self.digits[cell.index()]))
    }

    /// What the digits written in those cells add up to.
    pub(crate) fn written_sum(&self, cells: G::Cells) -> usize {
        (cells - self.empty).iter().map(|cell| usize::from(self.digits[cell.index()].value())).sum()
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Every candidate, by cell and then by digit.
    pub(crate) fn all_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.empty.iter().flat_map(|cell| self.candidates_in(cell))
    }

    pub(crate) fn candidates_in(&self, cell: Cell) -> impl Iterator<Item = Candidate> + use<G> {
        self.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit))
    }

    /// The candidates that could still meet the constraint.
    pub(crate) fn options(&self, constraint: Constraint) -> impl Iterator<Item = Candidate> {
        let options = match constraint {
            Constraint::Cell(cell) => SlotSet(self.candidates(cell).0),
            Constraint::House(house, digit) => self.slots(house, digit),
        };
        options.iter().map(move |option| match constraint {
            Constraint::Cell(cell) => Candidate::new(cell, Digit::new(option)),
            Constraint::House(house, digit) => {
                Candidate::new(self.geometry.house(house).cell(option), digit)
            }
        })
    }

    /// The cells that have the digit as a candidate.
    pub(crate) fn places(&self, digit: Digit) -> G::Cells {
        self.places[digit.index()]
    }

    pub(crate) fn places_in(&self, house: HouseId, digit: Digit) -> G::Cells {
        self.places(digit) & self.geometry.house(house).cells
    }

    /// The digit's places in the house, by slot.
    pub(crate) fn slots(&self, house: HouseId, digit: Digit) -> SlotSet {
        self.slots[house.index()].get(digit)
    }

    /// The places of every digit in the house.
    pub(crate) fn slot_table(&self, house: HouseId) -> &SlotTable {
        &self.slots[house.index()]
    }

    /// The boxes, columns or rows that have just two places for the digit, with those in both orders.
    pub(crate) fn strong_links(
        &self,
        digit: Digit,
        kind: HouseKind,
    ) -> impl Iterator<Item = (HouseId, [Cell; 2])> {
        let (size, first) = (self.geometry.size(), kind as usize * self.geometry.size());
        let is_link = |house| u64::from(self.slots(HouseId::new(house), digit).is_pair()) << house;
        let houses = HouseSet((first..first + size).map(is_link).sum()).iter();
        let pairs =
            houses.filter_map(move |house| Some((house, self.places_in(house, digit).pair()?)));
        pairs.flat_map(|(house, [one, other])| [(house, [one, other]), (house, [other, one])])
    }

    /// The digits not yet placed in the house; there are as many as it has empty cells.
    pub(crate) fn missing(&self, house: HouseId) -> DigitSet {
        DigitSet(self.missing[house.index()])
    }

    /// The houses that lack just one digit.
    #[inline]
    pub(crate) fn nearly_full_houses(&self) -> HouseSet {
        let vectors = &self.missing.as_chunks().0[..self.geometry.houses().len().div_ceil(16)];
        let lack_one = |it| lanes_with_more_than(it, 0, !0) & !lanes_with_more_than(it, 1, !0);
        HouseSet(vectors.iter().rfold(0, |bits, vector| bits << 16 | u64::from(lack_one(vector))))
    }

    /// The digits with a place in the house.
    #[inline]
    pub(crate) fn present(&self, house: HouseId) -> DigitSet {
        self.slots[house.index()].digits_with_more_than(0, SlotSet::lowest(MAX_SIZE))
    }

    /// The digits with exactly one place in the house.
    #[inline]
    pub(crate) fn hidden_singles(&self, house: HouseId) -> DigitSet {
        self.digits_with_places(house, 1, 1)
    }

    /// The digits with `fewest` (at least one) to `most` places in the house.
    #[inline(always)]
    pub(crate) fn digits_with_places(
        &self,
        house: HouseId,
        fewest: usize,
        most: usize,
    ) -> DigitSet {
        let more_than = |count| {
            self.slots[house.index()].digits_with_more_than(count, SlotSet::lowest(MAX_SIZE))
        };
        more_than(fewest - 1) - more_than(most)
    }

    /// The digits that the crossing's source has only in the shared cells, but its target does not.
    #[inline]
    pub(crate) fn locked_digits(&self, crossing: &Crossing) -> DigitSet {
        let digits_in =
            |house: HouseId, slots| self.slots[house.index()].digits_with_more_than(0, slots);
        let confined =
            self.missing(crossing.source) - digits_in(crossing.source, crossing.source_only);
        confined & digits_in(crossing.target, crossing.target_only)
    }

    /// The cells with exactly one candidate, those with two, and so on.
    #[inline]
    pub(crate) fn cells_by_count<const N: usize>(&self) -> [G::Cells; N] {
        let (mut exactly, mut seen) = ([G::Cells::EMPTY; N], G::Cells::EMPTY);
        for &places in &self.places[..self.geometry.size()] {
            let mut promoted = places - seen;
            seen |= places;
            for cells in &mut exactly {
                (*cells, promoted) = ((*cells - places) | promoted, *cells & places);
            }
        }
        exactly
    }

    /// Whether the cells could trade `digits` among themselves without breaking any rule but those
    /// of houses. Arguments from uniqueness see to the houses, and must ask this about the rest.
    pub(crate) fn allows_swap(&self, cells: G::Cells, digits: DigitSet) -> bool {
        let geometry = self.geometry;
        // Sums and neighbours care which digit a cell holds, and not only that it differs.
        let is_free =
            |cell| geometry.cage_of(cell).is_none() && geometry.neighbours(cell).is_empty();
        cells.iter().all(is_free)
            && self.among(cells, digits).all(|Candidate { cell, digit }| {
                !geometry.houseless_peers(cell).intersects(self.places(digit))
            })
    }

    #[inline]
    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.revision += 1;
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
        for seat in self.geometry.seats(cell) {
            self.slots[seat.house.index()].remove(digit, seat.slot);
        }
    }

    pub(crate) fn remove_from(&mut self, cells: G::Cells, digit: Digit) {
        self.revision += 1;
        let losers = cells & self.places(digit);
        self.places[digit.index()] -= losers;
        for cell in losers.iter() {
            self.candidates[cell.index()].remove(digit);
            for seat in self.geometry.seats(cell) {
                self.slots[seat.house.index()].remove(digit, seat.slot);
            }
        }
    }

    /// The candidates of `digits` in `cells`, by cell and then by digit.
    pub(crate) fn among(
        &self,
        cells: G::Cells,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// Writes the digit in its cell, and removes what that rules out in its peers and neighbours.
    pub(crate) fn place(&mut self, entry: Candidate) {
        let own = std::mem::take(&mut self.candidates[entry.cell.index()]);
        own.iter().for_each(|digit| self.places[digit.index()].remove(entry.cell));
        for seat in self.geometry.seats(entry.cell) {
            self.slots[seat.house.index()].clear(seat.slot);
        }
        self.remove_from(self.geometry.peers(entry.cell), entry.digit);
        if self.geometry.has_neighbours() {
            let neighbours = self.geometry.neighbours(entry.cell);
            entry.digit.adjacent().iter().for_each(|digit| self.remove_from(neighbours, digit));
        }
        self.mark_filled(entry);
    }

    fn mark_filled(&mut self, entry: Candidate) {
        self.empty.remove(entry.cell);
        self.digits[entry.cell.index()] = entry.digit;
        for seat in self.geometry.seats(entry.cell) {
            self.missing[seat.house.index()] &= !DigitSet::single(entry.digit).0;
        }
    }
}
