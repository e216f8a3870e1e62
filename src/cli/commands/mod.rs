//! The commands, a file each.

mod book;
mod cli;
mod completions;
mod convert;
mod explain;
mod generate;
mod grade;
mod profiles;
mod reports;
mod schema;
mod solve;
mod table;
mod techniques;
mod verify;

pub use cli::Cli;
