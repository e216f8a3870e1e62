//! The constraints and the solution that an attempt starts from.

use super::canvas::{Canvas, Group, Scatter};
use crate::generate::filler::complete;
use crate::generate::{Meter, Request, Task};
use crate::grid::{
    Board, Cell, Constraint, Digit, Figure, Geometry, Set, Square, Symmetry, Tables, Variant,
};
use crate::solve::{General, Settled, Solver};

/// The [work](Meter) of working out the tables of some constraints, and of one try to draw one.
const TABLES_PRICE: u64 = 6_000;
const DRAWING_PRICE: u64 = 700;
/// The tries for each cell that is to be covered.
const TRIES_PER_CELL: usize = 3;

/// The rules of an attempt, with all that they need to lay constraints.
pub(super) struct Studio<'a> {
    pub(super) request: &'a Request,
    /// Those whose constraints can be chosen.
    pub(super) rules: Vec<(Variant, Scatter)>,
    /// Without those constraints.
    pub(super) tables: Tables,
    pub(super) canvas: Canvas,
    /// The solution, in reading order.
    pub(super) digits: Vec<Digit>,
    pub(super) meter: &'a Meter,
}

impl Studio<'_> {
    pub(super) fn tables_of(&self, groups: &[Group]) -> Tables {
        self.meter.charge(Task::Priced(TABLES_PRICE), 1);
        let mut board = Board::empty(self.canvas.size, self.canvas.size);
        for group in groups {
            group[0].rule().rule().lower(&mut board, group);
        }
        self.tables.clone().with(&board)
    }

    /// Gives the groups to start from, and the constraints of rules that show all theirs. It may
    /// put another solution in the place of the first.
    pub(super) fn start(&mut self) -> (Vec<Group>, Vec<Constraint>) {
        let (size, all) = (self.canvas.size, std::mem::take(&mut self.rules));
        let (complete, chosen): (Vec<_>, _) = all.into_iter().partition(|(_, it)| it.shows_all);
        self.rules = chosen;
        let mut groups = Vec::new();
        self.cover(true, &mut groups);
        self.fill(&mut groups);
        self.cover(false, &mut groups);

        let (mut shown, mut board) = (Vec::new(), Board::empty(size, size));
        for (rule, _) in complete {
            let own = Vec::from_iter(
                Figure::edges(size).filter_map(|edge| fitted(rule, &edge, &self.digits, size)),
            );
            rule.rule().lower(&mut board, &own);
            shown.extend(own);
        }
        self.tables = self.tables.clone().with(&board).without_uniqueness();
        (groups, shown)
    }

    /// Draws the rules that are sketched, or else fits the others to the solution. Several rules
    /// share the room.
    fn cover(&mut self, is_sketch: bool, groups: &mut Vec<Group>) {
        let (area, mut taken) = (self.digits.len(), self.canvas.taken(groups.iter().flatten()));
        let rules = self.rules.iter().filter(|(_, it)| it.is_sketched == is_sketch).cloned();
        for rule in rules.collect::<Vec<_>>() {
            let share = 2 * self.canvas.within(&rule.1.percent) / (1 + self.rules.len());
            let mut left = (share * area).div_ceil(100);
            for _ in 0..TRIES_PER_CELL * left {
                if left == 0 {
                    break;
                }
                let through = (Cell::new(self.canvas.random.below(area)), self.request.symmetry);
                let group = match is_sketch {
                    true => self.sketch(&rule, through, taken, groups),
                    false => self.fit(&rule, through, taken),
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
    pub(super) fn fit(
        &mut self,
        rule: &(Variant, Scatter),
        through: (Cell, Symmetry),
        taken: crate::grid::Cells,
    ) -> Option<Group> {
        self.meter.charge(Task::Priced(DRAWING_PRICE), 1);
        let (digits, size) = (&self.digits, self.canvas.size);
        self.canvas.group(rule, through, taken, &|rule, cells| fitted(rule, cells, digits, size))
    }

    /// A further group with which some grid may still be possible.
    fn sketch(
        &mut self,
        rule: &(Variant, Scatter),
        through: (Cell, Symmetry),
        taken: crate::grid::Cells,
        groups: &mut Vec<Group>,
    ) -> Option<Group> {
        self.meter.charge(Task::Priced(DRAWING_PRICE), 1);
        let group = self
            .canvas
            .group(rule, through, taken, &|rule, cells| Some(Constraint::new(rule, cells, None)))?;
        // The first kind is twice as common as a second.
        let mut kind = || self.canvas.random.below(3) / 2 % rule.0.kinds().len();
        groups.push(group.iter().map(|it| it.with_kind_at(kind())).collect());
        self.meter.charge(Task::Settle, 2);
        let is_possible =
            General::new(&self.tables_of(groups), [].into_iter()).settle() != Settled::Broken;
        groups.pop().filter(|_| is_possible)
    }

    /// Fills a grid that keeps the groups. While there is none in sight, it gives up the last ones.
    fn fill(&mut self, groups: &mut Vec<Group>) {
        let is_tight = (&self.tables).rules().go_beyond_houses();
        let allowed = self.digits.len() * if is_tight { 8 } else { 1 };
        while !groups.is_empty() {
            let (tables, mut left) = (&self.tables_of(groups), allowed);
            let full =
                complete(General::new(tables, [].into_iter()), &mut self.canvas.random, &mut left);
            self.meter.charge(Task::Fill, 1 + (allowed - left) as u64);
            if let Some(full) = full {
                self.digits = tables.cells().iter().map(|cell| full.digit(cell)).collect();
                return;
            }
            for _ in 0..groups.len().div_ceil(6) {
                groups.swap_remove(self.canvas.random.below(groups.len()));
            }
        }
    }
}

fn fitted(rule: Variant, cells: &[Square], solution: &[Digit], size: usize) -> Option<Constraint> {
    let digits = Vec::from_iter(cells.iter().map(|square| solution[square.cell(size).index()]));
    rule.rule().fitted(cells, &digits, size)
}
