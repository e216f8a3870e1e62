//! Steers a killer's cages and givens into the band.
//!
//! Every cell is in a cage, so no step assumes that there is only one solution. A grid that the
//! grader finishes is thereby proved unique, and no solver is needed.

use std::cmp::Reverse;

use super::cutter::{Cages, Cutter, Style};
use crate::generate::{Found, Meter, Miss, Request, Span, Task, affordable_ceiling};
use crate::grade::{Difficulty, Grader, Ladder, Rating, Technique, workload};
use crate::grid::{
    Candidate, Cell, CellSet, Cells128, Cells256, Constraint, Digit, Geometry, Grid, Position,
    Puzzle, Set, Shape, Sum, Tables, Variant,
};
use crate::solve::Random;

/// The moves on one grid before the next is filled.
const MOVES: usize = 300;
/// The [work](Meter) for each cell of working out the tables of a layout.
const TABLES_PRICE: u64 = 200;
/// Steps above this are slow to look for while much of the grid is open.
const QUICK_CEILING: Rating = *Difficulty::Hard.ratings().end();

/// The givens thin out from level to level, until the cages carry the puzzle alone.
fn clues_of_level(level: u8, size: usize) -> Span<usize> {
    let of_81: [usize; 2] = match level {
        1 => [22, 40],
        2 => [12, 22],
        3 => [4, 12],
        4 => [0, 4],
        _ => [0, 0],
    };
    Span { min: of_81[0] * size * size / 81, max: (of_81[1] * size * size).div_ceil(81) }
}

#[derive(Debug)]
pub(super) struct Caging {
    style: Style,
    orbits: Vec<Cells128>,
    /// The givens that never go.
    kept: Cells128,
    clues: Span<usize>,
    /// What the hardest step is worth, on the request's ladder.
    band: Span<Rating>,
}

impl Caging {
    pub(super) fn new(request: &Request) -> Self {
        let (min, max) = (request.hardest_step().min, affordable_ceiling(request.hardest_step()));
        let needs_givens = max < Technique::CageCombination.base();
        let clues = match request.level() {
            Some(level) if request.clues.is_none() => {
                request.with_room_for_givens(clues_of_level(level, request.size))
            }
            _ if request.clues.is_some() || needs_givens => request.clue_span(),
            _ => request.with_room_for_givens(Span { min: 0, max: 0 }),
        };
        Self {
            style: Style::of(request, min.difficulty().max(max.difficulty().min(Difficulty::Hard))),
            orbits: request.symmetry.orbits(request.size),
            kept: request.kept(),
            clues,
            band: Span { min, max },
        }
    }

    /// `digits` fill `shape`, which has no cages yet, in reading order.
    pub(super) fn run(
        &self,
        request: &Request,
        (shape, digits): (&Shape, &[Digit]),
        random: Random,
        meter: &Meter,
    ) -> Option<Found> {
        let cutter = Cutter { style: &self.style, digits, random, meter };
        Steering { request, search: self, shape, tables: Tables::of(shape), cutter }.walk()
    }
}

#[derive(Clone)]
struct Draft {
    cages: Cages,
    givens: Cells128,
}

struct Steering<'a> {
    request: &'a Request,
    search: &'a Caging,
    /// These two are without cages.
    shape: &'a Shape,
    tables: Tables,
    cutter: Cutter<'a>,
}

