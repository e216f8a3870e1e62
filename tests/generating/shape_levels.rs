//! The levels of other shapes than classic 9x9.

use sudokusmith::pack::Pack;
use sudokusmith::{Generated, Puzzle, Variant};

use super::levels::player_steps;
use super::marked::MARKED;
use super::{generator, make, oracle, resolve};

/// The least value of a step in each toolkit, in tenths.
const TOOLKITS: [u8; 8] = [10, 15, 23, 26, 36, 42, 56, 68];

fn assert_of_level(made: &Generated, level: u8) {
    let puzzle = made.puzzle();
    let context = format!("level {level}: {:?}", puzzle.givens());
    assert_eq!((puzzle.level(), puzzle.minutes()), (level, None), "{context}");
    let hardest = player_steps(puzzle).iter().map(|step| step.rating().tenths()).max().unwrap();
    let needed = TOOLKITS.iter().filter(|&&least| least <= hardest).count() as u8;
    let rules = puzzle.shape().rules();
    let least = match level {
        1..=3 => 1,
        5 if !crate::grids::HOUSE_VARIANTS.iter().any(|&it| rules == it.into()) => 4,
        7 if rules.variants().any(|it| it == Variant::Killer || MARKED.contains(&it)) => 6,
        _ => level,
    };
    assert!((least..=level).contains(&needed), "{context}");
}

fn assert_has_levels(shape: &str, top: u8) {
    for (made, level) in make(&format!("{shape} level=1-{top}"), top.into()).iter().zip(1..) {
        assert_of_level(made, level);
        let puzzle = made.puzzle();
        // The oracle is too plain for a large or nearly empty grid.
        if puzzle.shape().size() <= 9 && puzzle.givens().clues() * 4 >= puzzle.shape().size().pow(2)
        {
            assert_eq!(oracle::solutions(puzzle.givens()), [oracle::digits(puzzle.solution())]);
        }
        assert_eq!(puzzle.givens().solve().as_ref(), Ok(puzzle));
    }
}

#[test]
fn small_shapes_have_their_levels() {
    for variant in ["classic", "diagonal", "jigsaw"] {
        assert_has_levels(&format!("size=6 variant={variant}"), 7);
    }
    assert_has_levels("size=6 variant=killer", 5);
    assert_has_levels("size=8", 7);
    assert_has_levels("variant=windoku", 7);
    assert_has_levels("variant=killer", 6);
}

#[test]
#[ignore = "takes about a minute"]
fn every_rule_size_and_some_mixes_have_a_week() {
    let mixes = [
        "diagonal+killer",
        "jigsaw+killer",
        "windoku+anti-king",
        "killer+anti-knight",
        "anti-knight+anti-king",
    ];
    for variant in Variant::ALL[1..].iter().map(|variant| variant.name()).chain(mixes) {
        assert_has_levels(&format!("variant={variant}"), 7);
    }
    for shape in ["size=12", "size=16", "size=12 variant=anti-knight"] {
        assert_has_levels(shape, 7);
    }
}

/// The workload is not public, so these hold it to what it is meant to follow.
#[test]
fn singles_alone_take_more_work_with_fewer_givens() {
    for shape in ["size=6", "size=12", "variant=diagonal", "variant=killer"] {
        let clues = |level| -> usize {
            let made = make(&format!("{shape} level={level}"), 8);
            made.iter().map(|made| made.puzzle().givens().clues()).sum()
        };
        assert!(clues(1) > clues(2) && clues(2) > clues(3), "{shape}");
    }
}

#[test]
fn a_killers_givens_thin_out_in_steps() {
    let week = make("variant=killer level=1-5", 15);
    let clues = |puzzle: &Puzzle| puzzle.givens().clues();
    for (made, range) in week.iter().zip([22..=40, 12..=22, 4..=12, 0..=4, 0..=0].iter().cycle()) {
        assert!(range.contains(&clues(made.puzzle())), "{}", made.index());
    }
}

#[test]
fn a_level_that_a_shape_lacks_is_refused_with_those_that_it_has() {
    for (settings, words) in [
        ("size=4 level=5", "no level 5 at 4x4 classic, which has levels 1 to 3"),
        ("size=4 level=1-7", "no level 4 at 4x4 classic"),
        ("variant=diagonal level=8", "which has levels 1 to 7"),
        ("size=6 level=2 minutes=4-4.5", "classic 9x9 only"),
    ] {
        let message = resolve(settings).expect_err(settings).to_string();
        assert!(message.contains(words), "{settings}: {message}");
    }
}

#[test]
fn an_entry_has_its_level_and_no_minutes() {
    let pack =
        Pack::generate(&generator("size=6 variant=killer level=2,4", "42"), 0..2, &[]).unwrap();
    let fields = pack.entries().iter().map(|entry| (entry.level(), entry.minutes()));
    assert!(fields.eq([(Some(2), None), (Some(4), None)]));
}
