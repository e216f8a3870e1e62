//! Engine 1, frozen: every choice and constant in this folder decides which puzzles a seed gives.
//!
//! It may be made faster, but a better way to search belongs in a new engine, which may call these
//! parts. Its choices depend only on facts about the grid, such as its rating, and on the random
//! stream. They never depend on how a solver went about its work, or on a clock.
//! `tests/golden/digests.tsv` pins the result.

mod digger;
mod fill;
mod jigsaw;
mod judge;
mod key;
mod layout;
mod plan;
mod search;
mod strategy;
mod uniqueness;

#[cfg(test)]
pub(crate) use fill::unmetered_fill;
pub(super) use search::Search;

// The parts that later engines build on.
pub(super) use digger::{Bounds, Condition, Digger, around_a_house};
pub(super) use judge::{Judge, Miss, singles_within};
pub(super) use key::{Key, spelt};
pub(super) use layout::{Layout, Start, Steer};
