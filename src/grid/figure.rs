//! The forms that constraints have on a grid, and the spots that they take up when drawn.

use super::{Cell, Square};

/// How a constraint's cells lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Cell,
    /// Two cells that share one.
    Edge,
    /// Each cell touches the next, if only at a corner.
    Line,
    /// Cells that hang together by their edges, in no order.
    Patch,
    /// A whole row or column, with a number outside the grid.
    Row,
    /// A whole diagonal of any length, from the end at which its number stands outside the grid.
    Diagonal,
}

/// A place in half cells. The middle of the cell in row `r` and column `c` is at twice those, so
/// edges and corners have odd numbers, and the margin has 0 and twice one more than the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) row: usize,
    pub(crate) col: usize,
}

impl Spot {
    /// Of a cell and itself, that is its middle.
    pub(crate) fn between(one: Square, other: Square) -> Self {
        Self { row: usize::from(one.row + other.row), col: usize::from(one.col + other.col) }
    }

    /// For a set of spots, which can be one of cells.
    pub(crate) fn as_cell(self, size: usize) -> Cell {
        Cell::at(self.row, self.col, 2 * size + 3)
    }
}

impl Square {
    /// The rows down and the columns across that lead to the other.
    pub(crate) fn step_to(self, other: Self) -> (i8, i8) {
        (other.row.wrapping_sub(self.row) as i8, other.col.wrapping_sub(self.col) as i8)
    }

    /// It may be off the grid.
    pub(crate) fn moved(self, (down, across): (i8, i8)) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(across))
    }

    /// The cells in a straight line from this one to the edge of the grid.
    pub(crate) fn ray(self, step: (i8, i8), size: usize) -> Vec<Self> {
        let squares = std::iter::successors(Some(self), |square| Some(square.moved(step)));
        squares.take_while(|square| square.within(size).is_some()).collect()
    }
}

impl Figure {
    pub(crate) fn is_outside(self) -> bool {
        matches!(self, Self::Row | Self::Diagonal)
    }

    /// Every two cells that share an edge.
    pub(crate) fn edges(size: usize) -> impl Iterator<Item = [Square; 2]> {
        let cells = (0..size * size).map(move |index| Cell::new(index).square(size));
        let pairs = cells.flat_map(|from| [(0, 1), (1, 0)].map(|step| [from, from.moved(step)]));
        pairs.filter(move |[_, to]| to.within(size).is_some())
    }

    /// Of cells on the grid: how they fail to have this form, if they do.
    pub(crate) fn check(self, cells: &[Square], size: usize) -> Result<(), String> {
        let reach = |pair: &[Square]| {
            let (down, across) = pair[0].step_to(pair[1]);
            (down.abs().max(across.abs()), down.abs() + across.abs())
        };
        let is_whole = |is_diagonal: bool| {
            let (margin, step @ (down, across)) = Self::way_in(cells, size);
            (down.abs().max(across.abs()), down != 0 && across != 0) == (1, is_diagonal)
                && margin.within(size).is_none()
                && cells[0].ray(step, size) == cells
        };
        let (count, jump) = (cells.len(), cells.windows(2).find(|pair| reach(pair).0 != 1));
        Err(match (self, jump) {
            (_, _) if count == 0 => "has no cells".into(),
            (Self::Cell, _) if count != 1 => format!("has {count} cells, not one"),
            (Self::Edge, _) if count != 2 => format!("has {count} cells, not two"),
            (Self::Edge, _) if reach(cells).1 != 1 => {
                format!("has {} and {}, which share no edge", cells[0], cells[1])
            }
            (Self::Line, _) if count == 1 => "has one cell, but a line has two or more".into(),
            (Self::Line, Some(pair)) => format!("jumps from {} to {}", pair[0], pair[1]),
            (Self::Row, _) if !is_whole(false) => "is not a whole row or column, in order".into(),
            (Self::Diagonal, _) if !is_whole(true) => "is not a diagonal from edge to edge".into(),
            _ => return Ok(()),
        })
    }

    /// For a number outside the grid: its square in the margin, and the step from there.
    pub(crate) fn way_in(cells: &[Square], size: usize) -> (Square, (i8, i8)) {
        let inwards = |line: u8| if usize::from(line) < size { 1 } else { -1 };
        let step @ (down, across) = match *cells {
            [first, second, ..] => first.step_to(second),
            // A diagonal of one cell cuts a corner off.
            _ => (inwards(cells[0].row), -inwards(cells[0].col)),
        };
        (cells[0].moved((-down, -across)), step)
    }

    /// Two constraints that share one would be hard to tell apart.
    pub(crate) fn spots(self, cells: &[Square], size: usize) -> Vec<Spot> {
        let middles = cells.iter().map(|&cell| Spot::between(cell, cell));
        let joints = cells.windows(2).map(|pair| Spot::between(pair[0], pair[1]));
        match self {
            Self::Cell | Self::Patch => middles.collect(),
            Self::Edge => joints.collect(),
            Self::Line => middles.chain(joints).collect(),
            Self::Row | Self::Diagonal => {
                let (margin, _) = Self::way_in(cells, size);
                vec![Spot::between(margin, margin)]
            }
        }
    }
}
