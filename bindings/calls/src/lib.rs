//! The library's calls with JSON in and out, so that every binding takes the same options and
//! gives the command's own results.

mod failure;
mod json;
mod question;
mod run;
mod shape;

pub use failure::Failure;
pub use json::to_json;
pub use question::{answer, only_grid};
pub use run::Run;
