//! Samurai, 25x25, and sizes 5, 7 and 10: unique by the oracle, and sound in every step.

use std::collections::BTreeSet;

use sudokusmith::pack::Fingerprint;
use sudokusmith::{Difficulty, Grid, Language, Puzzle, Technique, Tutor};

use super::mixes::check;
use super::{make, oracle, resolve};

/// The five grids of a samurai, each by itself.
fn grids(givens: &Grid) -> [Grid; 5] {
    let text = givens.to_string();
    [0, 12, 132, 252, 264].map(|first| {
        String::from_iter((0..9).map(|row| &text[first + 21 * row..][..9])).parse().unwrap()
    })
}

fn check_samurai(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let text = puzzle.givens().to_string();
    assert_eq!((text.len(), text.matches('#').count()), (441, 72));
    let clues = || text.chars().map(|symbol| symbol.is_ascii_digit());
    assert!(clues().eq(clues().rev()), "{text}");
    check(puzzle)
}

#[test]
fn a_samurai_is_of_its_level_and_needs_its_overlaps() {
    for made in make("variant=samurai level=1-5", 5) {
        let (puzzle, level) = (made.puzzle(), made.index() as u8 + 1);
        check_samurai(puzzle);
        assert_eq!(puzzle.level(), level);
        assert!(
            level < 3
                || grids(puzzle.givens()).iter().all(|grid| oracle::solutions(grid).len() == 2)
        );
    }
}

#[test]
fn the_patterns_of_one_digit_are_met_in_a_samurai_and_are_sound() {
    let made = make("variant=samurai hard,expert,master", 9);
    assert!(made.iter().all(|it| it.puzzle().grade().as_ref() == Ok(it.grade())));
    let met = BTreeSet::from_iter(made.iter().flat_map(|it| check_samurai(it.puzzle())));
    use Technique::*;
    assert!(
        [XWing, Skyscraper, TwoStringKite, EmptyRectangle, FinnedXWing]
            .iter()
            .all(|it| met.contains(it)),
        "{met:?}"
    );
}

#[test]
fn the_largest_grid_and_the_odd_sizes_are_unique_and_as_asked() {
    for shape in [
        "size=25",
        "size=10",
        "size=5 variant=jigsaw",
        "size=7 variant=jigsaw",
        "size=7 variant=jigsaw+killer+thermo",
    ] {
        for (made, level) in make(&format!("{shape} level=1,3"), 2).iter().zip([1, 3]) {
            check(made.puzzle());
            assert_eq!(made.puzzle().level(), level, "{shape}");
        }
        let hard = &make(&format!("{shape} hard"), 1)[0];
        assert_eq!(hard.puzzle().grade().unwrap().difficulty(), Difficulty::Hard);
        assert_eq!(hard.puzzle().givens().solve().as_ref(), Ok(hard.puzzle()));
    }
}

#[test]
#[ignore = "takes half a minute"]
fn the_hardest_wide_puzzles_are_unique_and_sound() {
    for settings in
        ["variant=samurai level=6,7", "variant=samurai extreme", "size=25 hard", "size=25 level=4"]
    {
        make(settings, 2).iter().for_each(|made| drop(check(made.puzzle())));
    }
}

#[test]
fn what_a_wide_board_cannot_have_is_refused() {
    for (settings, words) in [
        ("variant=samurai+killer", "mixes with no other rule"),
        ("variant=samurai size=6", "has size 9"),
        ("variant=samurai minimal=true", "up to 16x16"),
        ("variant=samurai clues=369", "to 368"),
        ("size=25 variant=diagonal", "not 25"),
        ("size=5 variant=killer", "not 5"),
    ] {
        let message = resolve(settings).unwrap_err().to_string();
        assert!(message.contains(words), "{settings}: {message}");
    }
}

#[test]
fn a_samurai_names_each_house_with_its_grid_and_knows_its_duplicates() {
    let made = make("variant=samurai level=3", 2);
    let (puzzle, other) = (made[0].puzzle(), made[1].puzzle());
    for (language, words) in
        [(Language::English, "of the middle grid"), (Language::German, "des mittleren Gitters")]
    {
        let solve = Tutor::new().language(language).explain(puzzle).unwrap();
        assert!(solve.steps().iter().any(|step| step.nudge().contains(words)));
    }
    // A half turn, two rows of one grid exchanged, and two digits.
    let mut cells = Vec::from_iter(puzzle.givens().to_string().chars().rev());
    (0..9).for_each(|col| cells.swap(col, 21 + col));
    let swapped = |it: char| match it {
        '1' => '2',
        '2' => '1',
        _ => it,
    };
    let twin: Grid = String::from_iter(cells.into_iter().map(swapped)).parse().unwrap();
    assert_eq!(Fingerprint::of(&twin), Fingerprint::of(puzzle.givens()));
    assert_ne!(Fingerprint::of(&twin), Fingerprint::of(other.givens()));
}
