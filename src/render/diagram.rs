//! The one drawing of a grid, for every shape.

use super::drawing::{
    Align, Colour, Drawing, HAIRLINE, Path, Pen, Point, Segment, Style, point, rectangle,
};
use crate::grid::{Cell, Cells, Digit, Grid, Puzzle, Set, Shape, Symbols};

/// A digit's type size as a share of its cell.
const DIGIT_SHARE: f32 = 0.65;
/// The same of the sum in an outline.
const SUM_SHARE: f32 = 0.24;
/// And of a number outside the grid.
const LABEL_SHARE: f32 = 0.42;
/// Where digits have two figures, they are set so much smaller.
const TWO_FIGURES: f32 = 0.82;
/// The height of a figure, in ems.
const FIGURE_HEIGHT: f32 = 0.74;
/// From the top of a cell to its sum, and from there to its digit, in cells.
const SUM_CLEARANCE: f32 = 0.125;

/// The digits to show.
#[derive(Clone, Copy)]
pub(super) enum Digits<'a> {
    Alone(&'a Grid),
    /// Givens in bold, and in grey what `filled` adds to them.
    Answered {
        givens: &'a Grid,
        filled: &'a Grid,
    },
}

impl<'a> Digits<'a> {
    pub fn solution(puzzle: &'a Puzzle) -> Self {
        Self::Answered { givens: puzzle.givens(), filled: puzzle.solution() }
    }

    pub fn grid(self) -> &'a Grid {
        let (Self::Alone(grid) | Self::Answered { filled: grid, .. }) = self;
        grid
    }

    fn style(self, cell: Cell, size: f32) -> Style {
        match self {
            Self::Alone(_) => Style::plain(size),
            Self::Answered { givens, .. } if givens.digit(cell).is_some() => Style::strong(size),
            Self::Answered { .. } => Style::faint(size),
        }
    }
}

/// A grid and its place in a drawing.
pub(crate) struct Diagram<'a> {
    digits: Digits<'a>,
    symbols: Symbols,
    /// Where the centre lines of the frame's top and left sides meet.
    origin: Point,
    frame: f32,
    pub cell_side: f32,
    pub type_size: f32,
    /// The type size of the sums, if there are outlines to draw.
    pub sum_size: Option<f32>,
    /// That of numbers outside the grid, if those and lines, dots and the like are to be drawn.
    pub label_size: Option<f32>,
}

impl<'a> Diagram<'a> {
    /// A diagram whose ink exactly fills a square, with lines `frame` wide around its boxes.
    pub(super) fn new(digits: Digits<'a>, corner: Point, side: f32, frame: f32) -> Self {
        let shape = digits.grid().shape();
        let margin = (side - frame) * shape.margin() as f32 / shape.span() as f32;
        let bare = Self::bare(digits, corner + point(margin, margin), side - 2.0 * margin, frame);
        let sum_size = shape.has_outlines().then_some(bare.cell_side * SUM_SHARE);
        Self { sum_size, label_size: Some(bare.cell_side * LABEL_SHARE), ..bare }
    }

    /// The same with only its houses and digits.
    pub(super) fn bare(digits: Digits<'a>, corner: Point, side: f32, frame: f32) -> Self {
        let cell_side = (side - frame) / digits.grid().shape().side() as f32;
        let origin = corner + point(frame, frame) * 0.5;
        let (symbols, type_size) = (Symbols::default(), cell_side * DIGIT_SHARE);
        Self {
            digits,
            symbols,
            origin,
            frame,
            cell_side,
            type_size,
            sum_size: None,
            label_size: None,
        }
    }

