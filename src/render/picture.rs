//! One picture, before it is given a format.

use super::diagram::{Diagram, Digits};
use super::drawing::{Align, Colour, Drawing, Element, Pen, Point, Style, disc, point};
use super::length::Width;
use crate::grid::{Cells, Grid, Puzzle, Rules, Set, Symbols, SymbolsError, Variant};
use crate::language::Words;

/// The width of the thick lines. It is odd and a cell's side is whole, so every line covers whole
/// pixels and looks sharp.
pub(super) const FRAME: f32 = 3.0;
const CELL: f32 = 50.0;
/// With room for a sum and for marks.
const OUTLINED_CELL: f32 = 64.0;
const BORDER: f32 = 8.0;
const CAPTION: Style = Style::plain(18.0);
/// For the rings around givens that clash.
const ALARM: Colour = Colour([0xc6, 0x1a, 0x1a]);

/// A grid, a solution or a step, to be written as SVG or, with the features, as PDF or PNG.
///
/// ```
/// use sudokusmith::render::Picture;
///
/// let picture = Picture::of_grid(&"12.4.41.2.4..3.1".parse()?, &"WXYZ".parse()?)?;
/// assert!(picture.to_svg().contains(">Z</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) title: String,
    pub(super) description: String,
    /// The part of the drawing that is shown.
    pub(super) corner: Point,
    pub(super) size: Point,
    pub(super) drawing: Drawing,
    /// The corner and the side of its grid.
    pub(super) grid: (Point, f32),
    /// If it is for print.
    pub(super) width: Option<Width>,
}

impl Picture {
    /// The grid as it stands, with its pencil marks if it has its own. The symbols must fit its size.
    pub fn of_grid(grid: &Grid, symbols: &Symbols) -> Result<Self, SymbolsError> {
        symbols.check(grid.shape().size())?;
        Ok(Self::of(Digits::Alone(grid), symbols))
    }

    /// The puzzle's solution, with givens in bold and answers in grey.
    pub fn of_solution(puzzle: &Puzzle, symbols: &Symbols) -> Result<Self, SymbolsError> {
        symbols.check(puzzle.shape().size())?;
        Ok(Self::of(Digits::solution(puzzle), symbols))
    }

    /// A grid without a solution, with a red ring around each given of its [`clash`](Grid::clash).
    pub fn of_clash(grid: &Grid, clash: &Grid, symbols: &Symbols) -> Result<Self, SymbolsError> {
        symbols.check(grid.shape().size())?;
        let ringed = Self::ringing(clash.filled(), Digits::Alone(grid), symbols);
        Ok(Self { title: format!("Givens that clash, {}", grid.shape()), ..ringed })
    }

    /// The grid alone, for a column in print: without margin or caption, in black, and exactly
    /// this wide. Only a rule's own shading stays grey.
    #[must_use]
    pub fn at_width(mut self, width: Width) -> Self {
        let (corner, side) = self.grid;
        self.drawing
            .elements
            .retain(|it| !matches!(it, Element::Text(text) if text.at.y > corner.y + side));
        let drawing = self.drawing.in_black();
        Self { corner, size: point(side, side), drawing, width: Some(width), ..self }
    }

    pub(super) fn of(digits: Digits, symbols: &Symbols) -> Self {
        Self::ringing(Cells::EMPTY, digits, symbols)
    }

    fn ringing(ringed: Cells, digits: Digits, symbols: &Symbols) -> Self {
        let shape = digits.grid().shape();
        let cell = if shape.has_outlines() { OUTLINED_CELL } else { CELL };
        let side = shape.span() as f32 * cell + FRAME;
        let diagram =
            Diagram::new(digits, point(BORDER, BORDER), side, FRAME).with_symbols(*symbols);
        let mut drawing = Drawing::default();
        diagram.draw(&mut drawing);
        diagram.pencil(&mut drawing);
        for centre in ringed.iter().map(|cell| diagram.digit_centre(cell)) {
            drawing.stroke(disc(centre, 0.4 * cell), Pen::solid(FRAME, ALARM));
        }
        let title = match digits {
            Digits::Alone(_) => format!("Sudoku, {shape}"),
            Digits::Answered { .. } => format!("Solution, {shape}"),
        };
        let description = Words::english().instructions(shape, symbols);
        // Nothing in the grid shows a rule without houses or constraints, so it is named below.
        // Nor can it show that no further dots or letters could stand there.
        let is_undrawn = |&rule: &Variant| {
            Rules::from(rule).go_beyond_houses() && !rule.rule().needs_constraints()
        };
        let undrawn = shape.rules().variants().filter(is_undrawn);
        let names =
            Vec::from_iter(undrawn.map(|variant| Words::english().variants(variant.into())));
        let width = side + 2.0 * BORDER;
        let below = point(width / 2.0, side + 1.5 * BORDER);
        let height = width + drawing.lines(&names, below, Align::Centre, CAPTION).ceil();
        let (corner, grid) = (point(0.0, 0.0), (point(BORDER, BORDER), side));
        Self { title, description, corner, size: point(width, height), drawing, grid, width: None }
    }
}
