//! Puts a book's pages together.

use super::book::Book;
use super::dealing::{Dealer, Grids, PUZZLES_PER_PAGE};
use super::error::{PrintError, PrintErrorKind};
use super::front::Front;
use super::layout::{GridPage, Tile};
use super::page::Design;
use super::paper::{Margins, kdp_objection};
use super::pdf::{self, Document, Pdf};
use super::section::{Label, Layout, Section};
use super::title_pages::{divider, notes_page};
use super::typesetter::Typesetter;
use crate::grid::list;
use crate::language::Words;
use crate::render::diagram::Digits;
use crate::render::drawing::Drawing;

impl Book {
    /// Fails if there are no puzzles, if type would be too small, or if the font lacks a character.
    pub fn to_pdf(&self) -> Result<Pdf, PrintError> {
        bind(&self.design()?)
    }

    pub(super) fn design(&self) -> Result<Design<'_>, PrintError> {
        if self.sections.is_empty() {
            return Err(PrintError::new(
                PrintErrorKind::NoPuzzles,
                "there are no puzzles to print",
            ));
        }
        for (index, section) in self.sections.iter().enumerate() {
            check(section, section.layout.or(&self.layout))
                .map_err(|error| error.in_section(index, self.sections.len()))?;
        }
        let (typesetter, words) =
            (Typesetter::new(&self.font)?, Words::of(&self.language, &self.own_words));
        Ok(Design { book: self, typesetter, words })
    }

    fn margins(&self, pages: usize) -> Margins {
        if self.is_worksheet {
            Margins::loose(self.paper)
        } else {
            Margins::bound(self.paper, pages)
        }
    }
}

/// Refuses what is wrong with a section whatever the paper.
fn check(section: &Section, layout: Layout) -> Result<(), PrintError> {
    if let Some(count) = layout.per_page.filter(|count| !PUZZLES_PER_PAGE.contains(count)) {
        let cause = format!("a page takes {} puzzles, not {count}", list(PUZZLES_PER_PAGE, "or"));
        return Err(PrintError::new(PrintErrorKind::PerPage, cause));
    }
    for each in &section.puzzles {
        if each.puzzle.givens().has_marks() {
            let cause = "a printed page has no room for a puzzle's pencil marks";
            return Err(PrintError::new(PrintErrorKind::PencilMarks, cause));
        }
        if layout.label == Some(Label::Date) && each.date.is_none() {
            let cause = "the label is the date, but only the puzzles of a calendar have one";
            return Err(PrintError::new(PrintErrorKind::NoDate, cause));
        }
        let fits = layout.symbols.unwrap_or_default().check(each.puzzle.shape().size());
        fits.map_err(|error| PrintError::new(PrintErrorKind::Symbols, error.to_string()))?;
    }
    Ok(())
}

/// A section, or the solutions.
struct Part<'a> {
    heading: &'a str,
    /// The note and the description on its divider, if it has one.
    divider: Option<(String, &'a str)>,
    pages: &'a [GridPage<'a>],
    /// The number of the page after those before it.
    after: usize,
}

impl<'a> Part<'a> {
    /// The number of its first page. A divider stands on the right, where pages are odd.
    fn start(&self) -> usize {
        self.after + usize::from(self.divider.is_some() && self.after.is_multiple_of(2))
    }

    fn numbered_pages(&self) -> impl Iterator<Item = (&'a GridPage<'a>, usize)> {
        self.pages.iter().zip(self.end() - self.pages.len()..)
    }

    /// The number of the page that follows it.
    fn end(&self) -> usize {
        self.start() + usize::from(self.divider.is_some()) + self.pages.len()
    }
}

