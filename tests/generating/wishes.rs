//! A setter's givens and solution, and the clash of a grid that has no solution.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use sudokusmith::pack::Pack;
use sudokusmith::{Flaw, GenerateError, Generator, Grid, Profile, Symbols, Variant};

use super::{generator, make, oracle, resolve};
use crate::grids::seeded;

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// The text with only these cells kept.
fn keeping(text: &str, cells: &[usize]) -> String {
    text.chars()
        .enumerate()
        .map(|(cell, it)| if cells.contains(&cell) { it } else { '.' })
        .collect()
}

fn has(grid: &Grid, wish: &str) -> bool {
    grid.to_string().chars().zip(wish.chars()).all(|(own, wished)| wished == '.' || own == wished)
}

/// Wishes that some puzzle of the shape meets, and a puzzle that was made for them.
fn check(shape: &str, further: &str, [in_givens, in_solution]: [&[usize]; 2]) {
    let full = generator(shape, "model").puzzle(0).unwrap().puzzle().solution().to_string();
    let [givens, solution] =
        [in_givens, in_solution].map(|it| keeping(&full, it).replace('#', "."));
    let settings = format!("{shape} {further} givens={givens} solution={solution}");
    let pack = Pack::generate(&generator(&settings, "wish"), 0..1, &[]).expect(&settings);
    let puzzle = pack.entries()[0].puzzle();
    assert!(has(puzzle.givens(), &givens) && has(puzzle.solution(), &solution), "{settings}");
    assert_eq!(puzzle.givens().solve().as_ref(), Ok(puzzle), "{settings}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_wishes_are_kept_whatever_else_is_asked(
        further in select(vec![
            "", "1", "3", "5", "beginner", "hard", "expert symmetry=rotate90", "symmetry=none minimal=true",
            "clues=23 rating=1-12 symmetry=none", "clues=40 hard", "needs=naked-pair", "symmetry=mirror 2-4",
        ]),
        in_givens in subsequence(Vec::from_iter(0..81), 0..5),
        in_solution in subsequence(Vec::from_iter(0..81), 0..12),
    ) {
        check("", further, [&in_givens, &in_solution]);
    }

    #[test]
    fn a_clash_has_no_solution_and_no_given_to_spare(index in 0..20_u64, given in 0..20_usize, by in 1..9_u8) {
        let made = generator("hard", "typed").puzzle(index).unwrap();
        let mut values = made.puzzle().givens().values();
        let typed = (0..81).filter(|&cell| values[cell] > 0).nth(given).unwrap();
        values[typed] = (values[typed] + by - 1) % 9 + 1;
        let grid = Grid::from_values(made.puzzle().shape(), &values).unwrap();
        prop_assert_eq!(grid.clash().is_some(), oracle::solutions(&grid).is_empty());
        if let (Some(clash), Err(Flaw::NoSolution)) = (grid.clash(), grid.solve()) {
            let text = clash.to_string();
            prop_assert!(has(&grid, &text) && clash.values()[typed] > 0);
            prop_assert!(oracle::solutions(&clash).is_empty());
            let cells = Vec::from_iter((0..81).filter(|&cell| clash.values()[cell] > 0));
            for spared in 0..cells.len() {
                let rest = keeping(&text, &[&cells[..spared], &cells[spared + 1..]].concat());
                prop_assert!(!oracle::solutions(&rest.parse().unwrap()).is_empty());
            }
        }
    }
}

#[test]
fn the_wishes_are_kept_under_every_rule_and_on_every_board() {
    let variants = Variant::ALL.iter().map(|variant| format!("variant={variant}"));
    let others =
        ["size=4", "size=16", "size=25", "size=7 variant=jigsaw", "variant=killer+diagonal"];
    for shape in variants.chain(others.map(String::from)) {
        check(&shape, "", [&[0, 5], &[2, 3, 10]]);
    }
}

#[test]
fn lines_and_regions_are_fitted_to_a_whole_solution() {
    for variant in ["arrow", "whispers", "thermo", "renban", "jigsaw"] {
        let made = make(&format!("3 variant={variant} solution={SOLUTION}"), 1);
        assert_eq!(made[0].puzzle().solution().to_string(), SOLUTION, "{variant}");
    }
}

#[test]
fn a_pattern_takes_both_wishes() {
    let pattern =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    check("", &format!("pattern={pattern}"), [&[0, 1, 4], &[72, 73, 74, 75, 76, 77, 78, 79, 80]]);
    let only = generator(&format!("pattern={pattern} solution={SOLUTION}"), "");
    assert_eq!(only.puzzle(0).unwrap().puzzle().to_string(), pattern);
    assert!(matches!(only.puzzle(1), Err(GenerateError::Exhausted { found: 1, .. })));
}

#[test]
fn a_request_tells_whether_its_puzzles_share_their_solution() {
    let whole = format!("solution={SOLUTION}");
    assert!(resolve(&whole).unwrap().fixes_solution());
    assert!(make(&whole, 3).iter().all(|made| made.puzzle().solution().to_string() == SOLUTION));
    let row = format!("solution={:.<81}", &SOLUTION[..9]);
    assert!(!resolve(&row).unwrap().fixes_solution() && !resolve("").unwrap().fixes_solution());
    let made = make(&row, 2);
    assert_ne!(made[0].puzzle().solution(), made[1].puzzle().solution());
}

#[test]
fn a_word_is_wished_in_its_symbols() {
    let symbols: Symbols = "ABEHMORTU".parse().unwrap();
    let json = format!(r#"{{"solution": "{:.<81}"}}"#, "bathmoure");
    let request = Profile::from_json_in(&json, &symbols).unwrap().resolve().unwrap();
    let made = Generator::new(&request, "").puzzle(0).unwrap();
    assert!(made.puzzle().solution().to_string().starts_with("218456973"));
}

#[test]
fn wishes_that_clash_are_refused_with_their_cells() {
    let grid = |start: &str| format!("{start:.<81}");
    for (settings, cause) in [
        (format!("givens={}", grid("1...1")), "r1c1 and r1c5 clash"),
        (format!("givens={} solution={}", grid("1"), grid("..1")), "r1c1 and r1c3 clash"),
        (format!("givens={} solution={}", grid("12"), grid("13")), "differ in r1c2"),
        (format!("solution={}", grid("123456...........7")), "r1c6 and r2c9 clash"),
        (format!("givens={} variant=non-consecutive", grid("12")), "r1c1 and r1c2 clash"),
        (format!("givens={} size=6", grid("1")), "81 cells, but 6x6 classic has 36"),
        (format!("givens={} pattern=.{}", grid("1"), "x.".repeat(40)), "no clue in r1c1"),
        (format!("givens={} clues=20", grid(&SOLUTION[..25])), "take 25 cells"),
        (format!("givens={SOLUTION}"), "set the solution instead"),
        (format!("givens={}", grid("Z")), "'Z' in r1c1"),
        ("givens=123".into(), "3 cells"),
    ] {
        let error = resolve(&settings).expect_err(&settings).to_string();
        assert!(error.contains(cause), "{settings}: {error}");
    }
    // These share a box, which a jigsaw does not have.
    assert!(has(
        make(&format!("variant=jigsaw givens={}", grid("1.........1")), 1)[0].puzzle().givens(),
        "1.........1"
    ));
}
