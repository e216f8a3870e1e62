//! The counting solver, in a general version, one tuned for 9x9 and one for sums, and random draws.

mod census;
mod clash;
mod count;
mod flaw;
mod general;
mod givens;
mod random;
mod solver;
mod spread;
mod sums;
mod tuned;
mod weighted;

#[cfg(test)]
mod tests;

pub use flaw::{Flaw, Status};
pub use givens::Conflict;

pub(crate) use census::Census;
pub(crate) use count::has_no_full_grid;
pub(crate) use general::General;
pub(crate) use random::{Random, scaled};
pub(crate) use solver::{CellsOf, OutOfGuesses, Settled, Singles, Solver};
pub(crate) use tuned::Tuned;
