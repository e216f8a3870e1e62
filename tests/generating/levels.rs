//! Levels and toolkits, held to the steps that a player is shown.

use std::collections::BTreeSet;

use sudokusmith::{Generated, Grid, Ladder, Profile, Puzzle, Step, Technique, Tutor};

use super::{make, oracle, resolve};

/// The most minutes of each level.
const WINDOWS: [f64; 8] = [3.2, 5.0, 8.0, 11.0, 15.0, 21.0, 30.0, 120.0];

pub fn player_steps(puzzle: &Puzzle) -> Vec<Step> {
    Tutor::new().ladder(Ladder::Player).explain(puzzle).unwrap().steps().to_vec()
}

fn toolkit(step: &Step) -> u8 {
    let is_in_a_line = step.technique() == Technique::HiddenSingle && step.rating().tenths() > 12;
    step.technique().toolkit().unwrap() + u8::from(is_in_a_line)
}

fn assert_of_level(made: &Generated, level: u8) {
    let puzzle = made.puzzle();
    assert_eq!(oracle::solutions(puzzle.givens()), [oracle::digits(puzzle.solution())]);
    assert_eq!((puzzle.level(), puzzle.grade().as_ref()), (level, Ok(made.grade())));
    let floor = if level == 1 { 0.0 } else { WINDOWS[usize::from(level) - 2] };
    let inside = floor * 1.03..WINDOWS[usize::from(level) - 1] * 0.98;
    assert!(inside.contains(&puzzle.minutes().unwrap()), "{puzzle}");
    let toolkits: Vec<u8> = player_steps(puzzle).iter().map(toolkit).collect();
    assert!(toolkits.iter().all(|&toolkit| toolkit <= level), "{puzzle}");
    let own_steps = toolkits.iter().filter(|&&toolkit| toolkit == level).count();
    assert!(level < 4 || own_steps >= 2, "{puzzle}");
}

#[test]
fn a_level_lies_well_inside_its_minutes_needs_its_toolkit_and_is_varied() {
    for level in 1..=8 {
        let made = make(&format!("level={level}"), 24);
        made.iter().for_each(|made| assert_of_level(made, level));
        let clues: BTreeSet<_> = made.iter().map(|made| made.puzzle().givens().clues()).collect();
        assert!(clues.len() >= 4, "{level}: {clues:?}");
        let needs: BTreeSet<_> = made.iter().map(|made| made.puzzle().needs().unwrap()).collect();
        assert!(level < 4 || needs.len() >= 2, "{level}: {needs:?}");
    }
}

#[test]
fn levels_combine_with_other_settings() {
    let each = |level: u8, settings: &str, holds: fn(&Puzzle) -> bool| {
        for made in make(&format!("level={level} {settings}"), 4) {
            assert_of_level(&made, level);
            assert!(holds(made.puzzle()), "{settings}: {}", made.puzzle());
        }
    };
    each(1, "clues=41", |puzzle| puzzle.givens().clues() == 41);
    each(2, "clues=27-28 symmetry=none", |puzzle| matches!(puzzle.givens().clues(), 27 | 28));
    each(4, "clues=32", |puzzle| puzzle.givens().clues() == 32);
    each(5, "clues=24", |puzzle| puzzle.givens().clues() == 24);
    each(4, "symmetry=rotate90", |puzzle| puzzle.givens().clues() % 4 < 2);
    each(4, "hard", |puzzle| puzzle.grade().unwrap().difficulty().name() == "hard");
    each(6, "needs=w-wing", |puzzle| puzzle.needs() == Ok(Some(Technique::WWing)));
    each(3, "minimal=true symmetry=none", |puzzle| {
        let digits = puzzle.givens().values();
        (0..81).filter(|&cell| digits[cell] > 0).all(|cell| {
            let mut fewer = digits.clone();
            fewer[cell] = 0;
            oracle::solutions(&Grid::from_values(puzzle.shape(), &fewer).unwrap()).len() > 1
        })
    });
    each(5, "forbid=x-wing,empty-rectangle,pointing", |puzzle| {
        let steps = [
            player_steps(puzzle),
            sudokusmith::Tutor::new()
                .ladder(sudokusmith::Ladder::Explainer)
                .explain(puzzle)
                .unwrap()
                .steps()
                .to_vec(),
        ]
        .concat();
        let forbidden = [Technique::XWing, Technique::EmptyRectangle, Technique::Pointing];
        steps.iter().all(|step| !forbidden.contains(&step.technique()))
    });
}

