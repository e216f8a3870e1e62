//! The pages with the rules: the classic one, and then each further one, with a worked picture.

use super::example::{Example, Reasoning};
use super::flow::Flow;
use super::layout::{Tile, printed_diagram};
use super::page::Design;
use super::paper::Margins;
use crate::grid::{Candidate, Set, Symbols, Variant};
use crate::render::diagram::Digits;
use crate::render::drawing::{Align, Colour, Drawing, Pen, Point, Style, disc, point};

/// The side of a picture whose digits need no more, in ems of the running text.
const PICTURE: f32 = 15.0;
/// Text stands beside its picture only if its lines can be so many ems long.
const NARROWEST_TEXT: f32 = 12.0;

/// `kinds` has a tile of each kind.
pub(super) fn how_to_play<'a>(design: &'a Design, widest: Margins, kinds: &[&Tile]) -> Flow<'a> {
    let mut flow = Flow::new(design, widest, "how-to-play");
    flow.paragraph(design.words.get("no-guessing"));
    // Boxes come first, unless the book has only regions.
    let has_regions = |tile: &&&Tile| !tile.puzzle.shape().boxes_alone().constraints().is_empty();
    let Some(&first) = kinds.iter().min_by_key(has_regions) else { return flow };
    let (words, plain) = (&design.words, first.puzzle.shape().boxes_alone());

    let mut basics = vec![words.rules("rule", &plain, &first.symbols)];
    let mut told = vec![words.digits(&plain, &first.symbols)];
    for Tile { puzzle, symbols, .. } in kinds {
        let (size, digits) = (puzzle.shape().size(), words.digits(puzzle.shape(), symbols));
        if !told.contains(&digits) {
            basics.push(words.fill("size-rule", &[("size", &size), ("digits", &digits)]));
            told.push(digits);
        }
    }
    add_rule(&mut flow, design, (Variant::Classic, first), &basics.join(" "));

    let is_further = |&rule: &Variant| rule != Variant::Classic && !plain.rules().has(rule);
    for rule in Variant::ALL.iter().copied().filter(is_further) {
        if let Some(tile) = kinds.iter().find(|tile| tile.puzzle.shape().rules().has(rule)) {
            add_rule(&mut flow, design, (rule, tile), words.get(&format!("{rule}-rule")));
        }
    }
    flow
}

/// The rule's name and `text`, with an example that is made from the tile's puzzle.
fn add_rule(flow: &mut Flow, design: &Design, (rule, tile): (Variant, &Tile), text: &str) {
    let (name, symbols) = (design.words.kind(rule.into()), tile.symbols);
    let Some(example) = Example::of(rule, tile.puzzle) else {
        flow.subheading(&name);
        return flow.paragraph(text);
    };
    let (style, least) = (flow.style, design.book.type_size.least);
    let (gap, strong) = (style.size, Style::strong(1.15 * style.size));
    let side = least_side(&example, least).max(PICTURE * style.size).min(flow.width);
    let is_beside = flow.width - side - gap >= NARROWEST_TEXT * style.size;
    let width = if is_beside { flow.width - side - gap } else { flow.width };
    let name = design.typesetter.fill(&name, strong, width);
    let [rule, reasoning] = [text, &reasoning(design, rule, &example, symbols)]
        .map(|text| design.typesetter.wrap(text, style, width));
    let texts = [(name, strong), (rule, style), (reasoning, style)];
    let text_height: f32 =
        texts.iter().map(|(lines, style)| lines.len() as f32 * style.leading() + gap / 2.0).sum();

    flow.skip(gap);
    let indent = point((flow.width - side) / 2.0, 0.0);
    let picture = move |drawing: &mut Drawing, corner| {
        draw(drawing, &example, (corner, side), symbols, least)
    };
    if is_beside {
        flow.add(side.max(text_height), move |drawing, corner| {
            picture(drawing, corner);
            let mut top = corner + point(side + gap, -0.3 * gap);
            for (lines, style) in &texts {
                top.y += drawing.lines(lines, top, Align::Left, *style) + gap / 2.0;
            }
        });
    } else {
        flow.keep_together(text_height + side);
        for (lines, style) in texts {
            flow.lines(lines, style);
            flow.skip(gap / 2.0);
        }
        flow.add(side, move |drawing, corner| picture(drawing, corner + indent));
    }
    flow.skip(gap / 2.0);
}

/// The side at which the picture has room for type of the `least` size.
fn least_side(example: &Example, least: f32) -> f32 {
    /// Room for the thickest frame.
    const FRAME: f32 = 4.0;
    let diagram = printed_diagram(Digits::Alone(&example.givens), point(0.0, 0.0), 100.0);
    least / diagram.fullest_share() * example.givens.shape().span() as f32 + FRAME
}

fn reasoning(design: &Design, rule: Variant, example: &Example, symbols: Symbols) -> String {
    let (key, slot, value) = match &example.reasoning {
        Reasoning::InRow(other) if rule == Variant::Classic => {
            ("example", "other", symbols.spell(*other))
        }
        Reasoning::InRow(other) => ("row-example", "other", symbols.spell(*other)),
        Reasoning::Sum(sum) => ("cage-example", "sum", sum.replace(' ', "\u{a0}")),
        Reasoning::ByRule => ("rule-example", "", String::new()),
    };
    design.words.fill(key, &[(slot, &value), ("answer", &symbols.spell(example.answer.digit))])
}

fn draw(
    drawing: &mut Drawing,
    example: &Example,
    (corner, side): (Point, f32),
    symbols: Symbols,
    least: f32,
) {
    let diagram = printed_diagram(Digits::Alone(&example.givens), corner, side);
    let diagram = diagram.with_symbols(symbols).with_type_from(least);
    // Where shading marks a diagonal or a window, it cannot also mark what is relevant.
    if diagram.shape().shaded().is_empty() {
        diagram.tint(drawing, example.relevant, Colour::SHADE);
    }
    diagram.draw(drawing);
    let Candidate { cell, digit } = example.answer;
    let (centre, is_outlined) = (diagram.digit_centre(cell), diagram.sum_size.is_some());
    let radius = diagram.cell_side * if is_outlined { 0.3 } else { 0.46 };
    if !example.relevant.is_empty() {
        drawing.fill(disc(centre, radius), Colour::WHITE);
    }
    drawing.stroke(disc(centre, radius), Pen::solid(1.0, Colour::BLACK));
    let size = diagram.type_size.min(1.5 * radius).max(least);
    drawing.text(diagram.symbol(digit), centre, Align::Centre, Style::strong(size));
}
