//! The human-technique grader. Finders offer patterns, a ladder chooses among them and says what
//! each is worth, and the grader takes one step after another.

mod account;
mod alternating;
mod chains;
mod demand;
mod difficulty;
mod effect;
mod finds;
#[cfg(test)]
mod fixtures;
mod grader;
#[cfg(test)]
mod houseless;
mod ladder;
mod level;
mod listing;
mod memory;
mod minutes;
mod rating;
mod statement;
mod technique;
mod techniques;
mod words;
mod work;

pub use difficulty::Difficulty;
pub use grader::{Grade, LimitReached};
pub use ladder::Ladder;
pub use rating::{Rating, RatingError};
pub use technique::Technique;

pub(crate) use account::{Account, Sketch};
pub(crate) use chains::refuted;
pub(crate) use demand::Demand;
pub(crate) use effect::Effect;
pub(crate) use grader::Grader;
pub(crate) use ladder::Deduction;
pub(crate) use level::{TOP_LEVEL, level_of_minutes, toolkit_ceiling, toolkit_of};
pub(crate) use minutes::MINUTES_RANGE;
pub(crate) use statement::Statement;
pub(crate) use techniques::trial::trial;
pub(crate) use words::Words;
pub(crate) use work::{Task, Work};

use finds::{Build, Escape, Finds, Flow};
