//! A part of a book, with its own name and layout.

use crate::pack::{Entry, Hardness};
use crate::{Date, Puzzle, Symbols};

/// Puzzles that start a new page of a [`Book`](super::Book). What it does not set, it takes from
/// the book.
#[derive(Clone, Debug)]
#[must_use]
pub struct Section {
    pub(super) name: Option<String>,
    pub(super) description: Option<String>,
    pub(super) puzzles: Vec<Graded>,
    pub(super) layout: Layout,
}

/// What stands above each puzzle, opposite its number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Label {
    /// Its [level or band](Entry::hardness).
    #[default]
    Difficulty,
    /// As many stars as its level, or from one for a beginner's puzzle to seven for an extreme one.
    Stars,
    /// Its date. With any other label, a date stands in place of the number.
    Date,
    /// This text, which may be empty.
    Text(String),
}

/// `difficulty`, `stars`, `date` and `none` name a label, and any other text is one.
impl From<&str> for Label {
    fn from(text: &str) -> Self {
        match text {
            "difficulty" => Self::Difficulty,
            "stars" => Self::Stars,
            "date" => Self::Date,
            "none" => Self::Text(String::new()),
            _ => Self::Text(text.to_owned()),
        }
    }
}

/// The settings that both a book and a section have.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub per_page: Option<usize>,
    pub solutions_per_page: Option<usize>,
    pub label: Option<Label>,
    pub symbols: Option<Symbols>,
}

impl Layout {
    pub fn or(&self, other: &Self) -> Self {
        Self {
            per_page: self.per_page.or(other.per_page),
            solutions_per_page: self.solutions_per_page.or(other.solutions_per_page),
            label: self.label.clone().or_else(|| other.label.clone()),
            symbols: self.symbols.or(other.symbols),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Graded {
    pub puzzle: Puzzle,
    pub hardness: Hardness,
    pub date: Option<Date>,
}

impl Section {
    /// Without a name, its heading tells the puzzles' difficulty, and their size and variant if the
    /// book has any but classic 9x9.
    pub fn new(entries: &[Entry]) -> Self {
        let graded = |entry: &Entry| Graded {
            puzzle: entry.puzzle().clone(),
            hardness: entry.hardness(),
            date: entry.date(),
        };
        Self::of(entries.iter().map(graded).collect())
    }

    pub(super) fn of(puzzles: Vec<Graded>) -> Self {
        Self { name: None, description: None, puzzles, layout: Layout::default() }
    }

    /// Its heading. A blank one stands for the book's title.
    pub fn name(self, name: &str) -> Self {
        Self { name: Some(name.trim().to_owned()), ..self }
    }

    /// A few sentences for its [divider](super::Book::dividers), which it then has in any case.
    pub fn description(self, text: &str) -> Self {
        Self { description: Some(text.to_owned()), ..self }
    }

    /// As [`Book::per_page`](super::Book::per_page).
    pub fn per_page(mut self, puzzles: usize) -> Self {
        self.layout.per_page = Some(puzzles);
        self
    }

    /// As [`Book::solutions_per_page`](super::Book::solutions_per_page).
    pub fn solutions_per_page(mut self, solutions: usize) -> Self {
        self.layout.solutions_per_page = Some(solutions);
        self
    }

    /// As [`Book::label`](super::Book::label).
    pub fn label(mut self, label: Label) -> Self {
        self.layout.label = Some(label);
        self
    }

    /// As [`Book::symbols`](super::Book::symbols).
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.layout.symbols = Some(symbols);
        self
    }
}
