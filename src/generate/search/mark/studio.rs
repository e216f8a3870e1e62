//! Makes drafts: a solution, and constraints that it keeps.

use std::rc::Rc;

use super::canvas::{Canvas, Group, Scatter};
use crate::generate::filler::complete;
use crate::generate::{Meter, Request, Task};
use crate::grid::{
    Board, Candidate, Cell, Cells, Cells128, Constraint, Digit, Figure, Geometry, Set, Shape,
    Square, Tables, Variant,
};
use crate::solve::{General, Random, Settled, Solver};

/// The [work](Meter) of working out the tables of some constraints, and of one try to draw one.
const TABLES_PRICE: u64 = 6_000;
const DRAWING_PRICE: u64 = 700;
/// The tries for each cell that is to be covered.
const TRIES_PER_CELL: usize = 3;
/// The tries to fit one further group.
const TRIES_TO_FIT: usize = 40;
/// Each of those tries is so many for a line that [must be fitted](Request::must_fit_lines).
const TRIES_FOR_A_LINE: usize = 12;

#[derive(Clone)]
pub(super) struct Draft {
    /// The solution, in reading order.
    pub(super) digits: Rc<[Digit]>,
    /// The constraints that were chosen.
    pub(super) groups: Vec<Group>,
    /// Those of the rules that show all theirs.
    pub(super) shown: Rc<[Constraint]>,
    /// With both.
    pub(super) tables: Rc<Tables>,
    pub(super) givens: Cells128,
}

impl Draft {
    pub(super) fn entries(&self, cells: Cells128) -> impl Iterator<Item = Candidate> {
        cells.iter().map(|cell| Candidate::new(cell, self.digits[cell.index()]))
    }

    pub(super) fn with_givens(&self, givens: Cells128) -> Self {
        Self { givens, ..self.clone() }
    }
}

/// The rules of an attempt, with all that they need to lay constraints.
pub(super) struct Studio<'a> {
    pub(super) request: &'a Request,
    pub(super) meter: &'a Meter,
    /// Those whose constraints can be chosen.
    rules: Vec<(Variant, Scatter)>,
    showing_all: Vec<Variant>,
    /// Without the constraints of either.
    plain: Tables,
    canvas: Canvas,
    /// The digits that the solution must have.
    wished: Vec<Candidate>,
    must_fit_lines: bool,
}

impl<'a> Studio<'a> {
    pub(super) fn new(
        request: &'a Request,
        plain: &Shape,
        random: Random,
        meter: &'a Meter,
    ) -> Self {
        let (mut rules, mut showing_all) = (Vec::new(), Vec::new());
        for rule in request.variant.variants() {
            match (rule.rule().scatter(), request.cage_size) {
                (Some(scatter), _) if scatter.shows_all => showing_all.push(rule),
                (Some(scatter), Some(sizes)) if scatter.figure == Figure::Patch => {
                    rules.push((rule, Scatter { lengths: sizes.into(), ..scatter }));
                }
                (scatter, _) => rules.extend(scatter.map(|it| (rule, it))),
            }
        }
        let must_fit_lines = request.must_fit_lines();
        rules.iter_mut().for_each(|(_, scatter)| scatter.is_sketched &= !must_fit_lines);
        let (plain, canvas) =
            (Tables::of(plain).without_uniqueness(), Canvas { size: request.size, random });
        Self {
            request,
            meter,
            rules,
            showing_all,
            plain,
            canvas,
            wished: request.wished(),
            must_fit_lines,
        }
    }

    pub(super) fn random(&mut self) -> &mut Random {
        &mut self.canvas.random
    }

    fn tables_of(&self, groups: &[Group], shown: &[Constraint]) -> Tables {
        self.meter.charge(Task::Priced(TABLES_PRICE), 1);
        let mut board = Board::empty(self.canvas.size, self.canvas.size);
        for group in groups
            .iter()
            .map(Vec::as_slice)
            .chain(shown.chunk_by(|one, other| one.rule() == other.rule()))
        {
            group[0].rule().rule().lower(&mut board, group);
        }
        self.plain.clone().with(&board)
    }

