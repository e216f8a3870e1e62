//! The canonical form of a grid whose constraints tie neighbouring cells together. No rows can
//! trade places then. The grid can only be turned or mirrored, and its digits perhaps reversed.

use sha2::{Digest, Sha256};

use crate::grid::{Constraint, Digit, Figure, Grid, Set, Square, Symmetry};

/// The least hash of any such image.
pub(super) fn least_image(grid: &Grid) -> [u8; 32] {
    let (shape, size) = (grid.shape(), grid.shape().size());
    let reverse = |it: &Constraint| it.rule().rule().reversed(it, size);
    let mut reversed: Option<Vec<Constraint>> = shape.constraints().iter().map(reverse).collect();
    // The absence of a mark counts as a mark, even where the grid has none.
    reversed.take_if(|_| shape.board().filters.iter().any(|filter| filter.place.is_none()));
    let ways = [(false, Some(shape.constraints())), (true, reversed.as_deref())];
    let images = Symmetry::Dihedral
        .images_in_order(&Vec::from_iter(shape.cells()), size)
        .collect::<Vec<_>>();
    let hashes =
        ways.into_iter().filter_map(|(is_reversed, constraints)| Some((is_reversed, constraints?)));
    let hashes = hashes.flat_map(|way| images.iter().map(move |image| hash(grid, way, image)));
    hashes.min().unwrap_or_default()
}

/// `image` has the square that each cell goes to.
fn hash(
    grid: &Grid,
    (is_reversed, constraints): (bool, &[Constraint]),
    image: &[Square],
) -> [u8; 32] {
    let (shape, size) = (grid.shape(), grid.shape().size());
    let moved = |squares: &[Square]| {
        Vec::from_iter(
            squares.iter().map(|it| image[it.cell(size).index()].cell(size).index() as u8),
        )
    };
    let as_set = |mut cells: Vec<u8>| {
        cells.sort_unstable();
        cells
    };
    let value =
        |digit: Digit| if is_reversed { size as u8 + 1 - digit.value() } else { digit.value() };
    let mut parts =
        Vec::from_iter(shape.houses().iter().map(|it| ("house", 0, as_set(moved(&it.cells())))));
    for square in shape.cells() {
        let (cell, place) = (square.cell(size), usize::from(moved(&[square])[0]));
        parts.extend(grid.digit(cell).map(|digit| ("given", place, vec![value(digit)])));
        parts.extend(
            grid.has_marks()
                .then(|| ("marks", place, as_set(grid.allowed(cell).iter().map(value).collect()))),
        );
    }
    for constraint in constraints {
        let (mut cells, marked) = (moved(constraint.cells()), constraint.rule().rule().marked());
        match marked.map(|it| (it.figure(), it.is_directed())) {
            Some((Figure::Line | Figure::Edge, true)) => {}
            Some((Figure::Line, false)) => {
                cells = cells.clone().min(cells.into_iter().rev().collect())
            }
            _ => cells = as_set(cells),
        }
        parts.push((constraint.kind(), constraint.sum().unwrap_or_default(), cells));
    }
    let parts = parts.iter().map(|(kind, number, cells)| format!("{kind} {number} {cells:?}"));
    let parts = std::collections::BTreeSet::from_iter(parts);
    Sha256::digest(format!("{} {parts:?}", shape.rules())).into()
}
