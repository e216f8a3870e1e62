//! The estimated solving time.

use sudokusmith::Difficulty;

use super::tables::{fixtures, puzzle, rated};
use super::timings::{parse, rank_correlation};
use crate::reference::shared;

#[test]
fn a_full_grid_takes_no_time_and_a_few_empty_cells_take_seconds() {
    for row in fixtures().iter().step_by(20) {
        let solution = row.puzzle.solution().to_string();
        let with_empty = |cells| puzzle(&format!("{:.>81}", &solution[cells..])).minutes().unwrap();
        assert_eq!(with_empty(0), 0.0);
        assert!((0.1..=0.3).contains(&with_empty(3)));
        assert!((0.3..1.0).contains(&with_empty(9)));
    }
}

#[test]
fn each_band_takes_longer_than_the_one_before() {
    let rows = fixtures();
    let means = Difficulty::ALL.iter().map(|&band| {
        let members = rows.iter().filter(|row| row.rating.difficulty() == band);
        let minutes: Vec<f64> = members.map(|row| row.puzzle.minutes().unwrap()).collect();
        minutes.iter().sum::<f64>() / minutes.len() as f64
    });
    let means: Vec<f64> = means.collect();
    assert!(means.is_sorted(), "{means:?}");
}

/// The generator filters by these values, so a change here moves the puzzles of engine 1.
#[test]
fn estimates_are_frozen_in_tenths() {
    let minutes = fixtures().into_iter().map(|row| row.puzzle.minutes().unwrap());
    let tenths = minutes.map(|minutes| {
        assert_eq!(format!("{minutes:.1}").parse(), Ok(minutes));
        (minutes * 10.0).round() as u64
    });
    assert_eq!(tenths.zip(1..).map(|(tenths, row)| tenths * row).sum::<u64>(), 7_750_508);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_puzzles_of_nested_chains_get_the_highest_estimate() {
    let rows = rated(&shared("data/rated-public.tsv"));
    let monsters = rows.iter().filter(|row| row.rating.tenths() >= 95);
    assert_eq!(monsters.map(|row| row.puzzle.minutes()).collect::<Vec<_>>(), [Some(120.0); 2]);
}

#[test]
#[ignore = "needs ../shared"]
fn estimates_rank_the_shared_puzzles_as_players_times_do() {
    let table = shared("data/human-times.tsv");
    let pair = |(text, seconds)| (puzzle(text).minutes().unwrap(), seconds);
    let pairs: Vec<(f64, f64)> = parse(&table).unwrap().into_iter().map(pair).collect();
    let correlation = rank_correlation(&pairs);
    assert!(correlation >= 0.72, "{correlation}");
}

#[test]
fn rank_correlation_matches_a_worked_example_with_ties() {
    // Ranks 1, 2.5, 2.5, 4 against 1, 3, 2, 4: 4.5 over the root of 4.5 times 5.
    let correlation = rank_correlation(&[(1.0, 10.0), (2.0, 35.0), (2.0, 20.0), (9.0, 40.0)]);
    assert!((correlation - 0.9_f64.sqrt()).abs() < 1e-12);
}
