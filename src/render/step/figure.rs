//! The grid of a step's picture.

use super::ink::{self, MARK};
use crate::explain::{Highlights, Mark, PencilMarks, Step};
use crate::grid::{Cell, Cells, Set, Shape, Square};
use crate::render::diagram::Diagram;
use crate::render::drawing::{Align, Colour, Drawing, Point, Style, Weight, length, point};

/// The space between a cell's candidates and its edges, which holds any outline and its sum.
pub(super) fn rim(shape: &Shape) -> f32 {
    if shape.has_outlines() { 15.0 } else { 4.0 }
}

pub(super) struct Figure<'a> {
    pub diagram: Diagram<'a>,
    pub marks: &'a PencilMarks,
    pub step: &'a Step,
    pub highlights: &'a Highlights,
}

impl Figure<'_> {
    pub fn draw(&self, drawing: &mut Drawing) {
        self.tint_cells(drawing);
        self.underlay(drawing);
        for pair in self.highlights.groups.iter().flat_map(|group| group.windows(2)) {
            let colour = self.badge(pair[0]).unwrap_or(ink::PATTERN);
            ink::tie(drawing, [pair[0], pair[1]].map(|mark| self.centre(mark)), colour);
        }
        self.diagram.ink(drawing);
        self.number_lines(drawing);
        for link in self.step.chain() {
            // A straight arrow would run over the candidates between its ends, and would be too
            // short to see between two in one cell.
            let [from, to] = [link.from, link.to].map(|mark| self.centre(mark));
            let bow = if length(to - from) < 2.0 * MARK { 1.3 * MARK } else { MARK };
            ink::arrow(drawing, [from, to], bow, link.strong);
        }
        self.candidates().for_each(|mark| self.pencil(drawing, mark));
    }

    /// Whether some candidate has a badge of this colour.
    pub fn shows(&self, colour: Colour) -> bool {
        self.candidates().any(|mark| self.badge(mark).is_some_and(|badge| badge.0 == colour.0))
    }

    fn candidates(&self) -> impl Iterator<Item = Mark> {
        self.diagram.shape().cells().flat_map(|cell| {
            self.marks.candidates(cell).into_iter().map(move |digit| Mark { cell, digit })
        })
    }

    /// A cell takes the first tint that it has a claim to.
    fn tint_cells(&self, drawing: &mut Drawing) {
        let Self { diagram, step, highlights, .. } = self;
        let cell_of = |mark: &Mark| self.cell(mark.cell);
        let parts = highlights.parts.iter().flat_map(|(_, marks)| marks);
        let pattern = step.candidates().iter().chain(parts).chain(step.place());
        let pattern = pattern.filter(|mark| !step.remove().contains(mark));
        let houses = highlights.houses.iter().flat_map(|house| house.cells());
        let claims = [
            (Cells::of(pattern.map(cell_of)), ink::PATTERN_CELL),
            (Cells::of(step.remove().iter().map(cell_of)), ink::VICTIM_CELL),
            (Cells::of(houses.map(|square| self.cell(square))), ink::HOUSE_CELL),
        ];
        let (shaded, mut tinted) = (diagram.shape().shaded(), Cells::EMPTY);
        for (cells, tint) in claims {
            diagram.tint(drawing, cells - tinted - shaded, tint);
            diagram.tint(drawing, (cells - tinted) & shaded, ink::shaded(tint));
            tinted |= cells;
        }
        diagram.tint(drawing, shaded - tinted, Colour::SHADE);
    }

    /// A hidden single's blockers, and an empty rectangle's cross.
    fn underlay(&self, drawing: &mut Drawing) {
        let side = self.diagram.cell_side;
        let middle = |square: &Square| self.diagram.within(self.cell(*square), point(0.5, 0.5));
        for (blocker, blocked) in &self.highlights.blockers {
            blocked.iter().for_each(|cell| ink::ray(drawing, [blocker, cell].map(middle)));
            ink::blocker(drawing, middle(blocker), 0.4 * side);
        }
        for arm in &self.highlights.cross {
            // A jigsaw's region may leave gaps in an arm.
            let touch = |one: &Square, next: &Square| next.row + next.col == one.row + one.col + 1;
            for run in arm.chunk_by(touch) {
                ink::arm(drawing, [&run[0], &run[run.len() - 1]].map(middle), 0.8 * side);
            }
        }
    }

    fn number_lines(&self, drawing: &mut Drawing) {
        let (style, gap) = (Style::faint(13.0), 10.0 / self.diagram.cell_side);
        let margin = self.diagram.shape().margin() as f32;
        for line in 0..self.diagram.shape().side() {
            let (number, middle) = ((line + 1).to_string(), line as f32 + 0.5);
            let [above, left] = [point(middle, -margin - 1.5 * gap), point(-margin - gap, middle)];
            drawing.text(&number, self.diagram.at(above), Align::Centre, style);
            drawing.text(number, self.diagram.at(left), Align::Right, style);
        }
    }

    fn pencil(&self, drawing: &mut Drawing, mark: Mark) {
        let (centre, mut style) =
            (self.centre(mark), Style::faint(14.0 * self.diagram.digit_scale()));
        if let Some(colour) = self.badge(mark) {
            ink::badge(drawing, centre, colour);
            (style.weight, style.colour) = (Weight::Bold, Colour::BLACK);
        }
        let symbol = self.diagram.symbol(mark.digit);
        drawing.text(symbol, centre, Align::Centre, style);
        if self.step.remove().contains(&mark) {
            ink::strike(drawing, centre);
        }
    }

    fn badge(&self, mark: Mark) -> Option<Colour> {
        let Self { step, highlights, .. } = self;
        let linked = || step.chain().iter().any(|link| link.from == mark || link.to == mark);
        if step.place().contains(&mark) {
            Some(ink::PLACED)
        } else if let Some(part) =
            highlights.parts.iter().position(|(_, part)| part.contains(&mark))
        {
            Some(ink::PARTS[part])
        } else if step.remove().contains(&mark) {
            Some(ink::REMOVED)
        } else {
            (step.candidates().contains(&mark) || linked()).then_some(ink::PATTERN)
        }
    }

    fn cell(&self, square: Square) -> Cell {
        square.cell(self.diagram.shape().side())
    }

    /// Pencil marks lie in a cell as cells lie in a box.
    fn centre(&self, mark: Mark) -> Point {
        let (rows, cols) = self.marks.grid().shape().box_sides();
        let slot = mark.digit.index();
        let share = |index, count| (index as f32 + 0.5) / count as f32 - 0.5;
        let offset = point(share(slot % cols, cols), share(slot / cols, rows));
        let middle = self.diagram.within(self.cell(mark.cell), point(0.5, 0.5));
        middle + offset * (self.diagram.cell_side - 2.0 * rim(self.marks.grid().shape()))
    }
}
