//! What a board has beside the 27 usual houses: further houses, peers and relations.

use fearless_simd::prelude::*;

use super::Tuned;
use super::lanes::*;
use crate::grid::{
    Cell, CellSet, Cells128, Classic, Digit, Geometry, HouseTable, RelationTable, Set,
};

#[inline(always)]
pub(super) fn further_houses<G: Geometry>(geometry: &G) -> &[HouseTable<G::Cells>] {
    &geometry.houses()[Classic.houses().len()..]
}

#[inline(always)]
fn add(digits: &mut Digits, digit: Digit, cells: impl CellSet) {
    let bands: &mut Bands = &mut digits.as_flattened_mut().as_chunks_mut().0[digit.index()];
    bands.iter_mut().zip(to_bands(cells.cast())).for_each(|(band, cells)| *band |= cells);
}

/// The cells whose digits rule out no more than they do on a classic grid.
#[inline(always)]
pub(super) fn plain_cells(geometry: impl Geometry) -> Bands {
    if geometry.has_houseless_peers() {
        return [0; _];
    }
    let plain = geometry.cells() - geometry.valued_cells();
    to_bands(
        further_houses(&geometry).iter().fold(plain, |plain, house| plain - house.cells).cast(),
    )
}

/// Adds to `barred` what the digits of the decided `cells` rule out.
#[inline(always)]
pub(super) fn bar<S: Simd>(
    geometry: impl Geometry,
    digits: &[Lanes<S>; VECTORS],
    cells: Lanes<S>,
    barred: &mut Digits,
) {
    // A bit for each band of a digit that has any of the cells.
    let (mut entries, mut lanes) = ([[0; 8]; VECTORS], 0_u64);
    for (vector, (own, stored)) in digits.iter().zip(&mut entries).enumerate() {
        (*own & cells).store_array(stored);
        lanes |= (*own & cells).simd_ne(0).to_bitmask() << (8 * vector);
    }
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize;
        let left = &mut entries.as_flattened_mut()[lane];
        let cell = Cell::new(lane % 4 * 27 + left.trailing_zeros() as usize);
        *left &= *left - 1;
        lanes &= lanes - u64::from(*left == 0);
        let digit = Digit::at(lane / 4);
        add(barred, digit, geometry.peers(cell));
        for relation in geometry.relations() {
            relation.bars(digit).iter().for_each(|it| add(barred, it, relation.partners(cell)));
        }
    }
}

/// Gives each digit with one place in a further house that cell. A digit with none loses all its
/// places, and a cell that two digits need loses both.
#[inline(always)]
pub(super) fn place_hidden_singles<S: Simd>(
    geometry: impl Geometry,
    digits: &mut [Lanes<S>; VECTORS],
) {
    let simd = digits[0].simd;
    let (none, mut alone) = (Lanes::splat(simd, 0), [Lanes::splat(simd, 0); VECTORS]);
    for house in further_houses(&geometry) {
        let cells = for_both(simd, to_bands(house.cells.cast()));
        for (lanes, alone) in digits.iter_mut().zip(&mut alone) {
            let own = *lanes & cells;
            let in_other_bands = next_band(own | next_band(own));
            *alone |= (own & (own - 1) | in_other_bands).simd_eq(0).select(own, none);
            *lanes = (own | in_other_bands).simd_eq(0).select(none, *lanes);
        }
    }
    let (needed, by_one) = cells_with_any_and_one(&alone);
    for (lanes, alone) in digits.iter_mut().zip(alone) {
        *lanes &= !needed | (alone & by_one);
    }
}

impl<G: Geometry> Tuned<G> {
    /// The rarer steps, for when singles have run out. Tells whether they changed anything.
    pub(super) fn narrow_further(&mut self, with_locked_candidates: bool) -> bool {
        let (mut barred, mut gone) = ([[0; 8]; VECTORS], 0);
        self.geometry.relations().iter().for_each(|it| self.bar_partners(it, &mut barred));
        if with_locked_candidates && !further_houses(&self.geometry).is_empty() {
            self.bar_locked(&mut barred);
        }
        for (cells, barred) in self.digits.as_flattened_mut().iter_mut().zip(barred.as_flattened())
        {
            gone |= *cells & barred;
            *cells &= !barred;
        }
        gone != 0
    }

    /// What all of an undecided cell's candidates bar in its partners.
    fn bar_partners(&self, relation: &RelationTable<G::Cells>, barred: &mut Digits) {
        let mut barring = [Classic.cells() - to_cells(&self.heeded); 9];
        for (digit, bands) in Classic.digits().iter().zip(self.by_digit()) {
            let (places, allowed) = (to_cells(bands), Classic.digits() - relation.bars(digit));
            allowed.iter().for_each(|other| barring[other.index()] -= places);
        }
        for (digit, cells) in Classic.digits().iter().zip(barring) {
            cells.iter().for_each(|cell| add(barred, digit, relation.partners(cell)));
        }
    }

    fn bar_locked(&self, barred: &mut Digits) {
        let places: [_; 9] = std::array::from_fn(|digit| to_cells(&self.by_digit()[digit]));
        for &[one, other] in self.geometry.further_crossings() {
            let [one, other]: [Cells128; 2] =
                [one, other].map(|house| self.geometry.house(house).cells.cast());
            for (digit, places) in places.into_iter().enumerate() {
                // A digit that is confined to the shared cells in one house is so in both.
                if places.intersects(one - other) != places.intersects(other - one) {
                    add(barred, Digit::at(digit), (one | other) - (one & other));
                }
            }
        }
    }
}
