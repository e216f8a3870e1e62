//! The packs, reports, profiles and book files in `files/`, which earlier releases wrote or read.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use sudokusmith::pack::Pack;

const SEEDED_PACKS: [&str; 27] = [
    "classic.json",
    "classic-continued.json",
    "steps.json",
    "sunday.json",
    "listed.json",
    "minimal.json",
    "size-4.json",
    "size-16.json",
    "diagonal.json",
    "windoku.json",
    "jigsaw.json",
    "gave-up.json.partial",
    "1.1/cages.json",
    "1.1/calendar.json",
    "1.1/cycle.json",
    "1.1/engine-2.json",
    "1.1/explainer-steps.json",
    "1.1/jigsaw-killer.json",
    "1.1/killer.json",
    "1.1/levels.json",
    "1.1/levels-continued.json",
    "1.1/mix.json",
    "1.1/pattern.json",
    "1.1/player-steps.json",
    "1.1/position.json",
    "1.1/weekend.json",
    "1.1/gave-up.json.partial",
];
const COLLECTIONS: [&str; 6] = [
    "merged.json",
    "imported.json",
    "1.1/marks.json",
    "1.1/merged.json",
    "1.1/titled.json",
    "1.1/volume.json",
];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files")
}

/// The file as it would be written today: a pack has version 3, and no other byte differs.
fn stored(name: &str) -> String {
    let text = fs::read_to_string(folder().join(name)).unwrap();
    assert!(!text.contains("\"version\": 3"), "{name} has been rewritten");
    text.replace("\"version\": 1,", "\"version\": 3,").replace("\"version\": 2,", "\"version\": 3,")
}

/// What the command prints when run among the files. It must end with this exit status.
#[track_caller]
fn run(arguments: &str, status: i32) -> String {
    run_with(arguments, &[], status)
}

/// The same with paths at the end, which may have spaces in them.
#[track_caller]
fn run_with(arguments: &str, paths: &[&Path], status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokusmith"));
    let output =
        command.args(arguments.split(' ')).args(paths).current_dir(folder()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "{arguments}:\n{out}{err}");
    out
}

/// The text with every `text` and `message` emptied, and all its other bytes as they were.
fn without_sentences(json: &str) -> String {
    let mut kept = json.to_owned();
    for key in ["\"text\":", "\"message\":"] {
        let mut parts = kept.split(key);
        let first = parts.next().unwrap_or_default();
        let after_each_sentence = parts.map(|part| {
            let mut strings = serde_json::Deserializer::from_str(part).into_iter::<String>();
            assert_ne!(strings.next().unwrap().unwrap(), "", "{key} is empty");
            &part[strings.byte_offset()..]
        });
        kept = [first].into_iter().chain(after_each_sentence).collect::<Vec<_>>().join(key);
    }
    kept
}

/// The JSON's values, less the fields that steps and reports have had since pack version 3.
fn without_later_fields(json: &str) -> Vec<Value> {
    fn strip(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(step) if step.contains_key("technique") => {
                step.retain(|key, _| {
                    !["houses", "cages", "reason", "nudge", "text"].contains(&&**key)
                });
            }
            Value::Object(report) if report.contains_key("message") => {
                report.retain(|key, _| !["clash", "message"].contains(&&**key));
            }
            Value::Object(fields) => fields.values_mut().for_each(strip),
            _ => {}
        }
    }
    let mut values = Vec::from_iter(serde_json::Deserializer::from_str(json).into_iter().flatten());
    values.iter_mut().for_each(strip);
    assert!(!values.is_empty());
    values
}

#[track_caller]
fn assert_makes(arguments: &str, status: i32, name: &str) {
    let [made, stored] = [run(arguments, status), stored(name)];
    if stored.contains("\"steps\"") || made.contains("\"clash\"") {
        assert_eq!(without_later_fields(&made), without_later_fields(&stored), "{arguments}");
    } else {
        assert_eq!(without_sentences(&made), without_sentences(&stored), "{arguments}");
    }
}

#[test]
fn every_pack_opens_whole_in_the_library() {
    for name in SEEDED_PACKS.into_iter().chain(COLLECTIONS) {
        let pack = Pack::load(Box::new(File::open(folder().join(name)).unwrap())).unwrap();
        assert_eq!(pack.to_json(), stored(name), "{name}");
    }
}

#[test]
fn every_pack_converts_to_the_same_bytes() {
    for name in SEEDED_PACKS.into_iter().chain(COLLECTIONS) {
        assert_eq!(run(&format!("convert {name} -f json"), 0), stored(name), "{name}");
    }
}

#[test]
fn every_pack_verifies() {
    for name in SEEDED_PACKS.into_iter().chain(COLLECTIONS) {
        run(&format!("verify {name}"), 0);
    }
}

#[test]
fn every_seeded_pack_is_made_again_by_its_seed() {
    for name in SEEDED_PACKS {
        assert_makes(&format!("generate --like {name} -f json"), 0, name);
    }
}

#[test]
fn a_stored_run_goes_on_where_it_ended() {
    assert_makes("generate --after 1.1/levels.json -n 2 -f json", 0, "1.1/levels-continued.json");
    assert_makes("generate --after classic.json -n 2 -f json", 0, "classic-continued.json");
    assert_eq!(
        run("convert classic.json classic-continued.json -f json", 0),
        run("generate -d hard -n 5 --seed 42 -f json", 0)
    );
}

