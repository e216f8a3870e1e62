//! What a book holds, and the choices that shape it.

use std::collections::BTreeMap;

use super::cover::Cover;
use super::error::{PrintError, PrintErrorKind};
use super::font::Font;
use super::image::Logo;
use super::paper::Paper;
use super::section::{Graded, Label, Layout, Section};
use crate::language::Words;
use crate::pack::Hardness;
use crate::{Difficulty, Phrasebook, Puzzle, Symbols};

/// A book of puzzles, or a worksheet, to be made into a PDF.
///
/// ```
/// use sudokusmith::render::{Book, Paper};
/// use sudokusmith::{Difficulty, Grid};
///
/// let puzzle = "12.4.41.2.4..3.1".parse::<Grid>()?.solve()?;
/// let book = Book::new().title("Small Grids").paper(Paper::A5);
/// let pdf = book.section("Warm-up", vec![(puzzle, Difficulty::Beginner)]).to_pdf()?;
/// assert_eq!(pdf.pages(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Book {
    pub(super) is_worksheet: bool,
    pub(super) title: String,
    pub(super) subtitle: Option<String>,
    pub(super) author: Option<String>,
    pub(super) logo: Option<Logo>,
    pub(super) copyright: Option<String>,
    pub(super) introduction: Option<String>,
    pub(super) has_how_to_play: bool,
    pub(super) has_tips: bool,
    pub(super) has_dividers: bool,
    pub(super) has_name_line: bool,
    pub(super) sections: Vec<Section>,
    pub(super) paper: Paper,
    is_paper_named: bool,
    pub(super) cover: Cover,
    pub(super) layout: Layout,
    pub(super) type_size: TypeSize,
    pub(super) font: Font,
    pub(super) language: Phrasebook,
    pub(super) own_words: BTreeMap<String, String>,
}

/// Sizes of type, in points.
#[derive(Clone, Copy, Debug)]
pub(super) struct TypeSize {
    /// Nothing is set smaller.
    pub least: f32,
    /// Unless told otherwise, a page takes as many grids as leave cells for digits this large.
    pub puzzle: f32,
    pub solution: f32,
    pub allows_grey: bool,
}

impl TypeSize {
    /// Amazon KDP prints nothing below 7 pt.
    pub const REGULAR: Self = Self { least: 7.0, puzzle: 15.0, solution: 9.5, allows_grey: true };
    /// A book that is sold as large print has nothing below 16 pt, and only black type.
    pub const LARGE: Self = Self { least: 16.0, puzzle: 24.0, solution: 14.5, allows_grey: false };
}

impl Book {
    /// An empty book, with a title page, contents and margins for binding.
    pub fn new() -> Self {
        Self {
            is_worksheet: false,
            title: "Sudoku".into(),
            subtitle: None,
            author: None,
            logo: None,
            copyright: None,
            introduction: None,
            has_how_to_play: false,
            has_tips: false,
            has_dividers: false,
            has_name_line: false,
            sections: Vec::new(),
            paper: Paper::default(),
            is_paper_named: false,
            cover: Cover::new(),
            layout: Layout::default(),
            type_size: TypeSize::REGULAR,
            font: Font::default(),
            language: Phrasebook::default(),
            own_words: BTreeMap::new(),
        }
    }

    /// Loose pages of puzzles under the title and the rules, then their solutions. It has no
    /// front pages.
    pub fn worksheet(puzzles: Vec<(Puzzle, Difficulty)>) -> Self {
        Self { is_worksheet: true, ..Self::new() }.section("", puzzles)
    }

    /// Adds puzzles that start a new page, headed by `name` or, if that is blank, by the title.
    /// Their numbers run on from the section before.
    pub fn section(self, name: &str, puzzles: Vec<(Puzzle, Difficulty)>) -> Self {
        let graded = |(puzzle, band)| Graded { puzzle, hardness: Hardness::Band(band), date: None };
        self.with_section(Section::of(puzzles.into_iter().map(graded).collect()).name(name))
    }

