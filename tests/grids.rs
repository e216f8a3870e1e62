//! Seeded random grids of every shape.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudokusmith::{Constraint, Difficulty, Digit, Grid, Profile, Request, Shape, Square, Variant};

pub const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOP";
pub const JIGSAW: &str = "111222113222133444533344556664555666";
/// Those that only say what the houses are.
pub const HOUSE_VARIANTS: &[Variant] =
    &[Variant::Classic, Variant::Diagonal, Variant::Windoku, Variant::Jigsaw];

/// Those up to 16. The largest is slow, and has tests of its own.
pub fn usual_sizes(variant: Variant) -> impl Iterator<Item = usize> {
    variant.sizes().iter().copied().filter(|&size| size <= 16)
}

/// The rows of a box.
pub fn box_height(size: usize) -> usize {
    if size == 10 { 2 } else { size.isqrt() }
}

/// The cell at a row and a column, both from 1.
pub fn at(row: usize, col: usize) -> Square {
    Square::new(row as u8, col as u8)
}

pub fn values(digits: impl IntoIterator<Item = Digit>) -> Vec<u8> {
    digits.into_iter().map(Digit::value).collect()
}

/// That of a shape with just one.
pub fn variant_of(shape: &Shape) -> Variant {
    shape.rules().to_string().parse().unwrap()
}

/// Each cage's sum, and its cells counted from 0 in reading order.
pub fn cages_of(shape: &Shape) -> Vec<(usize, Vec<usize>)> {
    let cages = shape.constraints_of(Variant::Killer).iter();
    cages.map(|cage| (cage.sum().unwrap(), cells_of(cage, shape.size()))).collect()
}

/// Counted from 0 in reading order.
pub fn cells_of(constraint: &Constraint, size: usize) -> Vec<usize> {
    let index = |cell: &Square| usize::from(cell.row - 1) * size + usize::from(cell.col - 1);
    constraint.cells().iter().map(index).collect()
}

pub fn with_cages(shape: &Shape, cages: &[(usize, Vec<usize>)]) -> Shape {
    let cell = |index: &usize| at(index / shape.size() + 1, index % shape.size() + 1);
    let cage = |(sum, cells): &(usize, Vec<usize>)| {
        Constraint::new(Variant::Killer, &Vec::from_iter(cells.iter().map(cell)), Some(*sum))
    };
    shape.with_constraints(&Vec::from_iter(cages.iter().map(cage))).unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2027);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn shapes() -> Vec<Shape> {
    let sized = |variant: Variant| usual_sizes(variant).map(move |size| Shape::new(size, variant));
    let regular = HOUSE_VARIANTS.iter().copied().flat_map(sized).flatten();
    regular.chain([Shape::jigsaw(JIGSAW).unwrap()]).collect()
}

/// A grid from its cells' values, with 0 for a blank.
pub fn grid_of(values: impl IntoIterator<Item = usize>, shape: &Shape) -> Grid {
    let text: String = values.into_iter().map(|value| char::from(SYMBOLS[value])).collect();
    Grid::parse(&text, shape).unwrap()
}

/// Any digits at any density, clashing or not.
pub fn grid_in(shape: Shape) -> impl Strategy<Value = Grid> {
    let size = shape.size();
    let cells = prop::collection::vec((0..100, 1..=size), size * size);
    (0..=100, cells).prop_map(move |(density, cells)| {
        let values = cells.iter().map(|&(draw, digit)| if draw < density { digit } else { 0 });
        grid_of(values, &shape)
    })
}

pub fn any_grid() -> impl Strategy<Value = Grid> {
    prop::sample::select(shapes()).prop_flat_map(grid_in)
}

/// A request for the quickest puzzles of each size and variant.
pub fn requests() -> Vec<Request> {
    let beginner = |shape: &Shape| {
        let profile = Profile::new().size(shape.size()).variant(shape.rules());
        profile.difficulty(Difficulty::Beginner).resolve().unwrap()
    };
    shapes().iter().map(beginner).collect()
}
