//! The end of a hint in which the techniques have reached no digit within the work limit.

use crate::grade::{Account, Deduction, Effect, Rating, Technique, Words};
use crate::grid::{Candidate, Constraint, Geometry, Grid, Position, Set, Symbols};

/// Writes the solution's digit in the first of the empty cells with the fewest candidates.
pub(crate) fn trial<G: Geometry>(at: &Position<G>, solution: &Grid, symbols: Symbols) -> Deduction {
    let open = solution.entries().filter(|entry| at.empty_cells().contains(entry.cell));
    let entry: Candidate =
        open.min_by_key(|entry| at.candidates(entry.cell).len()).expect("the grid is not full");
    let say = Words::new(at.geometry, symbols);
    let reason = format!(
        "No technique reaches a digit within the work limit. {} is {}, and trying each to the end \
         shows that only one leads to a solution",
        say.cell(entry.cell),
        say.any_digit(at.candidates(entry.cell))
    );
    let account = Account::new(reason, at.candidates_in(entry.cell))
        .relying_on([Constraint::Cell(entry.cell)]);
    Deduction {
        technique: Technique::Trial,
        rating: Rating::TOP,
        effect: Effect::Place(entry),
        account: Some(account.into()),
    }
}
