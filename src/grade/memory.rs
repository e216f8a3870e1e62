//! Lets a search skip what has not changed since its last look.

use std::any::Any;
use std::sync::Arc;

use super::answer::{Answer, Leads};
use super::matching::has_useless_option;
use super::placings::may_have_stray;
use crate::grid::{Cell, Digit, DigitSet, Geometry, HouseSet, MAX_SIZE, Position, Set};

/// Each digit's number of places when a search last had nothing more to learn from them. Within a
/// solve places only ever go, so the same number means the same places.
#[derive(Clone, Copy, Default)]
pub(super) struct Fruitless([u16; MAX_SIZE]);

impl Fruitless {
    /// The digits that are worth another look.
    pub(super) fn changed_digits<G: Geometry>(&self, at: &Position<G>) -> DigitSet {
        { *self }.note(at)
    }

    /// Takes the places as they are now, and tells which digits' have changed.
    pub(super) fn note<G: Geometry>(&mut self, at: &Position<G>) -> DigitSet {
        let mut changed = DigitSet::EMPTY;
        for (digit, before) in at.geometry.digits().iter().zip(&mut self.0) {
            let now = at.places(digit).len() as u16;
            changed |= if std::mem::replace(before, now) == now {
                DigitSet::EMPTY
            } else {
                DigitSet::single(digit)
            };
        }
        changed
    }
}

/// Each cell's candidates when a search last found nothing.
#[derive(Default)]
pub(super) struct Barren(Vec<DigitSet>);

impl Barren {
    /// A new pattern has one of these cells.
    pub(super) fn changed_cells<G: Geometry>(&self, at: &Position<G>) -> G::Cells {
        let is_new = |cell: &Cell| self.0.get(cell.index()) != Some(&at.candidates(*cell));
        G::Cells::of(at.empty_cells().iter().filter(is_new))
    }

    pub(super) fn note<G: Geometry>(&mut self, at: &Position<G>) {
        self.0.clear();
        self.0.extend((0..at.geometry.area()).map(|cell| at.candidates(Cell::new(cell))));
    }
}

/// The houses in which a subset of some size may remove something.
#[derive(Default)]
struct Divisible {
    houses: HouseSet,
    /// The [checksum](Position::checksum) of each house at the last look.
    looked_at: Vec<u32>,
}

impl Divisible {
    fn among<G: Geometry>(&mut self, at: &Position<G>, houses: HouseSet) -> HouseSet {
        self.looked_at.resize(at.geometry.houses().len(), 0);
        for house in houses.iter() {
            let checksum = at.checksum(house);
            if std::mem::replace(&mut self.looked_at[house.index()], checksum) != checksum {
                let rows = at.missing(house).iter().map(|digit| at.slots(house, digit));
                self.houses.remove(house);
                if has_useless_option(at.geometry.size(), rows) {
                    self.houses.insert(house);
                }
            }
        }
        self.houses & houses
    }
}

/// The digits whose places pass some test.
#[derive(Default)]
struct Passing {
    digits: DigitSet,
    looked_at: Fruitless,
}

impl Passing {
    #[inline]
    fn update<G: Geometry>(&mut self, at: &Position<G>, test: impl Fn(Digit) -> bool) -> DigitSet {
        let changed = self.looked_at.note(at);
        self.digits = (self.digits - changed) | DigitSet::of(changed.iter().filter(|&it| test(it)));
        self.digits
    }
}

/// What the searches of one solve remember.
#[derive(Default)]
pub(crate) struct Memory {
    /// The revisions at which no box, and no line, had locked candidates.
    pub(super) unlocked: [Option<u32>; 2],
    /// If it is known, it spares the work of `divisible` and `fishy`.
    pub(super) answer: Option<Arc<Answer>>,
    /// What the answer gave, and at which revision.
    leads: Option<(u32, Leads)>,
    divisible: Divisible,
    fishy: Passing,
    straying: Passing,
    /// For X-wings, swordfish and jellyfish with fins.
    pub(super) finned: [Fruitless; 3],
    pub(super) aligned_triples: Barren,
    pub(super) x_chains: Fruitless,
    pub(super) nishio: Fruitless,
    /// What the finders of rules keep, each under a type of its own.
    pub(super) others: Vec<Box<dyn Any + Send>>,
}

impl Memory {
    fn leads<G: Geometry>(&mut self, at: &Position<G>) -> Option<Leads> {
        let answer = self.answer.as_ref()?;
        self.leads.take_if(|&mut (revision, _)| revision != at.revision());
        Some(self.leads.get_or_insert_with(|| (at.revision(), answer.leads(at))).1)
    }

    /// Of the houses with at least so many empty cells, those in which a subset may remove something.
    /// It may leave out those that `promising` does not give for that number.
    #[inline]
    pub(super) fn divisible_houses<G: Geometry>(
        &mut self,
        at: &Position<G>,
        empty_cells: usize,
        promising: impl FnOnce(&Position<G>, usize) -> HouseSet,
    ) -> HouseSet {
        match self.leads(at) {
            Some(leads) => leads.houses & at.houses_lacking(empty_cells),
            None => self.divisible.among(at, promising(at, empty_cells)),
        }
    }

    /// The digits that have a fish of some size.
    pub(super) fn fishy_digits<G: Geometry>(&mut self, at: &Position<G>) -> DigitSet {
        if let Some(leads) = self.leads(at) {
            return leads.digits;
        }
        let size = at.geometry.size();
        let rows = |grid: usize, digit| {
            (grid * size..(grid + 1) * size).map(move |row| at.slots(at.geometry.row(row), digit))
        };
        let grids = 0..at.geometry.grids();
        self.fishy.update(at, |digit| {
            grids.clone().any(|grid| has_useless_option(size, rows(grid, digit)))
        })
    }

    /// The digits that may have any pattern of their own.
    pub(super) fn straying_digits<G: Geometry>(&mut self, at: &Position<G>) -> DigitSet {
        self.straying.update(at, |digit| may_have_stray(at, digit))
    }
}
