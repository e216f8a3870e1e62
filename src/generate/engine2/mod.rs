//! Engine 2: cycles, calendars, further rules, and puzzles chosen by what they demand of a player.
//!
//! It keeps to engine 1's rule: choices depend only on facts about the grid and on the random stream.
//! It fills and digs with engine 1's parts, and leaves to it a request that only Explainer judges.

mod cages;
mod judge;
mod key;
mod killer;
mod search;
mod steering;

pub(super) use search::Search;
