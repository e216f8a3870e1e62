//! Verification passes what is true and names whatever has been altered.

use serde_json::{Value, json};
use sudokusmith::pack::{Entry, Extra, Header, Pack, Report, Verifier};
use sudokusmith::{Difficulty, Generator};

use super::{easy, parsed, reader};
use crate::grids::requests;

fn check(verifier: &mut Verifier, name: &str, json: impl ToString) -> Vec<String> {
    let (json, mut findings) = (json.to_string(), Vec::new());
    let checked = reader(&json).summarize().and_then(|summary| {
        verifier.check(name, &summary, &mut reader(&json), &mut |finding| {
            findings.push(finding.to_string());
        })
    });
    findings.extend(checked.err().map(|error| error.to_string()));
    findings
}

fn findings(json: impl ToString) -> Vec<String> {
    check(&mut Verifier::new(), "pack.json", json)
}

#[test]
fn sound_inputs_pass() {
    let pack = easy("42", 10..14, Extra::ALL);
    let grid = pack.entries()[0].puzzle().givens();
    let sound = [
        pack.to_json(),
        pack.to_json().replace(".0,", ","),
        parsed(&pack).to_string(),
        parsed(&pack)["puzzles"].to_string(),
        Pack::new(pack.header().rearranged(), pack.entries().to_vec()).to_json(),
        pack.to_json() + &easy("43", 0..600, &[]).to_json(),
        json!(Report::solve(grid)).to_string(),
        json!(Report::grade(grid, Extra::ALL)).to_string(),
    ];
    for json in sound {
        assert_eq!(findings(json), [""; 0]);
    }
}

#[test]
fn every_shape_passes_and_cannot_be_passed_off_as_another() {
    for request in requests() {
        let pack = Pack::generate(&Generator::new(&request, "42"), 3..4, Extra::ALL).unwrap();
        assert_eq!(findings(pack.to_json()), [""; 0], "{request}");
        let mut pack = parsed(&pack);
        let entry = &mut pack["puzzles"][0];
        entry["variant"] =
            if entry["variant"] == "diagonal" { "classic" } else { "diagonal" }.into();
        assert_ne!(findings(pack), [""; 0], "{request}");
    }
}

/// The JSON pointer of every value, with only the first item of each list.
fn pointers(value: &Value, path: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => items.iter().take(1).map(|item| ("0".into(), item)).collect(),
        _ => Vec::new(),
    };
    let below =
        children.into_iter().flat_map(|(key, child)| pointers(child, format!("{path}/{key}")));
    below.chain([path.clone()]).collect()
}

#[test]
fn every_field_that_is_altered_lost_or_added_is_found() {
    let pack = parsed(&easy("42", 0..2, Extra::ALL));
    for pointer in pointers(&pack, String::new()) {
        let (parent, name) = pointer.rsplit_once('/').unwrap_or_default();
        let expect = |edited: &Value, field: &str| {
            let found = findings(edited).join("\n");
            let names_it =
                found.contains(field) || field == "puzzle" || !parent.starts_with("/puzzles/");
            assert!(!found.is_empty() && names_it, "{pointer}: {found}");
        };
        let (mut edited, mut named) = (pack.clone(), name);
        match edited.pointer_mut(&pointer).unwrap() {
            Value::Object(fields) => {
                named = "unheard";
                fields.insert(named.into(), 1.into());
            }
            Value::Array(items) => items.push(items.first().cloned().unwrap_or(1.into())),
            sentence if ["text", "nudge"].contains(&name) => *sentence = 1.into(),
            Value::String(text) => text.insert(0, '1'),
            Value::Bool(flag) => *flag ^= true,
            number => *number = number.as_u64().map_or(json!(1.1), |whole| json!(whole + 1)),
        }
        expect(&edited, named);

        let mut thinned = pack.clone();
        let holder = thinned.pointer_mut(parent).and_then(Value::as_object_mut);
        if holder.and_then(|fields| fields.remove(name)).is_some() {
            expect(&thinned, name);
        }
    }
}

#[test]
fn a_step_may_be_worded_differently() {
    let pack = easy("42", 0..1, Extra::ALL);
    let report = json!(Report::grade(pack.entries()[0].puzzle().givens(), Extra::ALL));
    for (mut json, steps) in [(parsed(&pack), "/puzzles/0/steps"), (report, "/steps")] {
        for step in json.pointer_mut(steps).unwrap().as_array_mut().unwrap() {
            step["text"] = "Other words.".into();
        }
        assert_eq!(findings(json), [""; 0]);
    }
}

