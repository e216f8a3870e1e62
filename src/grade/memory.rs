//! Lets a search skip what has not changed since its last look.

use super::techniques::cages::Filling;
use super::techniques::innies::Sums;
use crate::grid::{DigitSet, Geometry, MAX_SIZE, Position, Set};

/// Each digit's number of places when the search last found nothing. Within a solve places only
/// ever go, so the same number means the same places.
#[derive(Clone, Copy, Default)]
pub(super) struct Fruitless([usize; MAX_SIZE]);

impl Fruitless {
    /// The digits that are worth another look.
    pub(super) fn changed_digits<G: Geometry>(&self, at: &Position<G>) -> DigitSet {
        let digits = at.geometry.digits().iter();
        DigitSet::of(digits.filter(|&digit| self.0[digit.index()] != at.places(digit).len()))
    }

    pub(super) fn found_nothing<G: Geometry>(&mut self, at: &Position<G>) {
        for digit in at.geometry.digits().iter() {
            self.0[digit.index()] = at.places(digit).len();
        }
    }
}

/// What the searches of one solve remember.
#[derive(Default)]
pub(crate) struct Memory {
    pub(super) x_chains: Fruitless,
    pub(super) nishio: Fruitless,
    /// One for each cage.
    pub(super) fillings: Vec<Filling>,
    pub(super) sums: Sums,
}
