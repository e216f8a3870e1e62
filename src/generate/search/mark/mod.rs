//! Mark: the search for rules that are marked on cells, such as by lines or dots.
//!
//! An attempt draws constraints with a solution that keeps them. It adds givens and further
//! constraints where the grader gets stuck, until the puzzle is no harder than asked. Then it takes
//! out whatever can be spared, givens first, so that the rule carries the puzzle. No step assumes
//! that there is only one solution, so a finished solve proves it and no solver is asked.

mod canvas;
mod start;

pub(crate) use self::canvas::Scatter;
use self::canvas::{Canvas, Group};
use self::start::Studio;
use super::lay::Laying;
use crate::generate::{Found, Meter, Request, Span, Task, affordable_ceiling};
use crate::grade::{Difficulty, Grader, Ladder, Rating, Technique, level_of_workload, workload};
use crate::grid::{
    Candidate, Cell, CellSet, Cells128, Constraint, Digit, Figure, Grid, MAX_SIZE, Position,
    Puzzle, Set, Shape, Tables,
};
use crate::solve::Random;

/// Steps above this are slow to look for while much of the grid is open.
const QUICK_CEILING: Rating = *Difficulty::Hard.ratings().end();
/// The tries to fit a further constraint where the grader is stuck.
const TRIES_TO_FIT: usize = 40;

#[derive(Debug)]
pub(crate) struct Marking;

impl Laying for Marking {
    fn usual_clues(&self, band: Difficulty, size: usize) -> Span<usize> {
        let [min, max] = match band {
            Difficulty::Beginner => [16, 36],
            Difficulty::Easy => [8, 30],
            Difficulty::Medium => [0, 24],
            _ => [0, 20],
        };
        let area = size.min(MAX_SIZE).pow(2);
        Span { min: min * area / 81, max: (max * area).div_ceil(81) }
    }

    fn needed_clues(&self, band: Difficulty, request: &Request) -> Span<usize> {
        let usual = self.usual_clues(band, request.size);
        if band < Difficulty::Hard { usual } else { Span { max: most_givens(request), ..usual } }
    }

    fn run(
        &self,
        request: &Request,
        (shape, digits): (&Shape, &[Digit]),
        random: Random,
        meter: &Meter,
    ) -> Option<Found> {
        let rules = request.variant.variants().filter_map(|rule| {
            let mut scatter = rule.rule().scatter()?;
            if let Some(sizes) = request.cage_size.filter(|_| scatter.figure == Figure::Patch) {
                scatter.lengths = sizes.into();
            }
            Some((rule, scatter))
        });
        let (canvas, tables) = (Canvas { size: request.size, random }, Tables::of(shape));
        let mut studio = Studio {
            request,
            rules: rules.collect(),
            tables,
            canvas,
            digits: digits.into(),
            meter,
        };
        let (groups, shown) = studio.start();
        let band =
            Span { max: affordable_ceiling(request.hardest_step()), ..request.hardest_step() };
        let (tables, givens) = (studio.tables_of(&groups), Cells128::EMPTY);
        let mut draft = Draft {
            orbits: request.symmetry.orbits(request.size),
            clues: clues(request),
            band,
            groups,
            tables,
            givens,
            studio,
        };
        draft.first_givens()?;
        let fit = draft.ease()?;
        draft.thin(fit)?;
        draft.confirm(shape, shown)
    }
}

/// From level 4 up, and in the bands that match.
fn most_givens(request: &Request) -> usize {
    let of_rules = request.variant.variants().filter_map(|rule| rule.rule().scatter());
    let of_81 = of_rules.map(|scatter| scatter.most_givens).min().unwrap_or_default();
    (of_81 * request.size.min(MAX_SIZE).pow(2)).div_ceil(81)
}

fn clues(request: &Request) -> Span<usize> {
    let is_easy = request.hardest_step().max < Technique::Pointing.base();
    match request.clues {
        None if !is_easy => Span { min: 0, max: most_givens(request) },
        _ => request.clue_span(),
    }
}

