//! The digger: takes clues out of one full grid for as long as its solution stays the only one.

use super::meter::Meter;
use super::uniqueness::Uniqueness;
use crate::grid::{ByCell, Cell, Geometry, Set};
use crate::solve::{CellsOf, Random, Singles, Solver};

/// What must still hold after a clue is taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    /// These singles solve the puzzle, which also proves it unique.
    SolvedBy(Singles),
    Unique,
    /// No plain sign of a second solution. The caller goes on to solve the puzzle by logic that proves it unique.
    Unchecked,
}

/// Where digging stops, which clues it leaves alone, and which cells it keeps blank if it can.
#[derive(Clone, Copy)]
pub(super) struct Bounds<Cells> {
    pub(super) fewest_clues: usize,
    pub(super) kept: Cells,
    pub(super) cleared: Cells,
}

impl<Cells: Set> Bounds<Cells> {
    pub(super) fn down_to(fewest_clues: usize) -> Self {
        Self { fewest_clues, kept: Cells::EMPTY, cleared: Cells::EMPTY }
    }
}

/// The orbits that meet a random house.
pub(super) fn around_a_house<G: Geometry>(
    geometry: G,
    orbits: &[G::Cells],
    random: &mut Random,
) -> G::Cells {
    let house = geometry.houses()[random.below(geometry.houses().len())].cells;
    let meeting = orbits.iter().filter(|orbit| orbit.intersects(house));
    meeting.fold(G::Cells::EMPTY, |cells, &orbit| cells | orbit)
}

pub(super) struct Digger<'a, B: Solver> {
    solution: &'a B,
    /// The groups of cells that the symmetry ties together.
    orbits: &'a [CellsOf<B>],
    pub(super) bounds: Bounds<CellsOf<B>>,
    uniqueness: Uniqueness<'a, B>,
    pub(super) random: Random,
    meter: &'a Meter,
}

impl<'a, B: Solver> Digger<'a, B> {
    pub(super) fn new(
        solution: &'a B,
        orbits: &'a [CellsOf<B>],
        bounds: Bounds<CellsOf<B>>,
        random: Random,
        meter: &'a Meter,
    ) -> Self {
        Self {
            solution,
            orbits,
            bounds,
            uniqueness: Uniqueness::new(solution, meter),
            random,
            meter,
        }
    }

    /// Tries each orbit `among` the clues once, in random order, and gives the clues left.
    pub(super) fn dig(
        &mut self,
        clues: CellsOf<B>,
        among: CellsOf<B>,
        condition: Condition,
    ) -> CellsOf<B> {
        self.shuffled(among)
            .fold(clues, |clues, orbit| self.remove(clues, orbit, condition).unwrap_or(clues))
    }

    /// The clues without `orbit`, if the condition and the bounds allow that.
    pub(super) fn remove(
        &mut self,
        clues: CellsOf<B>,
        orbit: CellsOf<B>,
        condition: Condition,
    ) -> Option<CellsOf<B>> {
        let rest = clues - orbit;
        let allowed = rest.len() >= self.bounds.fewest_clues
            && match condition {
                Condition::SolvedBy(singles) => {
                    orbit.is_subset(self.meter.spread(self.solution, rest, singles, orbit))
                }
                Condition::Unique => self.uniqueness.survives(rest, orbit),
                Condition::Unchecked => !self.uniqueness.is_known_to_fail(rest),
            };
        allowed.then_some(rest)
    }

    /// Digs a whole grid, starting with the cells that are to stay blank.
    pub(super) fn dig_grid(&mut self, condition: Condition) -> CellsOf<B> {
        let all = self.solution.geometry().cells();
        let clues = self.dig(all, self.bounds.cleared, condition);
        self.dig(clues, clues, condition)
    }

    /// The orbits in `cells` that may be dug, in random order.
    pub(super) fn shuffled(
        &mut self,
        cells: CellsOf<B>,
    ) -> impl Iterator<Item = CellsOf<B>> + use<'a, B> {
        let (mut numbers, count) = self.numbers_in(cells - self.bounds.kept);
        self.random.shuffle(&mut (*numbers)[..count]);
        let orbits = self.orbits;
        (0..count).map(move |place| orbits[usize::from((*numbers)[place])])
    }

    /// The cells that could get a clue back.
    pub(super) fn blanks(&self, clues: CellsOf<B>) -> CellsOf<B> {
        self.solution.geometry().cells() - clues - self.bounds.cleared
    }

    /// The cells of up to `count` random orbits that are not among the clues.
    pub(super) fn blank_orbits(&mut self, clues: CellsOf<B>, count: usize) -> CellsOf<B> {
        let ((mut numbers, all), mut cells) = (self.numbers_in(self.blanks(clues)), Set::EMPTY);
        for left in (1..=all).rev().take(count) {
            (*numbers).swap(self.random.below(left), left - 1);
            cells |= self.orbits[usize::from((*numbers)[left - 1])];
        }
        cells
    }

    /// The numbers of the orbits in `cells`, and how many those are. Writing every number and then
    /// counting it in or not avoids a branch that cannot be predicted.
    fn numbers_in(&self, cells: CellsOf<B>) -> (ByCell<CellsOf<B>, u16>, usize) {
        let (mut numbers, mut count) = (ByCell::<CellsOf<B>, _>::filled(0), 0);
        for (number, orbit) in (0..).zip(self.orbits) {
            numbers[Cell::new(count)] = number;
            count += usize::from(orbit.intersects(cells));
        }
        (numbers, count)
    }
}
