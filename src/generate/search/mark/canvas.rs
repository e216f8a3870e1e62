//! Draws constraints where a setter would: in the symmetry, and clear of each other.

use std::ops::RangeInclusive;

use crate::grid::{Cell, Cells, Constraint, Figure, Set, Square, Symmetry, Variant};
use crate::solve::Random;

/// How a rule's constraints lie on a 9x9 grid.
#[derive(Clone, Debug)]
pub(crate) struct Scatter {
    pub(crate) figure: Figure,
    /// The cells of a line, a patch or a diagonal.
    pub(crate) lengths: RangeInclusive<usize>,
    /// The cells of all its constraints at the start, in percent of the grid's.
    pub(crate) percent: RangeInclusive<usize>,
    /// Whether so few would fit a given solution that they are drawn first, and the grid is filled
    /// to suit them.
    pub(crate) is_sketched: bool,
    /// Whether every one that fits is shown.
    pub(crate) shows_all: bool,
    /// From level 4 up.
    pub(crate) most_givens: usize,
}

impl Scatter {
    pub(crate) fn of(figure: Figure) -> Self {
        let is_sketched = figure == Figure::Line;
        Self {
            figure,
            lengths: 1..=9,
            percent: 0..=0,
            is_sketched,
            shows_all: false,
            most_givens: 16,
        }
    }
}

/// A constraint with its images under the symmetry.
pub(super) type Group = Vec<Constraint>;

/// Clockwise, so that the steps along rows and columns have even places.
const STEPS: [(i8, i8); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The eighths by which a line turns at a cell, if it came along a row or a column, and if aslant.
const TURNS: [[usize; 8]; 2] = [[0, 0, 0, 0, 1, 7, 2, 6], [0, 0, 0, 0, 1, 7, 1, 7]];

pub(super) struct Canvas {
    pub(super) size: usize,
    pub(super) random: Random,
}

impl Canvas {
    pub(super) fn within(&mut self, range: &RangeInclusive<usize>) -> usize {
        range.start() + self.random.below(range.end().saturating_sub(*range.start()) + 1)
    }

    /// The [spots](crate::grid::Spot) that the constraints take up.
    pub(super) fn taken<'a>(&self, constraints: impl IntoIterator<Item = &'a Constraint>) -> Cells {
        let spots = constraints.into_iter().flat_map(|constraint| {
            let figure = constraint.rule().rule().scatter().map_or(Figure::Patch, |it| it.figure);
            figure.spots(constraint.cells(), self.size)
        });
        Cells::of(spots.map(|spot| spot.as_cell(self.size)))
    }

    /// A random figure through the cell, with its images, as `make` turns each into a constraint.
    /// `None` if one of them has no room, or none.
    pub(super) fn group(
        &mut self,
        (rule, scatter): &(Variant, Scatter),
        (through, symmetry): (Cell, Symmetry),
        mut taken: Cells,
        make: &dyn Fn(Variant, &[Square]) -> Option<Constraint>,
    ) -> Option<Group> {
        let (cells, mut group) =
            (self.figure(scatter, through.square(self.size), taken)?, Group::new());
        for image in symmetry.images_in_order(&cells, self.size) {
            let constraint = make(*rule, &image)?;
            let is_same =
                |it: &Constraint| it.cell_set(self.size) == constraint.cell_set(self.size);
            if !group.iter().any(is_same) {
                let spots = self.taken([&constraint]);
                (!spots.intersects(taken)).then_some(())?;
                taken |= spots;
                group.push(constraint);
            }
        }
        Some(group)
    }

    fn figure(&mut self, scatter: &Scatter, start: Square, taken: Cells) -> Option<Vec<Square>> {
        let (size, (least, most)) = (self.size, scatter.lengths.clone().into_inner());
        let lengths = least..=(most * size).div_ceil(9).max(least).min(size);
        let (length, way) = (self.within(&lengths), self.random.below(STEPS.len()));
        let across = |way: usize| {
            let back = start.ray(STEPS[(way + 4) % 8], size);
            back[back.len() - 1].ray(STEPS[way], size)
        };
        let cells = match scatter.figure {
            Figure::Cell => vec![start],
            Figure::Edge => vec![start, start.moved(STEPS[way & !1])],
            Figure::Line => self.line(start, way, length, taken),
            Figure::Patch => self.patch(start, length),
            Figure::Row => across(way & !1),
            Figure::Diagonal => across(way | 1),
        };
        let is_on_grid = cells.iter().all(|cell| cell.within(size).is_some());
        (is_on_grid && lengths.contains(&cells.len())).then_some(cells)
    }

    /// It bends gently, and ends early where it is boxed in.
    fn line(&mut self, start: Square, mut way: usize, length: usize, taken: Cells) -> Vec<Square> {
        const TRIES_PER_CELL: usize = 4;
        let (mut cells, size) = (vec![start], self.size);
        for _ in 0..TRIES_PER_CELL * length {
            let turned = (way + TURNS[way % 2][self.random.below(8)]) % STEPS.len();
            let pair @ [last, next] =
                [cells[cells.len() - 1], cells[cells.len() - 1].moved(STEPS[turned])];
            // A line that came back beside itself could be read in two ways.
            let is_beside = |it: &Square| {
                *it != last && it.row.abs_diff(next.row) + it.col.abs_diff(next.col) <= 1
            };
            let is_free = || {
                Figure::Line.spots(&pair, size).iter().all(|it| !taken.contains(it.as_cell(size)))
            };
            if cells.len() < length
                && next.within(size).is_some()
                && !cells.iter().any(is_beside)
                && is_free()
            {
                cells.push(next);
                way = turned;
            }
        }
        cells
    }

    fn patch(&mut self, start: Square, length: usize) -> Vec<Square> {
        let mut cells = vec![start];
        for _ in 0..4 * length {
            let next = cells[self.random.below(cells.len())].moved(STEPS[2 * self.random.below(4)]);
            if cells.len() < length && next.within(self.size).is_some() && !cells.contains(&next) {
                cells.push(next);
            }
        }
        cells
    }
}
