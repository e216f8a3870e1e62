//! Rules that are marked on cells: unique by the oracle, sound in every step, and carried by the rule.

use std::collections::BTreeSet;

use sudokusmith::pack::Fingerprint;
use sudokusmith::{Constraint, Flaw, GenerateError, Grid, Ladder, Puzzle, Shape, Square, Variant};

use super::mixes::check;
use super::{generator, make, oracle, resolve};

pub const MARKED: &[Variant] = Variant::ALL.split_at(20).0.split_at(8).1;

/// The same digits with other constraints.
fn under(constraints: &[Constraint], grid: &Grid, values: &[u8]) -> Option<Grid> {
    let plain = Shape::new(grid.shape().size(), Variant::Classic).unwrap();
    let shape = plain.with_constraints(constraints).unwrap().with(grid.shape().rules()).ok()?;
    Some(Grid::from_values(&shape, values).unwrap())
}

#[test]
fn every_rule_is_unique_sound_and_of_its_level_and_meets_all_its_techniques() {
    for &rule in MARKED {
        let mut met = BTreeSet::new();
        for made in make(&format!("variant={rule} level=1,2,3,4,4,4,5,5"), 8) {
            let (puzzle, level) = (made.puzzle(), [1, 2, 3, 4, 4, 4, 5, 5][made.index() as usize]);
            met.extend(check(puzzle));
            assert_eq!((puzzle.level(), puzzle.shape().rules()), (level, rule.into()));
            let steps = puzzle.explain().unwrap();
            let ceiling = [14, 22, 25, 35, 41][usize::from(level) - 1];
            assert!(steps.steps().iter().all(|step| step.rating().tenths() <= ceiling), "{rule}");
            let most = if rule == Variant::OddEven { 20 } else { 16 };
            assert!(level < 4 || puzzle.givens().clues() <= most, "{rule}");
        }
        let usual = BTreeSet::from_iter(Ladder::Player.techniques(Variant::AntiKing));
        let unmet =
            Ladder::Player.techniques(rule).filter(|it| !usual.contains(it) && !met.contains(it));
        assert_eq!(Vec::from_iter(unmet), [], "{rule}");
    }
}

#[test]
#[ignore = "takes half a minute"]
fn every_rule_has_the_hard_levels_and_every_band() {
    for &rule in MARKED {
        for settings in ["level=6,7", "beginner,easy", "medium,hard", "expert,master"] {
            make(&format!("variant={rule} {settings}"), 2)
                .iter()
                .for_each(|made| drop(check(made.puzzle())));
        }
    }
}

#[test]
fn a_sample_of_mixes_is_refused_given_up_or_right() {
    let mut made = 0;
    for (turn, &rule) in MARKED.iter().enumerate() {
        for (step, size) in [(1, 4), (5, 6), (7, 6), (11, 8), (13, 9)] {
            let other = Variant::ALL[(turn * 7 + step) % Variant::ALL.len()];
            let settings = format!("size={size} variant={rule}+{other} rating=1-4");
            if resolve(&settings).is_ok() {
                match generator(&settings, "mixes").max_attempts(30).puzzle(0) {
                    Ok(found) => made += usize::from(!check(found.puzzle()).is_empty()),
                    Err(error) => assert!(matches!(error, GenerateError::GaveUp { .. }), "{error}"),
                }
            }
        }
    }
    assert!(made >= 35, "{made}");
    for (settings, words) in
        [("variant=kropki+partial-kropki", "do not mix"), ("variant=whispers size=6", "has size 9")]
    {
        assert!(resolve(settings).unwrap_err().to_string().contains(words));
    }
}

#[test]
fn no_line_or_outside_number_is_idle() {
    for rule in ["thermo", "arrow", "whispers", "renban", "sandwich", "little-killer"] {
        for made in make(&format!("variant={rule} level=2,4,5"), 3) {
            let (givens, level) = (made.puzzle().givens(), made.puzzle().level());
            for place in 0..givens.shape().constraints().len() {
                let mut fewer = givens.shape().constraints().to_vec();
                fewer.remove(place);
                let rest = under(&fewer, givens, &givens.values()).and_then(|it| it.solve().ok());
                assert!(rest.as_ref().map(Puzzle::level).is_none_or(|it| it > level), "{rule}");
            }
        }
    }
}

#[test]
fn the_solver_agrees_with_the_oracle_on_marked_grids_that_are_no_puzzles() {
    let mut statuses = BTreeSet::new();
    for &rule in MARKED {
        let size = if rule == Variant::Whispers { 9 } else { 6 };
        for made in make(&format!("size={size} variant={rule} rating=1-4"), 6) {
            let (turn, givens) = (made.index() as usize, made.puzzle().givens());
            let (mut values, all) = (givens.values(), givens.shape().constraints());
            values[turn * 5] = [0, 1 + turn as u8][turn % 2];
            let Some(grid) = under(&all[turn % 3..], givens, &values) else { continue };
            let found = match grid.solve() {
                Ok(_) => 1,
                Err(Flaw::Multiple(_)) => 2,
                Err(_) => 0,
            };
            assert_eq!(found, oracle::solutions(&grid).len(), "{grid:?}");
            statuses.insert(found);
        }
    }
    assert_eq!(statuses.len(), 3);
}

#[test]
fn a_turned_puzzle_is_a_duplicate_and_one_with_less_is_not() {
    for &rule in MARKED {
        let givens = make(&format!("variant={rule} level=3"), 1)[0].puzzle().givens().clone();
        let (values, all) = (givens.values(), givens.shape().constraints());
        let turn = |it: &Constraint| {
            let cells =
                Vec::from_iter(it.cells().iter().map(|at| Square::new(at.col, 10 - at.row)));
            Constraint::new(rule, &cells, it.sum()).of_kind(it.kind()).unwrap()
        };
        let turned_values =
            Vec::from_iter((0..81).map(|cell| values[(8 - cell % 9) * 9 + cell / 9]));
        let turned = under(&Vec::from_iter(all.iter().map(turn)), &givens, &turned_values).unwrap();
        assert_ne!(turned.id(), givens.id());
        assert_eq!(Fingerprint::of(&turned), Fingerprint::of(&givens), "{rule}");
        let less = under(&all[1..], &givens, &values).unwrap();
        assert!(Fingerprint::of(&less) != Fingerprint::of(&givens) && less.id() != givens.id());
    }
}
