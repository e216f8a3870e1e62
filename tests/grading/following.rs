//! Players who follow hints to the end, on every shape and however they keep their marks.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sudokusmith::{Explanation, Generator, Grid, Mark, Profile, Puzzle, Step, Technique, Variant};

fn puzzles(settings: &[(&str, &str)], count: u64) -> Vec<Puzzle> {
    let profile =
        settings.iter().fold(Profile::new(), |all, (name, value)| all.set(name, value).unwrap());
    let generator = Generator::new(&profile.resolve().unwrap(), "following");
    generator.batch(0..count).map(|made| made.unwrap().puzzle().clone()).collect()
}

/// The hint, once it has proved true, new at every step, and within the puzzle's level.
fn checked_hint(puzzle: &Puzzle, level: u8, position: &Grid) -> Explanation {
    let hint = puzzle.hint(position).unwrap();
    let is_true = |mark: &Mark| puzzle.solution().get(mark.cell) == Some(mark.digit);
    for (index, step) in hint.steps().iter().enumerate() {
        let (context, marks) = (format!("{position:?}: {}", step.text()), hint.marks_before(index));
        let is_open = |mark: &Mark| marks.candidates(mark.cell).contains(&mark.digit);
        assert!(
            step.place().iter().all(is_true) && !step.remove().iter().any(is_true),
            "{context}"
        );
        assert!(step.place().iter().chain(step.remove()).all(is_open), "{context}");
        assert_eq!(step.remove().is_empty(), index + 1 == hint.steps().len(), "{context}");
        assert!(step.technique().toolkit().unwrap() <= level, "{context}");
        let mut changed = step.place().iter().chain(step.remove());
        assert!(changed.all(|mark| !step.nudge().contains(&mark.cell.to_string())), "{context}");
    }
    assert_eq!(hint.steps().last().unwrap().place().len(), 1);
    hint
}

/// Every hint of a player who writes its digit, and keeps no marks.
fn from_digits_alone(puzzle: &Puzzle) -> Vec<Explanation> {
    onwards_from(puzzle, puzzle.givens().clone())
}

fn onwards_from(puzzle: &Puzzle, mut position: Grid) -> Vec<Explanation> {
    let (mut hints, level) = (Vec::new(), puzzle.level());
    while position != *puzzle.solution() {
        let hint = checked_hint(puzzle, level, &position);
        position = hint.marks_before(hint.steps().len()).grid().clone();
        hints.push(hint);
    }
    hints
}

#[test]
fn the_longest_hint_of_a_puzzle_is_short_in_the_median() {
    for (difficulty, variant, most) in [("hard", "killer", 10), ("master", "classic", 4)] {
        let puzzles = puzzles(&[("difficulty", difficulty), ("variant", variant)], 21);
        let longest = |puzzle| from_digits_alone(puzzle).iter().map(|it| it.steps().len()).max();
        let mut lengths = Vec::from_iter(puzzles.iter().flat_map(longest));
        lengths.sort_unstable();
        assert!(lengths[10] <= most, "{variant}: {lengths:?}");
    }
}

#[test]
fn every_hint_is_sound_and_makes_progress_from_stale_partial_and_missing_marks() {
    follow_with_any_marks(|size| size == 9);
}

#[test]
#[ignore = "slow"]
fn so_is_every_hint_at_the_other_sizes() {
    follow_with_any_marks(|size| size != 9);
}

