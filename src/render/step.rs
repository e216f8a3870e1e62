//! A step of an explanation, drawn over the pencil marks that it starts from.

use super::board::{Board, Digits};
use super::drawing::{
    Align, Colour, Drawing, Path, Pen, Point, Segment, Style, Weight, point, polygon,
};
use super::svg::{FRAME, Svg};
use super::words::wrap;
use crate::explain::{Explanation, Link, Mark, PencilMarks, Step};
use crate::grid::{Cell, Cells256, Digit, Set};

/// The side of the square that one candidate takes, in pixels.
const MARK: f32 = 20.0;
/// The space between a cell's candidates and its edges.
const RIM: f32 = 4.0;
/// Just under half of [`MARK`], so that the coloured discs of neighbours do not touch.
const BADGE_RADIUS: f32 = 9.0;
/// Room for the numbers of rows and columns.
const BORDER: f32 = 32.0;
const SENTENCE: Style = Style::plain(16.0);
/// A generous width for a letter, in ems, since the viewer chooses the font.
const LETTER: f32 = 0.5;

const CELL_TINT: Colour = Colour([0xff, 0xf3, 0xbf]);
const SHADED_CELL_TINT: Colour = Colour([0xe6, 0xd6, 0x94]);
const PATTERN: Colour = Colour([0xa9, 0xd1, 0xf7]);
const PLACED: Colour = Colour([0x8c, 0xe0, 0x9a]);
const REMOVED: Colour = Colour([0xff, 0xb8, 0xb0]);
const STRIKE: Pen = Pen::solid(1.2, Colour([0xc9, 0x2a, 0x2a]));
const STRONG_LINK: Pen = Pen::solid(1.6, Colour([0x18, 0x64, 0xab]));
const WEAK_LINK: Pen = Pen { dashes: Some([3.0, 5.5]), ..STRONG_LINK };

/// An SVG file of the step with this index in [`Explanation::steps`], if there is one.
///
/// The pattern's cells are yellow and its candidates blue, placements green, and removals red and
/// struck out. A chain's strong links are solid arrows, and its weak links dashed.
pub fn step_svg(explanation: &Explanation, index: usize) -> Option<String> {
    let step = explanation.steps().get(index)?;
    let (start, marks) = (explanation.marks_before(0), explanation.marks_before(index));
    let size = marks.grid().shape().size();
    let (mark_rows, mark_cols) = marks.grid().shape().box_sides();
    let side = size as f32 * (mark_cols.max(3) as f32 * MARK + 2.0 * RIM) + FRAME;
    let digits = Digits::Answered { givens: start.grid(), filled: marks.grid() };
    let board = Board::new(digits, point(BORDER, BORDER), side, FRAME);
    let figure = Figure { board, size, mark_rows, mark_cols, step };

    let mut drawing = Drawing::default();
    figure.draw(&mut drawing, &marks);
    let title = format!("Step {}: {} ({})", index + 1, step.technique(), step.rating());
    let mut top = point(BORDER, BORDER + side + SENTENCE.size);
    for (text, style) in [(title.as_str(), Style::strong(SENTENCE.size)), (step.text(), SENTENCE)] {
        let lines = wrap(text, |line| line.chars().count() as f32 * LETTER * style.size <= side);
        top.y += drawing.lines(&lines, top, Align::Left, style);
    }
    let size = point(side + 2.0 * BORDER, (top.y + SENTENCE.size).ceil());
    Some(Svg { title: &title, description: step.text(), size, drawing }.to_string())
}

struct Figure<'a> {
    board: Board<'a>,
    size: usize,
    /// Pencil marks lie in a cell as cells lie in a box.
    mark_rows: usize,
    mark_cols: usize,
    step: &'a Step,
}

