//! Deals grids onto pages, and decides how many a page can take.

use std::collections::BTreeMap;

use super::error::{PrintError, PrintErrorKind};
use super::layout::{Fit, GridPage, Tile};
use super::naming::kind_of;
use super::page::Design;
use super::paper::Margins;

/// The numbers of grids that fill a page evenly.
pub(super) const PUZZLES_PER_PAGE: &[usize] = &[1, 2, 4, 6, 9];
const SOLUTIONS_PER_PAGE: &[usize] = &[1, 2, 4, 6, 9, 12];
/// More puzzles go on a page only if they are asked for.
const MOST_UNASKED: usize = 6;

pub(super) struct Dealer<'a> {
    pub design: &'a Design<'a>,
    /// The margins of the thickest book. The true margins depend on the number of pages, which is not
    /// known until the grids are dealt, so they are dealt to fit these.
    pub widest: Margins,
    pub grids: Grids<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Grids<'a> {
    /// Each section starts a page, under its own heading.
    Puzzles {
        headings: &'a [String],
    },
    Solutions,
}

impl<'a> Dealer<'a> {
    /// Unless told otherwise, grids that need the same room get the same number to a page
    /// throughout the book. So a few large ones do not spread out the others.
    pub fn deal(&self, tiles: &'a [Tile<'a>]) -> Vec<GridPage<'a>> {
        let mut alike = BTreeMap::<_, Vec<&Tile>>::new();
        for tile in tiles.iter().filter(|tile| tile.per_page.is_none()) {
            alike.entry(self.bulk(tile)).or_default().push(tile);
        }
        let usual: BTreeMap<_, _> =
            alike.into_iter().map(|(bulk, tiles)| (bulk, self.comfortable(&tiles))).collect();
        self.pages(tiles.iter(), |tile| tile.per_page.unwrap_or_else(|| usual[&self.bulk(tile)]))
    }

    /// What decides how much room a tile needs: its cells across, and whether outlines are drawn.
    fn bulk(&self, tile: &Tile) -> (usize, bool) {
        let shape = tile.puzzle.shape();
        match self.grids {
            Grids::Puzzles { .. } => (shape.span(), shape.has_outlines()),
            Grids::Solutions => (shape.side(), false),
        }
    }

    /// A page takes as many as the most demanding of its tiles allows.
    fn pages(
        &self,
        tiles: impl Iterator<Item = &'a Tile<'a>>,
        per_page: impl Fn(&Tile) -> usize,
    ) -> Vec<GridPage<'a>> {
        let runs_on = matches!(self.grids, Grids::Solutions);
        let mut pages: Vec<(usize, Vec<&Tile>)> = Vec::new();
        for tile in tiles {
            match pages.last_mut() {
                Some((slots, dealt))
                    if dealt.len() < per_page(tile).min(*slots)
                        && (runs_on || dealt[0].section == tile.section) =>
                {
                    *slots = per_page(tile).min(*slots);
                    dealt.push(tile);
                }
                _ => pages.push((per_page(tile), vec![tile])),
            }
        }
        pages.into_iter().map(|(slots, tiles)| self.page(slots, tiles)).collect()
    }

    fn page(&self, slots: usize, tiles: Vec<&'a Tile<'a>>) -> GridPage<'a> {
        let Design { book, words, .. } = self.design;
        let Grids::Puzzles { headings } = self.grids else {
            let heading = words.get("solutions");
            return GridPage { heading, rules: Vec::new(), has_name_line: false, slots, tiles };
        };
        let is_usual =
            |tile: &&Tile| tile.puzzle.shape().is_classic_9x9() && tile.symbols.are_usual();
        // A book's reader needs no reminder of the classic rule on every page.
        let needs_rules = book.is_worksheet || !tiles.iter().all(is_usual);
        let kinds = kinds(tiles.iter().copied().filter(|_| needs_rules)).into_iter();
        let rules = kinds.map(|tile| self.design.rule(tile)).collect();
        let (heading, has_name_line) = (&headings[tiles[0].section], book.has_name_line);
        GridPage { heading, rules, has_name_line, slots, tiles }
    }

    /// Each usual number of grids on a page that leaves room for the smallest type allowed, with
    /// the number of pages that it makes and their fit.
    fn legible(&self, tiles: &[&'a Tile<'a>]) -> Vec<(usize, usize, Fit)> {
        let usual = match self.grids {
            Grids::Puzzles { .. } => PUZZLES_PER_PAGE,
            Grids::Solutions => SOLUTIONS_PER_PAGE,
        };
        let tried = usual.iter().map(|&slots| {
            let pages = self.pages(tiles.iter().copied(), |_| slots);
            (slots, pages.len(), Fit::of(&pages, self.design, self.widest))
        });
        tried.filter(|(.., fit)| fit.limit >= self.design.book.type_size.least).collect()
    }

    /// The count that makes the fewest pages with comfortable digits, and then the largest grids.
    fn comfortable(&self, tiles: &[&'a Tile<'a>]) -> usize {
        let (wanted, most) = match self.grids {
            Grids::Puzzles { .. } => (self.design.book.type_size.puzzle, MOST_UNASKED),
            Grids::Solutions => (self.design.book.type_size.solution, usize::MAX),
        };
        let counts = self.legible(tiles).into_iter();
        let roomy = counts.filter(|&(slots, _, fit)| slots <= most && fit.digits >= wanted);
        roomy.min_by_key(|&(_, pages, _)| pages).map_or(1, |(slots, ..)| slots)
    }

    /// Refuses pages whose type would be too small, and advises a number that fits.
    pub fn check(&self, pages: &[GridPage<'a>], margins: Margins) -> Result<(), PrintError> {
        let (book, least) = (self.design.book, self.design.book.type_size.least);
        let limit = |page| Fit::of(std::slice::from_ref(page), self.design, margins).limit;
        let limits = pages.iter().map(|page| (limit(page), page));
        let tightest = limits.min_by(|(one, _), (other, _)| one.total_cmp(other));
        let Some((limit, page)) = tightest.filter(|&(limit, _)| limit < least) else {
            return Ok(());
        };
        let (slots, size) = (page.slots, (limit * 10.0).floor().max(0.0) / 10.0);
        let alike = pages.iter().filter(|other| other.slots == slots);
        let alike: Vec<&Tile> = alike.flat_map(|page| page.tiles.iter().copied()).collect();
        let fitting = self.legible(&alike).iter().map(|fit| fit.0).rfind(|&count| count < slots);
        let (grids, kind) = match self.grids {
            Grids::Puzzles { .. } => ("puzzles", PrintErrorKind::PuzzlesTooSmall { fitting }),
            Grids::Solutions => ("solutions", PrintErrorKind::SolutionsTooSmall { fitting }),
        };
        let cause = format!(
            "{grids} at {slots} to a page of {} paper leave room for {size:.1} pt type, \
             below the least of {least} pt",
            book.paper
        );
        Err(PrintError::new(kind, cause).in_section(page.tiles[0].section, book.sections.len()))
    }
}

/// The first tile of each kind of puzzle, in each set of symbols.
pub(super) fn kinds<'a>(tiles: impl Iterator<Item = &'a Tile<'a>>) -> Vec<&'a Tile<'a>> {
    let kind = |tile: &Tile| (kind_of(tile.puzzle.shape()), tile.symbols);
    let mut firsts: Vec<&Tile> = Vec::new();
    for tile in tiles {
        if firsts.iter().all(|first| kind(first) != kind(tile)) {
            firsts.push(tile);
        }
    }
    firsts
}
