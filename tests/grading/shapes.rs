//! Soundness on every size and variant, where there is no outside rating to compare with.

use std::collections::HashSet;

use sudokusmith::{
    Difficulty, Generator, Grid, Profile, Rating, Shape, Symmetry, Technique, Variant,
};

use super::replay::replay;
use super::tables::rows;

#[test]
fn steps_are_sound_on_every_shape() {
    let band = |lowest, highest| Rating::from_tenths(lowest)..=Rating::from_tenths(highest);
    for &variant in crate::grids::HOUSE_VARIANTS {
        for size in crate::grids::usual_sizes(variant) {
            let shape = Profile::new().size(size).variant(variant).symmetry(Symmetry::None);
            let (profile, count) = match size {
                ..=6 => (shape.minimal().rating(band(10, 90)), 30),
                7..=9 => (shape.minimal().rating(band(26, 85)), 3),
                _ if variant == Variant::Classic => (shape.rating(band(26, 70)), 1),
                _ => (shape.difficulty(Difficulty::Medium), 1),
            };
            let generator = Generator::new(&profile.resolve().unwrap(), "soundness");
            for generated in generator.batch(0..count).map(Result::unwrap) {
                let puzzle = generated.puzzle();
                replay(puzzle);
                assert_eq!(puzzle.minutes().is_some(), puzzle.shape() == &Shape::CLASSIC);
            }
        }
    }
}

/// These argue from the houses that a swap would keep intact, and a variant changes the houses.
/// The puzzles are generated ones, stored because each takes seconds to find.
#[test]
fn uniqueness_steps_are_sound_on_every_variant() {
    let mut met = HashSet::new();
    for row in rows(include_str!("uniqueness.tsv")) {
        let variant: Variant = row[0].parse().unwrap();
        let shape = row.get(2).map_or_else(|| Shape::new(9, variant), |cut| Shape::jigsaw(cut));
        let puzzle = Grid::parse(row[1], &shape.unwrap()).unwrap().solve().unwrap();
        met.extend(replay(&puzzle).steps().iter().map(|step| (variant, step.technique())));
    }
    for variant in [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw] {
        for technique in [Technique::UniqueRectangle, Technique::Bug] {
            assert!(met.contains(&(variant, technique)), "{variant} {technique}");
        }
    }
}
