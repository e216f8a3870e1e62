//! Rules that combine: every puzzle is unique by the oracle, and no step goes against its solution.

use std::collections::BTreeSet;

use sudokusmith::{
    Explanation, Flaw, GenerateError, Grid, Ladder, Mark, Puzzle, Rules, Technique, Tutor, Variant,
};

use super::{generator, make, oracle, resolve};

fn assert_sound(puzzle: &Puzzle, explanation: &Explanation) {
    let is_true = |mark: &Mark| puzzle.solution().get(mark.cell) == Some(mark.digit);
    for step in explanation.steps() {
        let is_sound = step.place().iter().all(is_true) && !step.remove().iter().any(is_true);
        assert!(is_sound, "{:?}: {}", puzzle.givens(), step.text());
    }
}

/// Checks both ladders' solves, and all that is on offer at their hardest steps.
pub fn check(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let givens = puzzle.givens();
    assert_eq!(oracle::solutions(givens), [oracle::digits(puzzle.solution())], "{givens:?}");
    assert_eq!(givens.solve().as_ref(), Ok(puzzle));
    let mut met = BTreeSet::new();
    for &ladder in Ladder::ALL {
        let tutor = Tutor::new().ladder(ladder);
        let solve = tutor.explain(puzzle).unwrap();
        let hardest = (0..solve.steps().len()).max_by_key(|&step| solve.steps()[step].rating());
        let position = solve.marks_before(hardest.unwrap()).to_grid();
        for steps in [solve, tutor.all_steps(puzzle, &position, &[]).unwrap()] {
            assert_sound(puzzle, &steps);
            met.extend(steps.steps().iter().map(|step| step.technique()));
        }
    }
    met
}

/// The marked rules make too many to try them all.
fn every_mix() -> impl Iterator<Item = Rules> {
    let further = &Variant::ALL[1..8];
    (1..1 << further.len()).map(|bits: usize| {
        let chosen = (0..further.len()).filter(|place| bits >> place & 1 == 1);
        chosen.fold(Rules::default(), |rules, place| rules + further[place])
    })
}

/// Checks each mix that yields a puzzle within so many attempts, and counts them.
fn check_every_mix(size: usize, attempts: u64) -> usize {
    let is_made = |rules: &Rules| {
        let settings = format!("size={size} variant={rules} rating=1-5.5");
        if let Err(refusal) = resolve(&settings) {
            let cause = refusal.to_string();
            assert!(cause.contains("no full grid") || cause.contains("has size"), "{cause}");
            return false;
        }
        match generator(&settings, "mixes").max_attempts(attempts).puzzle(0) {
            Ok(made) => !check(made.puzzle()).is_empty(),
            Err(error) => !matches!(error, GenerateError::GaveUp { .. }) && panic!("{error}"),
        }
    };
    every_mix().filter(is_made).count()
}

#[test]
fn every_mix_on_a_small_grid_is_refused_given_up_or_right() {
    assert!(check_every_mix(4, 20) >= 5);
    assert!(check_every_mix(6, 100) >= 15);
}

#[test]
#[ignore = "takes a minute"]
fn every_mix_on_a_large_grid_is_refused_given_up_or_right() {
    assert!(check_every_mix(8, 6) >= 15);
    assert!(check_every_mix(9, 6) >= 20);
}

#[test]
fn the_techniques_of_further_rules_are_met_and_are_sound() {
    let requests = [
        ("variant=killer hard,expert", 4),
        ("variant=killer size=6 master,extreme", 4),
        ("variant=killer+non-consecutive size=6 hard", 2),
        ("variant=anti-knight expert,master", 2),
        ("variant=anti-king size=8 expert", 2),
        ("variant=non-consecutive size=8 hard-extreme", 4),
    ];
    let made = requests.into_iter().flat_map(|(settings, count)| make(settings, count));
    let met: BTreeSet<_> = made.flat_map(|made| check(made.puzzle())).collect();
    let own = Ladder::Player.techniques("killer+non-consecutive".parse::<Rules>().unwrap());
    let own: Vec<_> = own
        .filter(|it| {
            !Ladder::Player.techniques(sudokusmith::Variant::Classic).any(|usual| usual == *it)
        })
        .collect();
    assert!(own.len() == 8 && own.iter().all(|it| met.contains(it)), "{met:?}");
}

#[test]
fn the_solver_agrees_with_the_oracle_on_grids_that_are_no_puzzles() {
    let mut statuses = BTreeSet::new();
    for rules in ["killer", "killer+non-consecutive", "killer+anti-king+jigsaw", "non-consecutive"]
    {
        for (turn, made) in
            make(&format!("size=6 variant={rules} rating=1-4"), 12).iter().enumerate()
        {
            let (shape, mut digits) = (made.puzzle().shape(), made.puzzle().givens().values());
            let kept: Vec<_> = shape
                .constraints_of(sudokusmith::Variant::Killer)
                .iter()
                .step_by(1 + turn % 3)
                .cloned()
                .collect();
            let shape = if kept.is_empty() {
                shape.clone()
            } else {
                shape.with_constraints(&kept).unwrap()
            };
            digits[turn] = [0, 1 + turn as u8 % 6][turn % 2];
            let grid = Grid::from_values(&shape, &digits).unwrap();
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
fn a_minimal_puzzle_needs_every_clue_under_further_rules_too() {
    for rules in ["non-consecutive", "anti-knight", "anti-king"] {
        for made in
            make(&format!("size=6 variant={rules} rating=1-8 minimal=true symmetry=none"), 3)
        {
            let (shape, digits) = (made.puzzle().shape(), made.puzzle().givens().values());
            for cell in (0..digits.len()).filter(|&cell| digits[cell] > 0) {
                let fewer = [&digits[..cell], &[0], &digits[cell + 1..]].concat();
                assert_eq!(oracle::solutions(&Grid::from_values(shape, &fewer).unwrap()).len(), 2);
            }
        }
    }
}

#[test]
fn rules_are_named_in_any_order_and_stored_in_one() {
    let [one, other] =
        ["killer+diagonal", "Diagonal+KILLER+killer"].map(|it| resolve(&format!("variant={it}")));
    assert_eq!(one, other);
    let rules = one.unwrap().rules();
    assert_eq!(
        (rules.to_string().as_str(), rules.has(Variant::Classic)),
        ("diagonal+killer", false)
    );
}
