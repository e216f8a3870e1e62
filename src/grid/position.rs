//! A solve in progress: the pencil marks, indexed every way that a technique looks at them.

use super::lanes::{self, Lane};
use super::{
    ByCell, ByDigit, ByHouse, Candidate, Cell, Choice, Crossing, Digit, DigitSet, Filter,
    FilterMarks, Geometry, Grid, HouseId, HouseKind, HouseSet, Set, SlotSet, Table, Width,
};

type LaneOf<G> = <<G as Geometry>::Cells as Width>::Lane;

/// The candidates of the empty cells. A filled cell has none.
#[derive(Clone)]
pub(crate) struct Position<G: Geometry> {
    pub(crate) geometry: G,
    empty: G::Cells,
    candidates: ByCell<G::Cells, LaneOf<G>>,
    places: ByDigit<G::Cells, G::Cells>,
    /// Where each digit can go in each house.
    slots: ByHouse<G::Cells, ByDigit<G::Cells, LaneOf<G>>>,
    /// The digits that each house lacks.
    missing: ByHouse<G::Cells, LaneOf<G>>,
    /// Of the filled cells.
    digits: ByCell<G::Cells, Digit>,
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
            candidates: Table::filled(Lane::of(0)),
            places: Table::filled(G::Cells::EMPTY),
            slots: Table::filled(Table::filled(Lane::of(0))),
            missing: Table::filled(Lane::of(geometry.digits().0)),
            digits: Table::filled(Digit::default()),
            revision: 0,
        };
        let mut seen = ByDigit::<G::Cells, _>::filled(G::Cells::EMPTY);
        entries.for_each(|entry| {
            position.mark_filled(entry);
            seen[entry.digit] |= geometry.peers(entry.cell);
            for relation in geometry.relations() {
                let partners = relation.partners(entry.cell);
                relation.bars(entry.digit).iter().for_each(|digit| seen[digit] |= partners);
            }
        });
        for digit in geometry.digits().iter() {
            let places = (possible(digit) & position.empty) - seen[digit];
            position.places[digit] = places;
            places
                .iter()
                .for_each(|cell| position.candidates[cell] |= Lane::of(1 << digit.index()));
        }
        for cell in position.empty.iter() {
            let digits = position.candidates(cell).0;
            for seat in geometry.seats(cell) {
                Lane::add_where(&mut position.slots[seat.house], digits, 1 << seat.slot);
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
        DigitSet(self.candidates[cell].into())
    }

    /// The digits that are written.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Candidate> {
        let filled = (self.geometry.cells() - self.empty).iter();
        filled.map(|cell| Candidate::new(cell, self.digits[cell]))
    }

    #[inline]
    pub(crate) fn marks_of(&self, filter: &Filter) -> FilterMarks {
        let marks = |&cell: &Cell| match self.empty.contains(cell) {
            true => self.candidates(cell),
            false => DigitSet::single(self.digits[cell]),
        };
        filter.cells.iter().map(marks).collect()
    }

    /// The candidates of the filter's cells that are not among those that are `left`.
    pub(crate) fn beyond(
        &self,
        filter: &Filter,
        left: &[DigitSet],
    ) -> impl Iterator<Item = Candidate> {
        filter.cells.iter().zip(left).flat_map(|(&cell, &left)| {
            (self.candidates(cell) - left).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// What the digits written in those cells add up to.
    pub(crate) fn written_sum(&self, cells: G::Cells) -> usize {
        (cells - self.empty).iter().map(|cell| usize::from(self.digits[cell].value())).sum()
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

    /// The candidates that could still be chosen.
    pub(crate) fn options(&self, choice: Choice) -> impl Iterator<Item = Candidate> {
        let options = match choice {
            Choice::Cell(cell) => SlotSet(self.candidates(cell).0),
            Choice::House(house, digit) => self.slots(house, digit),
        };
        options.iter().map(move |option| match choice {
            Choice::Cell(cell) => Candidate::new(cell, Digit::at(option)),
            Choice::House(house, digit) => {
                Candidate::new(self.geometry.house(house).cell(option), digit)
            }
        })
    }

    /// The cells that have the digit as a candidate.
    pub(crate) fn places(&self, digit: Digit) -> G::Cells {
        self.places[digit]
    }

    pub(crate) fn places_in(&self, house: HouseId, digit: Digit) -> G::Cells {
        self.places(digit) & self.geometry.house(house).cells
    }

    /// The digit's places in the house, by slot.
    pub(crate) fn slots(&self, house: HouseId, digit: Digit) -> SlotSet {
        SlotSet(self.slots[house][digit].into())
    }

    /// A number that falls whenever the house loses a candidate.
    #[inline]
    pub(crate) fn checksum(&self, house: HouseId) -> u32 {
        self.slots[house].iter().fold(0, |sum, &slots| sum.wrapping_add(slots.into()))
    }

    /// The boxes, columns or rows that have just two places for the digit, with those in both orders.
    pub(crate) fn strong_links(
        &self,
        digit: Digit,
        kind: HouseKind,
    ) -> impl Iterator<Item = (HouseId, [Cell; 2])> {
        let is_link = |house| self.slots(house, digit).is_pair();
        let houses = self.geometry.houses_where(self.geometry.ids_of(kind), is_link).iter();
        let pairs =
            houses.filter_map(move |house| Some((house, self.places_in(house, digit).pair()?)));
        pairs.flat_map(|(house, [one, other])| [(house, [one, other]), (house, [other, one])])
    }

    /// The digits not yet placed in the house; there are as many as it has empty cells.
    pub(crate) fn missing(&self, house: HouseId) -> DigitSet {
        DigitSet(self.missing[house].into())
    }

    /// The houses that lack at least so many digits, which must be one or more.
    #[inline(always)]
    pub(crate) fn houses_lacking(&self, count: usize) -> HouseSet {
        HouseSet::from_words(self.geometry.houses().len().next_multiple_of(16), |houses| {
            lanes::with_more_than(&(*self.missing)[houses], count - 1, !0)
        })
    }

    /// The digits with more than `count` places among those slots of the house.
    #[inline(always)]
    fn digits_with_more_than(&self, count: usize, house: HouseId, slots: SlotSet) -> DigitSet {
        let all: &[_] = &self.slots[house];
        let used = if self.geometry.size() > 16 { all } else { &all[..16] };
        DigitSet(lanes::with_more_than(used, count, slots.0) as u32)
    }

    /// The digits with a place in the house.
    #[inline]
    pub(crate) fn present(&self, house: HouseId) -> DigitSet {
        self.digits_with_more_than(0, house, SlotSet(!0))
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
        let more_than = |count| self.digits_with_more_than(count, house, SlotSet(!0));
        more_than(fewest - 1) - more_than(most)
    }

    /// Whether two digits may have the same two places in the house.
    #[inline]
    pub(crate) fn may_have_hidden_pair(&self, house: HouseId) -> bool {
        self.geometry.size() > 9 || Lane::may_have_equal_pairs(&self.slots[house])
    }

    /// The digits that the crossing's source has only in the shared cells, but its target does not.
    #[inline]
    pub(crate) fn locked_digits(&self, crossing: &Crossing) -> DigitSet {
        let digits_in = |house, slots| self.digits_with_more_than(0, house, slots);
        let confined =
            self.missing(crossing.source) - digits_in(crossing.source, crossing.source_only);
        confined & digits_in(crossing.target, crossing.target_only)
    }

    /// The cells with exactly one candidate, those with two, and so on.
    #[inline]
    pub(crate) fn cells_by_count<const N: usize>(&self) -> [G::Cells; N] {
        let (mut exactly, mut seen) = ([G::Cells::EMPTY; N], G::Cells::EMPTY);
        for &places in self.places.iter().take(self.geometry.size()) {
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
        !cells.intersects(geometry.valued_cells())
            && self.among(cells, digits).all(|Candidate { cell, digit }| {
                !geometry.houseless_peers(cell).intersects(self.places(digit))
            })
    }

    #[inline]
    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.revision += 1;
        self.places[digit].remove(cell);
        self.unlist(cell, digit);
    }

    pub(crate) fn remove_from(&mut self, cells: G::Cells, digit: Digit) {
        self.revision += 1;
        let losers = cells & self.places(digit);
        self.places[digit] -= losers;
        for cell in losers.iter() {
            self.unlist(cell, digit);
        }
    }

    /// Takes a candidate out of its cell and its houses.
    #[inline(always)]
    fn unlist(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell] &= Lane::of(!(1 << digit.index()));
        for seat in self.geometry.seats(cell) {
            self.slots[seat.house][digit] &= Lane::of(!(1 << seat.slot));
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

    /// Writes the digit in its cell, and removes what that rules out in its peers and partners.
    pub(crate) fn place(&mut self, entry: Candidate) {
        let geometry = self.geometry;
        self.candidates(entry.cell).iter().for_each(|digit| self.places[digit].remove(entry.cell));
        self.candidates[entry.cell] = Lane::of(0);
        for seat in geometry.seats(entry.cell) {
            let others = Lane::of(!(1 << seat.slot));
            self.slots[seat.house].iter_mut().for_each(|slots| *slots &= others);
        }
        self.remove_from(geometry.peers(entry.cell), entry.digit);
        for relation in geometry.relations() {
            let partners = relation.partners(entry.cell);
            relation.bars(entry.digit).iter().for_each(|digit| self.remove_from(partners, digit));
        }
        self.mark_filled(entry);
    }

    fn mark_filled(&mut self, entry: Candidate) {
        self.empty.remove(entry.cell);
        self.digits[entry.cell] = entry.digit;
        for seat in self.geometry.seats(entry.cell) {
            self.missing[seat.house] &= Lane::of(!(1 << entry.digit.index()));
        }
    }
}