fn bind(design: &Design) -> Result<Pdf, PrintError> {
    let (book, widest) = (design.book, design.book.margins(usize::MAX));
    let headings: Vec<String> = book.sections.iter().map(|it| design.heading(it)).collect();
    let puzzles = puzzle_tiles(design);
    let front = (!book.is_worksheet).then(|| Front::new(design, widest, &puzzles, &headings));

    let puzzle_dealer = Dealer { design, widest, grids: Grids::Puzzles { headings: &headings } };
    let puzzle_pages = puzzle_dealer.deal(&puzzles);
    let (mut parts, mut start) = (Vec::new(), 1 + front.as_ref().map_or(0, Front::page_count));
    let runs = puzzle_pages.chunk_by(|one, next| one.tiles[0].section == next.tiles[0].section);
    for (section, pages) in book.sections.iter().zip(runs) {
        let description = section.description.as_deref().or(book.has_dividers.then_some(""));
        let divider = description.map(|text| (design.count(section.puzzles.len(), false), text));
        let part = Part { heading: pages[0].heading, divider, pages, after: start };
        start = part.end();
        parts.push(part);
    }

    let solutions = solution_tiles(design, &parts);
    let solution_dealer = Dealer { design, widest, grids: Grids::Solutions };
    let solution_pages = solution_dealer.deal(&solutions);
    if let Some(first) = solution_pages.first() {
        let divider = book.has_dividers.then(|| (String::new(), ""));
        parts.push(Part { heading: first.heading, divider, pages: &solution_pages, after: start });
    }

    let pages = parts.last().map_or(start, Part::end) - 1;
    let margins = book.margins(pages);
    puzzle_dealer.check(&puzzle_pages, margins)?;
    solution_dealer.check(&solution_pages, margins)?;
    let starts: Vec<(&str, usize)> =
        parts.iter().map(|part| (part.heading, part.start())).collect();
    let (front, logo_area) = front.map(|front| front.draw(margins, &starts)).transpose()?.unzip();
    let dividers = dividers(design, &parts, margins)?;
    // Pages of grids are drawn as they are written, since a thick book has many.
    let body = parts.iter().zip(dividers).flat_map(|(part, divider)| {
        let grids = part.numbered_pages().map(|(page, number)| page.draw(design, margins, number));
        let notes = (part.after..part.start()).map(|it| notes_page(design, margins.area(it), it));
        notes.chain(divider).chain(grids)
    });
    let image = book.logo.as_ref().zip(logo_area).map(|(logo, room)| logo.within(room));
    let document = Document { image: image.transpose()?, ..Document::of(design) };
    let drawings = front.into_iter().flatten().chain(body);
    let bytes = pdf::write(&document, &mut drawings.map(|drawing| vec![drawing.into()]))?;
    let warning = kdp_objection(book.paper, pages).filter(|_| !book.is_worksheet);
    Ok(Pdf { bytes, pages, warning })
}

fn puzzle_tiles<'a>(design: &Design<'a>) -> Vec<Tile<'a>> {
    let mut tiles = Vec::new();
    for (section, Section { puzzles, layout, .. }) in design.book.sections.iter().enumerate() {
        let Layout { per_page, label, symbols, .. } = layout.or(&design.book.layout);
        let (label, symbols) = (label.unwrap_or_default(), symbols.unwrap_or_default());
        for each in puzzles {
            let (name, note) = design.captions(each, tiles.len() + 1, &label);
            let (puzzle, digits) = (&each.puzzle, Digits::Alone(each.puzzle.givens()));
            tiles.push(Tile { puzzle, digits, symbols, name, note, section, per_page });
        }
    }
    tiles
}

/// Each names the page of its puzzle.
fn solution_tiles<'a>(design: &Design, sections: &[Part<'a>]) -> Vec<Tile<'a>> {
    let solution = |tile: &Tile<'a>, page: usize| Tile {
        digits: Digits::solution(tile.puzzle),
        name: tile.name.clone(),
        note: design.words.fill("page", &[("number", &page)]),
        per_page: design.book.solutions_per_page_in(&design.book.sections[tile.section]),
        ..*tile
    };
    let pages = sections.iter().flat_map(Part::numbered_pages);
    let tiles =
        pages.flat_map(|(page, number)| page.tiles.iter().map(move |it| solution(it, number)));
    tiles.filter(|tile| tile.per_page != Some(0)).collect()
}

fn dividers(
    design: &Design,
    parts: &[Part],
    margins: Margins,
) -> Result<Vec<Option<Drawing>>, PrintError> {
    let draw = |(index, part): (usize, &Part)| {
        let Some((note, description)) = &part.divider else { return Ok(None) };
        let drawn = divider(design, margins.area(part.start()), part.heading, (note, description));
        drawn.map(Some).map_err(|error| error.in_section(index, design.book.sections.len()))
    };
    parts.iter().enumerate().map(draw).collect()
}
