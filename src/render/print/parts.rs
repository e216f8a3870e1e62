//! Deals a book's puzzles and solutions onto pages, and decides how many a page can take.

use super::book::{Book, Kind, Labelled, Section};
use super::error::{PrintError, PrintErrorKind};
use super::layout::{Fit, GridPage, Tile};
use super::page::Design;
use super::paper::Margins;
use crate::grid::{Puzzle, Shape, Symbols};
use crate::render::board::Digits;

/// The numbers of grids that fill a page evenly.
pub(super) const PUZZLES_PER_PAGE: &[usize] = &[1, 2, 4, 6];
const SOLUTIONS_PER_PAGE: &[usize] = &[1, 2, 4, 6, 9, 12];
pub(super) const SOLUTIONS: &str = "Solutions";

/// A run of pages with grids.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub book: &'a Book,
    pub design: &'a Design<'a>,
    /// The number of the first page of puzzles.
    pub start: usize,
    pub grids: Grids,
}

#[derive(Clone, Copy)]
pub(super) enum Grids {
    Puzzles,
    Solutions { puzzles_per_page: usize },
}

/// A puzzle's place in its book.
struct Entry<'a> {
    puzzle: &'a Puzzle,
    name: String,
    note: String,
    heading: &'a str,
    page: usize,
}

impl Labelled {
    fn note(&self) -> String {
        let (first, rest) = self.difficulty.name().split_at(1);
        self.level.map_or_else(|| first.to_uppercase() + rest, |level| format!("Level {level}"))
    }
}

impl Section {
    pub(super) fn heading<'a>(&'a self, book: &'a Book) -> &'a str {
        if self.name.is_empty() { &book.title } else { &self.name }
    }
}

impl<'a> Part<'a> {
    /// The first page of each section, and then of what follows them.
    pub fn starts(self, per_page: usize) -> Vec<usize> {
        let mut starts = vec![self.start];
        for (index, section) in self.book.sections.iter().enumerate() {
            starts.push(starts[index] + section.puzzles.len().div_ceil(per_page));
        }
        starts
    }

    fn entries(self, per_page: usize) -> Vec<Entry<'a>> {
        let mut entries = Vec::new();
        for (section, start) in self.book.sections.iter().zip(self.starts(per_page)) {
            for (index, labelled) in section.puzzles.iter().enumerate() {
                let by_number = || format!("Puzzle {}", entries.len() + 1);
                entries.push(Entry {
                    puzzle: &labelled.puzzle,
                    name: labelled.date.map_or_else(by_number, |date| date.to_string()),
                    note: labelled.note(),
                    heading: section.heading(self.book),
                    page: start + index / per_page,
                });
            }
        }
        entries
    }

    pub fn pages(self, slots: usize) -> Vec<GridPage<'a>> {
        match self.grids {
            _ if slots == 0 => Vec::new(),
            Grids::Puzzles => {
                let entries = self.entries(slots);
                let pages = entries.chunk_by(|a, b| a.page == b.page);
                pages.map(|entries| self.puzzle_page(entries, slots)).collect()
            }
            Grids::Solutions { puzzles_per_page } => {
                let entries = self.entries(puzzles_per_page);
                let start = entries.last().map_or(self.start, |last| last.page + 1);
                let page = |(entries, number)| solution_page(entries, number, slots);
                entries.chunks(slots).zip(start..).map(page).collect()
            }
        }
    }

    fn puzzle_page(self, entries: &[Entry<'a>], slots: usize) -> GridPage<'a> {
        let mut rules = rules(entries.iter().map(|entry| entry.puzzle.shape()), &self.book.symbols);
        // A book's reader needs no reminder of the classic rule on every page.
        if self.book.kind == Kind::Bound
            && rules == [Shape::CLASSIC.instructions(&Symbols::default())]
        {
            rules.clear();
        }
        let tile = |entry: &Entry<'a>| Tile {
            digits: Digits::Alone(entry.puzzle.givens()),
            name: entry.name.clone(),
            note: entry.note.clone(),
        };
        let Entry { page: number, heading, .. } = entries[0];
        GridPage { number, heading, rules, slots, tiles: entries.iter().map(tile).collect() }
    }

    /// Each usual number of grids on a page that leaves room for the smallest type allowed, with
    /// the number of pages that it makes and their fit.
    fn legible(self, margins: Margins) -> impl Iterator<Item = (usize, usize, Fit)> {
        let usual = match self.grids {
            Grids::Puzzles => PUZZLES_PER_PAGE,
            Grids::Solutions { .. } => SOLUTIONS_PER_PAGE,
        };
        let tried = usual.iter().map(move |&slots| {
            let pages = self.pages(slots);
            (slots, pages.len(), Fit::of(&pages, self.design, margins))
        });
        tried.filter(move |(.., fit)| fit.limit >= self.design.type_size.least)
    }

    /// The count that makes the fewest pages with comfortable digits, and then the largest grids.
    pub fn comfortable(self, margins: Margins) -> usize {
        let wanted = match self.grids {
            Grids::Puzzles => self.design.type_size.puzzle,
            Grids::Solutions { .. } => self.design.type_size.solution,
        };
        let roomy = self.legible(margins).filter(|(.., fit)| fit.digits >= wanted);
        roomy.min_by_key(|&(_, pages, _)| pages).map_or(1, |(slots, ..)| slots)
    }

    /// Refuses pages whose type would be too small. The number that it advises is worked out for
    /// the `widest` margins, because fewer grids on a page make the book thicker.
    pub fn check(
        self,
        pages: &[GridPage],
        margins: Margins,
        widest: Margins,
    ) -> Result<(), PrintError> {
        let least = self.design.type_size.least;
        let limit = Fit::of(pages, self.design, margins).limit;
        if limit >= least {
            return Ok(());
        }
        let (slots, paper, size) = (pages[0].slots, self.book.paper, (limit * 10.0).floor() / 10.0);
        let fitting = self.legible(widest).map(|(count, ..)| count).filter(|&count| count < slots);
        let (grids, kind) = match (self.grids, fitting.last()) {
            (Grids::Puzzles, fitting) => ("puzzles", PrintErrorKind::PuzzlesTooSmall { fitting }),
            (_, fitting) => ("solutions", PrintErrorKind::SolutionsTooSmall { fitting }),
        };
        let cause = format!(
            "{grids} at {slots} to a page of {paper} paper leave room for {:.1} pt type, \
             below the least of {least} pt",
            size.max(0.0)
        );
        Err(PrintError::new(kind, cause))
    }
}

/// The rules of the shapes, each once.
pub(super) fn rules<'a>(shapes: impl Iterator<Item = &'a Shape>, symbols: &Symbols) -> Vec<String> {
    let mut rules = Vec::new();
    for rule in shapes.map(|shape| shape.instructions(symbols)) {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules
}

fn solution_page<'a>(entries: &[Entry<'a>], number: usize, slots: usize) -> GridPage<'a> {
    let tile = |entry: &Entry<'a>| Tile {
        digits: Digits::solution(entry.puzzle),
        name: entry.name.clone(),
        note: format!("page {}", entry.page),
    };
    let tiles = entries.iter().map(tile).collect();
    GridPage { number, heading: SOLUTIONS, rules: Vec::new(), slots, tiles }
}
