//! The pages with the rules: for each kind of puzzle, a name, a rule and a worked picture.

use super::flow::Flow;
use super::layout::{Tile, printed_board};
use super::page::Design;
use super::paper::Margins;
use crate::grid::{
    Cage, Candidate, Cell, Cells256, Digit, DigitSet, Geometry, Grid, Puzzle, Set, Symbols, Tables,
};
use crate::render::board::Digits;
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
    let board = printed_board(Digits::Alone(&example.givens), point(0.0, 0.0), 100.0);
    least / board.fullest_share() * example.givens.shape().size() as f32 + FRAME
}

fn reasoning(design: &Design, example: &Example, symbols: Symbols) -> String {
    let answer = symbols.symbol(example.answer.digit.value()).expect("the symbols fit the grid");
    let mut cages = example.givens.shape().cages().iter();
    let Some(cage) = cages.find(|cage| cage.cells().contains(&example.answer.cell.index())) else {
        return design.words.fill("example", &[("answer", &answer)]);
    };
    let entries = example.givens.entries().chain([example.answer]);
    let terms: Vec<String> = entries.map(|entry| entry.digit.value().to_string()).collect();
    let sum = format!("{} = {}", terms.join(" + "), cage.sum()).replace(' ', "\u{a0}");
    design.words.fill("cage-example", &[("sum", &sum), ("answer", &answer)])
}

fn draw(
    drawing: &mut Drawing,
    example: &Example,
    (corner, side): (Point, f32),
    symbols: Symbols,
    least: f32,
) {
    let board = printed_board(Digits::Alone(&example.givens), corner, side);
    let board = board.with_symbols(symbols).with_type_from(least);
    // Where shading marks a diagonal or a window, it cannot also mark what is relevant.
    if board.shaded().is_empty() {
        board.tint(drawing, example.relevant, Colour::SHADE);
    }
    board.draw(drawing);
    let Candidate { cell, digit } = example.answer;
    let (centre, is_caged) = (board.within(cell, point(0.5, 0.5)), board.sum_size.is_some());
    let radius = board.cell_side * if is_caged { 0.35 } else { 0.46 };
    drawing.fill(disc(centre, radius), Colour::WHITE);
    drawing.stroke(disc(centre, radius), Pen::solid(1.0, Colour::BLACK));
    let size = board.type_size.min(1.5 * radius).max(least);
    drawing.text(board.symbol(digit), centre, Align::Centre, Style::strong(size));
}

/// The smallest piece of reasoning that shows a shape's rules at work: a few digits, and one more
/// that they force.
struct Example {
    givens: Grid,
    answer: Candidate,
    /// The cells that have a say in it.
    relevant: Cells256,
}

impl Example {
    /// Its digits come from a full grid, so they keep every rule. That is the puzzle's solution with
    /// the digits in reverse order, which gives nothing away.
    fn for_shape_of(puzzle: &Puzzle) -> Self {
        let (shape, size) = (puzzle.shape(), puzzle.shape().size());
        let reversed =
            |cell| puzzle.solution().digit(cell).map(|it| Digit::new(size - 1 - it.index()));
        let full = Grid::from_fn(shape.clone(), reversed);
        // A cage of three cells shows the most in the fewest words.
        let off_centre = |cage: &Cage| cage.cells()[0].abs_diff(shape.cell_count() / 3);
        let cages = shape.cages().iter();
        match cages.min_by_key(|cage| (cage.cells().len().abs_diff(3), off_centre(cage))) {
            Some(cage) => Self::last_of_cage(&full, cells_of(cage)),
            None => Self::only_digit_left(&full),
        }
    }

    fn last_of_cage(full: &Grid, relevant: Cells256) -> Self {
        let with_new_sum = |cage: &Cage| {
            let digits = full.keeping(cells_of(cage)).digits();
            Cage::new(digits.into_iter().map(usize::from).sum(), cage.cells())
        };
        let cages: Vec<Cage> = full.shape().cages().iter().map(with_new_sum).collect();
        let shape = full.shape().with_cages(&cages).expect("the digits make these sums");
        let mut entries: Vec<Candidate> = full.keeping(relevant).entries().collect();
        let answer = entries.pop().expect("no cage is empty");
        Self { givens: Grid::from_entries(shape, entries.into_iter()), answer, relevant }
    }

    /// Each rule in turn, the unusual ones first, gives a digit that rules out something new.
    fn only_digit_left(full: &Grid) -> Self {
        let (tables, size) = (&Tables::new(full.shape()), full.shape().size());
        // This cell lies on a diagonal and in a window, and has room around it.
        let cell = Cell::at(size / 4, size / 4, size);
        let entry = |cell| Candidate::new(cell, full.digit(cell).expect("the grid is full"));
        let houses = full.shape().house_sets().map(|(.., cells)| cells);
        let mut groups: Vec<Cells256> = houses.filter(|cells| cells.contains(cell)).collect();
        groups.extend([tables.houseless_peers(cell), tables.neighbours(cell)]);

        let (mut left, mut shown) = (tables.digits().without(entry(cell).digit), Cells256::EMPTY);
        let rules_out = |other: Cell| match tables.neighbours(cell).contains(other) {
            true => entry(other).digit.adjacent().with(entry(other).digit),
            false => DigitSet::single(entry(other).digit),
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
        let relevant = tables.peers(cell).with(cell);
        Self { givens: full.keeping(shown), answer: entry(cell), relevant }
    }
}

fn cells_of(cage: &Cage) -> Cells256 {
    Cells256::of(cage.cells().iter().copied().map(Cell::new))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Flaw, Generator, Profile, Rules};

    #[test]
    fn the_answer_fits_and_no_other_digit_does() {
        let kinds = Rules::VARIANTS.iter().map(|variant| (variant.name(), "9"));
        for (variant, size) in kinds.chain([("classic", "4"), ("jigsaw+killer", "6")]) {
            let profile =
                Profile::new().set("variant", variant).and_then(|it| it.set("size", size));
            let made = Generator::new(&profile.unwrap().resolve().unwrap(), "").puzzle(0).unwrap();
            let Example { givens, answer, .. } = Example::for_shape_of(made.puzzle());
            for digit in (0..givens.shape().size()).map(Digit::new) {
                let entries = givens.entries().chain([Candidate::new(answer.cell, digit)]);
                let solved = Grid::from_entries(givens.shape().clone(), entries).solve();
                let fits = matches!(solved, Ok(_) | Err(Flaw::Multiple(_)));
                assert_eq!(fits, digit == answer.digit, "{variant}: {givens} with {digit}");
            }
        }
    }
}
