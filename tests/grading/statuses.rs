//! Puzzles with no, one and many solutions, among them kinds that have frozen other solvers.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sudokusmith::{Flaw, Grid, Status};

use super::replay::replay;
use super::tables::rows;
use crate::grids::with_cages;
use crate::reference::shared;

fn assert_status(text: &str, expected: &str) {
    let grid: Grid = text.parse().unwrap();
    let outcome = grid.solve();
    assert_eq!(
        outcome.as_ref().map_or_else(Flaw::status, |_| Status::Unique).name(),
        expected,
        "{text}"
    );
    match outcome {
        Ok(puzzle) => drop(replay(&puzzle)),
        Err(Flaw::Multiple(solutions)) => {
            assert_ne!(solutions[0], solutions[1], "{text}");
            for solution in *solutions {
                let symbols = solution.to_string();
                assert!(text.chars().zip(symbols.chars()).all(|(a, b)| a == '.' || a == b));
                assert_eq!(solution.solve().unwrap().solution(), &solution, "{text}");
            }
        }
        Err(_) => {}
    }
}

#[test]
#[ignore = "needs ../shared"]
fn statuses_agree_with_the_shared_solution_counts() {
    for row in rows(&shared("data/solution-counts.tsv")) {
        let status = match row[1] {
            "0" => "none",
            "1" => "unique",
            _ => "multiple",
        };
        assert_status(row[0], status);
    }
}

/// An order of the nine rows, or columns, that keeps boxes whole.
fn line_order() -> impl Strategy<Value = [usize; 9]> {
    let three = || Just([0, 1, 2]).prop_shuffle();
    (three(), [three(), three(), three()]).prop_map(|(bands, within)| {
        std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
    })
}

#[test]
#[ignore = "needs ../shared"]
fn awkward_shared_puzzles_keep_their_status_in_any_disguise() {
    let table = shared("inputs/statuses.tsv");
    rows(&table).for_each(|row| assert_status(row[0], row[1]));
    let config = Config {
        cases: 25,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let (labels, strides) = (Just(*b"123456789").prop_shuffle(), Just([9, 1]).prop_shuffle());
    proptest!(config, |(down in line_order(), across in line_order(), labels in labels, strides in strides)| {
        for row in rows(&table) {
            let symbol = |cell: usize| {
                let index = down[cell / 9] * strides[0] + across[cell % 9] * strides[1];
                match row[0].as_bytes()[index] {
                    b'.' => '.',
                    digit => labels[usize::from(digit - b'1')].into(),
                }
            };
            assert_status(&(0..81).map(symbol).collect::<String>(), row[1]);
        }
    });
}

#[test]
fn conflicts_are_the_cells_that_break_a_rule() {
    use sudokusmith::{Grid, Shape, Variant};

    let plain = Shape::new(4, Variant::Classic).unwrap();
    let caged = with_cages(&plain, &[(5, vec![0, 1]), (3, vec![2, 3])]);
    let cases: [(_, _, &[(u8, u8)]); 6] = [
        (plain.clone(), "12..34..........", &[]),
        (plain.clone(), "1..1.1......2...", &[(1, 1), (1, 4), (2, 2)]),
        (plain.with(Variant::AntiKnight).unwrap(), "1.....1.........", &[(1, 1), (2, 3)]),
        (plain.with(Variant::NonConsecutive).unwrap(), "13...2.4........", &[(1, 2), (2, 2)]),
        (caged.clone(), "4.2.............", &[]),
        (caged, "123.............", &[(1, 1), (1, 2), (1, 3)]),
    ];
    for (shape, cells, expected) in cases {
        let conflicts = Grid::parse(cells, &shape).unwrap().conflicts();
        assert!(
            conflicts.iter().map(|it| (it.row, it.col)).eq(expected.iter().copied()),
            "{cells}"
        );
    }
}
