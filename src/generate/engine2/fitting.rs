//! How a puzzle is found whose clues stand on given cells, or are very few.
//!
//! Digging leaves the cells and their number to chance. This fixes them first, and changes the
//! digits until they leave one solution, and then until the puzzle fits.

use std::ops::ControlFlow;

use super::appraisal::{Distance, appraise};
use super::setter::{Clues, Draft, Setter, Solutions, cells_of, open_marks};
use crate::generate::engine1::{Layout, Start, Steer};
use crate::generate::meter::Meter;
use crate::generate::request::Request;
use crate::grade::Grade;
use crate::grid::{Cell, CellSet, Puzzle, Set};
use crate::solve::{Board, CellsOf, Random};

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

#[derive(Debug)]
pub(super) struct FittingSearch {
    request: Request,
    layout: Layout,
}

impl FittingSearch {
    pub(super) fn new(request: Request) -> Self {
        Self { layout: Layout::of(&request), request }
    }

    pub(super) fn find(&self, random: Random, meter: &Meter) -> Option<(Puzzle, Grade)> {
        self.layout.fill_and_steer(self, random, meter)
    }
}

impl Steer for FittingSearch {
    fn steer<B: Board>(&self, start: Start<B>) -> Option<(Puzzle, Grade)> {
        let Start { shape, orbits, solution, random, meter } = start;
        let setter = &mut Setter { geometry: solution.geometry(), orbits, random, meter };
        Fitting { request: &self.request, setter }.walk(solution, |clues, solution| {
            appraise(&self.request, (shape, &solution), cells_of(clues), meter)
        })
    }
}

/// The lower is the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Unique(Distance),
    /// With so many marks open.
    Ambiguous(usize),
}

pub(super) struct Fitting<'a, 'b, B: Board> {
    pub(super) request: &'a Request,
    pub(super) setter: &'a mut Setter<'b, B>,
}

impl<B: Board> Fitting<'_, '_, B> {
    /// Starts from the digits of a full grid, and shows `judge` each puzzle that has one solution.
    pub(super) fn walk<T>(
        mut self,
        full: &B,
        mut judge: impl FnMut(&Clues, B) -> ControlFlow<T, Distance>,
    ) -> Option<T> {
        let cells = first_cells(self.request, self.setter.orbits, &mut self.setter.random)?;
        let mut clues: Clues = full.entries(cells).collect();
        let mut next = Some(self.setter.erase(&clues, Set::EMPTY));
        let [mut standing, mut best] = [Standing::Ambiguous(usize::MAX); 2];
        let [mut since_move, mut since_best] = [0; 2];
        while since_best < MOVES_PER_CLUE * clues.len() && !self.setter.meter.has_run_out() {
            if let Some(draft) = next.filter(|draft| self.is_promising(draft, standing)) {
                let reached = match self.setter.solutions(&draft.board) {
                    Solutions::None => None,
                    Solutions::More => Some(Standing::Ambiguous(open_marks(&draft.board))),
                    Solutions::One(solution) => match judge(&draft.clues, solution) {
                        ControlFlow::Break(found) => return Some(found),
                        ControlFlow::Continue(distance) => Some(Standing::Unique(distance)),
                    },
                };
                let is_free = since_move > PATIENCE || matches!(standing, Standing::Ambiguous(_));
                if let Some(reached) = reached.filter(|&reached| is_free || reached <= standing) {
                    (clues, standing, since_move) = (draft.clues, reached, 0);
                }
            }
            if standing < best {
                (best, since_best) = (standing, 0);
            }
            (since_move, since_best) = (since_move + 1, since_best + 1);
            next = self.changed(&clues);
        }
        None
    }

    /// Whether it is worth counting the solutions.
    fn is_promising(&mut self, draft: &Draft<B>, standing: Standing) -> bool {
        let Standing::Ambiguous(marks) = standing else { return true };
        open_marks(&draft.board).saturating_sub(self.setter.random.below(SLACK)) <= marks
    }

    fn changed(&mut self, clues: &Clues) -> Option<Draft<B>> {
        let (cells, random): (CellsOf<B>, _) = (cells_of(clues), &mut self.setter.random);
        let old = clues[random.below(clues.len())];
        let (mut draft, others);
        if self.request.pattern.is_some() || random.below(STAYING_ODDS) == 0 {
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

/// The pattern, or else random orbits with as many cells as are allowed.
fn first_cells<Cells: CellSet>(
    request: &Request,
    orbits: &[Cells],
    random: &mut Random,
) -> Option<Cells> {
    let cells = request.pattern.map(|pattern| pattern.cells().cast()).unwrap_or_else(|| {
        let (most, mut orbits) = (request.clue_span().max, orbits.to_vec());
        random.shuffle(&mut orbits);
        orbits.into_iter().fold(Cells::EMPTY, |cells, orbit| {
            Some(cells | orbit).filter(|more| more.len() <= most).unwrap_or(cells)
        })
    });
    request.clue_span().contains(cells.len()).then_some(cells)
}
