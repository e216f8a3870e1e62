//! What a board has beside the 27 usual houses: further houses, peers and relations.
//!
//! The vectors see to the usual houses, and take turns with this until neither has anything to add.

use super::Tuned;
use super::lanes::{Digits, VECTORS, to_bands, to_cells};
use super::propagate::Until;
use crate::grid::{
    Candidate, CellSet, Cells128, Classic, Digit, Geometry, HouseTable, RelationTable, Set,
};
use crate::solve::Solver;

fn add(digits: &mut Digits, digit: Digit, cells: impl CellSet) {
    let bands: &mut [u32; 4] = &mut digits.as_flattened_mut().as_chunks_mut().0[digit.index()];
    bands.iter_mut().zip(to_bands(cells.cast())).for_each(|(band, cells)| *band |= cells);
}

impl<G: Geometry> Tuned<G> {
    #[inline(always)]
    pub(super) fn further_houses(&self) -> &[HouseTable<G::Cells>] {
        &self.geometry.houses()[Classic.houses().len()..]
    }

    /// Adds to `barred` what the digits of the decided `cells` rule out.
    pub(super) fn bar(&self, cells: Cells128, barred: &mut Digits) {
        for cell in cells.iter() {
            let digit = self.digit(cell);
            add(barred, digit, self.geometry.peers(cell));
            for relation in self.geometry.relations() {
                relation.bars(digit).iter().for_each(|it| add(barred, it, relation.partners(cell)));
            }
        }
    }

    /// Takes the cheapest kind of step that changes anything, and tells whether any did. `None` if
    /// the board is broken.
    pub(super) fn apply_further_rules(&mut self, until: Until) -> Option<bool> {
        let ([decided, _], mut barred) = (self.cells_by_count(), [[0; 8]; VECTORS]);
        let new = decided - std::mem::replace(&mut self.heeded, decided);
        self.bar(new, &mut barred);
        if self.remove(&barred) || self.place_hidden_singles()? {
            return Some(true);
        }
        self.geometry.relations().iter().for_each(|it| self.bar_partners(it, &mut barred));
        if until == Until::FixedPoint && !self.further_houses().is_empty() {
            self.bar_locked(&mut barred);
        }
        Some(self.remove(&barred))
    }

    fn narrow_places(&self) -> impl Iterator<Item = (Digit, Cells128)> + use<G> {
        let places: [_; 9] = std::array::from_fn(|digit| to_cells(&self.by_digit()[digit]));
        (0..).map(Digit::at).zip(places)
    }

    /// Tells whether the board had any of them.
    fn remove(&mut self, barred: &Digits) -> bool {
        let mut gone = 0;
        for (cells, barred) in self.digits.as_flattened_mut().iter_mut().zip(barred.as_flattened())
        {
            gone |= *cells & barred;
            *cells &= !barred;
        }
        gone != 0
    }

    fn place_hidden_singles(&mut self) -> Option<bool> {
        let (geometry, mut progress) = (self.geometry, false);
        for house in &geometry.houses()[Classic.houses().len()..] {
            for (digit, places) in self.narrow_places() {
                let places = places & house.cells.cast();
                if !places.has_several() & !places.intersects(self.heeded) {
                    self.assign(Candidate::new(places.first()?, digit));
                    progress = true;
                }
            }
        }
        Some(progress)
    }

    /// What all of an undecided cell's candidates bar in its partners.
    fn bar_partners(&self, relation: &RelationTable<G::Cells>, barred: &mut Digits) {
        let mut barring = [Classic.cells() - self.heeded; 9];
        for (digit, places) in self.narrow_places() {
            let allowed = Classic.digits() - relation.bars(digit);
            allowed.iter().for_each(|other| barring[other.index()] -= places);
        }
        for (digit, cells) in Classic.digits().iter().zip(barring) {
            cells.iter().for_each(|cell| add(barred, digit, relation.partners(cell)));
        }
    }

    fn bar_locked(&self, barred: &mut Digits) {
        let (geometry, usual) = (self.geometry, Classic.houses().len());
        let crossings = geometry.crossings().iter();
        for crossing in crossings.filter(|it| it.source.max(it.target).index() >= usual) {
            let [source, target]: [Cells128; 2] =
                [crossing.source, crossing.target].map(|house| geometry.house(house).cells.cast());
            for (digit, places) in self.narrow_places() {
                if !places.intersects(source - target) & places.intersects(target - source) {
                    add(barred, digit, target - source);
                }
            }
        }
    }
}
