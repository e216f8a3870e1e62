//! Running attempts on all threads, and handing out the puzzles in order.

mod generator;
mod in_order;
mod job;
mod outcome;
mod pending;
mod scheduler;
#[cfg(test)]
mod tests;

pub use generator::Generator;
pub use in_order::Batch;
pub use outcome::{GenerateError, Generated};
