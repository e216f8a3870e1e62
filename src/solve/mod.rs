//! The counting solver, general, tuned for 9x9 and for killers, and random draws.

mod board;
mod census;
mod count;
mod flaw;
mod general;
mod givens;
mod killer;
mod random;
mod spread;
mod tuned;
mod weighted;

#[cfg(test)]
mod tests;

pub use flaw::{Flaw, Status};

pub(crate) use board::{Board, CellsOf, OutOfGuesses, Settled, Singles};
pub(crate) use census::Census;
pub(crate) use count::has_no_full_grid;
pub(crate) use general::General;
pub(crate) use random::Random;
pub(crate) use tuned::Tuned;
