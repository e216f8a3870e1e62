//! How a killer's cages, and any givens, are steered into the band.
//!
//! Every cell is in a cage, so no step assumes that there is only one solution. A grid that the
//! grader finishes is thereby proved unique, and no solver is needed.

use super::cages::{Cages, Cutter, Style};
use crate::generate::engine1::{Layout, Start, Steer};
use crate::generate::meter::{Meter, Task};
use crate::generate::request::{Request, Span};
use crate::grade::{Difficulty, Grade, Grader, Ladder, Rating, Technique};
use crate::grid::{
    Cage, CageTable, Candidate, Cell, CellSet, Cells128, Cells256, Digit, Geometry, Grid, Position,
    Puzzle, Set, Shape, Tables,
};
use crate::solve::{Board, Random};

/// The moves on one grid before the next is filled.
const MOVES: usize = 300;
/// Steps above this are slow to look for while much of the grid is open.
const QUICK_CEILING: Rating = *Difficulty::Hard.ratings().end();

#[derive(Debug)]
pub(super) struct KillerSearch {
    request: Request,
    layout: Layout,
    style: Style,
    orbits: Vec<Cells128>,
    clues: Span<usize>,
    /// What the hardest step is worth, on the request's ladder.
    band: Span<Rating>,
}

impl KillerSearch {
    pub(super) fn new(request: Request) -> Self {
        let Span { min, max } = match request.ladder() {
            Ladder::Player => Span { min: request.player_floor(), max: request.player_ceiling() },
            _ => request.rating,
        };
        // Deeper chains than are asked for would take most of the time.
        let max = max.min(min.max(*Difficulty::Extreme.ratings().start()).plus(9));
        let needs_givens = max < Technique::CageCombination.base();
        let has_givens = request.clues.is_some() || needs_givens;
        Self {
            layout: Layout::of(&request),
            style: Style::of(
                &request,
                min.difficulty().max(max.difficulty().min(Difficulty::Hard)),
            ),
            orbits: request.symmetry.orbits(request.size),
            clues: if has_givens { request.clue_span() } else { Span { min: 0, max: 0 } },
            band: Span { min, max },
            request,
        }
    }

    pub(super) fn find(&self, random: Random, meter: &Meter) -> Option<(Puzzle, Grade)> {
        self.layout.fill_and_steer(self, random, meter)
    }
}

impl Steer for KillerSearch {
    fn steer<B: Board>(&self, start: Start<B>) -> Option<(Puzzle, Grade)> {
        let Start { shape, solution, random, meter, .. } = start;
        let digits: Vec<Digit> =
            solution.geometry().cells().iter().map(|cell| solution.digit(cell)).collect();
        let cutter = Cutter { style: &self.style, digits: &digits, random, meter };
        Steering { search: self, shape, tables: Tables::new(shape), cutter }.walk()
    }
}

#[derive(Clone)]
struct Draft {
    cages: Cages,
    givens: Cells128,
}

/// How a draft falls short. The lower is the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Miss {
    /// In something that the search does not steer by, such as a required technique.
    Detail,
    /// By so many tenths.
    TooEasy(u8),
    /// With so many candidates left.
    Stuck(usize),
}

struct Steering<'a> {
    search: &'a KillerSearch,
    /// These two are without cages.
    shape: &'a Shape,
    tables: Tables,
    cutter: Cutter<'a>,
}

