//! Ratings and steps against those of Sudoku Explainer 1.2.1.

use sudokusmith::{Mark, Rating, Step};

use crate::replay::replay;
use crate::tables::{Rated, fixtures, rated, shared};

const NESTED: Rating = Rating::from_tenths(95);

/// As in the tables: `2.3:r1c2=5` or `3.0:r4c4-7,r4c5-1`.
fn notation(step: &Step) -> String {
    let change = |sign, Mark { row, col, digit, .. }: &Mark| format!("r{row}c{col}{sign}{digit}");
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
    let explanation = puzzle.explain().unwrap();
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
