//! A grid of any shape in box-drawing characters.

use std::iter;

use unicode_width::UnicodeWidthChar;

use crate::grid::{Cell, Cells256, Grid, HouseKind, Set, Shape, Symbols, SymbolsError, Variant};
use crate::pack::StatedShape;

/// Indexed by the walls that meet: 1 up, 2 down, 4 left, 8 right.
const CORNERS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Draws a grid with its boxes or regions outlined, and the cells of its diagonals or windows in
/// parentheses. A variant gets a caption, so that [`Input`](super::Input) reads back any drawing.
///
/// ```
/// let drawing = sudokusmith::formats::draw(&"1.....2..3.....4".parse()?);
/// assert_eq!(drawing.lines().nth(2), Some("│ .  . │ 2  . │"));
/// # Ok::<(), sudokusmith::GridError>(())
/// ```
pub fn draw(grid: &Grid) -> String {
    draw_with(grid, &Symbols::default()).expect("the usual symbols fit every grid")
}

/// Draws a grid as [`draw`] does, in other symbols. There must be as many as the grid has digits.
///
/// ```
/// let drawing = sudokusmith::formats::draw_with(&"1.....2..3.....4".parse()?, &"WXYZ".parse()?)?;
/// assert_eq!(drawing.lines().nth(2), Some("│ .  . │ X  . │"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw_with(grid: &Grid, symbols: &Symbols) -> Result<String, SymbolsError> {
    let shape = grid.shape();
    symbols.check(shape.size())?;
    // Some symbols, such as Chinese numerals, take two columns of a terminal.
    let columns = |symbol: char| symbol.width().unwrap_or(1);
    let width = symbols.to_string().chars().map(columns).fold(1, usize::max);
    let text = |row: usize, col: usize| {
        let digit = grid.digit(Cell::at(row - 1, col - 1, shape.size()));
        let symbol = digit.and_then(|digit| symbols.symbol(digit.value())).unwrap_or('.');
        iter::once(symbol).chain(iter::repeat_n(' ', width - columns(symbol))).collect()
    };
    Ok(caption(shape) + &draw_frame(shape, |_| width, text))
}

/// Draws a grid as [`draw_with`] does, but with its own pencil marks in the empty cells.
pub fn draw_marks(grid: &Grid, symbols: &Symbols) -> Result<String, SymbolsError> {
    if !grid.has_marks() {
        return draw_with(grid, symbols);
    }
    let shape = grid.shape();
    symbols.check(shape.size())?;
    let marks = |row, col| -> String {
        let digits = grid.get(row, col).into_iter().chain(grid.candidates(row, col));
        digits.filter_map(|digit| symbols.symbol(digit)).collect()
    };
    let columns = |text: &str| text.chars().map(|symbol| symbol.width().unwrap_or(1)).sum();
    let width = |col| (1..=shape.size()).map(|row| columns(&marks(row, col))).fold(1, usize::max);
    let text = |row, col| marks(row, col) + &" ".repeat(width(col) - columns(&marks(row, col)));
    Ok(caption(shape) + &draw_frame(shape, width, text))
}

/// Draws a shape as [`draw`] does, but with any text in its cells, and with no caption.
///
/// Rows and columns count from 1. Each `text(row, col)` must be `width(col)` columns wide on the
/// screen. The caller measures it, so that it may hold colour codes.
///
/// ```
/// let shape = sudokusmith::Shape::new(4, sudokusmith::Variant::Classic)?;
/// let frame = sudokusmith::formats::draw_frame(&shape, |_| 2, |row, col| format!("{row}{col}"));
/// assert_eq!(frame.lines().nth(1), Some("│ 11  12 │ 13  14 │"));
/// # Ok::<(), sudokusmith::ShapeError>(())
/// ```
pub fn draw_frame(
    shape: &Shape,
    width: impl Fn(usize) -> usize,
    text: impl Fn(usize, usize) -> String,
) -> String {
    let size = shape.size();
    let own_houses = shape.house_sets().filter(|&(kind, ..)| kind > HouseKind::Row);
    let marked = own_houses.fold(Cells256::EMPTY, |marked, (.., cells)| marked | cells);
    // Rows and columns count from 1 here, so that 0 and size + 1 lie outside.
    let cell = |row: usize, col: usize| {
        let inside = (1..=size).contains(&row) && (1..=size).contains(&col);
        inside.then(|| Cell::at(row - 1, col - 1, size))
    };
    let region = |row, col| cell(row, col).map(|cell| shape.box_of(cell));
    let wall_right = |row, col| region(row, col) != region(row, col + 1);
    let wall_below = |row, col| region(row, col) != region(row + 1, col);
    // A jigsaw has room for a wall everywhere, which keeps its cells evenly spaced.
    let is_jigsaw = shape.variant() == Variant::Jigsaw;

    let mut drawing = String::new();
    for row in 0..=size {
        let (mut cells, mut walls) = (String::new(), String::new());
        for col in 0..=size {
            if let Some(cell) = cell(row, col) {
                let [open, close] = if marked.contains(cell) { ["(", ")"] } else { [" "; 2] };
                cells.extend([open, &text(row, col), close]);
            }
            if col > 0 {
                let wall = if wall_below(row, col) { '─' } else { ' ' };
                walls.extend(iter::repeat_n(wall, width(col) + "()".len()));
            }
            if is_jigsaw || wall_right(1, col) {
                let (up, down) = (wall_right(row, col), wall_right(row + 1, col));
                let meeting = [up, down, wall_below(row, col), wall_below(row, col + 1)];
                walls.push(
                    CORNERS[(0..4).map(|side| usize::from(meeting[side]) << side).sum::<usize>()],
                );
                cells.push(if up { '│' } else { ' ' });
            }
        }
        if row > 0 {
            drawing.extend([&cells, "\n"]);
        }
        if is_jigsaw || wall_below(row, 1) {
            drawing.extend([&walls, "\n"]);
        }
    }
    drawing
}

fn caption(shape: &Shape) -> String {
    match shape.regions() {
        Some(regions) => format!("Shape: {shape}\nRegions: {regions}\n"),
        None if shape.variant() == Variant::Classic => String::new(),
        None => format!("Shape: {shape}\n"),
    }
}

/// Notes what the line says of the next grid's shape, and tells whether it is such a caption.
pub(super) fn read_caption(line: &str, stated: &mut StatedShape) -> bool {
    let Some((label, value)) = line.split_once(':') else { return false };
    if label.eq_ignore_ascii_case("regions") {
        stated.regions = Some(value.trim().to_owned());
        return true;
    }
    let variant = value.split_whitespace().last().and_then(|name| name.parse().ok());
    let is_caption = label.eq_ignore_ascii_case("shape") && variant.is_some();
    if is_caption {
        stated.variant = variant;
        stated.size = value.split_once('x').and_then(|(size, _)| size.trim().parse().ok());
    }
    is_caption
}