impl Steering<'_> {
    /// Changes the draft where the grader got stuck, or anywhere if it is too easy. A move stands
    /// unless it misses by more.
    fn walk(&mut self) -> Option<Found> {
        let mut draft = Draft { cages: self.cutter.first_layout()?, givens: self.first_givens()? };
        let (mut miss, mut open) = (Miss::Stuck(usize::MAX), Cells128::EMPTY);
        let mut next = Some(draft.clone());
        let meter = self.cutter.meter;
        for _ in (0..MOVES).take_while(|_| !meter.has_run_out()) {
            if let Some(next) = next {
                let tables = &self.tables_of(&next.cages);
                let (next_miss, next_open) = self.assess(tables, next.givens, miss);
                if next_miss == Miss::Detail
                    && let Some(found) = self.confirm(tables, next.givens)
                {
                    return Some(found);
                }
                if next_miss <= miss {
                    (draft, miss, open) = (next, next_miss, next_open);
                }
            }
            next = match miss {
                Miss::Stuck(_) => self.eased(&draft, open),
                Miss::Workload { is_too_slow: true, .. } => {
                    self.eased(&draft, Cells128::lowest(self.shape.area()) - draft.givens)
                }
                _ => self.hardened(&draft),
            };
        }
        None
    }

    /// Covers the range of clues evenly. Without a range, givens come only as they are needed.
    fn first_givens(&mut self) -> Option<Cells128> {
        let (request, Caging { clues, orbits, kept, .. }) = (self.request, self.search);
        let Span { min, max } = if request.clues.is_some() || request.level.is_some() {
            *clues
        } else {
            Span { min: 0, max: 0 }
        };
        let aim = min + self.cutter.random.below((max + 1).checked_sub(min)?);
        let mut orbits = orbits.clone();
        self.cutter.random.shuffle(&mut orbits);
        let givens = orbits.into_iter().fold(*kept, |givens, orbit| {
            Some(givens | orbit).filter(|more| more.len() <= aim).unwrap_or(givens)
        });
        clues.contains(givens.len()).then_some(givens)
    }

    fn eased(&mut self, draft: &Draft, open: Cells128) -> Option<Draft> {
        let (cell, Draft { cages, givens }) = (self.cutter.random.pick(open)?, draft);
        let cages = match self.cutter.random.below(4) {
            0 | 1 if self.search.clues.max > 0 => {
                let more = *givens | self.orbit_of(cell);
                return self
                    .with_givens(draft, more)
                    .or_else(|| self.with_fewer_givens(draft, more));
            }
            0..3 => self.cutter.split(cages, cell),
            _ => self.cutter.move_cell(cages, cell),
        };
        Some(Draft { cages: cages?, ..*draft })
    }

    fn hardened(&mut self, draft: &Draft) -> Option<Draft> {
        let cell = Cell::new(self.cutter.random.below(self.cutter.digits.len()));
        let cages = match self.cutter.random.below(3) {
            0 if draft.givens != self.search.kept => {
                return self.with_fewer_givens(draft, draft.givens);
            }
            0 | 1 => self.cutter.move_cell(&draft.cages, cell),
            _ => self.cutter.merge(&draft.cages, cell),
        };
        Some(Draft { cages: cages?, ..*draft })
    }

    fn with_givens(&self, draft: &Draft, givens: Cells128) -> Option<Draft> {
        self.search.clues.contains(givens.len()).then(|| Draft { givens, ..draft.clone() })
    }

    fn with_fewer_givens(&mut self, draft: &Draft, givens: Cells128) -> Option<Draft> {
        let cell = self.cutter.random.pick(draft.givens - self.search.kept)?;
        self.with_givens(draft, givens - self.orbit_of(cell))
    }

    fn orbit_of(&self, cell: Cell) -> Cells128 {
        self.search.orbits.iter().copied().find(|orbit| orbit.contains(cell)).unwrap_or_default()
    }

    /// The cages stand in a shape's order, on which the order of steps depends.
    fn tables_of(&self, cages: &Cages) -> Tables {
        self.cutter.meter.charge(Task::Priced(TABLES_PRICE), self.cutter.digits.len() as u64);
        let value = |cell: Cell| usize::from(self.cutter.digits[cell.index()].value());
        let sum = |cage: &Cells128| {
            Sum::of_peers(Variant::Killer, cage.cast::<Cells256>(), cage.iter().map(value).sum())
        };
        let mut cages: Vec<_> = cages.iter().map(sum).collect();
        cages.sort_unstable_by_key(|cage| cage.cells.first());
        self.tables.clone().with_sums(cages)
    }

    fn entries(&self, cells: Cells128) -> impl Iterator<Item = Candidate> {
        cells.iter().map(|cell| Candidate::new(cell, self.cutter.digits[cell.index()]))
    }

    /// How the puzzle misses, and the cells that stay open.
    fn assess(&self, tables: &Tables, givens: Cells128, so_far: Miss) -> (Miss, Cells128) {
        let (request, band) = (self.request, self.search.band);
        let mut grader = Grader::new(request.ladder(), Position::new(tables, self.entries(givens)));
        let is_far = matches!(so_far, Miss::Stuck(_));
        grader.stop_above(if is_far { band.max.min(QUICK_CEILING) } else { band.max });
        let is_solved = self.cutter.meter.leap(&mut grader);
        let miss = match grader.grade.rating() {
            _ if !is_solved => Miss::Stuck(grader.position.all_candidates().count()),
            rating if rating < band.min => Miss::TooEasy(Reverse(rating)),
            _ => self.workload_miss(tables, givens).unwrap_or(Miss::Detail),
        };
        (miss, grader.position.empty_cells().cast())
    }

    fn workload_miss(&self, tables: &Tables, givens: Cells128) -> Option<Miss> {
        let (wanted, start) =
            (self.request.workload()?, Position::new(tables, self.entries(givens)));
        self.cutter.meter.charge(Task::Workload(start.empty_cells().len()), 1);
        Miss::of_workload(workload(start).unwrap_or(f64::INFINITY), wanted)
    }

    /// Judges the very grid that would be published.
    fn confirm(&self, tables: &Tables, givens: Cells128) -> Option<Found> {
        let request = self.request;
        let mut grader =
            Grader::new(Ladder::Explainer, Position::new(tables, self.entries(givens)));
        grader.stop_above(request.rating.max);
        self.cutter.meter.run(&mut grader).then_some(())?;
        let cages = Vec::from_iter(tables.sums_of(Variant::Killer).iter().map(|cage| {
            let total = Some(cage.total.unsigned_abs());
            Constraint::of_set(cage.rule, cage.cells.cast(), tables.side(), total)
        }));
        let shape = self.shape.with_constraints(&cages).ok()?;
        let solution = Grid::from_fn(shape, |cell| Some(self.cutter.digits[cell.index()]));
        let puzzle = Puzzle::proved(solution.keeping(givens), solution);
        request.check_entry(&puzzle, &grader.grade).ok()?;
        Some(Found { puzzle, grade: grader.grade, minutes: None })
    }
}
