//! Writing packs, and reading them however they have been reformatted or damaged.

use std::io::{self, Read};

use serde_json::{Value, json};
use sudokusmith::pack::{Extra, Pack, Reader, Writer};

use super::{easy, parsed, reader};
use crate::grids::JIGSAW;

#[test]
fn a_pack_has_its_fields_in_order_and_one_a_line() {
    let json = easy("42", 3..4, &[Extra::Minutes]).to_json();
    let names: Vec<&str> = json.lines().filter_map(|line| line.split('"').nth(1)).collect();
    let expected = "format version engine seed start request puzzles \
                    index id puzzle solution clues rating difficulty hardest techniques minutes";
    assert_eq!(names.join(" "), expected);
    assert!(json.contains("\"start\": 3,") && json.contains("\"index\": 3,"), "{json}");
}

#[test]
fn reformatting_changes_nothing() {
    for indices in [0..0, 0..1, 5..9] {
        let pack = easy("a \"puzzles\": [ \\ } ☃\n", indices, Extra::ALL);
        let (json, sorted) = (pack.to_json(), parsed(&pack));
        let as_jq = json.replace(".0,", ",").replace('\n', "\r\n");
        for text in [json.clone(), sorted.to_string(), format!("\u{feff}{sorted:#}"), as_jq] {
            let read: Pack = text.parse().unwrap();
            assert_eq!((&read, read.to_json()), (&pack, json.clone()));
        }
    }
}

#[test]
fn json_lines_are_the_objects_of_the_pack() {
    let (pack, mut bytes) = (easy("lines", 0..3, Extra::ALL), Vec::new());
    let mut writer = Writer::lines(&mut bytes);
    pack.entries().iter().for_each(|entry| writer.write(entry).unwrap());
    writer.finish().unwrap();
    let lines = String::from_utf8(bytes).unwrap();
    let objects: Value = lines.lines().map(|line| line.parse::<Value>().unwrap()).collect();
    assert_eq!(objects, parsed(&pack)["puzzles"]);
    assert_eq!(lines.parse::<Pack>().unwrap().entries(), pack.entries());
    assert_eq!(reader(lines).map(|record| record.unwrap().line()).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn puzzles_come_before_the_input_has_ended() {
    let json = easy("42", 0..2, &[]).to_json();
    let start = json[..json.rfind(']').unwrap()].to_owned();
    let endless = io::Cursor::new(start).chain(io::repeat(b' '));
    assert_eq!(Reader::new(Box::new(endless)).take(2).flatten().count(), 2);
}

#[test]
fn a_jigsaw_needs_only_its_givens_and_regions() {
    let regions = JIGSAW.replace('1', "z");
    let own = json!({"puzzle": ".".repeat(36), "size": 6, "variant": "jigsaw", "regions": regions});
    for text in [json!({ "puzzles": [own] }), json!([own]), own] {
        let record = reader(text).next().unwrap().unwrap();
        assert_eq!(record.grid().shape().regions().unwrap(), JIGSAW);
    }
}

#[test]
fn an_edited_puzzle_is_graded_afresh() {
    let (pack, other) = (easy("42", 0..1, &[]), easy("other", 0..1, &[]));
    let mut edited = parsed(&pack);
    edited["puzzles"][0]["puzzle"] = other.entries()[0].puzzle().to_string().into();
    assert_eq!(edited.to_string().parse::<Pack>().unwrap().entries(), other.entries());
}

#[test]
fn a_pack_cut_anywhere_is_refused() {
    let json = easy("42", 0..2, &[]).to_json();
    assert_eq!(reader(" \n").summarize().unwrap_err().cause(), "the input is empty");
    for length in 1..json.trim_end().len() {
        let mut reader = reader(&json[..length]);
        let error = reader.find_map(Result::err).expect(&json[..length]);
        assert_eq!(reader.summarize().unwrap_err(), error);
        assert!(error.cause().contains("cut short"), "{error}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let pack = easy("42", 0..2, &[]);
    let faults = [
        ("\"clues\": ", "\"clues\" ", "expected `:`"),
        ("\"difficulty\": \"easy\"", "\"difficulty\": \"easy", "control character"),
        ("\"start\": 0", "\"start\": -1", "invalid value"),
        ("\"seed\": \"42\"", "\"seed\": 42", "expected a string"),
        ("\"index\": 1", "\"variant\": \"jigsow\"", "did you mean `jigsaw`"),
    ];
    for json in [pack.to_json(), format!("{:#}", parsed(&pack))] {
        for (sound, damaged, cause) in faults {
            let place = json.rfind(sound).unwrap();
            let text = [&json[..place], damaged, &json[place + sound.len()..]].concat();
            let (error, line) =
                (reader(text).summarize().unwrap_err(), json[..place].lines().count());
            assert!(
                error.cause().contains(cause) && error.line() == line as u64,
                "{line}: {error}"
            );
        }
    }
}

#[test]
fn a_newer_pack_says_so_whatever_else_has_changed() {
    let pack = easy("42", 0..2, &[]);
    for json in [pack.to_json(), format!("{:#}", parsed(&pack))] {
        let newer = json.replace("\"version\": 3", "\"version\": 4");
        for field in ["\"seed\"", "\"puzzle\"", "\"puzzles\""] {
            let error = reader(newer.replace(field, "\"new\"")).summarize().unwrap_err();
            assert!(error.cause().contains("version 4, newer"), "{field}: {error}");
        }
    }
}

#[test]
fn a_version_that_never_was_is_refused() {
    let json = easy("42", 0..1, &[]).to_json();
    for version in ["0", "-1", "1.5", "\"3\"", "null"] {
        let altered = json.replace("\"version\": 3", &format!("\"version\": {version}"));
        let error = reader(altered).summarize().unwrap_err();
        assert_eq!(error.cause(), format!("`version` is {version}, but must be 1 to 3"));
    }
}
