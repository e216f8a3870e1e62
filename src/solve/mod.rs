//! The counting solver, general and tuned for 9x9, and random draws.

mod board;
mod census;
mod count;
mod flaw;
mod general;
mod random;
mod tuned;
mod weighted;

#[cfg(test)]
mod tests;

pub use flaw::{Flaw, Status};

pub(crate) use board::{Board, CellsOf, OutOfGuesses, Settled, Singles};
pub(crate) use census::Census;
pub(crate) use general::General;
pub(crate) use random::Random;
pub(crate) use tuned::Tuned;
