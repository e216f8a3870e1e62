//! `book`.

use std::collections::BTreeMap;

use anyhow::Result;
use sudokusmith::pack::Report;
use sudokusmith::render::Book;
use sudokusmith::{Difficulty, Puzzle};

use crate::cli::exit::Failed;
use crate::cli::input::{Inputs, Source};
use crate::cli::output::{Medium, Offer, OutputFlags, Sink};
use crate::cli::parallel::{Threads, in_order};
use crate::cli::pdf::{self, PdfFlags};

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate -d easy -n 30 -o easy.json
  sudokusmith generate -d hard -n 30 -o hard.json
  sudokusmith book easy.json hard.json --paper 6x9 --title Sunday -o book.pdf
  sudokusmith book easy.json --large-print --solutions-per-page 0 -o large.pdf";

/// Make a print-ready PDF, with solutions at the back
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MakeBook {
    /// What gets a section of its own [default: input if there are several, else difficulty]
    #[arg(long, value_name = "BY", ignore_case = true)]
    sections: Option<Sections>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: OutputFlags<Self>,
    #[command(flatten)]
    pdf: PdfFlags,
}

impl Offer for MakeBook {
    const PIPED: Medium = Medium::Pdf;

    fn media() -> Vec<Medium> {
        vec![Medium::Pdf]
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Sections {
    Input,
    Difficulty,
}

type Puzzles = Vec<(Puzzle, Difficulty)>;

impl MakeBook {
    pub fn run(self) -> Result<()> {
        let mut book = self.pdf.apply(Book::new().symbols(self.inputs.symbols()))?;
        let (_, destination) = self.output.choose(&self.inputs.paths())?;
        let sink = Sink::open(&destination)?;
        let sources = self.inputs.sources()?;
        self.threads.start()?;
        self.inputs.show_progress()?;

        let usual = if sources.len() > 1 { Sections::Input } else { Sections::Difficulty };
        let mut by_difficulty = BTreeMap::<_, Puzzles>::new();
        for source in &sources {
            let puzzles = read(source)?;
            match self.sections.unwrap_or(usual) {
                Sections::Input => book = book.section(&heading(source, &puzzles), puzzles),
                Sections::Difficulty => {
                    puzzles
                        .into_iter()
                        .for_each(|each| by_difficulty.entry(each.1).or_default().push(each));
                }
            }
        }
        for (difficulty, puzzles) in by_difficulty {
            book = book.section(&capitalized(difficulty.name()), puzzles);
        }
        pdf::write(&book, sink)
    }
}

fn read(source: &Source) -> Result<Puzzles> {
    let mut puzzles = Vec::new();
    in_order(
        source,
        None,
        |record| record.to_entry(0, &[]),
        |record, entry| {
            let fault =
                |report: Box<Report>| source.fault_in(record, report.message().unwrap_or_default());
            let entry = entry.map_err(fault).map_err(Failed)?;
            puzzles.push((entry.puzzle().clone(), entry.difficulty()));
            Ok(())
        },
    )?;
    Ok(puzzles)
}

/// The difficulty that all of an input's puzzles have, or else the name of its file.
fn heading(source: &Source, puzzles: &Puzzles) -> String {
    match puzzles.first() {
        Some(&(_, first)) if puzzles.iter().all(|&(_, other)| other == first) => {
            capitalized(first.name())
        }
        _ => capitalized(&source.stem().unwrap_or_default().replace('_', " ")),
    }
}

fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