#[test]
fn a_profile_can_ask_for_a_toolkit_and_its_steps_on_any_shape() {
    for shape in ["size=9", "size=6", "variant=diagonal", "variant=jigsaw"] {
        for made in make(&format!("{shape} toolkit=4-5 toolkit-steps=3"), 3) {
            let toolkits: Vec<u8> = player_steps(made.puzzle()).iter().map(toolkit).collect();
            assert!(toolkits.iter().all(|&toolkit| toolkit <= 5));
            assert!(toolkits.iter().filter(|&&toolkit| toolkit >= 4).count() >= 3);
        }
    }
}

#[test]
fn any_puzzle_has_the_higher_of_the_levels_of_its_toolkit_and_its_minutes() {
    let mut decided_by = BTreeSet::new();
    for made in make("beginner-extreme", 140) {
        let puzzle = made.puzzle();
        let by_toolkit = player_steps(puzzle).iter().map(toolkit).max().unwrap();
        let minutes = puzzle.minutes().unwrap();
        let by_minutes = (1..).zip(WINDOWS).find(|&(_, most)| minutes <= most).unwrap().0;
        assert_eq!(puzzle.level(), by_toolkit.max(by_minutes), "{puzzle}");
        decided_by.insert(by_toolkit.cmp(&by_minutes));
    }
    assert_eq!(decided_by.len(), 3);
}

#[test]
fn a_levels_file_says_what_its_number_means_and_another_level_replaces_it() {
    for level in 1..=8 {
        let path = format!("{}/difficulty-profiles/level-{level}.json", env!("CARGO_MANIFEST_DIR"));
        let file = Profile::from_json(&std::fs::read_to_string(path).unwrap()).unwrap();
        let request = Profile::new().level(level).resolve().unwrap();
        assert_eq!(file.resolve().as_ref(), Ok(&request));
        assert_eq!(Profile::from(&request).level(2).resolve(), resolve("level=2"));
        assert_eq!(file.overridden_by(Profile::new().level(2)).resolve(), resolve("level=2"));
    }
}

#[test]
fn what_no_level_or_toolkit_can_be_is_refused_by_name() {
    for (settings, words) in [
        ("level=0", "`0` is not a number from 1 to 8"),
        ("level=1-9", "`9` is not"),
        ("level=-1", "`-1` is not"),
        ("level=5-1", "lower end first"),
        ("level=1,,2", "`` is not"),
        ("level=3 minutes=20-30", "do not all belong to level 3"),
        ("level=3 toolkit=4", "beyond level 3"),
        ("level=2 expert", "level 2 clashes with rating"),
        ("level=1-5 hard", "level 1 clashes with rating"),
        ("level=1-2 easy,hard", "both cycles"),
        ("easy,hard rating=3.0", "give only one"),
        ("level=4 forbid=pointing,claiming,naked-pair,hidden-pair", "leaves too little"),
        ("level=2 forbid=hidden-single", "leaves too little"),
        ("level=4 needs=x-wing", "clashes with the toolkit"),
        ("toolkit=0", "not a range of levels"),
        ("toolkit=6-4", "not a range of levels"),
        ("toolkit=4 toolkit_steps=0", "toolkit steps 0"),
        ("toolkit_steps=2", "give one"),
        ("toolkit=4 size=4", "at size 4"),
        ("hard forbid=als-xz", "needs a level"),
        ("require=als-xz", "needs it instead"),
    ] {
        let message = resolve(settings).expect_err(settings).to_string();
        assert!(message.contains(words), "{settings}: {message}");
    }
    assert!(Profile::new().level(9).resolve().unwrap_err().to_string().contains("no level 9"));
}

#[test]
#[ignore = "needs ../shared"]
fn players_of_the_shared_puzzles_take_longer_with_each_level() {
    let mut times: [Vec<u32>; 8] = Default::default();
    for line in crate::reference::shared("data/human-times.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let level = fields[0].parse::<Grid>().unwrap().solve().unwrap().level();
        times[usize::from(level) - 1].push(fields[2].parse().unwrap());
    }
    times.iter_mut().for_each(|times| times.sort());
    let timed = times.iter().filter(|times| times.len() >= 5);
    let medians: Vec<u32> = timed.map(|times| times[times.len() / 2]).collect();
    assert!(medians.len() >= 5 && medians.is_sorted_by(|a, b| a < b), "{medians:?}");
}
