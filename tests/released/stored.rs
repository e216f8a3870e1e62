//! The packs, reports and profiles in `files/`, which the release wrote.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use sudokusmith::pack::Pack;

const SEEDED_PACKS: [&str; 12] = [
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
];
const COLLECTIONS: [&str; 2] = ["merged.json", "imported.json"];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files")
}

fn stored(name: &str) -> String {
    fs::read_to_string(folder().join(name)).unwrap()
}

/// What the command prints when run among the files. It must end with this exit status.
#[track_caller]
fn run(arguments: &str, status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokusmith"));
    let output = command.args(arguments.split(' ')).current_dir(folder()).output().unwrap();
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

#[track_caller]
fn assert_makes(arguments: &str, status: i32, name: &str) {
    let made = without_sentences(&run(arguments, status));
    assert_eq!(made, without_sentences(&stored(name)), "{arguments}");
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
    assert_makes("generate --after classic.json -n 2 -f json", 0, "classic-continued.json");
    assert_eq!(
        run("convert classic.json classic-continued.json -f json", 0),
        run("generate -d hard -n 5 --seed 42 -f json", 0)
    );
}

#[test]
fn a_run_that_gave_up_can_be_finished() {
    let kept = run("convert gave-up.json.partial -f line", 0);
    let next = run("generate --after gave-up.json.partial -n 1 -f line", 0);
    let count = kept.lines().count() + 1;
    let whole = run(&format!("generate --require x-wing -n {count} --seed 42 -f line"), 0);
    assert_eq!(kept + &next, whole);
}

#[test]
fn packs_merge_as_they_did() {
    let merged = run("convert windoku.json classic.json size-16.json --sort rating -f json", 0);
    assert_eq!(merged, stored("merged.json"));
}

#[test]
fn json_lines_open_whole_and_verify() {
    let entries = stored("entries.jsonl");
    assert_eq!(run("convert sunday.json jigsaw.json -f jsonl", 0), entries);
    assert_eq!(run("convert entries.jsonl -f jsonl", 0), entries);
    run("verify entries.jsonl", 0);
}

#[test]
fn reports_keep_their_fields() {
    assert_makes("grade grids.txt --with minutes -f jsonl", 1, "grade-reports.jsonl");
    assert_makes("solve grids.txt -f json", 1, "solve-reports.json");
    assert_makes("explain size-4.json -f jsonl", 0, "explain-reports.jsonl");
}

#[test]
fn reports_open_and_verify() {
    run("verify explain-reports.jsonl", 0);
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
}
