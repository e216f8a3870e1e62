//! `verify`.

use serde_json::Value;

use super::folder::{Folder, PUZZLE, SOLUTION, json, json_lines};

/// The pointers to all numbers, texts and truth values; of a long list, only to its first and last.
fn leaves(value: &Value, at: &str) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, value)| leaves(value, &format!("{at}/{key}"))).collect()
        }
        Value::Array(items) => {
            let ends = items
                .iter()
                .enumerate()
                .filter(|&(index, _)| index == 0 || index + 1 == items.len());
            ends.flat_map(|(index, value)| leaves(value, &format!("{at}/{index}"))).collect()
        }
        _ => vec![at.to_owned()],
    }
}

fn altered(value: &Value) -> Value {
    match value {
        Value::Bool(truth) => (!truth).into(),
        Value::Number(number) => number
            .as_u64()
            .map_or_else(|| (number.as_f64().unwrap() + 0.5).into(), |n| (n + 1).into()),
        Value::String(text) => {
            format!("{}{}", if text.starts_with('1') { 2 } else { 1 }, &text[1..]).into()
        }
        _ => unreachable!("no leaf"),
    }
}

#[test]
fn any_altered_field_is_caught() {
    let folder = Folder::new();
    folder.ok("generate -d easy --seed 42 -n 2 --with minutes,steps -o pack.json");
    assert_eq!(folder.ok("verify pack.json"), "ok: 2 puzzles verified\n");
    let pack = json(&folder.text("pack.json"));
    let pointers = leaves(&pack, "");
    assert!(pointers.len() > 50);
    // A step may be worded in any way.
    for pointer in
        pointers.into_iter().filter(|it| !it.ends_with("/text") && !it.ends_with("/nudge"))
    {
        let mut forged = pack.clone();
        *forged.pointer_mut(&pointer).unwrap() = altered(pack.pointer(&pointer).unwrap());
        let status = folder.feed("verify", &forged.to_string()).status;
        assert!(matches!(status, Some(1 | 2)), "{pointer}");
    }
}

#[test]
fn a_finding_names_the_file_the_puzzle_and_the_field() {
    let folder = Folder::new();
    let lines = folder.ok("generate -d easy --seed 1 -n 2 -f jsonl");
    folder.write("set.jsonl", lines.replacen("\"easy\"", "\"hard\"", 1));
    let text = folder.run("verify set.jsonl").ending(1).saying("1 fault in 2 puzzles").out;
    assert!(text.starts_with("set.jsonl: line 1, puzzle 0: `difficulty`"), "{text}");
    let findings = json_lines(&folder.run("verify set.jsonl -f jsonl").ending(1).out);
    assert_eq!((findings.len(), &findings[0]["input"]), (1, &"set.jsonl".into()));
}

#[test]
fn trusting_seeds_skips_only_the_seed() {
    let folder = Folder::new();
    let pack = folder.ok("generate --seed one -n 2").replace("\"one\"", "\"two\"");
    folder.feed("verify", &pack).ending(1);
    folder.feed("verify --trust-seeds", &pack).ending(0);
}

#[test]
fn duplicates_fail_unless_they_are_within_one_generated_pack_of_small_grids() {
    let folder = Folder::new();
    folder.ok("generate --seed 1 -n 3 -o a.json");
    folder.ok("generate --seed 1 --start 2 -n 3 -o b.json");
    assert!(folder.run("verify a.json b.json").ending(1).out.contains("of a.json"));
    folder.ok("generate --size 4 --seed 1 -n 300 -o small.json");
    folder.run("verify small.json").ending(0).saying("warning");
    folder.run("verify small.json small.json").ending(1);
    folder.ok("convert small.json -o small.line");
    folder.run("verify small.line").ending(1);
}

#[test]
fn what_a_table_or_an_ipuz_file_claims_is_checked() {
    let folder = Folder::new();
    let other_solution = SOLUTION.replace('1', "x").replace('2', "1").replace('x', "2");
    let table = folder.ok(&format!("convert {PUZZLE} -f csv"));
    let mut ipuz = json(&folder.ok(&format!("convert {PUZZLE} -f ipuz")));
    for honest in [&table, &ipuz.to_string()] {
        folder.feed("verify", honest).ending(0);
    }
    ipuz["solution"].as_array_mut().unwrap().swap(0, 1);
    for (forged, field) in [
        (table.replace(SOLUTION, &other_solution), "`solution`"),
        (table.replace(",1.2,", ",9.9,"), "`rating`"),
        (ipuz.to_string(), "`solution`"),
    ] {
        assert!(folder.feed("verify", &forged).ending(1).out.contains(field), "{forged}");
    }
}
