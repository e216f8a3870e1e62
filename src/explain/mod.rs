//! The grader's steps, put into words and coordinates for players and apps.

mod explanation;
mod highlights;
mod hint;
mod nudge;
mod pencil_marks;
mod pruning;
mod reason;
mod recall;
mod shortcut;
mod speaker;
mod step;
mod tutor;

pub use explanation::Explanation;
pub use highlights::Highlights;
pub use hint::HintError;
pub use pencil_marks::PencilMarks;
pub use reason::{Claim, HouseRef, Reason, ReasonValue};
pub use step::{Link, Mark, Step};
pub use tutor::Tutor;
