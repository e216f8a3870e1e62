//! Why a step holds, for a player: the pattern to look at and the words for it.

use std::collections::BTreeMap;

use super::{Effect, Statement};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Geometry, HouseId, Set, list};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Account {
    /// The sentence up to its "so".
    pub(crate) reason: String,
    /// The candidates that make the pattern.
    pub(crate) pattern: Vec<Candidate>,
    /// For a chain, each premise with what follows from it.
    pub(crate) links: Vec<(Statement, Statement)>,
}

impl Account {
    pub(super) fn new(reason: String, pattern: impl IntoIterator<Item = Candidate>) -> Self {
        let mut pattern: Vec<Candidate> = pattern.into_iter().collect();
        pattern.sort_unstable();
        pattern.dedup();
        Self { reason, pattern, links: Vec::new() }
    }
}

/// Names things as players do.
#[derive(Clone, Copy)]
pub(crate) struct Words<G>(pub(crate) G);

impl<G: Geometry> Words<G> {
    pub(super) fn cell(self, cell: Cell) -> String {
        cell.name(self.0.size())
    }

    pub(super) fn cells(self, cells: G::Cells) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "and")
    }

    pub(super) fn either(self, cells: G::Cells) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "or")
    }

    pub(super) fn digits(self, digits: DigitSet) -> String {
        list(digits.iter(), "and")
    }

    pub(super) fn house(self, house: HouseId) -> String {
        self.0.house(house).to_string()
    }

    pub(super) fn statement(self, statement: Statement) -> String {
        let Candidate { cell, digit } = statement.candidate();
        let verb = if statement.is_on() { "is" } else { "is not" };
        format!("{} {verb} {digit}", self.cell(cell))
    }

    pub(crate) fn effect(self, effect: &Effect) -> String {
        let removals = match effect {
            Effect::Place(entry) => return self.statement(Statement::on(*entry)),
            Effect::Remove(removals) => removals,
        };
        let mut losses: BTreeMap<Cell, Vec<Digit>> = BTreeMap::new();
        removals.iter().for_each(|gone| losses.entry(gone.cell).or_default().push(gone.digit));
        // Cells that lose the same digits share a clause.
        let mut clauses: Vec<(Vec<Digit>, G::Cells)> = Vec::new();
        for (cell, digits) in losses {
            match clauses.iter_mut().find(|(same, _)| *same == digits) {
                Some((_, cells)) => cells.insert(cell),
                None => clauses.push((digits, G::Cells::single(cell))),
            }
        }
        let clause = |(digits, cells): (Vec<Digit>, G::Cells)| {
            format!("{} cannot be {}", self.cells(cells), list(digits, "or"))
        };
        clauses.into_iter().map(clause).collect::<Vec<_>>().join("; ")
    }
}
