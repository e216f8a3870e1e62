//! The generator, through the public API and against independent solvers.

mod advice;
mod cycles;
mod defaults;
mod demands;
mod digests;
mod far_ends;
mod golden;
mod killers;
mod levels;
mod marked;
mod mixes;
mod needs;
mod oracle;
mod patterns;
mod profiles;
mod puzzles;
mod refusals;
mod seeds;
mod shape_levels;
mod wide;
mod wishes;

use sudokusmith::{Generated, Generator, Profile, Request, RequestError};

/// Those with orbits of up to four cells, which suit every band and shape.
const USUAL_SYMMETRIES: [&str; 6] = ["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"];

/// Settings as `field=value` words; a bare word is a difficulty.
fn resolve(settings: &str) -> Result<Request, RequestError> {
    let mut words = settings.split_whitespace();
    let set = |profile: Profile, word: &str| {
        let (field, value) = word.split_once('=').unwrap_or(("difficulty", word));
        profile.set(field, value)
    };
    words.try_fold(Profile::new(), set)?.resolve()
}

fn generator(settings: &str, seed: &str) -> Generator {
    Generator::new(&resolve(settings).unwrap(), seed)
}

fn make(settings: &str, count: u64) -> Vec<Generated> {
    let made: Vec<_> = generator(settings, "tests").batch(0..count).map(Result::unwrap).collect();
    assert!(made.iter().map(Generated::index).eq(0..count), "{settings}");
    made
}

/// Every size and variant, as settings.
fn shapes() -> impl Iterator<Item = String> {
    crate::grids::HOUSE_VARIANTS.iter().flat_map(|variant| {
        crate::grids::usual_sizes(*variant)
            .map(move |size| format!("size={size} variant={variant}"))
    })
}
