//! `book`.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sudokusmith::Symbols;
use sudokusmith::book_file::BookFile;
use sudokusmith::pack::{Entry, Fingerprint, Header, Pack, Record, Repeats, Report};
use sudokusmith::render::{Book, Section};

use crate::cli::exit::Failed;
use crate::cli::font::FontFlag;
use crate::cli::input::{Inputs, Source, read_text, survey};
use crate::cli::language::LanguageFlag;
use crate::cli::output::{Medium, Offer, OutputFlags, Sink};
use crate::cli::parallel::{Threads, in_order};
use crate::cli::pdf::{self, PdfFlags, Unprintable};
use crate::cli::progress;

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate 1-5 -n 50 -o mix.json
  sudokusmith book mix.json --paper 6x9 --title Sunday -o book.pdf
  sudokusmith book mix.json --large-print -o large.pdf --cover cover.pdf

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
    /// Also write a cover for Amazon KDP; a book file's [cover] sets its colour, blurb, image and stock
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,
    /// Add tips for the book's levels, and for killers the table of combinations
    #[arg(long)]
    tips: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: OutputFlags<Self>,
    #[command(flatten)]
    pdf: PdfFlags,
    #[command(flatten)]
    language: LanguageFlag,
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
        let named = file.iter().flat_map(BookFile::files).map(|name| beside(paths[0], name));
        let named: Vec<PathBuf> = named.collect();
        paths.extend(named.iter().map(PathBuf::as_path).chain(self.font.font.as_deref()));
        let font = self.font.read()?;
        let (_, destination) = self.output.choose(&paths)?;
        let also = |path: &Option<PathBuf>, medium| {
            path.as_deref().map(|it| self.output.also((medium, it), &paths)).transpose()
        };
        let for_pack = also(&self.save_pack, Medium::JSON)?;
        let for_cover = also(&self.cover, Medium::Pdf)?;
        if let Some((cover, _)) =
            for_cover.as_ref().zip(for_pack.as_ref()).filter(|(a, b)| a.is_named_like(b))
        {
            bail!("{} cannot take both the cover and the pack; name another file", cover.name());
        }
        let sink = Sink::open(&destination)?;
        self.threads.start()?;

        let (book, pack, repeats) = match &file {
            Some(file) => fill(file, paths[0])?,
            None => self.book_of_inputs()?,
        };
        repeats.warnings().for_each(|warning| progress::say(format_args!("warning: {warning}")));
        let book = self
            .subtitle
            .as_deref()
            .into_iter()
            .fold(self.pdf.apply(book, &self.language), Book::subtitle);
        let book = self.author.as_deref().into_iter().fold(book, Book::author);
        let book = font.into_iter().fold(if self.tips { book.tips() } else { book }, Book::font);
        let unprintable = |error| Unprintable::new(error, if file.is_some() { "" } else { "--" });
        let pdf = book.to_pdf().map_err(unprintable)?;
        let cover =
            for_cover.as_ref().map(|_| book.cover_pdf(&pdf)).transpose().map_err(unprintable)?;
        pdf::write(&pdf, sink)?;
        if let Some((destination, cover)) = for_cover.zip(cover) {
            Sink::write_whole(&destination, cover.bytes())?;
        }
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
        let text = read_text(path).with_context(|| format!("cannot read {}", path.display()))?;
        let file: BookFile = text.parse().with_context(|| path.display().to_string())?;
        // These two flags decide the puzzles as well as the title page.
        let file = self.pdf.title.as_deref().into_iter().fold(file, BookFile::title);
        let file = self.subtitle.as_deref().into_iter().fold(file, BookFile::subtitle);
        Ok(Some(file.threads(self.threads.count())))
    }

    fn book_of_inputs(&self) -> Result<(Book, Pack, Repeats)> {
        let (sources, mut repeats) = (survey(self.inputs.sources()?)?, Repeats::default());
        let (mut parts, mut by_hardness) = (Vec::new(), BTreeMap::<_, Vec<Entry>>::new());
        for (source, _) in &sources {
            let puzzles = read_puzzles(source, self.inputs.symbols(), &mut repeats)?;
            let keeps_order = sources.len() > 1 || puzzles.iter().any(|each| each.date().is_some());
            let usual = if keeps_order { Sections::Input } else { Sections::Difficulty };
            match self.sections.unwrap_or(usual) {
                Sections::Input => parts.push((name(source, &puzzles), puzzles)),
                Sections::Difficulty => {
                    for entry in puzzles {
                        by_hardness.entry(entry.hardness()).or_default().push(entry);
                    }
                }
            }
        }
        parts.extend(by_hardness.into_values().map(|puzzles| (None, puzzles)));
        let section = |(name, puzzles): &(Option<String>, Vec<Entry>)| {
            let section = Section::new(puzzles).symbols(self.inputs.symbols());
            name.as_deref().into_iter().fold(section, Section::name)
        };
        let book = parts.iter().map(section).fold(Book::new(), Book::with_section);
        let header =
            sources.iter().fold(Header::default(), |all, (_, it)| all.merged(&it.header()));
        Ok((book, Pack::new(header, parts.into_iter().flat_map(|(_, all)| all).collect()), repeats))
    }
}

/// Where the file is that a book file names.
fn beside(book_file: &Path, name: &str) -> PathBuf {
    book_file.with_file_name(name)
}

fn fill(file: &BookFile, path: &Path) -> Result<(Book, Pack, Repeats)> {
    file.count().into_iter().for_each(|count| progress::expect(count as u64));
    progress::start();
    let filled = file
        .fill(&mut |name| Ok(Box::new(File::open(beside(path, name))?)), &mut progress::advance)
        .with_context(|| path.display().to_string())?;
    Ok((filled.book, filled.pack, filled.repeats))
}

fn read_puzzles(source: &Source, symbols: Symbols, repeats: &mut Repeats) -> Result<Vec<Entry>> {
    let mut puzzles = Vec::new();
    let examine = |record: &Record| (record.to_entry(0, &[]), Fingerprint::of(record.grid()));
    in_order(source, None, examine, |record, (entry, class)| {
        let fault = |report: Box<Report>| {
            source.fault_in(record, report.in_symbols(symbols).message().unwrap_or_default())
        };
        puzzles.push(entry.map_err(fault).map_err(Failed)?);
        repeats.note(class, format!("{} line {}", source.name, record.line()));
        Ok(())
    })?;
    Ok(puzzles)
}

/// Puzzles of several difficulties are named after their file.
fn name(source: &Source, puzzles: &[Entry]) -> Option<String> {
    let differ = puzzles.windows(2).any(|pair| pair[0].hardness() != pair[1].hardness());
    source.stem().filter(|_| differ).map(|stem| capitalized(&stem.replace('_', " ")))
}

fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
