//! The smallest piece of reasoning that shows a shape's rules at work.

use crate::grid::{
    Cage, Candidate, Cell, Cells256, Digit, DigitSet, Geometry, Grid, Puzzle, Set, Tables,
};

/// A few digits, and one more that they force.
pub(super) struct Example {
    pub givens: Grid,
    pub answer: Candidate,
    /// The cells that have a say in it.
    pub relevant: Cells256,
}

impl Example {
    /// Its digits come from a full grid, so they keep every rule. That is the puzzle's solution with
    /// the digits in reverse order, which gives nothing away.
    pub fn for_shape_of(puzzle: &Puzzle) -> Self {
        let (shape, size) = (puzzle.shape(), puzzle.shape().size());
        let reversed =
            |cell| puzzle.solution().digit(cell).map(|it| Digit::new(size - 1 - it.index()));
        let full = Grid::from_fn(shape.clone(), reversed);
        // A cage of three cells shows the most in the fewest words.
        let off_centre = |cage: &Cage| cage.cells()[0].abs_diff(shape.cell_count() / 3);
        let cages = shape.cages().iter();
        match cages.min_by_key(|cage| (cage.cells().len().abs_diff(3), off_centre(cage))) {
            Some(cage) => Self::last_of_cage(&full, cells_of(cage)),
            None => Self::only_digit_left(&full),
        }
    }

    fn last_of_cage(full: &Grid, relevant: Cells256) -> Self {
        let with_new_sum = |cage: &Cage| {
            let digits = full.keeping(cells_of(cage)).digits();
            Cage::new(digits.into_iter().map(usize::from).sum(), cage.cells())
        };
        let cages: Vec<Cage> = full.shape().cages().iter().map(with_new_sum).collect();
        let shape = full.shape().with_cages(&cages).expect("the digits make these sums");
        let mut entries: Vec<Candidate> = full.keeping(relevant).entries().collect();
        let answer = entries.pop().expect("no cage is empty");
        Self { givens: Grid::from_entries(shape, entries.into_iter()), answer, relevant }
    }

    /// Each rule in turn, the unusual ones first, gives a digit that rules out something new.
    fn only_digit_left(full: &Grid) -> Self {
        let (tables, size) = (&Tables::new(full.shape()), full.shape().size());
        // This cell lies on a diagonal and in a window, and has room around it.
        let cell = Cell::at(size / 4, size / 4, size);
        let entry = |cell| Candidate::new(cell, full.digit(cell).expect("the grid is full"));
        let houses = full.shape().house_sets().map(|(.., cells)| cells);
        let mut groups: Vec<Cells256> = houses.filter(|cells| cells.contains(cell)).collect();
        groups.extend([tables.houseless_peers(cell), tables.neighbours(cell)]);

        let (mut left, mut shown) = (tables.digits().without(entry(cell).digit), Cells256::EMPTY);
        let rules_out = |other: Cell| match tables.neighbours(cell).contains(other) {
            true => entry(other).digit.adjacent().with(entry(other).digit),
            false => DigitSet::single(entry(other).digit),
        };
        for group in groups.iter().rev().cycle().take(size * groups.len()) {
            let telling =
                group.iter().filter(|&other| other != cell && rules_out(other).intersects(left));
            // Cells that only this rule ties to the answer show it best.
            let ties = |other: &Cell| groups.iter().filter(|cells| cells.contains(*other)).count();
            if let Some(other) = telling.min_by_key(ties) {
                left -= rules_out(other);
                shown.insert(other);
            }
        }
        let relevant = tables.peers(cell).with(cell);
        Self { givens: full.keeping(shown), answer: entry(cell), relevant }
    }
}

fn cells_of(cage: &Cage) -> Cells256 {
    Cells256::of(cage.cells().iter().copied().map(Cell::new))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Flaw, Generator, Profile, Rules};

    #[test]
    fn the_answer_fits_and_no_other_digit_does() {
        let kinds = Rules::VARIANTS.iter().map(|variant| (variant.name(), "9"));
        for (variant, size) in kinds.chain([("classic", "4"), ("jigsaw+killer", "6")]) {
            let profile =
                Profile::new().set("variant", variant).and_then(|it| it.set("size", size));
            let made = Generator::new(&profile.unwrap().resolve().unwrap(), "").puzzle(0).unwrap();
            let Example { givens, answer, .. } = Example::for_shape_of(made.puzzle());
            for digit in (0..givens.shape().size()).map(Digit::new) {
                let entries = givens.entries().chain([Candidate::new(answer.cell, digit)]);
                let solved = Grid::from_entries(givens.shape().clone(), entries).solve();
                let fits = matches!(solved, Ok(_) | Err(Flaw::Multiple(_)));
                assert_eq!(fits, digit == answer.digit, "{variant}: {givens} with {digit}");
            }
        }
    }
}
