//! Lines, dots and numbers outside the grid, as characters in a drawn frame.

use std::borrow::Cow;

use crate::grid::{Figure, Shape, Spot, Square};

/// The columns of a margin: a sum, its arrow and a space.
const MARGIN: usize = 4;
/// Like all signs of a line, in the order of [`way`].
const ARROWS: &str = "↖↑↗←→↙↓↘";

pub(super) struct Signs {
    /// On edges and corners.
    between: Vec<(Spot, char)>,
    brackets: Vec<(Square, [char; 2])>,
    /// By their squares in the margin.
    outside: Vec<(Square, String)>,
    size: u8,
}

/// The sign for a step, of eight that are in reading order.
fn way(signs: &str, (down, across): (i8, i8)) -> char {
    let place = (3 * (down + 1) + across + 1) as usize;
    signs.chars().nth(place - usize::from(place > 4)).unwrap_or(' ')
}

impl Signs {
    pub(super) fn of(shape: &Shape) -> Self {
        let (between, brackets, outside) = Default::default();
        let mut all = Self { between, brackets, outside, size: shape.size() as u8 };
        for constraint in shape.constraints() {
            let Some(marked) = constraint.rule().rule().marked() else { continue };
            let (cells, (signs, brackets)) =
                (constraint.cells(), marked.signs(constraint.kind_place()));
            all.brackets.extend(brackets.map(|brackets| (cells[0], brackets)));
            if marked.figure().is_outside() {
                let (square, step) = Figure::way_in(cells, shape.size());
                let text = format!("{}{}", constraint.sum().unwrap_or_default(), way(ARROWS, step));
                match all.outside.iter_mut().find(|(other, _)| *other == square) {
                    Some((_, earlier)) => *earlier += &text,
                    None => all.outside.push((square, text)),
                }
                continue;
            }
            let sign = |pair: &[Square]| {
                (Spot::between(pair[0], pair[1]), way(signs, pair[0].step_to(pair[1])))
            };
            all.between.extend(cells.windows(2).map(sign));
        }
        all
    }

    pub(super) fn are_between_cells(&self) -> bool {
        !self.between.is_empty()
    }

    /// Of two on one [`Spot`], only the caption has both.
    pub(super) fn at(&self, row: u8, col: u8) -> Option<char> {
        let spot = Spot { row: row.into(), col: col.into() };
        self.between.iter().rfind(|(other, _)| *other == spot).map(|&(_, sign)| sign)
    }

    pub(super) fn around(&self, square: Square) -> Option<[char; 2]> {
        self.brackets.iter().find(|(other, _)| *other == square).map(|&(_, brackets)| brackets)
    }

    fn outside(&self, row: Option<u8>, col: u8) -> &str {
        let found =
            self.outside.iter().find(|(square, _)| (Some(square.row), square.col) == (row, col));
        found.map_or("", |(_, text)| text)
    }

    /// A whole line of the drawing, for a row of cells or for the walls between two.
    pub(super) fn with_margins(&self, row: Option<u8>, framed: &str) -> String {
        let [left, right] = [0, self.size + 1].map(|col| self.outside(row, col));
        let margin = if self.outside.is_empty() { 0 } else { MARGIN };
        format!("{left:margin$}{framed} {right}").trim_end().to_owned() + "\n"
    }

    /// The line above or below the frame, if it has any number. `room` is that of each column.
    pub(super) fn margin_row(&self, row: u8, room: &dyn Fn(u8) -> usize) -> String {
        let text = |col| format!("{:1$}", self.outside(Some(row), col), room(col));
        let line = self.with_margins(
            Some(row),
            &(" ".to_owned() + &String::from_iter((1..=self.size).map(text))),
        );
        if line.trim().is_empty() { String::new() } else { line }
    }
}

/// A line of such a drawing as it would be without its signs, which its caption restates.
pub(super) fn without_signs(line: &str) -> Cow<'_, str> {
    let is_frame = |mark: char| "│┃┊┌├└".contains(mark);
    let is_sign =
        |mark: char| matches!(mark, '<' | '>' | '○' | '●' | 'ⅴ' | 'ⅹ' | '\u{2190}'..='\u{22ff}');
    let Some(start) = line.find(is_frame) else {
        let is_margin = |mark: char| mark.is_ascii_digit() || mark == ' ' || ARROWS.contains(mark);
        let is_margin_row = line.chars().all(is_margin) && !line.is_ascii();
        return if is_margin_row { "".into() } else { line.into() };
    };
    let framed = line[start..].trim_end_matches(|mark: char| {
        mark.is_ascii_digit() || mark == ' ' || ARROWS.contains(mark)
    });
    framed.replace(is_sign, " ").into()
}
