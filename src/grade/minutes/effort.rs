//! What a solve asks of a player, in three kinds.

use super::player::{Player, offers_a_single};
use crate::grade::{Grader, Ladder, Rating, Technique};
use crate::grid::{Classic, Grid, Position, Set};

/// No timed puzzle is rated higher. That a tenth beyond it counts tenfold is a guess, not a fit.
const HARDEST_TIMED: Rating = Rating::from_tenths(72);
const UNTIMED_WEIGHT: f64 = 10.0;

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
    /// `None` from the rating of nested chains up, which can take even the grader seconds.
    pub(crate) fn of(givens: &Grid) -> Option<Self> {
        let single = *Technique::HiddenSingle.ratings().end();
        let mut grader = Grader::new(Ladder::Explainer, Position::from_grid(Classic, givens));
        grader.stop_above(Rating::from_tenths(Technique::NestedChain.base().tenths() - 1));
        let mut player = Player::new();
        let mut effort = Self {
            writing: grader.position.empty_cells().len() as f64,
            searching: player.play_singles(&grader.position),
            reasoning: 0.0,
        };
        // Singles run out in the same position whatever their order, so one graded solve gets all
        // of the player's tries going again.
        while let Some(step) = grader.find(|step| step.rating > single) {
            let above = |mark: Rating| (f64::from(step.rating) - f64::from(mark)).max(0.0);
            effort.reasoning += above(single) + (UNTIMED_WEIGHT - 1.0) * above(HARDEST_TIMED);
            if offers_a_single(&grader.position) {
                effort.searching += player.play_singles(&grader.position);
            }
        }
        grader.position.is_solved().then_some(effort)
    }

    /// The time taken, given that for a unit of writing, of searching and of reasoning.
    pub(crate) fn priced(self, [writing, searching, reasoning]: [f64; 3]) -> f64 {
        self.writing * writing + self.searching * searching + self.reasoning * reasoning
    }
}
