//! The library's calls with JSON in and out, so that every binding takes the same options and
//! gives the command's own results.

mod failure;
mod question;
mod reading;
mod run;
mod shape;
mod techniques;

pub use failure::Failure;
pub use question::answer;
pub use reading::{Reading, only_grid, phrasebook, symbols};
pub use run::Run;
pub use techniques::techniques;

/// The JSON text of a value.
pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
