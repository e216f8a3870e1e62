//! The flags that shape a PDF, and its writing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sudokusmith::render::{Book, Font, Paper, PrintError, PrintErrorKind};

use super::input::read_at_most;
use super::output::{Medium, Sink};
use super::progress;

/// Room for a collection of Chinese, Japanese and Korean fonts in all their weights.
const LARGEST_FONT_MIB: u64 = 200;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "PDF")]
pub struct PdfFlags {
    /// The title [default: Sudoku]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// a4, a5, letter, or width by height: 6x9, 8x10, 5.5x8.5, 170x240mm [default: letter]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// 1, 2, 4 or 6 puzzles on a page [default: as many as leave room to write]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Solutions on a page; 0 for none [default: as many as are easy to read]
    #[arg(long, value_name = "N")]
    solutions_per_page: Option<usize>,
    /// No type below 16 pt
    #[arg(long)]
    large_print: bool,
    /// A .ttf or .otf font for all words and digits
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl PdfFlags {
    /// Refuses, before the work, flags that would be ignored and a font that cannot be read.
    pub fn check(&self, medium: Medium) -> Result<()> {
        if medium != Medium::Pdf && *self != Self::default() {
            bail!("--title, --paper and the like shape a PDF, but the output is {}", medium.name());
        }
        self.apply(Book::new()).map(drop)
    }

    pub fn apply(&self, book: Book) -> Result<Book> {
        let book = self.title.as_deref().into_iter().fold(book, Book::title);
        let book = self.paper.into_iter().fold(book, Book::paper);
        let book = self.per_page.into_iter().fold(book, Book::per_page);
        let book = self.solutions_per_page.into_iter().fold(book, Book::solutions_per_page);
        let book = self.font.as_deref().map(font).transpose()?.into_iter().fold(book, Book::font);
        Ok(if self.large_print { book.large_print() } else { book })
    }
}

fn font(path: &Path) -> Result<Font> {
    let cause = || format!("cannot read the font {}", path.display());
    Font::new(read_at_most(LARGEST_FONT_MIB, path).with_context(cause)?).with_context(cause)
}

/// The library's refusal of a book, with advice in terms of flags.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unprintable(String);

impl From<PrintError> for Unprintable {
    fn from(error: PrintError) -> Self {
        let fewer = |flag: &str, fitting: Option<usize>| match fitting {
            Some(count) => format!("use {flag} {count} or a larger --paper"),
            None => "use a larger --paper".into(),
        };
        let advice = match error.kind() {
            PrintErrorKind::PerPage => "change --per-page".into(),
            PrintErrorKind::PuzzlesTooSmall { fitting } => fewer("--per-page", fitting),
            PrintErrorKind::SolutionsTooSmall { fitting } => fewer("--solutions-per-page", fitting),
            PrintErrorKind::TitleTooLong => "shorten --title, or use a larger --paper".into(),
            PrintErrorKind::MissingCharacter => "give one that has it with --font".into(),
            _ => return Self(error.to_string()),
        };
        Self(format!("{}; {advice}", error.cause()))
    }
}

pub fn write(book: &Book, sink: Sink) -> Result<()> {
    let pdf = book.to_pdf().map_err(Unprintable::from)?;
    sink.put(pdf.bytes());
    sink.commit()?;
    if let Some(warning) = pdf.warning() {
        progress::say(format_args!("warning: {warning}"));
    }
    Ok(())
}
