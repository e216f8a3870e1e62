//! Lets a search skip what has not changed since its last look.

use std::any::Any;

use super::matching::has_useless_option;
use crate::grid::{
    Cell, DigitSet, Geometry, HouseId, HouseSet, MAX_HOUSES, MAX_SIZE, Position, Set,
};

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
pub(super) struct Divisible {
    houses: HouseSet,
    revision: Option<u32>,
    /// The [checksum](Position::checksum) of each house at the last look.
    looked_at: [u32; MAX_HOUSES],
}

impl Default for Divisible {
    fn default() -> Self {
        Self { houses: HouseSet::EMPTY, revision: None, looked_at: [0; _] }
    }
}

impl Divisible {
    pub(super) fn update<G: Geometry>(&mut self, at: &Position<G>) -> HouseSet {
        if self.revision.replace(at.revision()) != Some(at.revision()) {
            let has_changed = |house: HouseId| at.checksum(house) != self.looked_at[house.index()];
            let changed = at.geometry.houses_where(at.geometry.all_ids(), has_changed);
            self.houses -= changed;
            for house in changed.iter() {
                self.looked_at[house.index()] = at.checksum(house);
                // The smallest houses are quicker to search than to test.
                let digits = at.missing(house);
                if digits.len() < 4
                    || has_useless_option(
                        at.geometry.size(),
                        digits.iter().map(|it| at.slots(house, it)),
                    )
                {
                    self.houses.insert(house);
                }
            }
        }
        self.houses
    }
}

/// The digits that have a fish of some size.
#[derive(Default)]
pub(super) struct Fishy {
    digits: DigitSet,
    looked_at: Fruitless,
}

impl Fishy {
    pub(super) fn update<G: Geometry>(&mut self, at: &Position<G>) -> DigitSet {
        let (changed, size) = (self.looked_at.note(at), at.geometry.size());
        let rows = |digit| (0..size).map(move |row| at.slots(at.geometry.row(row), digit));
        let fishy = changed.iter().filter(|&digit| has_useless_option(size, rows(digit)));
        self.digits = (self.digits - changed) | DigitSet::of(fishy);
        self.digits
    }
}

/// The digits on which the chains that stay on one digit have found nothing.
#[derive(Default)]
pub(super) struct ChainMemory {
    pub(super) x_chains: Fruitless,
    pub(super) nishio: Fruitless,
}

/// What the searches of one solve remember.
#[derive(Default)]
pub(crate) struct Memory {
    /// The revisions at which no box, and no line, had locked candidates.
    pub(super) unlocked: [Option<u32>; 2],
    pub(super) divisible: Divisible,
    pub(super) fishy: Fishy,
    /// For X-wings, swordfish and jellyfish with fins.
    pub(super) finned: [Fruitless; 3],
    pub(super) aligned_triples: Barren,
    pub(super) chains: ChainMemory,
    /// What the finders of rules keep, each under a type of its own.
    pub(super) others: Vec<Box<dyn Any + Send>>,
}
