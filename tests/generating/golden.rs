//! Puzzles and packs, pinned. These files change only when a wrong rating is corrected.
//!
//! A missing file is written by its test, which then fails, so that nothing is pinned unseen.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use sudokusmith::pack::{Extra, Pack};
use sudokusmith::{Date, Difficulty, Ladder};

use super::{generator, resolve, shapes};

pub fn assert_pinned(file: &str, actual: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let Ok(pinned) = fs::read_to_string(&path) else {
        fs::write(path, actual).unwrap();
        panic!("{file} was missing and has been written; review it");
    };
    for (actual, pinned) in actual.lines().zip(pinned.lines()) {
        assert_eq!(actual, pinned, "{file}");
    }
    assert_eq!(actual.lines().count(), pinned.lines().count(), "{file}");
}

fn assert_puzzles_pinned(file: &str, requests: impl Iterator<Item = String>) {
    let line = |settings: String| {
        let made = generator(&settings, "golden").batch(1..2).next().unwrap().unwrap();
        let (puzzle, rating) = (made.puzzle(), made.grade().rating());
        let regions =
            puzzle.shape().regions().map(|regions| format!("\t{regions}")).unwrap_or_default();
        format!("{settings}\t{rating}\t{puzzle}{regions}\n")
    };
    // The tables list what can be had without the usual symmetry giving way.
    let is_listed = |settings: &String| resolve(&format!("symmetry=rotate180 {settings}")).is_ok();
    assert_pinned(file, &requests.filter(is_listed).map(line).collect::<String>());
}

#[test]
fn every_profile_and_symmetry() {
    let with_symmetries = |band| {
        super::USUAL_SYMMETRIES.iter().map(move |symmetry| format!("{band} symmetry={symmetry}"))
    };
    assert_puzzles_pinned(
        "tests/golden/symmetries.tsv",
        Difficulty::ALL.iter().flat_map(with_symmetries),
    );
}

#[test]
#[ignore = "takes half a minute"]
fn every_profile_and_shape() {
    let in_shapes = |band| shapes().map(move |shape| format!("{band} {shape}"));
    assert_puzzles_pinned("tests/golden/shapes.tsv", Difficulty::ALL.iter().flat_map(in_shapes));
}

#[test]
fn every_other_setting() {
    let requests = [
        "rating=3.8",
        "rating=8.5-12",
        "rating=1.0",
        "size=12 require=hidden-quad",
        "clues=25",
        "expert clues=42-46",
        "hard minimal=true",
        "easy minimal=true variant=windoku",
        "require=w-wing",
        "hard require=naked-pair forbid=claiming",
        "minutes=3-4",
        "minutes=15-20",
    ];
    assert_puzzles_pinned("tests/golden/settings.tsv", requests.into_iter().map(String::from));
}

#[test]
fn packs_are_written_and_read_as_ever() {
    let packs: [(_, _, _, &[Extra]); 3] = [
        ("output/sample.json", "hard", 3, &[]),
        ("tests/golden/minutes.json", "require=xy-wing minutes=5-30", 2, &[Extra::Minutes]),
        ("tests/golden/jigsaw.json", "master size=6 variant=jigsaw", 1, &[Extra::Steps]),
    ];
    for (file, settings, count, extras) in packs {
        let pack = Pack::generate(&generator(settings, "42"), 0..count, extras).unwrap();
        assert_pinned(file, &pack.to_json());
        assert_eq!(Pack::load(Box::new(Cursor::new(pack.to_json()))).unwrap(), pack);
    }
}

#[test]
fn packs_of_levels_and_further_rules_are_written_and_read_as_ever() {
    let day = "2027-01-31".parse::<Date>().unwrap().index();
    let packs: [(_, _, _, &[Extra]); 4] = [
        ("calendar", generator("level=1-7", "42").dated(), day..day + 2, &[]),
        ("trainer", generator("needs=x-wing", "42"), 0..1, &[Extra::Level, Extra::Position]),
        ("killer", generator("size=6 variant=killer+jigsaw cage_size=2-3", "42"), 0..1, &[]),
        (
            "pattern",
            generator("pattern=x..x.x....x.x..x", "42"),
            0..1,
            &[Extra::Pearl, Extra::Diamond],
        ),
    ];
    for (name, generator, indices, extras) in packs {
        let pack = Pack::generate(&generator, indices, extras).unwrap();
        assert_pinned(&format!("tests/golden/{name}.json"), &pack.to_json());
        assert_eq!(pack.to_json().parse::<Pack>().unwrap(), pack);
    }
}

#[test]
fn the_fields_of_version_3_are_written_and_read_as_ever() {
    let wishes = format!("givens={:.<16} solution={:.<16}", "1", ".....3");
    let packs: [(_, _, &[Extra]); 3] = [
        (
            "marked",
            format!("size=4 variant=thermo+sandwich {wishes}"),
            &[Extra::Canonical, Extra::Steps.on(Ladder::Player)],
        ),
        ("samurai", "1 variant=samurai".into(), &[Extra::Canonical]),
        ("canonical", "hard".into(), &[Extra::Canonical]),
    ];
    for (name, settings, extras) in packs {
        let pack = Pack::generate(&generator(&settings, "42"), 0..1, extras).unwrap();
        assert_pinned(&format!("tests/golden/{name}.json"), &pack.to_json());
        assert_eq!(pack.to_json().parse::<Pack>().unwrap(), pack);
    }
}