fn follow_with_any_marks(is_tried: fn(usize) -> bool) {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[25; 32]);
    let alone = Variant::ALL
        .iter()
        .flat_map(|it| crate::grids::usual_sizes(*it).map(|size| (it.name(), size)));
    let mut longer = 0;
    let shapes = alone.chain([("diagonal+killer", 9), ("jigsaw+anti-king", 9)]);
    for (variant, size) in shapes.filter(|&(_, size)| is_tried(size)) {
        let levels = if size > 9 { 1..=4 } else { 1..=6 };
        let request = |level: u8| {
            let shape = Profile::new().size(size).set("variant", variant).unwrap();
            shape.level(level).resolve().ok()
        };
        // Some rules allow no grid of some size.
        let Some(request) = levels.rev().find_map(request) else { continue };
        let puzzle = Generator::new(&request, "marks").puzzle(0).unwrap().puzzle().clone();
        let (level, truth) = (puzzle.level(), puzzle.solution().values());
        let mut digits = puzzle.givens().clone();
        while digits != *puzzle.solution() {
            // A cell has every digit, or what a player has left of them.
            let share = [1.0, 0.9, 0.5][random.random_range(0..3)];
            let marks = Vec::from_iter(truth.iter().map(|&answer| {
                let share = if random.random_bool(0.3) { 1.0 } else { share };
                Vec::from_iter(
                    (1..=size as u8).filter(|&it| it == answer || random.random_bool(share)),
                )
            }));
            longer +=
                checked_hint(&puzzle, level, &digits.with_marks(&marks).unwrap()).steps().len() - 1;
            let hint = checked_hint(&puzzle, level, &digits);
            digits = hint.marks_before(hint.steps().len()).grid().clone();
        }
    }
    assert!(longer > 50, "{longer}");
}

#[test]
fn a_digit_in_the_corner_of_a_unique_rectangle_does_not_lift_a_hint_above_the_level() {
    let mut recalled = 0;
    for puzzle in puzzles(&[("needs", "unique-rectangle")], 40) {
        let solve = puzzle.explain().unwrap();
        let is_rectangle = |step: &Step| step.technique() == Technique::UniqueRectangle;
        let index = solve.steps().iter().position(is_rectangle).unwrap();
        for corner in solve.steps()[index].cells() {
            let mut digits = solve.marks_before(index).grid().values();
            let cell = usize::from((corner.row - 1) * 9 + corner.col - 1);
            digits[cell] = puzzle.solution().values()[cell];
            for hint in onwards_from(&puzzle, Grid::from_values(puzzle.shape(), &digits).unwrap()) {
                let mut cells = hint.steps().iter().flat_map(Step::cells);
                recalled += usize::from(cells.any(|&cell| hint.start().get(cell).is_some()));
            }
        }
    }
    assert!(recalled > 0);
}

#[test]
fn a_cage_says_why_each_other_combination_fails_and_speaks_once_in_a_row() {
    let mut failures = 0;
    for puzzle in puzzles(&[("difficulty", "hard"), ("variant", "killer")], 5) {
        for hint in from_digits_alone(&puzzle) {
            let of_one_cage = |step: &Step| step.houses().is_empty() && step.cages().len() == 1;
            for pair in hint.steps().windows(2).filter(|pair| pair.iter().all(of_one_cage)) {
                assert_ne!(pair[0].cages(), pair[1].cages(), "{}", pair[1].text());
            }
            for step in
                hint.steps().iter().filter(|step| step.technique() == Technique::CageCombination)
            {
                let cage = &puzzle.shape().constraints()[step.cages()[0]];
                assert!(step.cells().iter().all(|cell| cage.cells().contains(cell)));
                let sum: u8 =
                    step.cells().iter().map(|&it| puzzle.solution().get(it).unwrap().value()).sum();
                for set in
                    (0..512_u32).filter(|set| set.count_ones() as usize == step.cells().len())
                {
                    let digits = (1..=9_u8).filter(|digit| set >> (digit - 1) & 1 == 1);
                    let way = Vec::from_iter(digits.clone().map(|it| it.to_string())).join("+");
                    assert!(
                        digits.sum::<u8>() != sum || step.text().contains(&way),
                        "{}",
                        step.text()
                    );
                }
                failures += usize::from(step.text().contains("rules out"));
            }
        }
    }
    assert!(failures > 10);
}
