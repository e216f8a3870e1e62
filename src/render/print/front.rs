//! All that stands before a book's first section.

use super::dealing::kinds;
use super::error::PrintError;
use super::flow::{Flow, paragraphs};
use super::how_to_play::how_to_play;
use super::layout::Tile;
use super::page::Design;
use super::paper::{Area, Margins};
use super::tips::tips;
use super::title_pages::{copyright_page, title_page};
use crate::render::drawing::{Align, Colour, Drawing, HAIRLINE, Pen, Style, line, point};

/// The title, the copyright, the contents and the chapters, laid out before the margins are known.
pub(super) struct Front<'a> {
    design: &'a Design<'a>,
    widest: Margins,
    /// What the title page says of the puzzles.
    notes: Vec<String>,
    /// The introduction, the rules and the tips.
    chapters: Vec<Flow<'a>>,
    first_chapter_page: usize,
}

impl<'a> Front<'a> {
    pub fn new(design: &'a Design, widest: Margins, puzzles: &[Tile], headings: &[String]) -> Self {
        let (book, kinds) = (design.book, kinds(puzzles.iter()));
        let introduction = book.introduction.as_deref().map(|text| {
            let mut flow = Flow::new(design, widest, "introduction");
            paragraphs(text).iter().for_each(|paragraph| flow.paragraph(paragraph));
            flow
        });
        let rules = book.has_how_to_play.then(|| how_to_play(design, widest, &kinds));
        let tips = book.has_tips.then(|| tips(design, widest, puzzles));
        let chapters: Vec<Flow> = introduction.into_iter().chain(rules).chain(tips).collect();

        let mut are_solved =
            book.sections.iter().map(|it| book.solutions_per_page_in(it) != Some(0));
        let mut notes = vec![design.count(puzzles.len(), are_solved.clone().all(|solved| solved))];
        if let ([only], false) = (&kinds[..], book.has_how_to_play) {
            notes.push(design.rule(only));
        }

        let solutions = are_solved.any(|solved| solved).then(|| design.words.get("solutions"));
        let names = chapters.iter().map(|chapter| chapter.heading);
        let names = names.chain(headings.iter().map(String::as_str)).chain(solutions);
        let draft = contents(design, widest, &names.map(|name| (name, 0)).collect::<Vec<_>>());
        let first_chapter_page = 2 + usize::from(book.copyright.is_some()) + draft.page_count();
        Self { design, widest, notes, chapters, first_chapter_page }
    }

    pub fn page_count(&self) -> usize {
        self.first_chapter_page - 1 + self.chapters.iter().map(Flow::page_count).sum::<usize>()
    }

    /// The pages, and the area for a logo. `parts` are those that follow, each with its first page.
    pub fn draw(
        &self,
        margins: Margins,
        parts: &[(&str, usize)],
    ) -> Result<(Vec<Drawing>, Area), PrintError> {
        let (title, logo_area) = title_page(self.design, margins.area(1), &self.notes)?;
        let mut pages = vec![title];
        if let Some(text) = &self.design.book.copyright {
            pages.push(copyright_page(self.design, margins.area(2), text)?);
        }
        let (mut listed, mut start) = (Vec::new(), self.first_chapter_page);
        for chapter in &self.chapters {
            listed.push((chapter.heading, start));
            start += chapter.page_count();
        }
        listed.extend(parts);
        for flow in [&contents(self.design, self.widest, &listed)].into_iter().chain(&self.chapters)
        {
            pages.extend(flow.draw(margins, pages.len() + 1));
        }
        Ok((pages, logo_area))
    }
}

/// The table of contents. Each part comes with its first page; those numbers do not change how
/// many pages the table takes.
fn contents<'a>(design: &'a Design, widest: Margins, parts: &[(&str, usize)]) -> Flow<'a> {
    /// In ems: room for a line of type and the rule under it.
    const ROW_HEIGHT: f32 = 2.1;
    let (mut flow, style) =
        (Flow::new(design, widest, "contents"), Style::plain(design.size(14.0)));
    flow.width = flow.width.min(26.0 * style.size);
    let (width, row) = (flow.width, ROW_HEIGHT * style.size);
    for &(name, page) in parts {
        let (room, least) = (width - 3.0 * style.size, design.book.type_size.least);
        let named = design.typesetter.unbreaking(name, style, room, least);
        let mut lines = design.typesetter.wrap(name, named, room);
        let (last, padding) = (lines.pop().unwrap_or_default(), (row - style.leading()) / 2.0);
        flow.keep_together(lines.len() as f32 * style.leading() + row);
        flow.skip(padding);
        flow.lines(lines, named);
        flow.add(row - padding, move |drawing, corner| {
            let (left, across) = (corner + point(0.0, style.leading() / 2.0), point(width, 0.0));
            drawing.text(&last, left, Align::Left, named);
            drawing.text(page.to_string(), left + across, Align::Right, style);
            let below = left + point(0.0, row / 2.0);
            drawing.stroke(line(below, below + across), Pen::solid(HAIRLINE, Colour::SHADE));
        });
    }
    flow
}
