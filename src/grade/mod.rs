//! The human-technique grader: the ladder, its techniques and what their steps are worth.

mod account;
mod chains;
mod deduction;
#[cfg(test)]
mod fixtures;
mod grader;
mod ladder;
pub(crate) mod minutes;
mod rating;
mod technique;
mod techniques;

pub use grader::{Grade, LimitReached};
pub use rating::{Difficulty, Rating, RatingError};
pub use technique::Technique;

pub(crate) use crate::grid::list;
pub(crate) use account::{Account, Words};
pub(crate) use chains::{Statement, refuted};
pub(crate) use deduction::{Deduction, Detail, Effect};
pub(crate) use grader::Grader;
pub(crate) use minutes::MINUTES_RANGE;

use deduction::{Inquiry, Work};
