//! Floors under the sizes of static chains with several branches.
//!
//! Most choices have no such chain, or only long ones. A table of the shortest path from each
//! candidate to each statement tells which, far sooner than writing their consequences down.

use super::links::{Links, related};
use crate::grid::{Candidate, Choice, Geometry, MAX_SIZE, Position, Set};

const NO_PATH: u8 = u8::MAX;
/// A path has two statements for each cell, and its length must fit a byte.
const MOST_EMPTY_CELLS: usize = 126;

pub(super) struct Floors {
    /// The number of each candidate, by its index.
    numbers: Vec<u16>,
    /// For each candidate, taken as on, a row with the number of statements on the way to each
    /// candidate being on and being off.
    heights: Vec<u8>,
    width: usize,
}

impl Floors {
    /// `None` if too much of a large grid is open.
    pub(super) fn new<G: Geometry>(at: &Position<G>) -> Option<Self> {
        (at.empty_cells().len() <= MOST_EMPTY_CELLS).then_some(())?;
        let candidates = Vec::from_iter(at.all_candidates());
        let mut numbers = vec![0; at.geometry.area() * MAX_SIZE];
        (0..).zip(&candidates).for_each(|(number, candidate)| numbers[candidate.index()] = number);
        let width = (2 * candidates.len()).next_multiple_of(32);
        let (mut heights, mut hops) = (vec![NO_PATH; candidates.len() * width], Vec::new());
        for (from, (&start, row)) in candidates.iter().zip(heights.chunks_mut(width)).enumerate() {
            row[2 * from] = 1;
            let mut turn_off = |rival: Candidate| {
                let off = &mut row[2 * usize::from(numbers[rival.index()]) + 1];
                if std::mem::replace(off, 2) == NO_PATH {
                    Links::All
                        .strong(at, rival, |on, _| hops.push((from, numbers[on.index()].into())));
                }
            };
            Links::All.weak(at, start, &mut turn_off);
            related(at, start).for_each(turn_off);
        }
        let mut floors = Self { numbers, heights, width };
        floors.follow(&hops, candidates.len());
        Some(floors)
    }

    /// Each hop is a weak and a strong link, by which one candidate turns another on.
    fn follow(&mut self, hops: &[(usize, usize)], rows: usize) {
        let (width, mut changed_in) = (self.width, vec![0; rows]);
        for round in 1.. {
            for &(from, to) in hops {
                if changed_in[to] + 1 >= round
                    && let Ok([own, onward]) = self
                        .heights
                        .get_disjoint_mut([from, to].map(|it| it * width..(it + 1) * width))
                    && shorten(own, onward)
                {
                    changed_in[from] = round;
                }
            }
            if !changed_in.contains(&round) {
                return;
            }
        }
    }

    /// The fewest statements of a chain from all of the choice's options, if there can be one.
    pub(super) fn of<G: Geometry>(&self, at: &Position<G>, choice: Choice) -> Option<usize> {
        let mut sums = vec![0_u8; self.width];
        for option in at.options(choice) {
            let row = &self.heights[usize::from(self.numbers[option.index()]) * self.width..];
            for (sum, &height) in sums.iter_mut().zip(row) {
                *sum = sum.saturating_add(height).min(NO_PATH - 1).max(height).max(*sum);
            }
        }
        Some(sums.into_iter().fold(NO_PATH, u8::min)).filter(|&it| it != NO_PATH).map(usize::from)
    }
}

/// Tells whether a hop and the paths `onward` make any of a candidate's `own` shorter.
#[inline]
fn shorten(own: &mut [u8], onward: &[u8]) -> bool {
    let mut changes = 0;
    for (own, onward) in own.iter_mut().zip(onward) {
        let shortest = onward.saturating_add(2).min(*own);
        changes |= std::mem::replace(own, shortest) ^ shortest;
    }
    changes != 0
}
