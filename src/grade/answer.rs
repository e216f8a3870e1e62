//! The test of [`matching`](super::matching) on a 9x9 grid whose solution is known.
//!
//! The solution is a pairing already, so none has to be searched for. What is left has no branch,
//! and runs for all houses and digits side by side.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use crate::grid::{Candidate, DigitSet, Geometry, HouseSet, Position, Set};

const SIZE: usize = 9;
const LANES: usize = 16;
const MOST_HOUSES: usize = 2 * LANES;

/// A lane for each house, with a row for each digit. After those, a lane for each digit, with a row
/// for each row of the grid.
type Rows = [[u16; MOST_HOUSES + LANES]; SIZE];

/// The one true option of each row.
pub(crate) struct Answer(Rows);

/// Where a subset or a fish of some size removes something.
#[derive(Clone, Copy)]
pub(super) struct Leads {
    pub(super) houses: HouseSet,
    pub(super) digits: DigitSet,
}

impl Answer {
    /// `None` for other boards.
    pub(crate) fn new<G: Geometry>(
        geometry: G,
        solution: impl Iterator<Item = Candidate>,
    ) -> Option<Self> {
        (geometry.side() == SIZE && geometry.houses().len() <= MOST_HOUSES).then_some(())?;
        let mut rows: Rows = [[0; _]; _];
        for Candidate { cell, digit } in solution {
            for seat in geometry.seats(cell) {
                rows[digit.index()][seat.house.index()] = 1 << seat.slot;
            }
            rows[cell.index() / SIZE][MOST_HOUSES + digit.index()] = 1 << (cell.index() % SIZE);
        }
        Some(Self(rows))
    }

    /// The position must still allow the solution.
    pub(super) fn leads<G: Geometry>(&self, at: &Position<G>) -> Leads {
        let (geometry, mut options): (_, Rows) = (at.geometry, [[0; _]; _]);
        for (number, (row, digit)) in options.iter_mut().zip(geometry.digits().iter()).enumerate() {
            for (lane, house) in row.iter_mut().zip(geometry.house_ids()) {
                *lane = at.slots(house, digit).0 as u16;
            }
            for (lane, digit) in row[MOST_HOUSES..].iter_mut().zip(DigitSet::lowest(SIZE).iter()) {
                *lane = at.slots(geometry.row(number), digit).0 as u16;
            }
        }
        let lanes = self.with_useless_option(&options);
        let houses = HouseSet::from_words(MOST_HOUSES, |_| u64::from(lanes as u32));
        Leads { houses, digits: DigitSet((lanes >> MOST_HOUSES) as u32) }
    }

    /// A bit for each lane.
    fn with_useless_option(&self, options: &Rows) -> u64 {
        dispatch!(Level::new(), simd => {
            let firsts = (0..options[0].len()).step_by(LANES);
            let mut lanes = 0;
            for first in firsts {
                lanes |= one_way_moves(simd, options, &self.0, first) << first;
            }
            lanes
        })
    }
}

/// Of the lanes from `first` on, those in which a row can push another aside, but no ring of such
/// moves leads back.
#[inline(always)]
fn one_way_moves<S: Simd>(simd: S, options: &Rows, truth: &Rows, first: usize) -> u64 {
    let none = u16x16::splat(simd, 0);
    let (mut reach, mut own) = ([none; SIZE], [none; SIZE]);
    for row in 0..SIZE {
        reach[row] = u16x16::from_slice(simd, &options[row][first..first + LANES]);
        own[row] = u16x16::from_slice(simd, &truth[row][first..first + LANES]);
    }
    for via in 0..SIZE {
        let onward = reach[via];
        for columns in &mut reach {
            *columns |= (*columns & own[via]).simd_eq(0).select(none, onward);
        }
    }
    // Rows that reach each other reach the same columns.
    let mut faults = none;
    for via in 0..SIZE {
        for columns in reach {
            faults |= (columns & own[via]).simd_eq(0).select(none, columns ^ reach[via]);
        }
    }
    (!faults.simd_eq(0)).to_bitmask()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Generator, Profile};
    use crate::grade::matching::has_useless_option;
    use crate::grade::{Grader, Ladder};
    use crate::grid::Tables;

    #[test]
    fn the_solution_changes_no_verdict_of_the_plain_test() {
        let (mut houses, mut digits) = (0, 0);
        for variant in ["classic", "diagonal", "jigsaw"] {
            let profile = Profile::new().set("difficulty", "expert").unwrap();
            let request = profile.set("variant", variant).unwrap().resolve().unwrap();
            for made in Generator::new(&request, "answer").batch(0..10) {
                let puzzle = made.unwrap().puzzle().clone();
                let tables = &Tables::of(puzzle.shape());
                let answer = Answer::new(tables, puzzle.solution().entries()).unwrap();
                let start = Position::from_grid(tables, puzzle.givens());
                let mut grader = Grader::new(Ladder::Explainer, start);
                while grader.next().is_some() {
                    let (at, leads) = (&grader.position, answer.leads(&grader.position));
                    for house in tables.house_ids() {
                        let rows = tables.digits().iter().map(|digit| at.slots(house, digit));
                        assert_eq!(leads.houses.contains(house), has_useless_option(SIZE, rows));
                    }
                    for digit in tables.digits().iter() {
                        let rows = (0..SIZE).map(|row| at.slots(tables.row(row), digit));
                        assert_eq!(leads.digits.contains(digit), has_useless_option(SIZE, rows));
                    }
                    (houses, digits) = (houses + leads.houses.len(), digits + leads.digits.len());
                }
            }
        }
        assert!(houses > 1000 && digits > 1000, "{houses} {digits}");
    }
}
