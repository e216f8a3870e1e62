//! Ladders. A ladder orders techniques into rungs, and says what each step is worth.

mod explainer;
mod named;
mod player;
mod rung;

pub use named::Ladder;
pub(super) use named::Rungs;
pub(super) use player::TOOLKITS;
pub(crate) use rung::{Deduction, Rung};