impl Figure<'_> {
    fn draw(&self, drawing: &mut Drawing, marks: &PencilMarks) {
        let Self { board, step, .. } = self;
        let lit = Cells256::of(step.cells().iter().map(|square| self.cell(square.row, square.col)));
        let shaded = board.shaded();
        board.tint(drawing, shaded - lit, Colour::SHADE);
        board.tint(drawing, lit - shaded, CELL_TINT);
        board.tint(drawing, lit & shaded, SHADED_CELL_TINT);
        board.ink(drawing);
        self.number_lines(drawing);

        for link in step.chain() {
            self.arrow(drawing, link);
        }
        for cell in (0..self.size * self.size).map(Cell::new) {
            let (row, col) = (cell.row(self.size) + 1, cell.col(self.size) + 1);
            for digit in marks.candidates(row, col) {
                self.pencil(drawing, Mark { row: row as u8, col: col as u8, digit });
            }
        }
    }

    fn number_lines(&self, drawing: &mut Drawing) {
        let (style, outside) = (Style::faint(13.0), -10.0 / self.board.cell_side);
        for line in 0..self.size {
            let (number, middle) = ((line + 1).to_string(), line as f32 + 0.5);
            drawing.text(
                &number,
                self.board.at(point(middle, 1.5 * outside)),
                Align::Centre,
                style,
            );
            drawing.text(number, self.board.at(point(outside, middle)), Align::Right, style);
        }
    }

    fn pencil(&self, drawing: &mut Drawing, mark: Mark) {
        let (centre, mut style) = (self.centre(mark), Style::faint(14.0));
        if let Some(colour) = self.badge(mark) {
            drawing.fill(disc(centre, BADGE_RADIUS), colour);
            (style.weight, style.colour) = (Weight::Bold, Colour::BLACK);
        }
        drawing.text(
            Digit::new(usize::from(mark.digit) - 1).symbol(),
            centre,
            Align::Centre,
            style,
        );
        if self.step.remove().contains(&mark) {
            let half = point(0.65, -0.65) * BADGE_RADIUS;
            drawing
                .stroke(vec![Segment::Move(centre - half), Segment::Line(centre + half)], STRIKE);
        }
    }

    fn badge(&self, mark: Mark) -> Option<Colour> {
        let step = self.step;
        let linked = || step.chain().iter().any(|link| link.from == mark || link.to == mark);
        if step.place().contains(&mark) {
            Some(PLACED)
        } else if step.remove().contains(&mark) {
            Some(REMOVED)
        } else {
            (step.candidates().contains(&mark) || linked()).then_some(PATTERN)
        }
    }

    /// A straight arrow would run over the candidates between its ends, and would be too short to
    /// see between two in one cell, so it is curved.
    fn arrow(&self, drawing: &mut Drawing, link: &Link) {
        let (from, to) = (self.centre(link.from), self.centre(link.to));
        let bow = if length(to - from) < 2.0 * MARK { 1.3 * MARK } else { MARK };
        let control = (from + to) * 0.5 + turned(unit(to - from)) * bow;
        let start = from + unit(control - from) * BADGE_RADIUS;
        let back = unit(control - to);
        let tip = to + back * BADGE_RADIUS;
        let (neck, barb) = (tip + back * 8.0, turned(back) * 3.5);
        let pen = if link.strong { STRONG_LINK } else { WEAK_LINK };
        drawing.stroke(vec![Segment::Move(start), Segment::Curve(control, neck)], pen);
        drawing.fill(polygon(tip, &[neck + barb, neck - barb]), pen.colour);
    }

    fn cell(&self, row: u8, col: u8) -> Cell {
        Cell::at(usize::from(row) - 1, usize::from(col) - 1, self.size)
    }

    fn centre(&self, mark: Mark) -> Point {
        let slot = usize::from(mark.digit) - 1;
        let share = |index, count| (index as f32 + 0.5) / count as f32 - 0.5;
        let offset = point(
            share(slot % self.mark_cols, self.mark_cols),
            share(slot / self.mark_cols, self.mark_rows),
        );
        let middle = self.board.within(self.cell(mark.row, mark.col), point(0.5, 0.5));
        middle + offset * (self.board.cell_side - 2.0 * RIM)
    }
}

fn length(offset: Point) -> f32 {
    (offset.x * offset.x + offset.y * offset.y).sqrt()
}

fn unit(offset: Point) -> Point {
    offset * length(offset).max(f32::EPSILON).recip()
}

/// A quarter turn to the left.
fn turned(offset: Point) -> Point {
    point(offset.y, -offset.x)
}

/// Eight curves, each controlled by a corner of the octagon around the circle.
fn disc(centre: Point, radius: f32) -> Path {
    use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};
    let mut spoke = point(radius, 0.0);
    let mut path = vec![Segment::Move(centre + spoke)];
    for _ in 0..8 {
        let control = spoke + turned(spoke) * (SQRT_2 - 1.0);
        spoke = (spoke + turned(spoke)) * FRAC_1_SQRT_2;
        path.push(Segment::Curve(centre + control, centre + spoke));
    }
    path
}
