//! The committed schema is current, and describes every field that is written.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use sudokusmith::pack::{Extra, Pack, schema};
use sudokusmith::{Difficulty, Generator, Profile, Request, Variant};

use super::parsed;
use crate::grids::requests;

#[test]
fn the_committed_schema_is_current() {
    let committed = include_str!("../../docs/pack.schema.json").replace("\r\n", "\n");
    assert!(committed == schema(), "run `sudokusmith schema > docs/pack.schema.json`");
}

/// What Python's `jsonschema` has against each pack, or an empty line. The objects of the schema
/// are closed first, so that a field which is written but not described is found too.
fn objections(packs: &[Value]) -> Vec<String> {
    const SCRIPT: &str = "
import json, sys, jsonschema
schema, packs = json.load(sys.stdin)
Validator = jsonschema.validators.validator_for(schema)
Validator.check_schema(schema)
for name in ['Request', 'Step', 'Link', 'Mark', 'Square']:
    schema['$defs'][name]['unevaluatedProperties'] = False
for pack in packs:
    print(*(error.json_path for error in Validator(schema).iter_errors(pack)))
";
    let mut python = Command::new("python3");
    python.args(["-c", SCRIPT]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut python = python.spawn().unwrap();
    let input = json!([schema().parse::<Value>().unwrap(), packs]);
    python.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn pack_with_every_setting() -> Value {
    let request = json!({
        "clues": "20-30", "minutes": "12-14", "require": ["x-wing"], "forbid": ["swordfish"],
        "difficulty": "hard,hard", "level": 5, "needs": "skyscraper", "hardest": "x-wing",
    });
    let profile = Profile::from_json(&request.to_string()).unwrap();
    let generator = Generator::new(&profile.resolve().unwrap(), "42");
    parsed(&Pack::generate(&generator, 0..0, &[]).unwrap())
}

#[test]
#[ignore = "needs Python's jsonschema"]
fn packs_conform_and_altered_ones_do_not() {
    let generate = |request: &Request| {
        Pack::generate(&Generator::new(request, "42"), 0..1, Extra::ALL).unwrap()
    };
    let master = generate(&Difficulty::Master.into());
    let collection = Pack::new(master.header().rearranged(), master.entries().to_vec());
    let mut sound = vec![parsed(&master), parsed(&collection), pack_with_every_setting()];
    let small = requests().into_iter().filter(|request| request.size() == 6);
    sound.extend(small.map(|request| parsed(&generate(&request))));
    let calendar = Generator::new(&Profile::new().levels(&[2, 6]).resolve().unwrap(), "42").dated();
    sound.push(parsed(&Pack::generate(&calendar, 0..2, &[Extra::Position, Extra::Steps]).unwrap()));
    assert_eq!(objections(&sound), vec![""; sound.len()]);

    let mut altered = vec![parsed(&master); 3];
    altered[0]["puzzles"][0]["steps"][0]["unheard"] = 1.into();
    altered[1]["puzzles"][0]["rating"] = "high".into();
    altered[2]["puzzles"][0]["id"] = "short".into();
    let places = ["$.puzzles[0].steps[0]", "$.puzzles[0].rating", "$.puzzles[0].id"];
    assert_eq!(objections(&altered), places);
}

#[test]
fn every_setting_of_a_request_is_described() {
    let schema: Value = schema().parse().unwrap();
    let names = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let mut written = pack_with_every_setting()["request"].clone();
    let killers = Profile::new().variant(Variant::Killer).cage_size(2..=3).resolve().unwrap();
    written["cage_size"] = json!(killers)["cage_size"].clone();
    let corners = Profile::new().pattern("x..x.x....x.x..x".parse().unwrap()).resolve().unwrap();
    written["pattern"] = json!(corners)["pattern"].clone();
    let wish = "1...............".parse().unwrap();
    let wished = json!(Profile::new().givens(&wish).solution(&wish).resolve().unwrap());
    ["givens", "solution"].iter().for_each(|name| written[name] = wished[name].clone());
    assert!(written["solution"].is_string());
    assert!(written["cage_size"].is_object() && written["pattern"].is_string());
    let written = names(&written);
    assert_eq!(written, names(&schema["$defs"]["Request"]["properties"]));
}
