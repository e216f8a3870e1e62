//! `schema`.

use anyhow::Result;

use crate::cli::output::{OutputFile, Sink};

/// Print the JSON Schema of a pack
#[derive(clap::Args)]
pub struct Schema {
    #[command(flatten)]
    output: OutputFile,
}

impl Schema {
    pub fn run(self) -> Result<()> {
        Sink::write_whole(&self.output.destination()?, sudokusmith::pack::schema())
    }
}
