//! The JSON and the links of f-puzzles, as its editor and its user scripts write them.

use proptest::prelude::*;
use serde_json::{Value, json};
use sudokusmith::pack::ReadErrorKind;

use super::{FIRST, read};
use crate::grids::seeded;

/// The first puzzle with these fields, in a game under way.
fn file(mut fields: Value) -> Value {
    let cell = |given: &u8| match given {
        b'.' => json!({ "value": 4, "centerPencilMarks": [1, 2], "c": "#FFA0A0" }),
        _ => json!({ "value": given - b'0', "given": true }),
    };
    fields["grid"] =
        FIRST.as_bytes().chunks(9).map(|row| Value::from_iter(row.iter().map(cell))).collect();
    fields["size"] = 9.into();
    fields
}

fn packed(file: &Value) -> String {
    lz_str::compress_to_base64(&file.to_string())
}

/// Fields of f-puzzles, with the variant and the constraints that they stand for.
fn cases() -> Vec<(Value, &'static str, &'static str)> {
    let (pair, line) = (json!(["R1C3", "R1C4"]), json!([["R1C3", "R2C2", "R2C3"]]));
    let upright = json!(["R2C2", "R1C2"]);
    vec![
        (
            json!({ "antiknight": false, "arrow": [], "highlightConflicts": true, "title": "Knight é𝄞" }),
            "classic",
            "",
        ),
        (
            json!({ "cage": [{ "value": "msgcorrect: Yes!" }], "disabledlogic": ["aic"] }),
            "classic",
            "",
        ),
        (
            json!({ "diagonal+": true, "diagonal-": true, "antiking": true }),
            "diagonal+anti-king",
            "",
        ),
        (json!({ "nonconsecutive": true }), "non-consecutive", ""),
        (
            json!({ "thermometer": [{ "lines": [line[0], pair, ["R1C3"]] }] }),
            "thermo",
            "thermo:2+10+11 thermo:2+3",
        ),
        (
            json!({ "arrow": [{ "cells": ["R1C3"], "lines": [line[0], pair] }] }),
            "arrow",
            "arrow:2+10+11 arrow:2+3",
        ),
        (
            json!({ "whispers": [{ "lines": line, "value": "5" }], "line": [{ "lines": line }] }),
            "whispers",
            "whisper:2+10+11",
        ),
        (
            json!({ "renban": [{ "lines": [["R1C3", "R2C2", "R2C3", "R1C3"]] }] }),
            "renban",
            "renban:2+10+11",
        ),
        (
            json!({ "difference": [{ "cells": pair, "value": "1" }] }),
            "partial-kropki",
            "white-dot:2+3",
        ),
        (
            json!({ "ratio": [{ "cells": pair }], "negative": ["ratio"], "nonconsecutive": true }),
            "kropki",
            "black-dot:2+3",
        ),
        (json!({ "xv": [{ "cells": pair, "value": "V" }], "negative": ["xv"] }), "xv", "v:2+3"),
        (
            json!({ "text": [{ "cells": ["R1C4", "R1C3"], "value": ">" }] }),
            "greater-than",
            "greater:2+3",
        ),
        (
            json!({ "text": [{ "cells": upright, "value": ">", "angle": 90 }] }),
            "greater-than",
            "greater:1+10",
        ),
        (json!({ "text": [{ "cells": upright, "value": "^" }] }), "greater-than", "greater:10+1"),
        (
            json!({ "odd": [{ "cell": "R1C3" }], "even": [{ "cell": "R1C4" }] }),
            "odd-even",
            "odd:2 even:3",
        ),
        (
            json!({ "sandwichsum": [{ "cell": "R2C10", "value": "0" }] }),
            "sandwich",
            "sandwich:0=9+10+11+12+13+14+15+16+17",
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R0C4", "direction": "DL", "value": "17" }] }),
            "little-killer",
            "little-killer:17=2+10+18",
        ),
    ]
}

/// For damaging.
pub(super) fn samples() -> Vec<String> {
    let small = |(mut fields, ..): (Value, _, _)| {
        (fields["size"], fields["grid"]) = (4.into(), json!(vec![vec![json!({}); 4]; 4]));
        fields.to_string()
    };
    cases().into_iter().map(small).collect()
}