/// What a solve within the band's ceiling tells.
#[derive(Clone, Copy)]
struct Fit {
    hardest: Rating,
    /// 0 unless the request limits it.
    workload: f64,
}

struct Draft<'a> {
    studio: Studio<'a>,
    orbits: Vec<Cells128>,
    clues: Span<usize>,
    /// What the hardest step is worth, on the request's ladder.
    band: Span<Rating>,
    groups: Vec<Group>,
    /// With those groups.
    tables: Tables,
    givens: Cells128,
}

impl Draft<'_> {
    fn random(&mut self) -> &mut Random {
        &mut self.studio.canvas.random
    }

    fn first_givens(&mut self) -> Option<()> {
        self.studio.canvas.random.shuffle(&mut self.orbits);
        if let Some(pattern) = self.studio.request.pattern {
            (self.givens, self.orbits) = (pattern.cells().cast(), Vec::new());
            self.clues = Span { min: self.givens.len(), max: self.givens.len() };
        }
        for &orbit in &self.orbits {
            if self.givens.len() < self.clues.min && (self.givens | orbit).len() <= self.clues.max {
                self.givens |= orbit;
            }
        }
        (self.givens.len() >= self.clues.min).then_some(())
    }

    fn position<'a>(&self, tables: &'a Tables, givens: Cells128) -> Position<&'a Tables> {
        Position::new(
            tables,
            givens.iter().map(|cell| Candidate::new(cell, self.studio.digits[cell.index()])),
        )
    }

    /// The error has the cells that stay open.
    fn solve(&self, tables: &Tables, givens: Cells128, ceiling: Rating) -> Result<Fit, Cells128> {
        let (Studio { request, meter, .. }, start) = (&self.studio, self.position(tables, givens));
        let mut grader = Grader::new(request.ladder(), start.clone());
        grader.stop_above(ceiling);
        if !meter.leap(&mut grader) {
            return Err(grader.position.empty_cells().cast());
        }
        let workload = request.workload().map_or(0.0, |_| {
            meter.charge(Task::Workload(start.empty_cells().len()), 1);
            workload(start).unwrap_or(f64::INFINITY)
        });
        Ok(Fit { hardest: grader.grade.rating(), workload })
    }

    fn is_quick_enough(&self, fit: &Fit) -> bool {
        self.studio.request.workload().is_none_or(|wanted| fit.workload <= wanted.max)
    }

    fn is_hard_enough(&self, fit: &Fit) -> bool {
        let wanted = self.studio.request.workload();
        fit.hardest >= self.band.min && wanted.is_none_or(|wanted| fit.workload >= wanted.min)
    }

    /// Adds help until the puzzle is no harder than asked.
    fn ease(&mut self) -> Option<Fit> {
        let all = Cells128::lowest(self.studio.digits.len());
        let spares_givens =
            self.band.max >= Technique::Pointing.base() && self.random().below(2) == 0;
        while !self.studio.meter.has_run_out() {
            let (open, helps) =
                match self.solve(&self.tables, self.givens, self.band.max.min(QUICK_CEILING)) {
                    Ok(fit) if self.is_quick_enough(&fit) => return Some(fit),
                    Ok(_) => (all - self.givens, 1),
                    Err(open) => (open, 1 + open.len() / 40),
                };
            for _ in 0..helps {
                let wants_given = !spares_givens && self.givens.len() < self.clues.max;
                if !((!wants_given && self.add_group(open))
                    || self.add_given(open)
                    || self.add_group(open))
                {
                    return None;
                }
            }
        }
        None
    }

    /// It may go beyond the range of clues, since others can often be spared later.
    fn add_given(&mut self, open: Cells128) -> bool {
        let cell = self.random_of(open - self.givens);
        let orbit = self.orbits.iter().find(|orbit| cell.is_some_and(|cell| orbit.contains(cell)));
        orbit.map(|&orbit| self.givens |= orbit).is_some()
    }

    fn random_of(&mut self, cells: Cells128) -> Option<Cell> {
        self.random().pick(cells)
    }

    fn add_group(&mut self, open: Cells128) -> bool {
        let (taken, rules) =
            (self.studio.canvas.taken(self.groups.iter().flatten()), self.studio.rules.clone());
        for _ in (0..TRIES_TO_FIT).take_while(|_| !rules.is_empty()) {
            let Some(cell) = self.random_of(open) else { break };
            let (rule, symmetry) =
                (&rules[self.random().below(rules.len())], self.studio.request.symmetry);
            if let Some(group) = self.studio.fit(rule, (cell, symmetry), taken) {
                self.groups.push(group);
                self.tables = self.studio.tables_of(&self.groups);
                return true;
            }
        }
        false
    }

    /// Takes out what can be spared. `None` unless the puzzle is then as hard as asked.
    fn thin(&mut self, mut fit: Fit) -> Option<()> {
        for orbit in self.orbits.clone() {
            let fewer = self.givens - orbit;
            if fewer != self.givens
                && fewer.len() >= self.clues.min
                && let Some(harder) = self
                    .solve(&self.tables, fewer, self.band.max)
                    .ok()
                    .filter(|it| self.is_quick_enough(it))
            {
                (self.givens, fit) = (fewer, harder);
            }
        }
        (self.givens.len() <= self.clues.max).then_some(())?;
        self.studio.canvas.random.shuffle(&mut self.groups);
        for number in (0..self.groups.len()).rev() {
            if self.must_count(number) || !self.is_hard_enough(&fit) {
                fit = self.without_idle(number, fit)?;
            }
        }
        self.is_hard_enough(&fit).then_some(())
    }

    /// Whether each constraint of the group must be needed. A dot too many catches nobody's eye.
    fn must_count(&self, group: usize) -> bool {
        self.groups[group][0]
            .rule()
            .figure()
            .is_some_and(|it| it == Figure::Line || it.is_outside())
    }

    /// Takes the group out if it can be spared, or else each of its constraints that is idle.
    fn without_idle(&mut self, number: usize, mut fit: Fit) -> Option<Fit> {
        let (must_count, rule) = (self.must_count(number), self.groups[number][0].rule());
        let alone = (0..self.groups[number].len()).rev().filter(|_| must_count).map(Some);
        for place in alone.chain((!must_count).then_some(None)) {
            let mut fewer = self.groups.clone();
            match place.filter(|_| fewer[number].len() > 1) {
                Some(place) => drop(fewer[number].remove(place)),
                None => drop(fewer.remove(number)),
            }
            let tables = self.studio.tables_of(&fewer);
            let Ok(harder) = self.solve(&tables, self.givens, self.band.max) else { continue };
            if self.is_quick_enough(&harder) {
                // Every rule that is asked for has a part.
                fewer.iter().any(|group| group[0].rule() == rule).then_some(())?;
                (self.groups, self.tables, fit) = (fewer, tables, harder);
            } else if must_count
                && Some(level_of_workload(harder.workload)) == self.studio.request.level()
            {
                // It is idle, and yet the puzzle would be too near the next level without it.
                return None;
            }
        }
        Some(fit)
    }

    /// Judges the very grid that would be published. `plain` lacks all the constraints.
    fn confirm(self, plain: &Shape, mut constraints: Vec<Constraint>) -> Option<Found> {
        let Studio { request, meter, digits, .. } = &self.studio;
        let solution = |shape| Grid::from_fn(shape, |cell| Some(digits[cell.index()]));
        meter.charge(Task::Settle, 10);
        solution(plain.clone()).keeping(self.givens).solve().err()?;
        constraints.extend(self.groups.iter().flatten().cloned());
        let shape = plain.with_constraints(&constraints).ok()?.with(request.variant).ok()?;
        let tables = &Tables::of(&shape);
        let mut grader = Grader::new(Ladder::Explainer, self.position(tables, self.givens));
        grader.stop_above(request.rating.max);
        meter.run(&mut grader).then_some(())?;
        let puzzle = Puzzle::proved(solution(shape.clone()).keeping(self.givens), solution(shape));
        request.check_entry(&puzzle, &grader.grade).ok()?;
        Some(Found { puzzle, grade: grader.grade, minutes: None })
    }
}
