//! `completions`.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;

use crate::cli::output::{OutputFile, Sink};

const EXAMPLES: &str = "\
Examples:
  sudokusmith completions bash > sudokusmith.bash
  sudokusmith completions zsh -o _sudokusmith";

/// Print a shell's completions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
    #[command(flatten)]
    output: OutputFile,
}

impl Completions {
    pub fn run(self, mut command: Command) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "sudokusmith", &mut script);
        Sink::write_whole(&self.output.destination()?, script)
    }
}
