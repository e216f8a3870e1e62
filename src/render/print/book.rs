//! What a book holds, and the choices that shape it.

use super::font::Font;
use super::page::TypeSize;
use super::paper::Paper;
use crate::pack::Entry;
use crate::{Date, Difficulty, Puzzle, Symbols};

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
    pub(super) kind: Kind,
    pub(super) title: String,
    pub(super) sections: Vec<Section>,
    pub(super) paper: Paper,
    pub(super) per_page: Option<usize>,
    pub(super) solutions_per_page: Option<usize>,
    pub(super) type_size: TypeSize,
    pub(super) font: Font,
    pub(super) symbols: Symbols,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Bound,
    Worksheet,
}

#[derive(Clone, Debug)]
pub(super) struct Section {
    pub name: String,
    pub puzzles: Vec<Labelled>,
}

/// A puzzle with what is printed above it.
#[derive(Clone, Debug)]
pub(super) struct Labelled {
    pub puzzle: Puzzle,
    pub difficulty: Difficulty,
    pub level: Option<u8>,
    pub date: Option<Date>,
}

impl Book {
    /// An empty book, with a title page, contents and margins for binding.
    pub fn new() -> Self {
        Self {
            kind: Kind::Bound,
            title: "Sudoku".into(),
            sections: Vec::new(),
            paper: Paper::default(),
            per_page: None,
            solutions_per_page: None,
            type_size: TypeSize::REGULAR,
            font: Font::default(),
            symbols: Symbols::default(),
        }
    }

    /// Loose pages of puzzles under the title and the rules, then their solutions.
    pub fn worksheet(puzzles: Vec<(Puzzle, Difficulty)>) -> Self {
        Self { kind: Kind::Worksheet, ..Self::new() }.section("", puzzles)
    }

    /// Adds puzzles that start a new page, headed by `name` or, if that is blank, by the title.
    /// Their numbers run on from the section before.
    pub fn section(self, name: &str, puzzles: Vec<(Puzzle, Difficulty)>) -> Self {
        let labelled =
            |(puzzle, difficulty)| Labelled { puzzle, difficulty, level: None, date: None };
        self.with_section(name, puzzles.into_iter().map(labelled).collect())
    }

    /// Like [`Book::section`]. An entry's date stands in place of its number, and its level in place
    /// of its difficulty.
    pub fn entries(self, name: &str, entries: &[Entry]) -> Self {
        let labelled = |entry: &Entry| Labelled {
            puzzle: entry.puzzle().clone(),
            difficulty: entry.difficulty(),
            level: entry.level(),
            date: entry.date(),
        };
        self.with_section(name, entries.iter().map(labelled).collect())
    }

    fn with_section(mut self, name: &str, puzzles: Vec<Labelled>) -> Self {
        if !puzzles.is_empty() {
            self.sections.push(Section { name: name.trim().to_owned(), puzzles });
        }
        self
    }

    /// The default is "Sudoku".
    pub fn title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// The default is letter.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// 1, 2, 4 or 6 puzzles on a page. The default is as many as leave room to write.
    pub fn per_page(self, puzzles: usize) -> Self {
        Self { per_page: Some(puzzles), ..self }
    }

    /// With 0 there are no solutions. The default is as many as are easy to read.
    pub fn solutions_per_page(self, solutions: usize) -> Self {
        Self { solutions_per_page: Some(solutions), ..self }
    }

    /// Raises the smallest type from 7 pt to 16 pt.
    pub fn large_print(self) -> Self {
        Self { type_size: TypeSize::LARGE, ..self }
    }

    /// Sets all words and digits in this font.
    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Draws every grid in these symbols, so each must have as many digits as there are symbols.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }
}

impl Default for Book {
    fn default() -> Self {
        Self::new()
    }
}
