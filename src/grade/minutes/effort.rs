//! What a solve asks of a player, in three kinds.

use super::player::Player;
use super::view::View;
use crate::grade::{Deduction, Rating, Technique};
use crate::grid::{Classic, Geometry, Puzzle};

/// No timed puzzle is rated higher. That a tenth beyond it counts tenfold is a guess, not a fit.
const HARDEST_TIMED: Rating = Rating::from_tenths(72);
const UNTIMED_WEIGHT: f64 = 10.0;
/// Nested chains start above this. They can take even the grader seconds.
pub(crate) const HARDEST_ESTIMATED: Rating = Rating::from_tenths(94);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The cells to fill.
    pub(crate) writing: f64,
    /// The length of all the looks for a hidden single.
    pub(crate) searching: f64,
    /// How far the other steps are rated above a hidden single, in sum.
    pub(crate) reasoning: f64,
}

impl Effort {
    /// `None` unless the puzzle's `steps` on Explainer's ladder solve it within [`HARDEST_ESTIMATED`].
    pub(crate) fn of(puzzle: &Puzzle, steps: &[Deduction]) -> Option<Self> {
        let blanks = Classic.area() - puzzle.givens().clues();
        let within = steps.iter().take_while(|step| step.rating <= HARDEST_ESTIMATED);
        if within.filter_map(|step| step.effect.placement()).count() < blanks {
            return None;
        }
        let single = *Technique::HiddenSingle.ratings().end();
        let (mut view, mut player) = (View::new(puzzle), Player::new());
        let mut effort = Self { writing: blanks as f64, searching: 0.0, reasoning: 0.0 };
        // Singles run out in the same position whatever their order, so one graded solve gets all
        // of the player's tries going again.
        for (number, stretch) in steps.split_inclusive(|step| step.rating > single).enumerate() {
            let singles = stretch.iter().filter(|step| step.rating <= single).count();
            if singles > 0 || number == 0 {
                effort.searching += player.play(&view, singles);
            }
            if let Some(step) = stretch.get(singles) {
                let above = |mark: Rating| (f64::from(step.rating) - f64::from(mark)).max(0.0);
                effort.reasoning += above(single) + (UNTIMED_WEIGHT - 1.0) * above(HARDEST_TIMED);
                stretch.iter().for_each(|step| view.apply(&step.effect));
            }
        }
        Some(effort)
    }

    /// The time taken, given that for a unit of writing, of searching and of reasoning.
    pub(crate) fn priced(self, [writing, searching, reasoning]: [f64; 3]) -> f64 {
        self.writing * writing + self.searching * searching + self.reasoning * reasoning
    }
}
