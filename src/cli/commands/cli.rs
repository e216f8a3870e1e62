//! The list of commands.

use anyhow::Result;
use clap::CommandFactory;

use super::{
    book, completions, convert, explain, generate, grade, profiles, schema, solve, techniques,
    verify,
};

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate 3
  sudokusmith generate 1-5 -n 50 --seed 42 -o mix.json
  sudokusmith book mix.json -o book.pdf

Exit status: 0 done; 1 a puzzle or pack failed its check, an input was cut short, or the search \
gave up; 2 the call or the input was not understood, or a file could not be read or written; \
130 interrupted.";

/// Makes, grades, explains and prints Sudoku puzzles of many shapes and levels
#[derive(clap::Parser)]
#[command(name = "sudokusmith", version, after_help = EXAMPLES, max_term_width = 120, args_override_self = true)]
pub enum Cli {
    Generate(Box<generate::Generate>),
    Grade(grade::Grade),
    Solve(solve::Solve),
    Explain(explain::Explain),
    Verify(verify::Verify),
    Convert(Box<convert::Convert>),
    Book(book::MakeBook),
    Profiles(profiles::Profiles),
    Techniques(techniques::Techniques),
    Completions(completions::Completions),
    Schema(schema::Schema),
}

impl Cli {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generate(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Book(command) => command.run(),
            Self::Profiles(command) => command.run(),
            Self::Techniques(command) => command.run(),
            Self::Completions(command) => command.run(Self::command()),
            Self::Schema(command) => command.run(),
        }
    }
}
