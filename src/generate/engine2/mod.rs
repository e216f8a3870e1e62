//! Engine 2: cycles, calendars, further rules, puzzles chosen by what they demand of a player, clue
//! patterns, and the far ends of the scale.
//!
//! It keeps to engine 1's rule: choices depend only on facts about the grid and on the random stream.
//! It fills and digs with engine 1's parts, and leaves to it a request that it meets well.

mod appraisal;
mod cages;
mod deepening;
mod fitting;
mod judge;
mod key;
mod killer;
mod pool;
mod resistance;
mod search;
mod setter;
mod steering;
mod way;

pub(super) use search::Search;
pub(super) use way::is_far_end;
