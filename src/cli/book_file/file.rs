//! The keys that stand before the first section.

use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sudokusmith::Symbols;
use sudokusmith::UnknownName;
use sudokusmith::render::{Book, Logo};

use super::field::{Document, Field, at_line};
use super::section::{self, SectionPlan};
use crate::cli::font::read_font;
use crate::cli::input::{read_at_most, read_text};

const LARGEST_LOGO_MIB: u64 = 50;

pub(super) const KEYS: &[&str] = &[
    "title",
    "subtitle",
    "author",
    "logo",
    "copyright",
    "introduction",
    "how-to-play",
    "dividers",
    "language",
    "words",
    "paper",
    "font",
    "large-print",
    "name-line",
    "per-page",
    "solutions-per-page",
    "label",
    "symbols",
    "seed",
    "without",
    "section",
];

#[derive(Default)]
pub struct BookFile {
    /// Without its sections.
    pub book: Book,
    seed: Option<String>,
    pub title: String,
    pub subtitle: String,
    pub(super) symbols: Symbols,
    /// Files whose puzzles must not be generated again.
    pub(super) without: Vec<PathBuf>,
    pub(super) sections: Vec<SectionPlan>,
    /// The font and the logo.
    other_files: Vec<PathBuf>,
    skips_how_to_play: bool,
}

impl BookFile {
    pub fn read(path: &Path) -> Result<Self> {
        let text = read_text(path).with_context(|| format!("cannot read {}", path.display()))?;
        // `.` keeps a file that is named `-` from being taken for standard input.
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        Self::parse(Document { text: &text, folder }).with_context(|| path.display().to_string())
    }

    /// All the files that it names.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let packs = self.sections.iter().filter_map(SectionPlan::pack);
        self.other_files.iter().chain(&self.without).map(PathBuf::as_path).chain(packs)
    }

    /// A JSON list keeps the title "A" with the subtitle "B C" apart from "A B" with "C".
    pub(super) fn seed(&self) -> String {
        match (&self.seed, self.subtitle.trim()) {
            (Some(seed), _) => seed.clone(),
            (None, "") => self.title.clone(),
            (None, subtitle) => serde_json::json!([self.title, subtitle]).to_string(),
        }
    }

    fn parse(document: Document) -> Result<Self> {
        let (table, mut file) = (document.parse()?, Self::default());
        document.each_field(&table, &mut |field| file.set(field))?;
        if file.sections.is_empty() {
            bail!("there is no [[section]], so there are no puzzles");
        }
        if !file.skips_how_to_play {
            file.book = file.book.how_to_play();
        }
        Ok(file)
    }

    fn set(&mut self, field: &Field) -> Result<()> {
        let book = mem::take(&mut self.book);
        let switched = |book: Book, on: fn(Book) -> Book| {
            anyhow::Ok(if field.switch()? { on(book) } else { book })
        };
        self.book = match field.key.as_str() {
            "title" => {
                self.title = field.text()?;
                book.title(&self.title)
            }
            "subtitle" => {
                self.subtitle = field.text()?;
                book.subtitle(&self.subtitle)
            }
            "author" => book.author(&field.text()?),
            "logo" => book.logo(read_logo(self.named_file(field)?)?),
            "copyright" => book.copyright(&field.text()?),
            "introduction" => book.introduction(&field.text()?),
            "dividers" => switched(book, Book::dividers)?,
            "language" => book.language(field.parsed()?),
            "words" => with_words(book, field)?,
            "paper" => book.paper(field.parsed()?),
            "font" => book.font(read_font(self.named_file(field)?)?),
            "large-print" => switched(book, Book::large_print)?,
            "name-line" => switched(book, Book::name_line)?,
            "per-page" => book.per_page(field.number()?),
            "solutions-per-page" => book.solutions_per_page(field.number()?),
            "label" => book.label(field.text()?.as_str().into()),
            "symbols" => {
                self.symbols = field.parsed()?;
                book.symbols(self.symbols)
            }
            _ => self.set_other(field).map(|()| book)?,
        };
        Ok(())
    }

    /// The keys that are no setting of a [`Book`].
    fn set_other(&mut self, field: &Field) -> Result<()> {
        match field.key.as_str() {
            "how-to-play" => self.skips_how_to_play = !field.switch()?,
            "seed" => self.seed = Some(field.text()?),
            "without" => self.without = field.paths()?,
            "section" => {
                for (line, table) in field.tables()? {
                    let plan = SectionPlan::read(field.document, table, KEYS);
                    self.sections.push(plan.map_err(|error| at_line(line, error))?);
                }
            }
            key if section::keys().iter().any(|known| known == key) => {
                bail!("`{key}` belongs under a [[section]]")
            }
            key => bail!(UnknownName::new("key", key, KEYS)),
        }
        Ok(())
    }

    fn named_file(&mut self, field: &Field) -> Result<&Path> {
        self.other_files.push(field.path()?);
        Ok(self.other_files.last().expect("it has just been added"))
    }
}

fn with_words(mut book: Book, words: &Field) -> Result<Book> {
    words.document.each_field(words.table()?, &mut |word| {
        book = mem::take(&mut book).word(&word.key, &word.text()?)?;
        Ok(())
    })?;
    Ok(book)
}

fn read_logo(path: &Path) -> Result<Logo> {
    let bytes = read_at_most(LARGEST_LOGO_MIB, path);
    let bytes = bytes.with_context(|| format!("cannot read the logo {}", path.display()))?;
    Logo::new(bytes).with_context(|| path.display().to_string())
}
