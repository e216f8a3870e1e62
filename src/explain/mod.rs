//! The grader's steps, put into words and coordinates for players and apps.

mod explanation;
mod hint;
mod step;

pub use explanation::{Explanation, PencilMarks};
pub use hint::HintError;
pub use step::{Link, Mark, Step};
