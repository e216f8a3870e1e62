//! What a rule demands of some cells of one puzzle.

use super::{Cells, Set, Square, Variant};

/// A part of a [`Shape`](super::Shape) that differs from puzzle to puzzle, such as a killer's cage,
/// a jigsaw's region or a thermometer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    rule: Variant,
    /// Its place among the kinds of its rule.
    kind: usize,
    cells: Vec<Square>,
    sum: Option<usize>,
}

impl Constraint {
    /// [`Shape::with_constraints`](super::Shape::with_constraints) checks it.
    pub fn new(rule: Variant, cells: &[Square], sum: Option<usize>) -> Self {
        Self { rule, kind: 0, cells: cells.to_vec(), sum }
    }

    /// The same, but of another of its rule's [kinds](Self::kind) than the first, such as
    /// `black-dot`. `None` if the rule has no such kind.
    pub fn of_kind(self, kind: &str) -> Option<Self> {
        Some(self.with_kind_at(self.rule.kinds().iter().position(|&own| own == kind)?))
    }

    pub(crate) fn with_kind_at(&self, kind: usize) -> Self {
        Self { kind, ..self.clone() }
    }

    /// What it is, such as `cage`, `thermo` or `white-dot`.
    pub fn kind(&self) -> &'static str {
        self.rule.kinds().get(self.kind).copied().unwrap_or(self.rule.noun())
    }

    pub(crate) fn kind_place(&self) -> usize {
        self.kind
    }

    /// The same kind and sum on other cells.
    pub(crate) fn on(&self, cells: Vec<Square>) -> Self {
        Self { cells, ..*self }
    }

    /// What the constraints of one rule are sorted by.
    pub(crate) fn rank(&self) -> (usize, &[Square], Option<usize>) {
        (self.kind, &self.cells, self.sum)
    }

    pub(crate) fn of_set(rule: Variant, cells: Cells, side: usize, sum: Option<usize>) -> Self {
        Self { rule, kind: 0, cells: cells.iter().map(|cell| cell.square(side)).collect(), sum }
    }

    /// The rule that says what it means.
    pub fn rule(&self) -> Variant {
        self.rule
    }

    /// In a shape, those of a cage or a region are in reading order.
    pub fn cells(&self) -> &[Square] {
        &self.cells
    }

    /// What its digits add up to, if its rule has sums.
    pub fn sum(&self) -> Option<usize> {
        self.sum
    }

    /// Of one that has been checked.
    pub(crate) fn cell_set(&self, side: usize) -> Cells {
        Cells::of(self.cells.iter().map(|square| square.cell(side)))
    }

    /// How a message names it where its number is not known, such as "the thermo at r1c1".
    pub(crate) fn name(&self) -> String {
        let place = self.cells.first().map(|first| format!(" at {first}")).unwrap_or_default();
        let sum = self.sum.map(|sum| format!(" (sum {sum})")).unwrap_or_default();
        format!("the {}{place}{sum}", self.kind())
    }

    /// How a message names the one with this number, from 1.
    pub(super) fn title(noun: &str, number: usize, sum: Option<usize>) -> String {
        let sum = sum.map(|sum| format!(" (sum {sum})")).unwrap_or_default();
        format!("{noun} {number}{sum}")
    }

    /// For a rule whose constraints do not overlap, and whose cells have no order. Gives them in the
    /// order of their first cells, or names the first that is off the grid, overlaps or fails `check`.
    pub(crate) fn checked_apart(
        mut all: Vec<Self>,
        noun: &str,
        side: usize,
        check: impl Fn(&Self) -> Result<(), String>,
    ) -> Result<Vec<Self>, String> {
        let mut taken = Cells::EMPTY;
        for (number, constraint) in (1..).zip(&mut all) {
            let checked =
                constraint.take_cells(noun, side, &mut taken).and_then(|()| check(constraint));
            let title = || Self::title(noun, number, constraint.sum);
            checked.map_err(|fault| format!("{} {fault}", title()))?;
            constraint.cells.sort_unstable();
        }
        all.sort_by_cached_key(|it| it.cells.first().map_or(0, |first| first.cell(side).index()));
        Ok(all)
    }

    fn take_cells(&self, noun: &str, side: usize, taken: &mut Cells) -> Result<(), String> {
        let earlier = *taken;
        for square in &self.cells {
            let off_grid = || format!("has cell {square}, which is off the grid");
            let cell = square.within(side).ok_or_else(off_grid)?;
            if taken.contains(cell) {
                let fault = if earlier.contains(cell) {
                    format!("and so overlaps an earlier {noun}")
                } else {
                    "twice".into()
                };
                return Err(format!("has cell {} ({square}) {fault}", cell.index()));
            }
            taken.insert(cell);
        }
        Ok(())
    }
}