impl Steering<'_> {
    /// Changes the draft where the grader got stuck, or anywhere if it is too easy. A move stands
    /// unless it misses by more.
    fn walk(&mut self) -> Option<(Puzzle, Grade)> {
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
                _ => self.hardened(&draft),
            };
        }
        None
    }

    /// Covers the range of clues evenly. Without a range, givens come only as they are needed.
    fn first_givens(&mut self) -> Option<Cells128> {
        let KillerSearch { request, clues, orbits, .. } = self.search;
        let Span { min, max } =
            if request.clues.is_some() { *clues } else { Span { min: 0, max: 0 } };
        let aim = min + self.cutter.random.below((max + 1).checked_sub(min)?);
        let mut orbits = orbits.clone();
        self.cutter.random.shuffle(&mut orbits);
        let givens = orbits.into_iter().fold(Cells128::EMPTY, |givens, orbit| {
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
            0 if !draft.givens.is_empty() => return self.with_fewer_givens(draft, draft.givens),
            0 | 1 => self.cutter.move_cell(&draft.cages, cell),
            _ => self.cutter.merge(&draft.cages, cell),
        };
        Some(Draft { cages: cages?, ..*draft })
    }

    fn with_givens(&self, draft: &Draft, givens: Cells128) -> Option<Draft> {
        self.search.clues.contains(givens.len()).then(|| Draft { givens, ..draft.clone() })
    }

    fn with_fewer_givens(&mut self, draft: &Draft, givens: Cells128) -> Option<Draft> {
        let cell = self.cutter.random.pick(draft.givens)?;
        self.with_givens(draft, givens - self.orbit_of(cell))
    }

    fn orbit_of(&self, cell: Cell) -> Cells128 {
        self.search.orbits.iter().copied().find(|orbit| orbit.contains(cell)).unwrap_or_default()
    }

    /// The cages stand in a shape's order, on which the order of steps depends.
    fn tables_of(&self, cages: &Cages) -> Tables {
        self.cutter.meter.charge(Task::Cages, 1);
        let value = |cell: Cell| usize::from(self.cutter.digits[cell.index()].value());
        let table = |cage: &Cells128| CageTable {
            sum: cage.iter().map(value).sum(),
            cells: cage.cast::<Cells256>(),
        };
        let mut cages: Vec<_> = cages.iter().map(table).collect();
        cages.sort_unstable_by_key(|cage| cage.cells.first());
        self.tables.clone().with_cages(cages)
    }

    fn entries(&self, cells: Cells128) -> impl Iterator<Item = Candidate> {
        cells.iter().map(|cell| Candidate::new(cell, self.cutter.digits[cell.index()]))
    }

    /// How the puzzle misses, and the cells that stay open.
    fn assess(&self, tables: &Tables, givens: Cells128, so_far: Miss) -> (Miss, Cells128) {
        let KillerSearch { request, band, .. } = self.search;
        let mut grader = Grader::new(request.ladder(), Position::new(tables, self.entries(givens)));
        let is_far = matches!(so_far, Miss::Stuck(_));
        grader.stop_above(if is_far { band.max.min(QUICK_CEILING) } else { band.max });
        let is_solved = self.cutter.meter.leap(&mut grader);
        let miss = match band.min.tenths().saturating_sub(grader.grade.rating().tenths()) {
            _ if !is_solved => Miss::Stuck(grader.position.all_candidates().count()),
            0 => Miss::Detail,
            gap => Miss::TooEasy(gap),
        };
        (miss, grader.position.empty_cells().cast())
    }

    /// Judges the very grid that would be published.
    fn confirm(&self, tables: &Tables, givens: Cells128) -> Option<(Puzzle, Grade)> {
        let request = &self.search.request;
        let mut grader =
            Grader::new(Ladder::Explainer, Position::new(tables, self.entries(givens)));
        grader.stop_above(request.rating.max);
        self.cutter.meter.run(&mut grader).then_some(())?;
        let cage = |cage: &CageTable<Cells256>| {
            Cage::new(cage.sum, &Vec::from_iter(cage.cells.iter().map(Cell::index)))
        };
        let shape = self.shape.with_cages(&Vec::from_iter(tables.cages().iter().map(cage))).ok()?;
        let solution = Grid::from_fn(shape, |cell| Some(self.cutter.digits[cell.index()]));
        let puzzle = Puzzle::proved(solution.keeping(givens), solution);
        request.check_entry(&puzzle, &grader.grade).ok()?;
        Some((puzzle, grader.grade))
    }
}