    /// Without givens. It keeps the full grid only if no rule needs one to suit it.
    pub(super) fn first_draft(&mut self, full_grid: &[Digit]) -> Draft {
        let mut groups = Vec::new();
        self.cover(None, &mut groups);
        let digits = self.fill(&mut groups).unwrap_or_else(|| full_grid.into());
        self.cover(Some(&digits), &mut groups);
        self.draft(digits, groups, Cells128::EMPTY)
    }

    fn draft(&self, digits: Rc<[Digit]>, groups: Vec<Group>, givens: Cells128) -> Draft {
        let (size, solution) = (self.canvas.size, &*digits);
        let on_edges = |&rule: &Variant| {
            Figure::edges(size).filter_map(move |edge| fitted(rule, &edge, solution, size))
        };
        let shown = Rc::from_iter(self.showing_all.iter().flat_map(on_edges));
        self.meter.charge(Task::Priced(TABLES_PRICE), 5 * self.showing_all.len() as u64);
        Draft { tables: self.tables_of(&groups, &shown).into(), digits, groups, shown, givens }
    }

    fn with_groups(&self, draft: &Draft, groups: Vec<Group>) -> Draft {
        let (digits, shown) = (draft.digits.clone(), draft.shown.clone());
        Draft {
            tables: self.tables_of(&groups, &shown).into(),
            digits,
            groups,
            shown,
            givens: draft.givens,
        }
    }

    /// Without a group, or without one member of it.
    pub(super) fn without(&self, draft: &Draft, group: usize, member: Option<usize>) -> Draft {
        let mut groups = draft.groups.clone();
        match member.filter(|_| groups[group].len() > 1) {
            Some(member) => drop(groups[group].remove(member)),
            None => drop(groups.remove(group)),
        }
        self.with_groups(draft, groups)
    }

    /// With a further group through one of the cells.
    pub(super) fn with_group(&mut self, draft: &Draft, cells: Cells128) -> Option<Draft> {
        let (taken, rules) = (self.canvas.taken(draft.groups.iter().flatten()), self.rules.clone());
        let mut tries = (0..TRIES_TO_FIT).take_while(|_| !rules.is_empty());
        let group = tries.find_map(|_| {
            let (rule, cell) =
                (&rules[self.random().below(rules.len())], self.random().pick(cells)?);
            self.fit(rule, cell, taken, &draft.digits)
        })?;
        Some(self.with_groups(draft, [&draft.groups[..], &[group]].concat()))
    }

    /// With a few digits of the solution in other cells, and the constraints to match.
    pub(super) fn with_other_solution(&mut self, draft: &Draft) -> Option<Draft> {
        let (size, area) = (self.canvas.size, draft.digits.len());
        let loose = [(); 3].map(|()| Digit::at(self.random().below(size)));
        let stays = |cell: &Cell| {
            !loose.contains(&draft.digits[cell.index()]) || self.canvas.random.below(8) == 0
        };
        let kept = Cells128::of((0..area).map(Cell::new).filter(stays))
            | Cells128::of(self.wished.iter().map(|wish| wish.cell));
        self.meter.charge(Task::Fill, 10);
        let full = complete(
            General::new(&self.plain, draft.entries(kept)),
            &mut self.canvas.random,
            &mut { area },
        )?;
        let digits = Some(digits_of(&full)).filter(|digits| *digits != draft.digits)?;
        let refitted = |group: &Group| {
            group.iter().map(|it| fitted(it.rule(), it.cells(), &digits, size)).collect()
        };
        let groups = draft.groups.iter().map(refitted).collect::<Option<_>>()?;
        Some(self.draft(digits, groups, draft.givens))
    }

