//! The pages with the rules: for each kind of puzzle, a name, a rule and a worked picture.

use super::flow::Flow;
use super::layout::{Tile, printed_diagram};
use super::page::Design;
use super::paper::Margins;
use crate::grid::{
    Candidate, Cell, Cells, Digit, DigitSet, Geometry, Grid, Puzzle, Set, Symbols, WideTables,
};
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
    kinds.iter().for_each(|tile| add_kind(&mut flow, design, tile));
    flow
}

fn add_kind(flow: &mut Flow, design: &Design, tile: &Tile) {
    let (example, symbols) = (Example::for_shape_of(tile.puzzle), tile.symbols);
    let (style, least) = (flow.style, design.book.type_size.least);
    let (gap, strong) = (style.size, Style::strong(1.15 * style.size));
    let side = least_side(&example, least).max(PICTURE * style.size).min(flow.width);
    let is_beside = flow.width - side - gap >= NARROWEST_TEXT * style.size;
    let width = if is_beside { flow.width - side - gap } else { flow.width };
    let name = design.typesetter.fill(&design.kind(tile.puzzle.shape()), strong, width);
    let [rule, reasoning] = [
        design.words.rules("rule", tile.puzzle.shape(), &symbols),
        reasoning(design, &example, symbols),
    ]
    .map(|text| design.typesetter.wrap(&text, style, width));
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

fn reasoning(design: &Design, example: &Example, symbols: Symbols) -> String {
    let (answer, sum) = (symbols.symbol(example.answer.digit), example.sum.replace(' ', "\u{a0}"));
    design.words.fill(example.words, &[("sum", &sum), ("answer", &answer)])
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
    let (centre, is_outlined) = (diagram.within(cell, point(0.5, 0.5)), diagram.sum_size.is_some());
    let radius = diagram.cell_side * if is_outlined { 0.35 } else { 0.46 };
    if !example.relevant.is_empty() {
        drawing.fill(disc(centre, radius), Colour::WHITE);
    }
    drawing.stroke(disc(centre, radius), Pen::solid(1.0, Colour::BLACK));
    let size = diagram.type_size.min(1.5 * radius).max(least);
    drawing.text(diagram.symbol(digit), centre, Align::Centre, Style::strong(size));
}

/// The smallest piece of reasoning that shows a shape's rules at work: a few digits, and one more
/// that they force.
pub(crate) struct Example {
    pub(crate) givens: Grid,
    pub(crate) answer: Candidate,
    /// The cells that have a say in it, unless the drawing of its rule shows that.
    pub(crate) relevant: Cells,
    /// The key of its reasoning in a language's words, and what fills the slot `{sum}` there.
    pub(crate) words: &'static str,
    pub(crate) sum: String,
}

impl Example {
    /// Its digits come from a full grid, so they keep every rule. That is the puzzle's solution with
    /// the digits in reverse order, which gives nothing away.
    fn for_shape_of(puzzle: &Puzzle) -> Self {
        let (shape, size) = (puzzle.shape(), puzzle.shape().size());
        let reversed =
            |cell| puzzle.solution().digit(cell).map(|it| Digit::at(size - 1 - it.index()));
        let full = Grid::from_fn(shape.clone(), reversed);
        let own =
            shape.rules().variants().filter_map(|variant| variant.rule().example(&full)).last();
        own.unwrap_or_else(|| Self::only_digit_left(&full))
    }

    /// Each rule in turn, the unusual ones first, gives a digit that rules out something new.
    fn only_digit_left(full: &Grid) -> Self {
        let (shape, size) = (full.shape(), full.shape().size());
        let tables = &WideTables::new(shape.board(), shape.rules());
        // This cell lies on a diagonal and in a window, or else in two grids, and has room around it.
        let line = if shape.side() == size { size / 4 } else { size - 2 };
        let cell = Cell::at(line, line, shape.side());
        let entry = |cell| Candidate::new(cell, full.digit(cell).expect("the grid is full"));
        let houses = tables.houses().iter().map(|house| house.cells);
        let mut groups: Vec<Cells> = houses.filter(|cells| cells.contains(cell)).collect();
        groups.push(tables.houseless_peers(cell));
        groups.extend(tables.relations().iter().map(|relation| relation.partners(cell)));

        let (mut left, mut shown) = (tables.digits().without(entry(cell).digit), Cells::EMPTY);
        let rules_out = |other: Cell| {
            let digit = entry(other).digit;
            let related = tables.relations().iter().filter(|it| it.partners(other).contains(cell));
            related.fold(DigitSet::single(digit), |all, relation| all | relation.bars(digit))
        };
        for group in groups.iter().rev().cycle().take(size * groups.len()) {
            let telling =
                group.iter().filter(|&other| other != cell && rules_out(other).intersects(left));
            // Cells that only this rule ties to the answer show it best.
            let ties = |other: &Cell| groups.iter().filter(|cells| cells.contains(*other)).count();
            if let Some(other) = telling.min_by_key(ties) {
                left -= rules_out(other);
                shown.insert(other);
            }
        }
        let (givens, relevant) = (full.keeping(shown), tables.peers(cell).with(cell));
        Self { givens, answer: entry(cell), relevant, words: "example", sum: String::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Flaw, Generator, Profile, Variant};

    #[test]
    fn the_answer_fits_and_no_other_digit_does() {
        let kinds = Variant::ALL.iter().map(|variant| (variant.name(), "9"));
        for (variant, size) in kinds.chain([("classic", "4"), ("jigsaw+killer", "6")]) {
            let profile =
                Profile::new().set("variant", variant).and_then(|it| it.set("size", size));
            let made = Generator::new(&profile.unwrap().resolve().unwrap(), "").puzzle(0).unwrap();
            let Example { givens, answer, .. } = Example::for_shape_of(made.puzzle());
            for digit in (0..givens.shape().size()).map(Digit::at) {
                let entries = givens.entries().chain([Candidate::new(answer.cell, digit)]);
                let solved = Grid::from_entries(givens.shape().clone(), entries).solve();
                let fits = matches!(solved, Ok(_) | Err(Flaw::Multiple(_)));
                assert_eq!(fits, digit == answer.digit, "{variant}: {givens} with {digit}");
            }
        }
    }
}
