//! Lets a search skip what has not changed since its last look.

use super::techniques::cages::Filling;
use super::techniques::fish::Fishy;
use super::techniques::innies::Sums;
use super::techniques::subsets::Divisible;
use crate::grid::{Cell, DigitSet, Geometry, MAX_SIZE, Position, Set};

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
        let mut changed = 0;
        for (digit, before) in at.geometry.digits().iter().zip(&mut self.0) {
            let now = at.places(digit).len() as u16;
            changed |= u16::from(std::mem::replace(before, now) != now) << digit.index();
        }
        DigitSet(changed)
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
        self.0.extend((0..at.geometry.cell_count()).map(|cell| at.candidates(Cell::new(cell))));
    }
}

/// What the searches of one solve remember.
#[derive(Default)]
pub(crate) struct Memory {
    /// The revisions at which no box, and no line, had locked candidates.
    pub(super) unlocked: [Option<u32>; 2],
    pub(super) divisible: Divisible,
    pub(super) fishy: Fishy,
    pub(super) aligned_triples: Barren,
    pub(super) x_chains: Fruitless,
    pub(super) nishio: Fruitless,
    /// One for each cage.
    pub(super) fillings: Vec<Filling>,
    pub(super) sums: Sums,
}
