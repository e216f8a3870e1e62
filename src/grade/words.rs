//! Cells, digits and houses, named as players name them.

use std::collections::BTreeMap;

use super::{Effect, Statement};
use crate::grid::{
    CageTable, Candidate, Cell, Digit, DigitSet, Geometry, HouseId, Set, SlotSet, Symbols, list,
};

#[derive(Clone, Copy)]
pub(crate) struct Words<G> {
    pub(crate) geometry: G,
    symbols: Symbols,
}

impl<G: Geometry> Words<G> {
    pub(crate) fn new(geometry: G, symbols: Symbols) -> Self {
        Self { geometry, symbols }
    }

    pub(super) fn cell(self, cell: Cell) -> String {
        cell.name(self.geometry.size())
    }

    /// "r1c1 and r1c2".
    pub(super) fn cells(self, cells: G::Cells) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "and")
    }

    /// "r1c1 or r1c2".
    pub(super) fn any_cell(self, cells: G::Cells) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "or")
    }

    pub(super) fn digit(self, digit: Digit) -> char {
        self.symbols.symbol(digit.value()).unwrap_or(digit.symbol())
    }

    /// "1 and 2".
    pub(super) fn digits(self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), "and")
    }

    /// "1 or 2".
    pub(super) fn any_digit(self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), "or")
    }

    pub(super) fn house(self, house: HouseId) -> String {
        self.geometry.house(house).to_string()
    }

    /// "the 15 cage at r1c1", which is where its sum is printed.
    pub(super) fn cage(self, cage: &CageTable<G::Cells>) -> String {
        format!("the {} cage at {}", cage.sum, self.cell(cage.cells.first().unwrap_or_default()))
    }

    /// The end of every argument that puts a digit in one of some cells.
    pub(super) fn one_of(self, cells: G::Cells, digit: Digit) -> String {
        let all = if cells.is_pair() { "both" } else { "them all" };
        format!(
            "Hence one of {} is {}, and a cell that sees {all} is not",
            self.cells(cells),
            self.digit(digit)
        )
    }

    /// `(3)r1c2` or, for a digit in one of several cells, `(3)r1c23`.
    pub(super) fn eureka(self, digit: Digit, cells: G::Cells) -> String {
        let size = self.geometry.size();
        let [rows, cols] = [Cell::row, Cell::col]
            .map(|line| SlotSet::of(cells.iter().map(|cell| line(cell, size))));
        let place = if size <= 9 && (rows.is_single() || cols.is_single()) {
            let [rows, cols] = [rows, cols]
                .map(|lines| String::from_iter(lines.iter().map(|line| (line + 1).to_string())));
            format!("r{rows}c{cols}")
        } else {
            cells.iter().map(|cell| self.cell(cell)).collect::<Vec<_>>().join(",")
        };
        format!("({}){place}", self.digit(digit))
    }

    pub(super) fn statement(self, statement: Statement) -> String {
        let Candidate { cell, digit } = statement.candidate();
        let verb = if statement.is_on() { "is" } else { "is not" };
        format!("{} {verb} {}", self.cell(cell), self.digit(digit))
    }

    pub(crate) fn effect(self, effect: &Effect) -> String {
        let removals = match effect {
            Effect::Place(entry) => return self.statement(Statement::on(*entry)),
            Effect::Remove(removals) => removals,
        };
        let mut losses: BTreeMap<Cell, DigitSet> = BTreeMap::new();
        removals.iter().for_each(|gone| losses.entry(gone.cell).or_default().insert(gone.digit));
        // Cells that lose the same digits share a clause.
        let mut clauses: Vec<(DigitSet, G::Cells)> = Vec::new();
        for (cell, digits) in losses {
            match clauses.iter_mut().find(|(same, _)| *same == digits) {
                Some((_, cells)) => cells.insert(cell),
                None => clauses.push((digits, G::Cells::single(cell))),
            }
        }
        let clause =
            |(digits, cells)| format!("{} cannot be {}", self.cells(cells), self.any_digit(digits));
        clauses.into_iter().map(clause).collect::<Vec<_>>().join("; ")
    }
}
