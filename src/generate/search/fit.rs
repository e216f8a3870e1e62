//! Fitting, for clues that stand on given cells, or are very few.
//!
//! Digging leaves the cells and their number to chance. This fixes them first, and changes the
//! digits until they leave one solution, and then until the puzzle fits.

use crate::generate::judge::{Found, Judge, Miss};
use crate::generate::layout::Start;
use crate::generate::meter::USUAL_WORK_LIMIT;
use crate::generate::request::Request;
use crate::generate::setter::{Clues, Draft, Setter, Solutions, cells_of, open_marks};
use crate::grid::{Cell, CellSet, Set};
use crate::solve::{CellsOf, Random, Solver};

/// The next grid is filled after so many moves for each clue without a new best.
const MOVES_PER_CLUE: usize = 25;
/// A move may stand though it leaves up to so many more marks open.
const SLACK: usize = 20;
/// After so many moves in vain from a puzzle with one solution, any move stands.
const PATIENCE: usize = 20;
/// Of so many moves, one keeps the cells although it could change them.
const STAYING_ODDS: usize = 3;
/// The orbits among which a move chooses a new one.
const ORBITS_TRIED: usize = 8;

/// The work spent on one puzzle before giving up. With the fewest clues that a shape allows, one
/// takes a good part of the usual work.
pub(in crate::generate) fn work_limit(request: &Request) -> u64 {
    let is_rarest =
        request.pattern.is_none() && request.clue_span().max <= request.possible_clues().min;
    USUAL_WORK_LIMIT * if is_rarest { 5 } else { 1 }
}

pub(in crate::generate) fn run<B: Solver>(request: &Request, start: Start<B>) -> Option<Found> {
    let Start { shape, orbits, solution, random, meter } = start;
    let wished = &request.wished();
    let setter = &mut Setter { geometry: solution.geometry(), orbits, wished, random, meter };
    let mut found = None;
    Fitting { request, setter }.walk(solution, &mut |clues, solution| {
        let verdict = Judge::new(request, shape, solution, meter).assess_written(cells_of(clues));
        verdict.map_break(|puzzle| found = Some(puzzle)).continue_value()
    });
    found
}

pub(super) struct Fitting<'a, 'b, B: Solver> {
    pub(super) request: &'a Request,
    pub(super) setter: &'a mut Setter<'b, B>,
}

impl<B: Solver> Fitting<'_, '_, B> {
    /// Starts from the digits of a full grid, and shows `judge` each puzzle that has one solution.
    /// Gives the first in which that finds no miss, with its solution.
    pub(super) fn walk(
        mut self,
        full: &B,
        judge: &mut dyn FnMut(&Clues, &B) -> Option<Miss>,
    ) -> Option<(Clues, B)> {
        let cells = first_cells(self.request, self.setter.orbits, &mut self.setter.random)?;
        let staying = if self.request.pattern.is_some() { cells } else { self.request.kept() };
        let mut clues: Clues = full.entries(cells).collect();
        let mut next = Some(self.setter.erase(&clues, Set::EMPTY));
        let [mut standing, mut best] = [Miss::Ambiguous(usize::MAX); 2];
        let [mut since_move, mut since_best] = [0; 2];
        while since_best < MOVES_PER_CLUE * clues.len() && !self.setter.meter.has_run_out() {
            if let Some(draft) = next.filter(|draft| self.is_promising(draft, standing))
                && self.setter.allows_wishes(&draft.board)
            {
                let reached = match self.setter.solutions(&draft.board) {
                    Solutions::None => None,
                    Solutions::More => Some(Miss::Ambiguous(open_marks(&draft.board))),
                    Solutions::One(solution) => match judge(&draft.clues, &solution) {
                        None => return Some((draft.clues, solution)),
                        miss => miss,
                    },
                };
                let is_free = since_move > PATIENCE || matches!(standing, Miss::Ambiguous(_));
                if let Some(reached) = reached.filter(|&reached| is_free || reached <= standing) {
                    (clues, standing, since_move) = (draft.clues, reached, 0);
                }
            }
            if standing < best {
                (best, since_best) = (standing, 0);
            }
            (since_move, since_best) = (since_move + 1, since_best + 1);
            next = self.changed(&clues, staying);
        }
        None
    }

    /// Whether it is worth counting the solutions.
    fn is_promising(&mut self, draft: &Draft<B>, standing: Miss) -> bool {
        let Miss::Ambiguous(marks) = standing else { return true };
        open_marks(&draft.board).saturating_sub(self.setter.random.below(SLACK)) <= marks
    }

    /// The clues that are `staying` keep their cells.
    fn changed(&mut self, clues: &Clues, staying: CellsOf<B>) -> Option<Draft<B>> {
        let (cells, random): (CellsOf<B>, _) = (cells_of(clues), &mut self.setter.random);
        let old = clues[random.below(clues.len())];
        let (mut draft, others);
        if staying.contains(old.cell) || random.below(STAYING_ODDS) == 0 {
            let mut erased = CellsOf::<B>::single(old.cell);
            while random.below(2) == 0 {
                erased.insert(random.pick(cells)?);
            }
            draft = self.setter.erase(clues, erased);
            self.setter.write_best(&mut draft, Set::single(old.cell), Some(old))?;
            others = erased.without(old.cell);
        } else {
            let erased = self.setter.orbit_of(old.cell);
            draft = self.setter.erase(clues, erased);
            let choice = self.some_blanks(cells - erased, erased.len());
            let cell = self.setter.write_best(&mut draft, choice, Some(old))?;
            others = self.setter.orbit_of(cell).without(cell);
        }
        for cell in others.iter() {
            self.setter.write_best(&mut draft, Set::single(cell), None)?;
        }
        Some(draft)
    }

    /// A cell from each of a few blank orbits with so many cells.
    fn some_blanks(&mut self, clues: CellsOf<B>, cells: usize) -> CellsOf<B> {
        let Setter { orbits, random, .. } = &mut *self.setter;
        let blank = |_| -> Option<Cell> {
            let orbit = orbits[random.below(orbits.len())];
            random.pick(orbit).filter(|_| orbit.len() == cells && !orbit.intersects(clues))
        };
        Set::of((0..ORBITS_TRIED).filter_map(blank))
    }
}

/// The pattern, or else the givens and random orbits, with as many cells as are allowed.
pub(super) fn first_cells<Cells: CellSet>(
    request: &Request,
    orbits: &[Cells],
    random: &mut Random,
) -> Option<Cells> {
    let cells = request.pattern.map(|pattern| pattern.cells().cast()).unwrap_or_else(|| {
        let (most, mut orbits) = (request.clue_span().max, orbits.to_vec());
        random.shuffle(&mut orbits);
        orbits.into_iter().fold(request.kept(), |cells: Cells, orbit| {
            Some(cells | orbit).filter(|more| more.len() <= most).unwrap_or(cells)
        })
    });
    request.clue_span().contains(cells.len()).then_some(cells)
}
