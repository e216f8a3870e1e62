//! The human-technique grader. Finders offer patterns, a ladder chooses among them and says what
//! each is worth, and the grader takes one step after another.

mod account;
mod alternating;
mod answer;
mod bit_rows;
mod chains;
mod demand;
mod effect;
mod filling;
mod finds;
#[cfg(test)]
mod fixtures;
mod grader;
#[cfg(test)]
mod houseless;
mod ladder;
mod level;
mod listing;
mod matching;
mod measures;
mod memory;
mod minutes;
mod placings;
mod rating;
mod reason;
mod technique;
mod techniques;
mod work;
mod workload;

pub use grader::{Grade, LimitReached};
pub use ladder::Ladder;
pub use rating::{Difficulty, Rating, RatingError};
pub use technique::Technique;

pub(crate) use account::{Account, Sketch};
pub(crate) use answer::Answer;
pub(crate) use chains::refuted;
pub(crate) use demand::Demand;
pub(crate) use effect::{Effect, Statement};
pub(crate) use filling::{Filling, rest};
pub(crate) use finds::{Build, Finds, Flow};
pub(crate) use grader::Grader;
pub(crate) use ladder::{Deduction, Rung};
pub(crate) use level::{TOP_LEVEL, level_of_workload, toolkit_ceiling, toolkit_of};
pub(crate) use measures::{
    Dug, Measures, dug, is_measured, measured_alone, measures, usual_fewest_clues,
};
pub(crate) use minutes::{HARDEST_ESTIMATED, MINUTES_RANGE};
pub(crate) use reason::{IntoValue, Reason, Value, reason};
pub(crate) use techniques::common_peer::{confined_digits, house_account};
pub(crate) use techniques::filters::{self, Scan};
pub(crate) use techniques::trial::trial;
pub(crate) use work::{Task, Work};
pub(crate) use workload::workload;

use finds::Escape;
