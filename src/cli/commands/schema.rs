//! `schema`.

use anyhow::Result;

use crate::cli::output::{OutputFile, Sink};

const EXAMPLES: &str = "\
Examples:
  sudokusmith schema -o pack.schema.json";

/// Print the JSON Schema of a pack
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Schema {
    #[command(flatten)]
    output: OutputFile,
}

impl Schema {
    pub fn run(self) -> Result<()> {
        Sink::write_whole(&self.output.destination()?, sudokusmith::pack::schema())
    }
}
