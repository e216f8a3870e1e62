//! Hints from a player's pencil marks, and grids of marks alone.

use sudokusmith::{
    Grid, GridErrorKind, HintError, Ladder, Puzzle, Shape, Status, Step, Technique, Tutor,
};

use super::player::{place, tutor};
use super::replay::Sheet;
use super::tables::{fixtures, puzzle};
use crate::grids::at;

const X_WING: &str =
    "52.9..4..9...1...3.....789..3....9.....5.......5.7......8.342....1......49.7.2.5.";

/// The steps of a player who does only what hints say. `Sheet` refuses a repeated removal.
pub fn follow_hints(puzzle: &Puzzle) -> Vec<Step> {
    let (mut sheet, mut taken) = (Sheet::new(puzzle.givens()), Vec::new());
    while !sheet.is_full() {
        let hint = puzzle.hint(&sheet.as_position(puzzle.solution())).unwrap();
        assert_eq!(hint.ladder(), Ladder::Player);
        sheet.take(puzzle, &hint.steps()[0]);
        taken.push(hint.steps()[0].clone());
    }
    taken
}

fn hardest(steps: &[Step]) -> Option<usize> {
    steps.iter().map(|step| place(step.technique())).max()
}

#[test]
fn a_player_who_follows_hints_meets_nothing_above_the_puzzles_hardest_step() {
    for row in fixtures().iter().filter(|row| row.rating.tenths() < 85).step_by(5) {
        let own = hardest(tutor().explain(&row.puzzle).unwrap().steps());
        assert!(hardest(&follow_hints(&row.puzzle)) <= own, "{}", row.puzzle);
    }
}

#[test]
fn marks_alone_are_solved_graded_and_explained_from_exactly_there() {
    let whole = puzzle(X_WING);
    let (steps, mut sheet) = (follow_hints(&whole), Sheet::new(whole.givens()));
    let x_wing = steps.iter().rposition(|step| step.technique() == Technique::XWing).unwrap();
    steps[..=x_wing].iter().for_each(|step| sheet.take(&whole, step));

    let marks = sheet.as_marks(whole.solution());
    assert_eq!(Grid::parse_marks(&marks.marks().unwrap(), &Shape::CLASSIC).as_ref(), Ok(&marks));
    let rest = marks.solve().unwrap();
    assert_eq!(rest.solution(), whole.solution());
    assert!(rest.grade().unwrap().rating() < whole.grade().unwrap().rating());
    Tutor::new()
        .explain(&rest)
        .unwrap()
        .steps()
        .iter()
        .for_each(|step| assert!(step.technique() != Technique::XWing));
    assert_ne!(marks.id(), Grid::from_values(&Shape::CLASSIC, &marks.values()).unwrap().id());
}

#[test]
fn a_grid_without_a_digit_can_be_a_puzzle_by_its_marks() {
    let solution = puzzle(X_WING).solution().clone();
    // Each cell also has the next digit, which in the first cell alone is left out.
    let marks = solution.values().into_iter().map(|digit| vec![digit, digit % 9 + 1]);
    let mut marks: Vec<Vec<u8>> = marks.collect();
    let grid = |marks: &[Vec<u8>]| Grid::from_marks(&Shape::CLASSIC, marks).unwrap();
    assert_eq!(grid(&marks).solve().unwrap_err().status(), Status::Multiple);
    marks[0].pop();
    assert_eq!((grid(&marks).clues(), grid(&marks).solve().unwrap().solution()), (0, &solution));
    marks[40].clear();
    assert_eq!(grid(&marks).solve().unwrap_err().status(), Status::NoSolution);
}

#[test]
fn an_erased_true_digit_is_named() {
    let whole = puzzle(X_WING);
    let truth = whole.solution().values();
    let mut marks = vec![(1..=9).collect::<Vec<u8>>(); 81];
    // The first cell is a given, whose marks do not matter.
    [0, 2, 80].into_iter().for_each(|cell| marks[cell].retain(|&digit| digit != truth[cell]));
    let error = whole.hint(&Grid::from_marks(&Shape::CLASSIC, &marks).unwrap()).unwrap_err();
    assert_eq!(error, HintError::ErasedDigits(vec![at(1, 3), at(9, 9)]));
}

#[test]
fn bad_marks_and_strange_techniques_are_refused() {
    let kind = |text: String| Grid::parse_marks(&text, &Shape::CLASSIC).unwrap_err().kind();
    assert_eq!(kind(".".repeat(728)), GridErrorKind::Length);
    assert!(
        matches!(kind(".".repeat(728) + "A"), GridErrorKind::NoDigit(at) if (at.row, at.col) == (9, 9))
    );
    let whole = puzzle(X_WING);
    let error = tutor().all_steps(&whole, whole.givens(), &[Technique::YCycle]).unwrap_err();
    assert_eq!(error.to_string(), "y-cycle is not on the player's ladder");
}
