//! `book`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sudokusmith::Difficulty;
use sudokusmith::pack::{Entry, Header, Pack};
use sudokusmith::render::{Book, Section};

use crate::cli::book_file::{BookFile, read_puzzles};
use crate::cli::font::FontFlag;
use crate::cli::input::{Inputs, Source, survey};
use crate::cli::output::{Medium, Offer, OutputFlags, Sink};
use crate::cli::parallel::Threads;
use crate::cli::pdf::{self, PdfFlags, Unprintable};
use crate::cli::progress;
use crate::cli::repeats::Repeats;

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate -d easy -n 30 -o easy.json
  sudokusmith generate -d hard -n 30 -o hard.json
  sudokusmith book easy.json hard.json --paper 6x9 --title Sunday -o book.pdf
  sudokusmith book easy.json --large-print --solutions-per-page 0 -o large.pdf

A book file, such as `book sunday.toml -o book.pdf`, describes a whole book:
  title = \"Sunday Sudoku\"
  author = \"Example Press\"
  [[section]]
  level = 2
  count = 50";

/// Make a print-ready PDF, from puzzles or from a book file (.toml)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MakeBook {
    /// What gets a section of its own [default: input if there are several or it is a calendar, else difficulty]
    #[arg(long, value_name = "BY", ignore_case = true)]
    sections: Option<Sections>,
    /// Also write the book's puzzles, in its order, as a pack
    #[arg(long, value_name = "FILE")]
    save_pack: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: OutputFlags<Self>,
    #[command(flatten)]
    pdf: PdfFlags,
    /// For the title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    subtitle: Option<String>,
    /// For the title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    author: Option<String>,
    #[command(flatten)]
    font: FontFlag,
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

impl MakeBook {
    pub fn run(self) -> Result<()> {
        let mut paths = self.inputs.paths();
        let file = self.book_file(&paths)?;
        paths.extend(file.iter().flat_map(BookFile::paths).chain(self.font.font.as_deref()));
        let book =
            self.with_flags(file.as_ref().map(|file| file.book.clone()).unwrap_or_default())?;
        let (_, destination) = self.output.choose(&paths)?;
        let for_pack =
            self.save_pack.as_deref().map(|it| self.output.also(it, &paths)).transpose()?;
        let sink = Sink::open(&destination)?;
        self.threads.start()?;

        let (sections, pack) = match &file {
            Some(file) => {
                file.count().into_iter().for_each(progress::expect);
                progress::start();
                file.fill(&self.threads).with_context(|| paths[0].display().to_string())?
            }
            None => self.sections_of_inputs()?,
        };
        let pdf = sections.into_iter().fold(book, Book::with_section).to_pdf();
        let pdf =
            pdf.map_err(|error| Unprintable::new(error, if file.is_some() { "" } else { "--" }))?;
        pdf::write(&pdf, sink)?;
        for_pack.map_or(Ok(()), |destination| Sink::write_whole(&destination, pack.to_json()))
    }

    fn book_file(&self, paths: &[&Path]) -> Result<Option<BookFile>> {
        let is_toml =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        let Some(path) = paths.iter().find(|path| is_toml(path)) else { return Ok(None) };
        if paths.len() > 1 || self.sections.is_some() || self.inputs.has_flags() {
            bail!(
                "{} describes the sections, so it takes no other input, --sections or flag for input",
                path.display()
            );
        }
        let mut file = BookFile::read(path)?;
        file.title = self.pdf.title.clone().unwrap_or(file.title);
        file.subtitle = self.subtitle.clone().unwrap_or(file.subtitle);
        Ok(Some(file))
    }

    fn with_flags(&self, book: Book) -> Result<Book> {
        let book = self.subtitle.as_deref().into_iter().fold(self.pdf.apply(book), Book::subtitle);
        let book = self.author.as_deref().into_iter().fold(book, Book::author);
        Ok(self.font.read()?.into_iter().fold(book, Book::font))
    }

    fn sections_of_inputs(&self) -> Result<(Vec<Section>, Pack)> {
        let (sources, mut repeats) = (survey(self.inputs.sources()?)?, Repeats::default());
        let (mut parts, mut by_hardness) = (Vec::new(), BTreeMap::<_, Vec<Entry>>::new());
        for (source, _) in &sources {
            let puzzles = read_puzzles(source, &mut repeats)?;
            let keeps_order = sources.len() > 1 || puzzles.iter().any(|each| each.date().is_some());
            let usual = if keeps_order { Sections::Input } else { Sections::Difficulty };
            match self.sections.unwrap_or(usual) {
                Sections::Input => parts.push((name(source, &puzzles), puzzles)),
                Sections::Difficulty => {
                    for entry in puzzles {
                        by_hardness.entry(hardness(&entry)).or_default().push(entry);
                    }
                }
            }
        }
        repeats.conclude();
        parts.extend(by_hardness.into_values().map(|puzzles| (None, puzzles)));
        let section = |(name, puzzles): &(Option<String>, Vec<Entry>)| {
            let section = Section::new(puzzles).symbols(self.inputs.symbols());
            name.as_deref().into_iter().fold(section, Section::name)
        };
        let sections = parts.iter().map(section).collect();
        let header =
            sources.iter().fold(Header::default(), |all, (_, it)| all.merged(&it.header()));
        Ok((sections, Pack::new(header, parts.into_iter().flat_map(|(_, all)| all).collect())))
    }
}

/// A puzzle's level, or its difficulty if it has none. Levels sort first.
fn hardness(entry: &Entry) -> Result<u8, Difficulty> {
    entry.level().ok_or(entry.difficulty())
}

/// Puzzles of several difficulties are named after their file.
fn name(source: &Source, puzzles: &[Entry]) -> Option<String> {
    let differ = puzzles.windows(2).any(|pair| hardness(&pair[0]) != hardness(&pair[1]));
    source.stem().filter(|_| differ).map(|stem| capitalized(&stem.replace('_', " ")))
}

fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
