//! The worked examples of a book's pages on how to play.

use crate::grid::{
    Candidate, Cell, Cells, Digit, DigitSet, Geometry, Grid, HouseKind, Puzzle, Set, Variant,
    WideTables,
};

/// The smallest piece of reasoning that needs one rule: a few digits, and one more that they force.
pub(crate) struct Example {
    pub(crate) givens: Grid,
    pub(crate) answer: Candidate,
    /// The cells that have a say in it, unless the drawing of its rule shows that.
    pub(crate) relevant: Cells,
    pub(crate) reasoning: Reasoning,
}

pub(crate) enum Reasoning {
    /// The row lacks the answer and this digit, which a digit outside the row rules out.
    InRow(Digit),
    /// Such as `3 + 4 = 7`.
    Sum(String),
    /// The rule itself says all.
    ByRule,
}

impl Example {
    /// For one of the puzzle's rules, or for the classic one. Its digits are those of the solution in
    /// reverse order, which keep the rule and give nothing away.
    pub(super) fn of(rule: Variant, puzzle: &Puzzle) -> Option<Self> {
        let (boxes, size) = (puzzle.shape().boxes_alone(), puzzle.shape().size());
        let shape =
            boxes.with_constraints(puzzle.shape().constraints_of(rule)).ok()?.with(rule).ok()?;
        let side = shape.side();
        let reversed = |digit: Digit| Digit::at(size - 1 - digit.index());
        let full =
            Grid::from_fn(shape, |cell| puzzle.solution().get(cell.square(side)).map(reversed));
        rule.rule().example(&full).or_else(|| Self::in_a_row(rule, &full))
    }

    fn in_a_row(rule: Variant, full: &Grid) -> Option<Self> {
        let (tables, side) = (&WideTables::of_any(full.shape()), full.shape().side());
        // Away from the edge, a cell has room around it.
        let off_centre = |cell: &Cell| {
            let wanted = full.shape().size() / 3;
            cell.row(side).abs_diff(wanted) + cell.col(side).abs_diff(wanted)
        };
        let mut cells = Vec::from_iter(tables.cells().iter());
        cells.sort_by_key(off_centre);
        cells.into_iter().find_map(|cell| Self::at(cell, rule, full, tables))
    }

    /// `None` if the rule ties the cell to no other outside its row.
    fn at(cell: Cell, rule: Variant, full: &Grid, tables: &WideTables) -> Option<Self> {
        let house = |kind| tables.house(tables.house_of(cell, kind)).cells;
        let row = house(HouseKind::Row);
        let (reach, known) = match rule {
            Variant::Classic => (house(HouseKind::Column), row),
            _ if rule.rule().drawer().is_some() => {
                (house(HouseKind::Box), row | house(HouseKind::Column))
            }
            _ => {
                let known = row | house(HouseKind::Column) | house(HouseKind::Box);
                ((tables.peers(cell) - known) | tables.houseless_peers(cell), known)
            }
        };
        let by_peer = |peer| Some((peer, DigitSet::single(full.digit(peer)?), reach));
        let by_relation = tables.relations().iter().flat_map(|relation| {
            let partners = relation.partners(cell);
            let barring = move |it| Some((it, relation.bars(full.digit(it)?), partners));
            (partners - row).iter().filter_map(barring)
        });
        let mut witnesses = by_relation.chain((reach - known).iter().filter_map(by_peer));
        let (witness, barred, relevant) = witnesses.next()?;
        let other = barred.first()?;
        let shown = row.iter().filter(|&it| it != cell && full.digit(it) != Some(other));
        Some(Self {
            givens: full.keeping(Cells::of(shown).with(witness)),
            answer: Candidate::new(cell, full.digit(cell)?),
            relevant: relevant.with(cell),
            reasoning: Reasoning::InRow(other),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Flaw, Generator, Profile, Shape};

    #[test]
    fn only_the_answer_fits_and_only_because_of_the_rule() {
        let kinds = Variant::ALL.iter().map(|variant| (variant.name(), "9"));
        for (variant, size) in kinds.chain([("classic", "4"), ("jigsaw+killer", "6")]) {
            let profile =
                Profile::new().set("variant", variant).and_then(|it| it.set("size", size));
            let made = Generator::new(&profile.unwrap().resolve().unwrap(), "").puzzle(0).unwrap();
            let rule = made.puzzle().shape().rules().variants().last().unwrap();
            let Example { givens, answer, .. } = Example::of(rule, made.puzzle()).unwrap();
            let fitting = |shape: &Shape| {
                let fits = |&digit: &Digit| {
                    let written = givens.entries().chain([Candidate::new(answer.cell, digit)]);
                    let grid = Grid::from_entries(givens.shape().clone(), written);
                    let grid = Grid::from_fn(shape.clone(), |it| grid.get(it.square(shape.side())));
                    matches!(grid.solve(), Ok(_) | Err(Flaw::Multiple(_)))
                };
                Vec::from_iter((0..shape.size()).map(Digit::at).filter(fits))
            };
            assert_eq!(fitting(givens.shape()), [answer.digit], "{variant}: {givens}");
            if !matches!(rule, Variant::Classic | Variant::Jigsaw) {
                assert!(fitting(&givens.shape().boxes_alone()).len() > 1, "{variant}: {givens}");
            }
        }
    }
}
