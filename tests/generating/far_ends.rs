//! The fewest clues and the highest ratings, which engine 2 reaches by changing digits.

use sudokusmith::{Generated, Generator};

use crate::generator;

fn on_engine_2(settings: &str) -> Generator {
    generator(settings, "tests").engine(2).unwrap()
}

/// The first puzzle, checked by another solver and graded afresh.
fn first(generator: &Generator) -> Generated {
    let made = generator.batch(0..1).next().unwrap().unwrap();
    let (puzzle, request) = (made.puzzle(), generator.request());
    let solution = sudoku::Sudoku::from_str_line(&puzzle.to_string()).unwrap().solution();
    assert_eq!(solution.unwrap().to_string(), puzzle.solution().to_string());
    assert_eq!(puzzle.grade().as_ref(), Ok(made.grade()));
    assert!(request.rating().contains(&made.grade().rating()), "{puzzle}");
    assert!(request.clues().is_none_or(|range| range.contains(&puzzle.givens().clues())));
    made
}

#[test]
fn the_fewest_clues() {
    let made = first(&on_engine_2("clues=18 rating=1-12 symmetry=none"));
    assert_eq!(made.puzzle().givens().clues(), 18);
    let blanks = first(&on_engine_2("hard clues=20")).puzzle().to_string().into_bytes();
    let blanks = blanks.iter().map(|&cell| cell == b'.');
    assert!(blanks.clone().eq(blanks.rev()));
}

#[test]
#[ignore = "slow"]
fn a_rating_beyond_digging() {
    first(&on_engine_2("rating=9.2-9.4 symmetry=none"));
}

#[test]
#[ignore = "takes a minute"]
fn threads_change_neither_a_deep_puzzle_nor_its_grade() {
    let generator = on_engine_2("rating=9.5-12 symmetry=none");
    assert_eq!(first(&generator.clone().threads(1)), first(&generator.threads(3)));
}

#[test]
fn engine_1_points_to_engine_2_at_the_far_ends_only() {
    for settings in ["rating=9.5-12", "clues=18 rating=1-12 symmetry=none", "hard clues=20"] {
        assert_eq!(generator(settings, "").better_engine(), Some(2), "{settings}");
        assert_eq!(on_engine_2(settings).better_engine(), None, "{settings}");
    }
    for settings in ["extreme", "rating=9.0-12", "hard clues=24", "beginner size=4", "level=3"] {
        assert_eq!(generator(settings, "").better_engine(), None, "{settings}");
    }
}