    /// Draws the rules that are sketched, or else fits the others to the solution. Several rules
    /// share the room.
    fn cover(&mut self, solution: Option<&[Digit]>, groups: &mut Vec<Group>) {
        let (area, mut taken) =
            (self.canvas.size.pow(2), self.canvas.taken(groups.iter().flatten()));
        let rules =
            self.rules.iter().filter(|(_, it)| it.is_sketched == solution.is_none()).cloned();
        for rule in rules.collect::<Vec<_>>() {
            let share = 2 * self.canvas.within(&rule.1.percent) / (1 + self.rules.len());
            let mut left = (share * area).div_ceil(100);
            for _ in 0..TRIES_PER_CELL * left {
                if left == 0 {
                    break;
                }
                let through = Cell::new(self.random().below(area));
                let group = match solution {
                    None => self.sketch(&rule, through, taken, groups),
                    Some(digits) => self.fit(&rule, through, taken, digits),
                };
                if let Some(group) = group {
                    left = left.saturating_sub(group.iter().map(|it| it.cells().len()).sum());
                    taken |= self.canvas.taken(&group);
                    groups.push(group);
                }
            }
        }
    }

    /// A further group that the solution keeps.
    fn fit(
        &mut self,
        rule: &(Variant, Scatter),
        through: Cell,
        taken: Cells,
        solution: &[Digit],
    ) -> Option<Group> {
        let (size, through) = (self.canvas.size, (through, self.request.symmetry));
        let is_rare = rule.1.figure == Figure::Line && self.must_fit_lines;
        (0..if is_rare { TRIES_FOR_A_LINE } else { 1 }).find_map(|_| {
            self.meter.charge(Task::Priced(DRAWING_PRICE), 1);
            self.canvas
                .group(rule, through, taken, &|rule, cells| fitted(rule, cells, solution, size))
        })
    }

    /// A further group with which some grid may still be possible.
    fn sketch(
        &mut self,
        rule: &(Variant, Scatter),
        through: Cell,
        taken: Cells,
        groups: &mut Vec<Group>,
    ) -> Option<Group> {
        self.meter.charge(Task::Priced(DRAWING_PRICE), 1);
        let through = (through, self.request.symmetry);
        let group = self
            .canvas
            .group(rule, through, taken, &|rule, cells| Some(Constraint::new(rule, cells, None)))?;
        // The first kind is twice as common as a second.
        let mut kind = || self.canvas.random.below(3) / 2 % rule.0.kinds().len();
        groups.push(group.iter().map(|it| it.with_kind_at(kind())).collect());
        self.meter.charge(Task::Settle, 2);
        let is_possible = self.opened(&self.tables_of(groups, &[])).settle() != Settled::Broken;
        groups.pop().filter(|_| is_possible)
    }

    fn opened<'t>(&self, tables: &'t Tables) -> General<&'t Tables> {
        General::new(tables, self.wished.iter().copied())
    }

    /// A grid that keeps the groups. While there is none in sight, it gives some of them up.
    fn fill(&mut self, groups: &mut Vec<Group>) -> Option<Rc<[Digit]>> {
        let is_tight = (&self.plain).rules().go_beyond_houses();
        let allowed = self.canvas.size.pow(2) * if is_tight { 8 } else { 1 };
        while !groups.is_empty() {
            let (tables, mut left) = (&self.tables_of(groups, &[]), allowed);
            let full = complete(self.opened(tables), self.random(), &mut left);
            self.meter.charge(Task::Fill, 1 + (allowed - left) as u64);
            if let Some(full) = full {
                return Some(digits_of(&full));
            }
            for _ in 0..groups.len().div_ceil(6) {
                groups.swap_remove(self.canvas.random.below(groups.len()));
            }
        }
        None
    }
}

fn digits_of(full: &General<&Tables>) -> Rc<[Digit]> {
    full.geometry().cells().iter().map(|cell| full.digit(cell)).collect()
}

fn fitted(rule: Variant, cells: &[Square], solution: &[Digit], size: usize) -> Option<Constraint> {
    let digits = Vec::from_iter(cells.iter().map(|square| solution[square.cell(size).index()]));
    rule.rule().fitted(cells, &digits, size)
}
