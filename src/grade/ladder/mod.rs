//! Ladders. A ladder orders techniques into rungs, and says what each step is worth.

mod explainer;
mod named;
mod rung;

pub(crate) use named::Ladder;
pub(crate) use rung::Deduction;