#[test]
fn a_doubled_key_is_found_at_any_depth() {
    let json = easy("42", 0..1, Extra::ALL).to_json();
    let doubled = [
        (r#""version": "#, "1", "`version`"),
        (r#""minimal": "#, "true", "`request.minimal`"),
        (r#""min": "#, "9", "`request.rating.min`"),
        (r#""hardest": "#, "null", "`hardest`"),
        (r#""full-house": "#, "1", "`techniques.full-house`"),
        (r#""digit": "#, "1", "`steps[0].place[0].digit`"),
    ];
    for (key, value, path) in doubled {
        let found = findings(json.replacen(key, &format!("{key}{value}, {key}"), 1));
        assert!(
            found.len() == 1 && found[0].ends_with(&format!("{path} stands twice")),
            "{found:?}"
        );
    }
}

#[test]
fn only_an_entry_that_alone_lacks_an_extra_field_is_a_fault() {
    let (with, without) = (easy("42", 0..3, Extra::ALL), easy("42", 0..5, &[]));
    let joined =
        |header: Header, rest: &[Entry]| Pack::new(header, [with.entries(), rest].concat());
    let one = joined(with.header().clone(), &without.entries()[3..4]);
    for json in [one.to_json(), parsed(&one)["puzzles"].to_string()] {
        let found = findings(json);
        let fields = ["minutes", "level", "pearl", "diamond", "position", "canonical", "steps"];
        assert_eq!(found.len(), fields.len(), "{found:?}");
        for (finding, field) in found.iter().zip(fields) {
            assert!(finding.contains(&format!("puzzle 3: `{field}`")), "{finding}");
        }
    }

    let small = Generator::new(&requests()[0], "42");
    let small = Pack::generate(&small, 0..1, Extra::ALL).unwrap();
    let sound = [
        joined(with.header().clone(), &without.entries()[3..]).to_json(),
        joined(with.header().rearranged(), &without.entries()[3..4]).to_json(),
        parsed(&joined(Header::default(), small.entries()))["puzzles"].to_string(),
    ];
    sound.iter().for_each(|json| assert_eq!(findings(json), [""; 0]));
}

#[test]
fn a_finding_does_not_echo_a_huge_value() {
    let (mut pack, huge) = (parsed(&easy("42", 0..1, &[])), "z".repeat(10_000));
    pack["puzzles"][0]["solution"] = huge.clone().into();
    pack["puzzles"][0][&huge] = 1.into();
    let found = findings(pack);
    assert!(found.len() == 2 && found.iter().all(|finding| finding.len() < 400));
}

#[test]
fn a_finding_has_its_place_and_both_values() {
    let json = easy("42", 4..6, &[]).to_json();
    let place = json.rfind("\"easy\"").unwrap();
    let line = json[..json.rfind("\"index\"").unwrap()].lines().count() - 1;
    let altered = [&json[..place], "\"hard\"", &json[place + 6..]].concat();
    let expected =
        format!(r#"line {line}, puzzle 5: `difficulty` is "hard", but should be "easy""#);
    assert_eq!(findings(altered), [expected]);
}

#[test]
fn only_regeneration_finds_a_sound_puzzle_from_another_seed() {
    let mut pack = parsed(&easy("42", 0..3, &[]));
    pack["puzzles"][1] = json!(easy("43", 1..2, &[]).entries()[0]);
    let found = findings(&pack);
    assert!(found.len() == 1 && found[0].contains("puzzle 1: `puzzle` does not come"), "{found:?}");
    assert_eq!(check(&mut Verifier::new().without_regenerating(), "", &pack), [""; 0]);
}

#[test]
fn a_puzzle_outside_the_request_is_found_without_regeneration() {
    let mut pack = parsed(&easy("42", 0..1, &[]));
    pack["request"]["symmetry"] = "rotate90".into();
    let found = check(&mut Verifier::new().without_regenerating(), "", &pack);
    assert!(found.len() == 1 && found[0].contains("does not meet the `request`"), "{found:?}");
}

#[test]
fn generating_starts_at_the_first_puzzle_that_meets_the_request() {
    let mut pack = parsed(&easy("42", 0..3, &[]));
    let hard = Generator::new(&Difficulty::Hard.into(), "42");
    pack["puzzles"][0] = json!(Pack::generate(&hard, 0..1, &[]).unwrap().entries()[0]);
    pack["puzzles"][2] = json!(easy("43", 2..3, &[]).entries()[0]);
    let found = findings(&pack);
    assert_eq!(found.len(), 2, "{found:?}");
    assert!(found[0].contains("puzzle 0: `puzzle` does not meet"), "{found:?}");
    assert!(found[1].contains("puzzle 2: `puzzle` does not come"), "{found:?}");
}

#[test]
fn an_impossible_request_is_not_searched_for() {
    let impossible = [
        ("clues", json!({"min": 17, "max": 17})),
        ("rating", json!({"min": 10.5, "max": 11.0})),
        ("require", json!(["jellyfish"])),
    ];
    for (setting, value) in impossible {
        let mut pack = parsed(&easy("42", 0..2, &[]));
        pack["request"][setting] = value;
        let found = findings(&pack);
        let is_unmet = |finding: &String| finding.contains("does not meet the `request`");
        assert!(found.len() == 2 && found.iter().all(is_unmet), "{found:?}");
    }
}

#[test]
fn a_disguised_repeat_is_found_across_inputs() {
    let pack = easy("42", 0..3, &[]);
    let givens = pack.entries()[2].puzzle().to_string().into_bytes();
    let relabel = |mark: u8| if mark == b'.' { '.' } else { char::from(b'1' + b'9' - mark) };
    let disguised: String = (0..81).map(|cell| relabel(givens[cell % 9 * 9 + cell / 9])).collect();
    let mut verifier = Verifier::new();
    assert_eq!(check(&mut verifier, "train.json", pack.to_json()), [""; 0]);
    let found =
        check(&mut verifier, "test.jsonl", json!(Report::solve(&disguised.parse().unwrap())));
    assert!(found.len() == 1 && found[0].contains("of train.json (entry 3"), "{found:?}");
}
