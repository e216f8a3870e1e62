//! No step of the player's ladder goes against the solution, in as many random puzzles as there is
//! time for. For a million:
//!
//! `SOUNDNESS_PUZZLES=1000000 cargo test --release --test main grading::soundness -- --nocapture`

use std::collections::BTreeSet;
use std::{env, thread};

use sudokusmith::{Explanation, Generator, Mark, Profile, Puzzle, Step, Symmetry, Variant};

use super::player::tutor;

const USUAL_COUNT: u64 = 400;

/// How many of 10,000 puzzles have a shape. Slow shapes get few, and 4x4 has few puzzles.
fn share(size: usize, variant: Variant) -> f64 {
    match (size, variant) {
        (9, Variant::Classic) => 7000.0,
        (6, _) => 700.0,
        (8 | 9, _) => 150.0,
        (4, _) => 10.0,
        _ => 0.2,
    }
}

fn assert_sound(puzzle: &Puzzle, explanation: &Explanation) {
    let is_true = |mark: &Mark| puzzle.solution().get(mark.cell) == Some(mark.digit);
    for step in explanation.steps() {
        let is_sound = step.place().iter().all(is_true) && !step.remove().iter().any(is_true);
        assert!(is_sound, "{:?}: {}", puzzle.givens(), step.text());
    }
}

/// Checks the solve, and every step on offer where its hardest is taken, unless that is a single.
fn check(puzzle: &Puzzle) -> Vec<Step> {
    let solve = tutor().explain(puzzle).unwrap();
    assert_sound(puzzle, &solve);
    let removals = solve.steps().iter().enumerate().filter(|(_, step)| step.place().is_empty());
    let Some((hardest, _)) = removals.max_by_key(|(_, step)| step.rating()) else {
        return Vec::new();
    };
    let offer = tutor().all_steps(puzzle, &solve.marks_before(hardest).to_grid(), &[]).unwrap();
    assert_sound(puzzle, &offer);
    offer.steps().to_vec()
}

#[test]
fn no_step_goes_against_the_solution_of_a_random_puzzle() {
    let total = env::var("SOUNDNESS_PUZZLES").map_or(USUAL_COUNT, |count| count.parse().unwrap());
    let sizes =
        |&variant: &Variant| crate::grids::usual_sizes(variant).map(move |size| (size, variant));
    let shapes: Vec<_> = crate::grids::HOUSE_VARIANTS.iter().flat_map(sizes).collect();
    let all_shares: f64 = shapes.iter().map(|&(size, variant)| share(size, variant)).sum();
    let check_shape = |(size, variant)| {
        let count = (total as f64 * share(size, variant) / all_shares).round() as u64;
        let shape = Profile::new().size(size).variant(variant).symmetry(Symmetry::None);
        let profile = if size <= 9 {
            shape.minimal().set("rating", "1-8.4")
        } else {
            shape.set("rating", "4-7.5")
        };
        let generator = Generator::new(&profile.unwrap().resolve().unwrap(), "soundness");
        let steps = generator.batch(0..count).flat_map(|made| check(made.unwrap().puzzle()));
        let met: BTreeSet<_> = steps.map(|step| step.technique()).collect();
        println!("{size}x{size} {variant}: {count} puzzles, {} techniques", met.len());
        met
    };
    let met: BTreeSet<_> = thread::scope(|scope| {
        let runs: Vec<_> =
            shapes.iter().map(|&shape| scope.spawn(move || check_shape(shape))).collect();
        runs.into_iter().flat_map(|run| run.join().unwrap()).collect()
    });
    assert!(met.len() >= 25, "{met:?}");
}