#[test]
fn a_stored_run_and_its_new_sequel_merge_into_one_run() {
    let scratch = tempfile::tempdir().unwrap();
    let sequel = scratch.path().join("sequel.json");
    for name in ["classic.json", "1.1/calendar.json", "1.1/cycle.json", "1.1/jigsaw-killer.json"] {
        fs::write(&sequel, run(&format!("generate --after {name} -n 1 -f json"), 0)).unwrap();
        let count = stored(name).matches("\"index\"").count() + 1;
        assert_eq!(
            run_with(&format!("convert -f json {name}"), &[&sequel], 0),
            run(&format!("generate --like {name} -n {count} -f json"), 0),
            "{name}"
        );
    }
}

#[test]
fn a_run_that_gave_up_can_be_finished() {
    for (name, wish) in [("gave-up", "--require"), ("1.1/gave-up", "--needs")] {
        let kept = run(&format!("convert {name}.json.partial -f line"), 0);
        let next = run(&format!("generate --after {name}.json.partial -n 1 -f line"), 0);
        let count = kept.lines().count() + 1;
        let whole = run(&format!("generate {wish} x-wing -n {count} --seed 42 -f line"), 0);
        assert_eq!(kept + &next, whole);
    }
}

#[test]
fn packs_merge_as_they_did() {
    let merged = run("convert windoku.json classic.json size-16.json --sort rating -f json", 0);
    assert_eq!(merged, stored("merged.json"));
    let both_versions = "1.1/calendar.json 1.1/killer.json 1.1/cycle.json size-4.json";
    let merged = run(&format!("convert {both_versions} --sort rating -f json"), 0);
    assert_eq!(merged, stored("1.1/merged.json"));
}

#[test]
fn json_lines_open_whole_and_verify() {
    for (name, packs) in [
        ("entries.jsonl", "sunday.json jigsaw.json"),
        ("1.1/entries.jsonl", "1.1/player-steps.json 1.1/explainer-steps.json 1.1/calendar.json"),
    ] {
        assert_eq!(run(&format!("convert {packs} -f jsonl"), 0), stored(name));
        assert_eq!(run(&format!("convert {name} -f jsonl"), 0), stored(name));
        run(&format!("verify {name}"), 0);
    }
}

#[test]
fn reports_keep_their_fields() {
    assert_makes("grade grids.txt --with minutes -f jsonl", 1, "grade-reports.jsonl");
    assert_makes("solve grids.txt -f json", 1, "solve-reports.json");
    assert_makes("explain size-4.json --ladder explainer -f jsonl", 0, "explain-reports.jsonl");
    let for_players = "explain 1.1/cages.json 1.1/player-steps.json --ladder player -f jsonl";
    assert_makes(for_players, 0, "1.1/explain-reports.jsonl");
}

#[test]
fn reports_open_and_verify() {
    run("verify explain-reports.jsonl 1.1/explain-reports.jsonl", 0);
    for name in ["grade-reports.jsonl", "solve-reports.json"] {
        assert_eq!(run(&format!("convert {name} -f line"), 0), stored("grids.txt"));
        // Only the first grid is a puzzle. Each of the others is a fault, and there is no other.
        let faults = run(&format!("verify {name} -f jsonl"), 1);
        let faults: Vec<Value> = faults.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(faults.len(), 3, "{name}: {faults:?}");
    }
}

#[test]
fn profiles_give_the_same_packs() {
    let sunday = "generate -d sunday.profile.json -n 2 --seed 42 --with minutes -f json";
    assert_makes(sunday, 0, "sunday.json");
    assert_makes("generate -d listed.profile.json --seed 42 -f json", 0, "listed.json");
    let weekend = "generate -d 1.1/weekend.profile.json -n 2 --seed 42 -f json";
    assert_makes(weekend, 0, "1.1/weekend.json");
    let cages =
        "generate -d 1.1/cages.profile.json --seed 42 --with steps --ladder explainer -f json";
    assert_makes(cages, 0, "1.1/cages.json");
}

/// A copy of the stored folder after the changelog's step: its logo has too few pixels to print.
fn with_a_larger_logo(book: &str, scratch: &Path) -> PathBuf {
    for file in folder().join("1.1").read_dir().unwrap().map(Result::unwrap) {
        fs::copy(file.path(), scratch.join(file.file_name())).unwrap();
    }
    let logo = crate::print::fixtures::plain_png(png::ColorType::Grayscale, &[0], [600, 600]);
    fs::write(scratch.join("logo.png"), logo).unwrap();
    scratch.join(format!("{book}.toml"))
}

/// `titled` takes its seed from its title. `volume` has every key but `font`, and so `engine` too.
#[test]
fn book_files_give_the_same_puzzles() {
    for name in ["titled", "volume"] {
        let scratch = tempfile::tempdir().unwrap();
        let [pdf, pack] = ["book.pdf", "book.json"].map(|file| scratch.path().join(file));
        let file = with_a_larger_logo(name, scratch.path());
        run_with("book", &[&file, "-o".as_ref(), &pdf, "--save-pack".as_ref(), &pack], 0);
        assert_eq!(fs::read_to_string(pack).unwrap(), stored(&format!("1.1/{name}.json")));
    }
}

#[test]
fn every_stored_pack_is_tested() {
    for release in ["", "1.1/"] {
        for file in folder().join(release).read_dir().unwrap().map(Result::unwrap) {
            let name = format!("{release}{}", file.file_name().display());
            let is_pack = name.contains(".json") && stored(&name).contains("sudokusmith-pack");
            let is_listed = SEEDED_PACKS.contains(&&*name) || COLLECTIONS.contains(&&*name);
            assert_eq!(is_listed, is_pack, "{name}");
        }
    }
}
