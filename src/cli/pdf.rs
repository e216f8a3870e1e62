//! The flags that shape a PDF, and its writing.

use anyhow::{Result, bail};
use sudokusmith::render::{Book, Label, Paper, Pdf, PrintError, PrintErrorKind};

use super::language::LanguageFlag;
use super::output::{Medium, Sink};
use super::progress;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "PDF")]
pub struct PdfFlags {
    /// The title [default: Sudoku]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// a4, a5, letter, legal, or width by height: 6x9, 8x10, 170x240mm [default: letter in English, else a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// 1, 2, 4, 6 or 9 puzzles on a page [default: as many as leave room to write]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Solutions on a page; 0 for none [default: as many as are easy to read]
    #[arg(long, value_name = "N")]
    solutions_per_page: Option<usize>,
    /// No type below 16 pt, and none in grey
    #[arg(long)]
    large_print: bool,
    /// Above each puzzle: difficulty, stars, date, none, or any other text [default: difficulty]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    label: Option<String>,
    /// A line for a pupil's name and the date, on each page of puzzles
    #[arg(long)]
    name_line: bool,
}

impl PdfFlags {
    /// Refuses, before the work, flags that would be ignored.
    pub fn check(&self, medium: Medium, has_width: bool) -> Result<()> {
        if has_width && *self != Self::default() {
            bail!("--width gives the grid alone, so it takes no --title, --paper or the like");
        }
        if medium != Medium::Pdf && *self != Self::default() {
            bail!("--title, --paper and the like shape a PDF, but the output is {}", medium.name());
        }
        Ok(())
    }

    pub fn apply(&self, book: Book, language: &LanguageFlag) -> Book {
        let book = self.title.as_deref().into_iter().fold(book, Book::title);
        let book = self.paper.into_iter().fold(book, Book::paper);
        let book = self.per_page.into_iter().fold(book, Book::per_page);
        let book = self.solutions_per_page.into_iter().fold(book, Book::solutions_per_page);
        let book = language.named().cloned().into_iter().fold(book, Book::language);
        let book = self.label.as_deref().map(Label::from).into_iter().fold(book, Book::label);
        let book = if self.name_line { book.name_line() } else { book };
        if self.large_print { book.large_print() } else { book }
    }
}

/// The library's refusal of a book, with advice in terms of flags.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unprintable(String);

impl Unprintable {
    /// `dashes` go before each setting's name: two for a flag, and none for a book file's key.
    pub fn new(error: PrintError, dashes: &str) -> Self {
        let paper = format!("a larger {dashes}paper");
        let fewer = |setting: &str, fitting: Option<usize>| match fitting {
            Some(count) => format!("use {dashes}{setting} {count} or {paper}"),
            None => format!("use {paper}"),
        };
        let advice = match error.kind() {
            PrintErrorKind::PerPage => format!("change {dashes}per-page"),
            PrintErrorKind::PuzzlesTooSmall { fitting } => fewer("per-page", fitting),
            PrintErrorKind::SolutionsTooSmall { fitting } => fewer("solutions-per-page", fitting),
            PrintErrorKind::TitleTooLong => format!("shorten {dashes}title, or use {paper}"),
            PrintErrorKind::MissingCharacter => format!("give one that has it with {dashes}font"),
            PrintErrorKind::Pixels => format!("change {dashes}pixels"),
            _ => return Self(error.to_string()),
        };
        Self(format!("{}; {advice}", error.cause()))
    }
}

impl From<PrintError> for Unprintable {
    fn from(error: PrintError) -> Self {
        Self::new(error, "--")
    }
}

pub fn write(pdf: &Pdf, sink: Sink) -> Result<()> {
    sink.put(pdf.bytes());
    sink.commit()?;
    if let Some(warning) = pdf.warning() {
        progress::say(format_args!("warning: {warning}"));
    }
    Ok(())
}
