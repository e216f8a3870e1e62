//! Puts a book's pages together.

use super::book::{Book, Kind};
use super::error::{PrintError, PrintErrorKind};
use super::front::{Contents, title_page};
use super::page::Design;
use super::paper::{KDP_PAGES, Margins};
use super::parts::{Grids, PUZZLES_PER_PAGE, Part, SOLUTIONS, rules};
use super::pdf::{self, Pdf};
use super::typesetter::Typesetter;

impl Book {
    /// Fails if there are no puzzles, if type would be too small, or if the font lacks a character.
    pub fn to_pdf(&self) -> Result<Pdf, PrintError> {
        check(self)?;
        bind(self)
    }
}

/// Refuses what is wrong with a book whatever its layout.
fn check(book: &Book) -> Result<(), PrintError> {
    if book.sections.is_empty() {
        return Err(PrintError::new(PrintErrorKind::NoPuzzles, "there are no puzzles to print"));
    }
    let mut given = book.sections.iter().flat_map(|section| &section.puzzles);
    if given.any(|each| each.puzzle.givens().has_marks()) {
        let cause = "a printed page has no room for a puzzle's pencil marks";
        return Err(PrintError::new(PrintErrorKind::PencilMarks, cause));
    }
    if let Some(count) = book.per_page.filter(|count| !PUZZLES_PER_PAGE.contains(count)) {
        let cause = format!("a page takes 1, 2, 4 or 6 puzzles, not {count}");
        return Err(PrintError::new(PrintErrorKind::PerPage, cause));
    }
    let mut puzzles = book.sections.iter().flat_map(|section| &section.puzzles);
    puzzles
        .try_for_each(|each| book.symbols.check(each.puzzle.shape().size()))
        .map_err(|error| PrintError::new(PrintErrorKind::Symbols, error.to_string()))
}

fn bind(book: &Book) -> Result<Pdf, PrintError> {
    let Book { paper, type_size, ref title, symbols, .. } = *book;
    let typesetter = Typesetter::new(&book.font)?;
    let design = &Design { typesetter, type_size, paper, title, symbols };
    let margins_for = |pages| match book.kind {
        Kind::Bound => Margins::bound(paper, pages),
        Kind::Worksheet => Margins::loose(paper),
    };

    // A thicker book has wider margins, and the margins decide what fits on a page. To break that
    // circle, the pages are counted as if they had the widest margins.
    let widest = margins_for(usize::MAX);
    let contents = (book.kind == Kind::Bound).then(|| Contents::new(design, widest, &parts(book)));
    let front_pages = contents.as_ref().map_or(0, |contents| 1 + contents.page_count());
    let puzzles = Part { book, design, start: front_pages + 1, grids: Grids::Puzzles };
    let puzzles_per_page = book.per_page.unwrap_or_else(|| puzzles.comfortable(widest));
    let solutions = Part { grids: Grids::Solutions { puzzles_per_page }, ..puzzles };
    let solutions_per_page =
        book.solutions_per_page.unwrap_or_else(|| solutions.comfortable(widest));
    let puzzle_pages = puzzles.pages(puzzles_per_page);
    let solution_pages = solutions.pages(solutions_per_page);

    let pages = front_pages + puzzle_pages.len() + solution_pages.len();
    let margins = margins_for(pages);
    puzzles.check(&puzzle_pages, margins, widest)?;
    solutions.check(&solution_pages, margins, widest)?;

    let mut front = Vec::new();
    if let Some(contents) = contents {
        front.push(title_page(design, margins.area(1), &title_notes(book))?);
        front.extend(contents.draw(design, margins, &puzzles.starts(puzzles_per_page)));
    }
    let grids = puzzle_pages.iter().chain(&solution_pages).map(|page| page.draw(design, margins));
    let bytes = pdf::write(front.into_iter().chain(grids), title, paper, &design.typesetter)?;
    Ok(Pdf { bytes, pages, warning: warning(book, pages) })
}

fn has_solutions(book: &Book) -> bool {
    book.solutions_per_page != Some(0)
}

fn parts(book: &Book) -> Vec<&str> {
    let sections = book.sections.iter().map(|section| section.heading(book));
    sections.chain(has_solutions(book).then_some(SOLUTIONS)).collect()
}

/// How many puzzles there are and, if they all share one, their rule.
fn title_notes(book: &Book) -> Vec<String> {
    let puzzles = book.sections.iter().flat_map(|section| &section.puzzles);
    let count = match (puzzles.clone().count(), has_solutions(book)) {
        (1, true) => "1 puzzle with its solution".into(),
        (1, false) => "1 puzzle".into(),
        (count, true) => format!("{count} puzzles with solutions"),
        (count, false) => format!("{count} puzzles"),
    };
    let mut rules = rules(puzzles.map(|each| each.puzzle.shape()), &book.symbols);
    let shared = rules.pop().filter(|_| rules.is_empty());
    [count].into_iter().chain(shared).collect()
}

fn warning(book: &Book, pages: usize) -> Option<String> {
    let (fewest, most) = KDP_PAGES.into_inner();
    (book.kind == Kind::Bound && !KDP_PAGES.contains(&pages))
        .then(|| format!("the book has {pages} pages, but Amazon KDP binds {fewest} to {most}"))
}
