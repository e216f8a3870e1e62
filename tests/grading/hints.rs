//! Hints from a player's position.

use sudokusmith::{Grid, HintError, Shape, Variant};

use super::replay::Sheet;
use super::tables::{fixtures, puzzle};
use crate::grids::at;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A position that starts with these symbols and is blank from there.
fn position(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

#[test]
fn following_hints_solves_the_puzzle_whether_or_not_the_position_repeats_the_givens() {
    for puzzle in fixtures().into_iter().step_by(12).map(|row| row.puzzle) {
        let (mut own, mut whole) = (vec![b'.'; 81], puzzle.givens().to_string().into_bytes());
        let grid = |symbols: &[u8]| position(str::from_utf8(symbols).unwrap());
        while whole.contains(&b'.') {
            let hint = puzzle.hint(&grid(&own)).unwrap();
            assert_eq!(hint, puzzle.hint(&grid(&whole)).unwrap());
            let mut sheet = Sheet::new(&grid(&whole));
            hint.steps().iter().for_each(|step| sheet.take(&puzzle, step));
            let (last, earlier) = hint.steps().split_last().unwrap();
            assert!(earlier.iter().all(|step| step.place().is_empty()), "{puzzle}");
            let mark = last.place()[0];
            let index = usize::from((mark.cell.row - 1) * 9 + mark.cell.col - 1);
            (own[index], whole[index]) = (b'0' + mark.digit.value(), b'0' + mark.digit.value());
        }
        assert_eq!(puzzle.hint(&grid(&own)).unwrap().steps(), []);
    }
}

#[test]
fn wrong_cells_are_named_and_right_ones_are_not() {
    // The solution starts 534678912. r1c1 overwrites a given, and r1c3 breaks no rule yet.
    let error = puzzle(PUZZLE).hint(&position("9.16")).unwrap_err();
    assert_eq!(error, HintError::WrongCells(vec![at(1, 1), at(1, 3)]));
    assert_eq!(error.to_string(), "the position is wrong in r1c1 and r1c3");
}

#[test]
fn a_position_of_another_shape_is_refused() {
    for (size, variant) in [(4, Variant::Classic), (9, Variant::Diagonal)] {
        let blank = Grid::parse(&".".repeat(size * size), &Shape::new(size, variant).unwrap());
        assert_eq!(puzzle(PUZZLE).hint(&blank.unwrap()), Err(HintError::OtherShape));
    }
}
