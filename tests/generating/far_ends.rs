//! The fewest clues and the highest ratings, which are reached by changing digits.

use sudokusmith::pack::Header;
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
fn seventeen_clues_on_any_number_of_threads() {
    let generator = generator("clues=17", "tests");
    let made = first(&generator.clone().threads(1));
    assert_eq!(made.puzzle().givens().clues(), 17);
    assert_eq!(made, first(&generator.threads(3)));
}

#[test]
#[ignore = "takes a minute"]
fn a_rating_that_trial_and_error_does_not_reach() {
    first(&generator("rating=10.6-12", "tests"));
}

#[test]
fn a_search_that_has_changed_has_a_key_of_its_own() {
    for (settings, number) in [
        ("clues=18", 2),
        ("clues=17", 3),
        ("rating=10.5-12", 2),
        ("rating=10.6-12", 3),
        ("needs=dynamic-plus-chain", 2),
        ("needs=nested-chain", 3),
        ("hardest=nested-chain rating=10-12", 3),
    ] {
        let header = Header::seeded(&generator(settings, "tests"), 0);
        assert_eq!(header.origin().unwrap().engine(), number, "{settings}");
    }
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
