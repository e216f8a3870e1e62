//! A rule that the grid would not be played by is refused by name. Other fields do no harm.

use sudokusmith::Variant;
use sudokusmith::formats::Input;

use crate::reading::rows;
use crate::{FIRST, both, read, read_with};

/// The first puzzle with one more field, in each format that can have fields.
fn carriers(name: &str, json: &str) -> [String; 7] {
    let (field, cell) = (format!("\"{name}\": {json}"), json.replace('"', "\"\""));
    let entry = format!("{{\"puzzle\": \"{FIRST}\", {field}}}");
    let plain = format!("\"puzzles\": [{{\"puzzle\": \"{FIRST}\"}}]");
    [
        format!("[{entry}]"),
        format!("{{\"puzzles\": [{entry}]}}"),
        format!("{{{field}, {plain}}}"),
        format!("{{{plain}, {field}}}"),
        format!("{{{field}, \"puzzle\": [[{}]]}}", rows(FIRST, ",", "0").join("],[")),
        format!("puzzle,{name}\n{FIRST},\"{cell}\"\n"),
        entry,
    ]
}

#[test]
fn an_unknown_rule_is_refused_by_name() {
    let rules = [
        ("cages", r#"[{"value": 7, "cells": ["R1C3", "R1C4"]}]"#, "cages"),
        ("killerCages", "[[2, 3]]", "killerCages"),
        ("thermometers", "[[2, 3, 4]]", "thermometers"),
        ("arrows", "[[2, 3, 4]]", "arrows"),
        ("kropki_dots", r#"{"white": [[2, 3]]}"#, "kropki_dots"),
        ("dots", "[[2, 3]]", "dots"),
        ("constraints", r#"["my own"]"#, "constraints"),
        ("Anti-Knight", "true", "Anti-Knight"),
        ("non_consecutive", "1", "non_consecutive"),
        ("diagonal", "true", "diagonal"),
        ("type", r#""killer""#, "killer"),
        ("variant", r#""sandwich""#, "sandwich"),
        ("type", r#""thermo""#, "thermo"),
        ("rules", r#""No two cells a knight's move apart are equal.""#, "rules"),
        ("rules", r#"[{"type": "my own"}]"#, "rules"),
    ];
    for (name, json, named) in rules {
        for text in carriers(name, json) {
            let error = read(text.clone()).expect_err(&text);
            assert!(error.cause().contains(named), "{error}\n{text}");
        }
    }
    for (caption, named) in [("Shape: 9x9 killer", "killer"), ("Cages: 7 r1c3 r1c4", "Cages")] {
        assert!(read(format!("{caption}\n{FIRST}")).unwrap_err().cause().contains(named));
    }
}

#[test]
fn other_fields_and_unused_rules_are_accepted() {
    let harmless = [
        ("name", r#""The killer of Knight Street""#),
        ("author", r#""A. Cage""#),
        ("source", r#"{"page": 7}"#),
        ("symmetry", r#""diagonal""#),
        ("ratio", "0.3"),
        ("cages", "[]"),
        ("cages", "null"),
        ("antiknight", "false"),
        ("constraints", r#"{"antiKing": false, "thermos": []}"#),
        ("rules", r#""Normal sudoku rules apply.""#),
        ("type", r#""classic""#),
    ];
    for (name, json) in harmless {
        for text in carriers(name, json) {
            assert_eq!(read(text.clone()), Ok(both()[..1].to_vec()), "\n{text}");
        }
    }
    let latin_1 = [b"{\"name\": \"Caf\xe9\", \"puzzle\": \"", FIRST.as_bytes(), b"\"}"].concat();
    assert_eq!(read(latin_1), Ok(both()[..1].to_vec()));
}

#[test]
fn a_known_rule_under_another_name_is_accepted_once_the_user_states_it() {
    for text in carriers("diagonals", "true") {
        let grids = read_with(&Input::new().variant(Variant::Diagonal), text).unwrap();
        assert_eq!(grids[0].shape().variant(), Variant::Diagonal);
    }
}
