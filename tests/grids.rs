//! Seeded random grids of every shape.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudokusmith::{Difficulty, Grid, Profile, Request, Shape, Variant};

pub const SYMBOLS: &[u8] = b".123456789ABCDEFG";
pub const JIGSAW: &str = "111222113222133444533344556664555666";

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2027);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn shapes() -> Vec<Shape> {
    let sized =
        |variant: Variant| variant.sizes().iter().map(move |&size| Shape::new(size, variant));
    let regular = Variant::ALL.iter().copied().flat_map(sized).flatten();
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
        let profile = Profile::new().size(shape.size()).variant(shape.variant());
        profile.difficulty(Difficulty::Beginner).resolve().unwrap()
    };
    shapes().iter().map(beginner).collect()
}