    /// Like [`Book::section`], for one that may have levels, dates and a layout of its own.
    pub fn with_section(mut self, section: Section) -> Self {
        self.sections.extend(Some(section).filter(|section| !section.puzzles.is_empty()));
        self
    }

    /// The default is "Sudoku".
    pub fn title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// For the title page.
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: unless_blank(subtitle), ..self }
    }

    /// For the title page.
    pub fn author(self, author: &str) -> Self {
        Self { author: unless_blank(author), ..self }
    }

    /// For the title page, in place of the box of nine squares. It needs 300 dpi as it is printed there.
    pub fn logo(self, logo: Logo) -> Self {
        Self { logo: Some(logo), ..self }
    }

    /// Adds a page behind the title page, with these lines at its foot.
    pub fn copyright(self, lines: &str) -> Self {
        Self { copyright: unless_blank(lines), ..self }
    }

    /// Adds an introduction. An empty line ends a paragraph.
    pub fn introduction(self, text: &str) -> Self {
        Self { introduction: unless_blank(text), ..self }
    }

    /// Adds each rule of the book's puzzles, with a worked picture.
    pub fn how_to_play(self) -> Self {
        Self { has_how_to_play: true, ..self }
    }

    /// Adds a tip for each level in the book and, for killers, the table of combinations.
    pub fn tips(self) -> Self {
        Self { has_tips: true, ..self }
    }

    /// What [`Book::cover_pdf`] shows beside the title, the subtitle and the author.
    pub fn cover(self, cover: Cover) -> Self {
        Self { cover, ..self }
    }

    /// Opens each section, and the solutions, with a right-hand page that has its name.
    pub fn dividers(self) -> Self {
        Self { has_dividers: true, ..self }
    }

    /// Adds a line for a pupil's name and the date to each page of puzzles.
    pub fn name_line(self) -> Self {
        Self { has_name_line: true, ..self }
    }

    /// The language of the book's own words, such as "Contents". The default is English.
    pub fn language(self, language: impl Into<Phrasebook>) -> Self {
        let language: Phrasebook = language.into();
        let is_english = language.code().split(['-', '_']).next() == Some("en");
        let usual = if is_english { Paper::LETTER } else { Paper::A4 };
        Self { language, paper: if self.is_paper_named { self.paper } else { usual }, ..self }
    }

    /// Replaces one of those words, such as `"puzzle"` by `"No. {number}"`. The files in the crate's
    /// folder `languages` have the keys, and the slots of each.
    pub fn word(mut self, key: &str, text: &str) -> Result<Self, PrintError> {
        Words::check(key, text).map_err(|cause| PrintError::new(PrintErrorKind::Word, cause))?;
        self.own_words.insert(key.to_owned(), text.to_owned());
        Ok(self)
    }

    /// The default is letter for a book in English, and A4 for any other.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, is_paper_named: true, ..self }
    }

    /// 1, 2, 4, 6 or 9 puzzles on a page. The default is as many as leave room to write.
    pub fn per_page(mut self, puzzles: usize) -> Self {
        self.layout.per_page = Some(puzzles);
        self
    }

    /// With 0 there are no solutions. The default is as many as are easy to read.
    pub fn solutions_per_page(mut self, solutions: usize) -> Self {
        self.layout.solutions_per_page = Some(solutions);
        self
    }

    /// What stands above each puzzle. The default is its difficulty.
    pub fn label(mut self, label: Label) -> Self {
        self.layout.label = Some(label);
        self
    }

    /// Raises the smallest type from 7 pt to 16 pt, and sets all of it in black.
    pub fn large_print(self) -> Self {
        Self { type_size: TypeSize::LARGE, ..self }
    }

    /// Sets all words and digits in this font.
    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Draws every grid in these symbols, so each must have as many digits as there are symbols.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.layout.symbols = Some(symbols);
        self
    }

    pub(super) fn solutions_per_page_in(&self, section: &Section) -> Option<usize> {
        section.layout.solutions_per_page.or(self.layout.solutions_per_page)
    }
}

pub(super) fn unless_blank(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

impl Default for Book {
    fn default() -> Self {
        Self::new()
    }
}
