//! The few givens that are to blame when a grid has no solution.

use super::Flaw;
use crate::grid::{Cells, Grid, Set};

/// The guesses allowed for each given, round by round. Those that are quick to decide go first,
/// which keeps the proof for the rest short.
const ROUNDS: [u64; 3] = [40, 4_000, 100_000];

impl Grid {
    /// Of a grid without a solution: some givens that allow none, and of which none can be spared.
    /// A single typing error is always among them. They are no givens at all if the cages or the
    /// like allow no solution by themselves.
    ///
    /// `None` if the givens have a solution, or if the solver reaches its limit.
    ///
    /// ```
    /// let grid: sudokusmith::Grid = "12.....3..4....1".parse()?;
    /// assert_eq!(grid.clash().unwrap().to_string(), "12.....3........");
    /// # Ok::<(), sudokusmith::GridError>(())
    /// ```
    pub fn clash(&self) -> Option<Self> {
        let is_solvable = |cells: Cells, guesses| match self.keeping(cells).solve_within(guesses) {
            Ok(_) | Err(Flaw::Multiple(_)) => Some(true),
            Err(Flaw::Undecided) => None,
            Err(_) => Some(false),
        };
        let (mut clash, mut needed) = (self.filled::<Cells>(), Cells::EMPTY);
        let [.., most] = ROUNDS;
        (!is_solvable(clash, most)?).then_some(())?;
        for guesses in ROUNDS {
            for cell in (clash - needed).iter() {
                match is_solvable(clash.without(cell), guesses) {
                    Some(true) => needed.insert(cell),
                    Some(false) => clash.remove(cell),
                    None if guesses == most => return None,
                    None => {}
                }
            }
        }
        Some(self.keeping(clash))
    }
}
