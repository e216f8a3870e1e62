//! The keys that stand before the first section.

use std::mem;
use std::str::FromStr;

use super::error::{BookFileError, Result};
use super::field::{Document, Field, NamedFile};
use super::section::{self, SectionPlan, Supply};
use crate::grid::{Symbols, UnknownName};
use crate::render::{Book, Cover};

const KEYS: &[&str] = &[
    "title",
    "subtitle",
    "author",
    "logo",
    "copyright",
    "introduction",
    "how-to-play",
    "tips",
    "dividers",
    "cover",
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
const COVER_KEYS: &[&str] = &["blurb", "colour", "image", "stock"];

/// What a book file says. Parse one from its text, and then [fill](BookFile::fill) it with puzzles.
#[derive(Clone, Debug)]
#[must_use]
pub struct BookFile {
    /// Without its sections, font, logo and cover.
    pub(super) book: Book,
    /// Without its image.
    pub(super) cover: Cover,
    pub(super) image: Option<NamedFile>,
    pub(super) font: Option<NamedFile>,
    pub(super) logo: Option<NamedFile>,
    pub(super) symbols: Symbols,
    /// Files whose puzzles must not come again.
    pub(super) without: Vec<NamedFile>,
    pub(super) sections: Vec<SectionPlan>,
    pub(super) threads: usize,
    seed: Option<String>,
    title: String,
    subtitle: String,
    has_how_to_play: bool,
}

impl BookFile {
    /// Overrides the file's title. Unless the file has a `seed`, that gives other puzzles.
    pub fn title(self, title: &str) -> Self {
        Self { book: self.book.title(title), title: title.to_owned(), ..self }
    }

    /// Overrides the file's subtitle. Unless the file has a `seed`, that gives other puzzles.
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { book: self.book.subtitle(subtitle), subtitle: subtitle.trim().to_owned(), ..self }
    }

    /// As [`Generator::threads`](crate::Generator::threads).
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// All the files that it names, as it names them.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let packs = self.sections.iter().filter_map(|plan| match &plan.supply {
            Supply::File(pack) => Some(&pack.file),
            Supply::Search(_) => None,
        });
        let files = self.font.iter().chain(&self.logo).chain(&self.image);
        let files = files.chain(&self.without).chain(packs);
        files.map(|file| file.name.as_str())
    }

    /// How many puzzles it asks for, if each section says.
    pub fn count(&self) -> Option<usize> {
        let counts = self.sections.iter().map(|plan| match &plan.supply {
            Supply::File(pack) => pack.count,
            Supply::Search(search) => Some(search.count),
        });
        counts.sum()
    }

    /// A JSON list keeps the title "A" with the subtitle "B C" apart from "A B" with "C".
    pub(super) fn seed(&self) -> String {
        match &self.seed {
            Some(seed) => seed.clone(),
            None if self.subtitle.is_empty() => self.title.clone(),
            None => serde_json::json!([self.title, self.subtitle]).to_string(),
        }
    }

    fn blank() -> Self {
        Self {
            book: Book::new(),
            cover: Cover::new(),
            image: None,
            font: None,
            logo: None,
            symbols: Symbols::default(),
            without: Vec::new(),
            sections: Vec::new(),
            threads: 0,
            seed: None,
            title: String::new(),
            subtitle: String::new(),
            has_how_to_play: true,
        }
    }

    fn parse(document: Document) -> Result<Self> {
        let (table, mut file) = (document.parse()?, Self::blank());
        document.each_field(&table, &mut |field| file.set(field))?;
        if file.sections.is_empty() {
            return Err("there is no [[section]], so there are no puzzles".into());
        }
        if file.has_how_to_play {
            file.book = file.book.how_to_play();
        }
        Ok(file)
    }

    fn set(&mut self, field: &Field) -> Result<()> {
        let book = mem::take(&mut self.book);
        let switched = |book: Book, on: fn(Book) -> Book| {
            field.switch().map(|is_on| if is_on { on(book) } else { book })
        };
        self.book = match field.key.as_str() {
            "title" => {
                self.title = field.text()?;
                book.title(&self.title)
            }
            "subtitle" => {
                self.subtitle = field.text()?.trim().to_owned();
                book.subtitle(&self.subtitle)
            }
            "author" => book.author(&field.text()?),
            "copyright" => book.copyright(&field.text()?),
            "introduction" => book.introduction(&field.text()?),
            "tips" => switched(book, Book::tips)?,
            "dividers" => switched(book, Book::dividers)?,
            "language" => book.language(field.parsed::<crate::Language>()?),
            "words" => with_words(book, field)?,
            "paper" => book.paper(field.parsed()?),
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

    /// The keys that are no setting of a [`Book`], or that name a file.
    fn set_other(&mut self, field: &Field) -> Result<()> {
        match field.key.as_str() {
            "font" => self.font = Some(field.file()?),
            "logo" => self.logo = Some(field.file()?),
            "cover" => field.document.each_field(field.table()?, &mut |it| self.set_cover(it))?,
            "how-to-play" => self.has_how_to_play = field.switch()?,
            "seed" => self.seed = Some(field.text()?),
            "without" => self.without = field.files()?,
            "section" => {
                for (line, table) in field.tables()? {
                    let plan = SectionPlan::read(field.document, table, KEYS, self.symbols);
                    self.sections.push(plan.map_err(|fault| fault.at_line(line))?);
                }
            }
            key if section::keys().iter().any(|known| known == key) => {
                return Err(format!("`{key}` belongs under a [[section]]").into());
            }
            key => return Err(UnknownName::new("key", key, KEYS).into()),
        }
        Ok(())
    }

    fn set_cover(&mut self, field: &Field) -> Result<()> {
        let cover = mem::take(&mut self.cover);
        self.cover = match field.key.as_str() {
            "blurb" => cover.blurb(&field.text()?),
            "colour" | "color" => cover.colour(&field.text()?)?,
            "stock" => cover.stock(field.parsed()?),
            "image" => {
                self.image = Some(field.file()?);
                cover
            }
            key if KEYS.contains(&key) => {
                return Err(format!("`{key}` belongs before [cover]").into());
            }
            key => return Err(UnknownName::new("key", key, COVER_KEYS).into()),
        };
        Ok(())
    }
}

impl FromStr for BookFile {
    type Err = BookFileError;

    fn from_str(text: &str) -> Result<Self, BookFileError> {
        Ok(Self::parse(Document(text.trim_start_matches('\u{feff}')))?)
    }
}

fn with_words(mut book: Book, words: &Field) -> Result<Book> {
    words.document.each_field(words.table()?, &mut |word| {
        book = mem::take(&mut book).word(&word.key, &word.text()?)?;
        Ok(())
    })?;
    Ok(book)
}
