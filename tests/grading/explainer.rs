//! Ratings and steps against those of Sudoku Explainer 1.2.1.

use sudokusmith::{Explanation, Ladder, Mark, Rating, Step, Tutor};

use super::replay::replay;
use super::tables::{Rated, fixtures, puzzle, rated, rows};
use crate::reference::shared;

const NESTED: Rating = Rating::from_tenths(95);

/// As in the tables: `2.3:r1c2=5` or `3.0:r4c4-7,r4c5-1`.
fn notation(step: &Step) -> String {
    let change = |sign, Mark { cell, digit }: &Mark| format!("{cell}{sign}{digit}");
    let placed = step.place().iter().map(|mark| change('=', mark));
    let removed = step.remove().iter().map(|mark| change('-', mark));
    format!("{}:{}", step.rating(), placed.chain(removed).collect::<Vec<_>>().join(","))
}

/// The tables also give a chain's size, as in `7.1/8:`, which only its rating shows here.
fn without_size(step: &str) -> String {
    let (value, changes) = step.split_once(':').unwrap();
    format!("{}:{changes}", value.split('/').next().unwrap())
}

fn assert_agreement(Rated { puzzle, rating, steps }: &Rated) {
    assert_eq!(puzzle.grade().unwrap().rating(), *rating, "{puzzle}");
    let explanation = explainers_solve(puzzle);
    let listed = explanation.steps().iter().filter(|step| step.rating().tenths() > 15);
    let expected: Vec<String> = steps.split_whitespace().map(without_size).collect();
    assert_eq!(listed.map(notation).collect::<Vec<_>>(), expected, "{puzzle}");
}

#[test]
fn fixtures_get_the_same_rating_by_the_same_steps() {
    fixtures().iter().for_each(assert_agreement);
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_puzzle_short_of_nesting_gets_the_same_rating_by_the_same_steps() {
    for name in ["data/rated.tsv", "data/rated-public.tsv"] {
        let rows = rated(&shared(name));
        assert!(rows.len() > 100, "{name}");
        rows.iter().filter(|row| row.rating < NESTED).for_each(assert_agreement);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_shared_puzzle_of_nested_chains_is_rated_within_a_tenth_by_sound_steps() {
    let rows = rated(&shared("data/rated-public.tsv"));
    let row = rows.iter().find(|row| row.rating.tenths() == 105).unwrap();
    let rating = replay(&row.puzzle).steps().iter().map(Step::rating).max().unwrap();
    assert!(rating.tenths().abs_diff(row.rating.tenths()) <= 1, "{rating}");
}

#[test]
fn pearl_and_diamond_follow_from_the_steps() {
    let (mut below_the_rating, mut below_the_pearl) = (0, 0);
    for Rated { puzzle, .. } in fixtures().iter().step_by(4) {
        // With the digits that easy steps give, a puzzle starts with its hard ones.
        let steps = explainers_solve(puzzle);
        let easy = steps.steps().iter().take_while(|step| !step.place().is_empty());
        let mut cells = puzzle.to_string().into_bytes();
        for mark in easy.flat_map(Step::place) {
            cells[usize::from((mark.cell.row - 1) * 9 + mark.cell.col - 1)] =
                b'0' + mark.digit.value();
        }
        let puzzle = self::puzzle(str::from_utf8(&cells).unwrap());
        let (grade, steps) = (puzzle.grade().unwrap(), explainers_solve(&puzzle));
        let Some(first) = steps.steps().iter().position(|step| !step.place().is_empty()) else {
            continue;
        };
        let opening = steps.steps()[..=first].iter().map(Step::rating);
        assert_eq!(Some(grade.diamond()), opening.clone().next(), "{puzzle}");
        assert_eq!(Some(grade.pearl()), opening.max(), "{puzzle}");
        below_the_rating += usize::from(grade.pearl() < grade.rating());
        below_the_pearl += usize::from(grade.diamond() < grade.pearl());
    }
    assert!(below_the_rating > 0 && below_the_pearl > 0);
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_published_ratings_of_nested_chains_are_met() {
    let table = shared("data/rated-top.tsv");
    // The highest take minutes.
    let rows = rows(&table).filter(|row| row[1].parse::<f64>().unwrap() <= 10.5).step_by(2);
    let (mut compared, mut equal) = (0, 0);
    for row in rows {
        let grade = puzzle(row[0]).grade().unwrap();
        for (ours, theirs) in [grade.rating(), grade.pearl(), grade.diamond()].iter().zip(&row[1..])
        {
            let apart = ours.tenths().abs_diff(theirs.parse::<Rating>().unwrap().tenths());
            assert!(apart <= 1, "{row:?}: {ours}");
            (compared, equal) = (compared + 1, equal + usize::from(apart == 0));
        }
    }
    assert!(compared > 90 && equal * 100 >= compared * 97, "{equal} of {compared}");
}

fn explainers_solve(puzzle: &sudokusmith::Puzzle) -> Explanation {
    Tutor::new().ladder(Ladder::Explainer).explain(puzzle).unwrap()
}
