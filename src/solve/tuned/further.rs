//! What a board has beside the 27 usual houses: further houses, peers and relations.
//!
//! The vectors see to the usual houses, and take turns with this until neither has anything to add.

use std::array::from_fn;

use super::lanes::{Bands, Digits, VECTORS, to_bands, to_cells};
use super::propagate::{Until, settle};
use super::{Tuned, locate};
use crate::grid::{
    Candidate, CellSet, Cells128, Classic, Digit, Geometry, HouseTable, RelationTable, Set,
};
use crate::solve::{Settled, Solver};

const NOTHING: Digits = [[0; 8]; VECTORS];

#[inline]
fn add(digits: &mut Digits, digit: Digit, cells: impl CellSet) {
    let bands: &mut Bands = &mut digits.as_flattened_mut().as_chunks_mut().0[digit.index()];
    bands.iter_mut().zip(to_bands(cells.cast())).for_each(|(band, cells)| *band |= cells);
}

/// The bands in one word, which is quicker to test than they are and to make than a set of cells.
#[inline]
fn joined(bands: Bands) -> u128 {
    bands.iter().rfold(0, |word, &band| word << 32 | u128::from(band))
}

#[inline(always)]
pub(super) fn further_houses<G: Geometry>(geometry: &G) -> &[HouseTable<G::Cells>] {
    &geometry.houses()[Classic.houses().len()..]
}

/// The cells whose digits rule out no more than they do on a classic grid.
pub(super) fn plain_cells(geometry: impl Geometry) -> Cells128 {
    if geometry.has_houseless_peers() {
        return Cells128::EMPTY;
    }
    let plain = geometry.cells() - geometry.valued_cells();
    further_houses(&geometry).iter().fold(plain, |plain, house| plain - house.cells).cast()
}

impl<G: Geometry> Tuned<G> {
    pub(super) fn propagate_further(&mut self, until: Until) -> Option<Settled> {
        while self.heed_decided_cells()? {}
        loop {
            let settled = settle(&mut self.digits, until);
            if settled == Settled::Broken || !self.apply_further_rules(until)? {
                return Some(settled);
            }
            while self.heed_decided_cells()? {}
        }
    }

    /// Takes the cheapest kind of step that changes anything, and tells whether any did. `None` if
    /// the board is broken.
    fn apply_further_rules(&mut self, until: Until) -> Option<bool> {
        if self.heed_decided_cells()? || self.place_hidden_singles()? {
            return Some(true);
        }
        let mut barred = NOTHING;
        self.geometry.relations().iter().for_each(|it| self.bar_partners(it, &mut barred));
        if until == Until::FixedPoint && !further_houses(&self.geometry).is_empty() {
            self.bar_locked(&mut barred);
        }
        Some(self.remove(&barred))
    }

    fn heed_decided_cells(&mut self) -> Option<bool> {
        let [decided, _] = self.cells_by_count();
        // A cell that was decided has lost its digit.
        self.heeded.is_subset(decided).then_some(())?;
        let new = decided - std::mem::replace(&mut self.heeded, decided);
        let (new, mut barred) = (new - plain_cells(self.geometry), NOTHING);
        Some(
            !new.is_empty() && {
                self.bar(new, &mut barred);
                self.remove(&barred)
            },
        )
    }

    /// Adds to `barred` what the digits of the decided `cells` rule out.
    pub(super) fn bar(&self, cells: Cells128, barred: &mut Digits) {
        // For each bit of a digit's index, the cells whose digit has it.
        let planes: [Bands; 4] = from_fn(|bit| {
            let having = (0..9).filter(|digit| digit >> bit & 1 == 1);
            having
                .fold([0; 4], |all, digit| from_fn(|band| all[band] | self.by_digit()[digit][band]))
        });
        for cell in cells.iter() {
            let (band, place) = locate(cell);
            let index =
                planes.iter().rfold(0, |index, plane| index << 1 | plane[band] >> place & 1);
            let digit = Digit::at(index as usize);
            add(barred, digit, self.geometry.peers(cell));
            for relation in self.geometry.relations() {
                relation.bars(digit).iter().for_each(|it| add(barred, it, relation.partners(cell)));
            }
        }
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
        let (geometry, decided, mut progress) =
            (self.geometry, joined(to_bands(self.heeded)), false);
        for house in further_houses(&geometry) {
            let cells = joined(to_bands(house.cells.cast()));
            for digit in Classic.digits().iter() {
                let places = joined(self.by_digit()[digit.index()]) & cells;
                if places & (places.wrapping_sub(1) | decided) == 0 {
                    self.assign(Candidate::new((self.places(digit) & house.cells).first()?, digit));
                    progress = true;
                }
            }
        }
        Some(progress)
    }

    /// What all of an undecided cell's candidates bar in its partners.
    fn bar_partners(&self, relation: &RelationTable<G::Cells>, barred: &mut Digits) {
        let mut barring = [Classic.cells() - self.heeded; 9];
        for (digit, bands) in Classic.digits().iter().zip(self.by_digit()) {
            let (places, allowed) = (to_cells(bands), Classic.digits() - relation.bars(digit));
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
            let [source, target] =
                [crossing.source, crossing.target].map(|it| geometry.house(it).cells);
            let [source_only, target_only] =
                [source - target, target - source].map(|cells| joined(to_bands(cells.cast())));
            for (digit, &bands) in Classic.digits().iter().zip(self.by_digit()) {
                if (joined(bands) & source_only == 0) & (joined(bands) & target_only != 0) {
                    add(barred, digit, target - source);
                }
            }
        }
    }
}