    /// The same diagram in other symbols, which the caller has checked against the grid's size.
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        let diagram = Self { symbols, ..self };
        Self { type_size: diagram.type_size * diagram.digit_scale(), ..diagram }
    }

    /// The size of its digits, as a share of the usual one.
    pub(super) fn digit_scale(&self) -> f32 {
        if self.symbols.have_two_figures(self.shape().size()) { TWO_FIGURES } else { 1.0 }
    }

    pub fn symbol(&self, digit: Digit) -> String {
        self.symbols.spell(digit)
    }

    /// The middle of the cell, or as far below it as keeps the digit clear of a sum.
    pub(super) fn digit_centre(&self, cell: Cell) -> Point {
        let heights = |sum: f32| FIGURE_HEIGHT * (sum + self.type_size / 2.0) / self.cell_side;
        let down = self.sum_size.map_or(0.5, |sum| (SUM_CLEARANCE + heights(sum)).max(0.5));
        self.within(cell, point(0.5, down))
    }

    pub fn shape(&self) -> &Shape {
        self.digits.grid().shape()
    }

    /// The point so many cells right of and below the top left corner.
    pub fn at(&self, cells: Point) -> Point {
        self.origin + cells * self.cell_side
    }

    /// The point at `offset` from the cell's top left corner, in cells.
    pub fn within(&self, cell: Cell, offset: Point) -> Point {
        let side = self.shape().side();
        self.at(point(cell.col(side) as f32, cell.row(side) as f32) + offset)
    }

    pub fn draw(&self, drawing: &mut Drawing) {
        self.tint(drawing, self.shape().shaded(), Colour::SHADE);
        self.ink(drawing);
    }

    pub fn tint(&self, drawing: &mut Drawing, cells: Cells, colour: Colour) {
        let size = point(self.cell_side, self.cell_side);
        let square = |cell| rectangle(self.within(cell, point(0.0, 0.0)), size);
        drawing.fill(cells.iter().flat_map(square).collect(), colour);
    }

    pub fn thin_line(&self) -> f32 {
        (self.frame / 3.0).max(HAIRLINE)
    }

    /// The lines and digits, over whatever tints the cells have.
    pub fn ink(&self, drawing: &mut Drawing) {
        let shape = self.shape();
        // The widest lines come last among the rules, and must not hide the others.
        let variants = Vec::from_iter(shape.rules().variants());
        variants.iter().rev().for_each(|variant| variant.rule().draw_beneath(self, drawing));
        let thin = Pen::solid(self.thin_line(), Colour::GREY);
        drawing.stroke(self.lines_between(|_, _| true), thin);

        let boxes = Vec::from_iter((0..shape.area()).map(|cell| shape.box_of(Cell::new(cell))));
        let mut borders = self.lines_between(|a, b| boxes[a.index()] != boxes[b.index()]);
        let side = self.cell_side * shape.size() as f32;
        for &(top, left) in &shape.board().corners {
            borders.extend(rectangle(self.at(point(left as f32, top as f32)), point(side, side)));
        }
        drawing.stroke(borders, Pen::solid(self.frame, Colour::BLACK));
        shape.rules().variants().for_each(|variant| variant.rule().draw(self, drawing));

        for entry in self.digits.grid().entries() {
            let centre = self.digit_centre(entry.cell);
            let style = self.digits.style(entry.cell, self.type_size);
            drawing.text(self.symbol(entry.digit), centre, Align::Centre, style);
        }
    }

    /// The grid's own pencil marks, which lie in a cell as cells lie in a box.
    pub fn pencil(&self, drawing: &mut Drawing) {
        let (grid, (rows, cols)) = (self.digits.grid(), self.shape().box_sides());
        // They keep clear of any outline and its sum.
        let (corner, room) = match self.sum_size {
            Some(_) => (point(0.2, 0.28), 0.6),
            None => (point(0.05, 0.05), 0.9),
        };
        let style =
            Style::faint(self.cell_side * self.digit_scale() * room * 8.0 / 9.0 / cols as f32);
        let share = |index: usize, count: usize| room * (index as f32 + 0.5) / count as f32;
        for cell in (0..self.shape().area()).map(Cell::new).filter(|_| grid.has_marks()) {
            for digit in grid.allowed(cell).iter() {
                let slot = corner
                    + point(share(digit.index() % cols, cols), share(digit.index() / cols, rows));
                drawing.text(self.symbol(digit), self.within(cell, slot), Align::Centre, style);
            }
        }
    }

    /// The edges between neighbours that are `parted`, joined into the longest straight lines.
    fn lines_between(&self, parted: impl Fn(Cell, Cell) -> bool) -> Path {
        let (size, gaps) = (self.shape().side(), self.shape().gaps());
        let parted =
            |one, other| !gaps.contains(one) && !gaps.contains(other) && parted(one, other);
        let horizontal = |across: usize, along: usize| (across, along);
        let vertical = |across, along| (along, across);
        let mut path = Path::new();
        for orient in [horizontal, vertical] {
            for across in 1..size {
                let cell = |(row, col)| Cell::at(row, col, size);
                let corner = |(row, col)| self.at(point(col as f32, row as f32));
                let has_edge =
                    |along| parted(cell(orient(across - 1, along)), cell(orient(across, along)));
                let mut in_line = false;
                for along in 0..=size {
                    if in_line != (along < size && has_edge(along)) {
                        let end = if in_line { Segment::Line } else { Segment::Move };
                        path.push(end(corner(orient(across, along))));
                        in_line = !in_line;
                    }
                }
            }
        }
        path
    }
}
