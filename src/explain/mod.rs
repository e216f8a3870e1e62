//! The grader's steps, put into words and coordinates for players and apps.

mod explanation;
mod highlights;
mod hint;
mod pencil_marks;
mod pruning;
mod sentences;
mod step;
mod tutor;
mod words;

pub use explanation::Explanation;
pub use highlights::Highlights;
pub use hint::HintError;
pub use pencil_marks::PencilMarks;
pub use step::{Link, Mark, Step};
pub use tutor::Tutor;

pub(crate) use sentences::Sentences;
