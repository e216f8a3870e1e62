//! The fewest clues and the highest ratings, which are reached by changing digits.

use sudokusmith::{Generated, Generator};

use super::generator;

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
    let made = first(&generator("clues=18", "tests"));
    assert_eq!(made.puzzle().givens().clues(), 18);
    let blanks = first(&generator("hard clues=20", "tests")).puzzle().to_string().into_bytes();
    let blanks = blanks.iter().map(|&cell| cell == b'.');
    assert!(blanks.clone().eq(blanks.rev()));
}

#[test]
#[ignore = "slow"]
fn a_rating_beyond_digging() {
    first(&generator("rating=9.4-9.6", "tests"));
}

#[test]
#[ignore = "takes a minute"]
fn threads_change_neither_a_deep_puzzle_nor_its_grade() {
    let generator = generator("rating=9.5-12", "tests");
    assert_eq!(first(&generator.clone().threads(1)), first(&generator.threads(3)));
}
