//! The worked example of a book's page on how to play: the last cell of a cage.

use crate::grid::{Candidate, Constraint, Grid, Variant};
use crate::render::{Example, Reasoning};

pub(super) fn last_of_a_cage(full: &Grid) -> Option<Example> {
    let (shape, side) = (full.shape(), full.shape().side());
    let values = |cage: &Constraint| {
        let digits = cage.cells().iter().filter_map(|&square| full.get(square));
        Vec::from_iter(digits.map(|digit| usize::from(digit.value())))
    };
    // The digits are reversed, so the sums are others too.
    let cages = Vec::from_iter(shape.constraints_of(Variant::Killer).iter().map(|cage| {
        Constraint::new(Variant::Killer, cage.cells(), Some(values(cage).iter().sum()))
    }));
    // A cage of three cells shows the most in the fewest words.
    let off_centre =
        |cage: &Constraint| cage.cells()[0].cell(side).index().abs_diff(shape.area() / 3);
    let cage =
        cages.iter().min_by_key(|cage| (cage.cells().len().abs_diff(3), off_centre(cage)))?;
    let relevant = cage.cell_set(side);
    let mut entries: Vec<Candidate> = full.keeping(relevant).entries().collect();
    let answer = entries.pop()?;
    let givens = Grid::from_entries(shape.with_constraints(&cages).ok()?, entries.into_iter());
    let terms = Vec::from_iter(values(cage).iter().map(usize::to_string)).join(" + ");
    let sum = format!("{terms} = {}", cage.sum()?);
    Some(Example { givens, answer, relevant, reasoning: Reasoning::Sum(sum) })
}
