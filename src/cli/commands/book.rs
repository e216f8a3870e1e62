//! `book`.

use std::collections::BTreeMap;

use anyhow::Result;
use sudokusmith::Difficulty;
use sudokusmith::pack::{Entry, Report};
use sudokusmith::render::Book;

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
    /// What gets a section of its own [default: input if there are several or it is a calendar, else difficulty]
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

/// How hard a puzzle is said to be: by its level if it has one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hardness {
    Level(u8),
    Band(Difficulty),
}

impl Hardness {
    fn of(entry: &Entry) -> Self {
        entry.level().map_or(Self::Band(entry.difficulty()), Self::Level)
    }

    fn heading(self) -> String {
        match self {
            Self::Level(level) => format!("Level {level}"),
            Self::Band(difficulty) => capitalized(difficulty.name()),
        }
    }
}

impl MakeBook {
    pub fn run(self) -> Result<()> {
        let mut book = self.pdf.apply(Book::new().symbols(self.inputs.symbols()))?;
        let (_, destination) = self.output.choose(&self.inputs.paths())?;
        let sink = Sink::open(&destination)?;
        let sources = self.inputs.sources()?;
        self.threads.start()?;
        self.inputs.show_progress()?;

        let mut by_hardness = BTreeMap::<Hardness, Vec<Entry>>::new();
        for source in &sources {
            let puzzles = read(source)?;
            let keeps_order = sources.len() > 1 || puzzles.iter().any(|each| each.date().is_some());
            let usual = if keeps_order { Sections::Input } else { Sections::Difficulty };
            match self.sections.unwrap_or(usual) {
                Sections::Input => book = book.entries(&heading(source, &puzzles), &puzzles),
                Sections::Difficulty => {
                    for entry in puzzles {
                        by_hardness.entry(Hardness::of(&entry)).or_default().push(entry);
                    }
                }
            }
        }
        for (hardness, puzzles) in by_hardness {
            book = book.entries(&hardness.heading(), &puzzles);
        }
        pdf::write(&book, sink)
    }
}

fn read(source: &Source) -> Result<Vec<Entry>> {
    let mut puzzles = Vec::new();
    in_order(
        source,
        None,
        |record| record.to_entry(0, &[]),
        |record, entry| {
            let fault =
                |report: Box<Report>| source.fault_in(record, report.message().unwrap_or_default());
            puzzles.push(entry.map_err(fault).map_err(Failed)?);
            Ok(())
        },
    )?;
    Ok(puzzles)
}

/// The difficulty that all of an input's puzzles have, or else the name of its file.
fn heading(source: &Source, puzzles: &[Entry]) -> String {
    match puzzles.first().map(Hardness::of) {
        Some(first) if puzzles.iter().all(|other| Hardness::of(other) == first) => first.heading(),
        _ => capitalized(&source.stem().unwrap_or_default().replace('_', " ")),
    }
}

fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