#[test]
fn each_rule_is_read_from_json_and_from_every_link() {
    for (fields, variant, constraints) in cases() {
        let expected =
            read(format!("puzzle,variant,constraints\n{FIRST},{variant},{constraints}")).unwrap();
        let (file, packed) = (file(fields.clone()), packed(&file(fields.clone())));
        let escaped = packed.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
        for text in [
            format!("{file:#}"),
            format!("[{file}]"),
            format!("https://www.f-puzzles.com/?load={packed}"),
            format!("Try https://sudokupad.app/fpuz{escaped}?setting-nogrid=1."),
            format!(
                "[InternetShortcut]\r\nURL=https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}\r\n"
            ),
            format!("name,puzzle\nOne,https://sudokupad.app/fpuzzles{packed}"),
        ] {
            assert_eq!(read(&*text).as_ref(), Ok(&expected), "{fields}\n{text}");
        }
    }
}

#[test]
fn a_rule_that_we_lack_and_a_drawing_are_refused_by_name() {
    let (pair, line) = (json!(["R1C3", "R1C4"]), json!([["R1C3", "R2C2"]]));
    for (fields, name) in [
        (json!({ "palindrome": [{ "lines": line }] }), "palindrome"),
        (json!({ "disjointgroups": true }), "disjointgroups"),
        (json!({ "fogofwar": ["R1C1"] }), "fogofwar"),
        (json!({ "diagonal+": true }), "diagonal+"),
        (json!({ "line": [{ "lines": line, "fromConstraint": "Renban" }] }), "line"),
        (json!({ "circle": [{ "cells": pair }] }), "circle"),
        (json!({ "cage": [{ "cells": pair }] }), "cage"),
        (json!({ "text": [{ "cells": pair, "value": "V" }] }), "text"),
        (json!({ "text": [{ "cells": pair, "value": "^" }] }), "text"),
        (json!({ "killercage": [{ "cells": pair }] }), "without a sum"),
        (json!({ "killercage": [{ "cells": pair, "value": ">7" }] }), "killercage"),
        (json!({ "extraregion": [{ "cells": pair }] }), "extraregion"),
        (json!({ "difference": [{ "cells": pair, "value": "3" }] }), "difference"),
        (json!({ "difference": [{ "cells": pair }], "nonconsecutive": true }), "nonconsecutive"),
        (json!({ "ratio": [{ "cells": pair }], "negative": ["ratio"] }), "negative"),
        (json!({ "whispers": [{ "lines": line, "value": "4" }] }), "whispers"),
        (json!({ "arrow": [{ "cells": pair, "lines": line }] }), "arrow"),
        (json!({ "metadata": { "norowcol": true } }), "norowcol"),
        (json!({ "ruleset": "Cells a knight's move apart differ." }), "ruleset"),
        (json!({ "ruleset": "Anti-knight too.", "odd": [{ "cell": "R1C3" }] }), "ruleset"),
    ] {
        let file = file(fields);
        for text in [file.to_string(), format!("https://sudokupad.app/fpuzzles{}", packed(&file))] {
            let error = read(text).expect_err(name);
            assert!(
                error.kind() == ReadErrorKind::UnknownRule && error.cause().contains(name),
                "{error}"
            );
        }
    }
}

#[test]
fn given_pencil_marks_limit_their_cell() {
    let mut file = file(json!({}));
    file["grid"][0][2]["givenPencilMarks"] = json!([1, 4]);
    let marks = read(file.to_string()).unwrap()[0].candidates(crate::grids::at(1, 3));
    assert_eq!(crate::grids::values(marks), [1, 4]);
}

#[test]
fn a_link_without_a_puzzle_says_why() {
    let endless = lz_str::compress_to_base64(&" ".repeat(2_200_000));
    let whole = packed(&file(json!({})));
    for (link, cause) in [
        ("https://f-puzzles.com/?id=y2abcdef".into(), "nothing is fetched"),
        ("https://sudokupad.app/my-puzzle".into(), "nothing is fetched"),
        (format!("https://sudokupad.app/scl{whole}"), "own format"),
        (format!("https://sudokupad.app/fpuzzles{}", &whole[..whole.len() / 2]), "cut short"),
        (format!("https://sudokupad.app/fpuzzles{endless}"), "more than 2 MiB"),
    ] {
        assert!(read(link).unwrap_err().cause().contains(cause), "{cause}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Runs of few characters make every kind of phrase.
    #[test]
    fn whatever_the_crate_packs_is_unpacked(title in "[aab\u{e9}\u{4e2d}\u{1d11e}]{0,300}") {
        let link = format!("https://f-puzzles.com/?load={}", packed(&file(json!({ "author": title }))));
        prop_assert_eq!(read(link), read(FIRST));
    }
}
