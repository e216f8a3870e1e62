//! The end of a hint in which the techniques have reached no digit within the work limit.

use crate::grade::{Account, Deduction, Effect, Rating, Technique, reason};
use crate::grid::{Candidate, Choice, Geometry, Grid, Position, Set};

/// Writes the solution's digit in the first of the empty cells with the fewest candidates.
pub(crate) fn trial<G: Geometry>(at: &Position<G>, solution: &Grid) -> Deduction {
    let open = solution.entries().filter(|entry| at.empty_cells().contains(entry.cell));
    let entry: Candidate =
        open.min_by_key(|entry| at.candidates(entry.cell).len()).expect("the grid is not full");
    let reason = reason!("trial", cell = entry.cell, digits = at.candidates(entry.cell));
    let account =
        Account::new(reason, at.candidates_in(entry.cell)).relying_on([Choice::Cell(entry.cell)]);
    Deduction {
        technique: Technique::Trial,
        rating: Rating::TOP,
        effect: Effect::Place(entry),
        account: Some(account.into()),
    }
}
