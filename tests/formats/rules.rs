//! A rule that the grid would not be played by is refused by name. Other fields do no harm.

use std::io::{Cursor, Read};

use serde_json::json;
use sudokusmith::formats::Input;
use sudokusmith::pack::{ReadError, ReadErrorKind};
use sudokusmith::{Grid, Shape, Variant};

use super::reading::rows;
use super::{FIRST, both, read, read_with, solution_of};
use crate::grids::{JIGSAW, variant_of, with_cages};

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
        ("gameMode", r#""anti-knight""#, "gameMode"),
        ("options", r#"{"extra": {"antiKing": true}}"#, "options.extra.antiKing"),
        ("meta", r#"{"type": "windoku"}"#, "meta.type"),
    ];
    for (name, json, named) in rules {
        for text in carriers(name, json) {
            let error = read(text.clone()).expect_err(&text);
            assert!(error.cause().contains(named), "{error}\n{text}");
        }
    }
    for (caption, named) in [("Shape: 9x9 killer", "killer"), ("Cages: 7 r1c3 r1c4", "cages")] {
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
        ("tags", r#"["daily", "v2"]"#),
        ("played", "[312, 2450]"),
        ("ratings", "[4, 5, 3]"),
        ("published", "true"),
        ("created", r#""2027-01-31 10:30:00""#),
        ("day", r#""31/01/27""#),
        ("hash", r#""9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08""#),
        ("comment", r#""Start with r4c2 and r4c3""#),
        ("moves", r#"[{"row": 0, "col": 2, "digit": 4}]"#),
        ("first", r#""r1c3=4 r1c4-2""#),
        ("stats", r#"{"skyscraper": 1, "cells": 81}"#),
        ("symmetry", r#"{"type": "diagonal"}"#),
        ("levels", "[1, 2]"),
        ("pages", r#""4, 5, 6""#),
        ("selected", r#"{"row": 1, "col": 2}"#),
        ("backdoors", r#""r1c2 r3c4""#),
    ];
    // These are harmless only because they fit the puzzle, so not beside a list of puzzles.
    let fitting: [(&str, &str); 8] = [
        ("dims", "[9, 9]"),
        ("digits", "[1, 2, 3, 4, 5, 6, 7, 8, 9]"),
        ("empty", &format!("{:?}", Vec::from_iter((0..81).filter(|&n| &FIRST[n..=n] == ".")))),
        ("full", &format!("\"{}\"", solution_of(FIRST))),
        ("result", &format!("[[{}]]", rows(&solution_of(FIRST), ",", "").join("],["))),
        ("board", &format!("[{}]", rows(FIRST, ",", "null").join(","))),
        ("fixed", &format!("{:?}", Vec::from_iter(FIRST.chars().map(|cell| cell != '.')))),
        ("givens", &format!("{:?}", Vec::from_iter((0..81).filter(|&n| &FIRST[n..=n] != ".")))),
    ];
    for (name, json) in harmless {
        for text in carriers(name, json) {
            assert_eq!(read(text.clone()), Ok(both()[..1].to_vec()), "\n{text}");
        }
    }
    for (name, json) in fitting {
        let [list, pack, _, _, rows, table, entry] = carriers(name, json);
        for text in [list, pack, rows, table, entry] {
            assert_eq!(read(text.clone()), read(FIRST), "\n{text}");
        }
    }
    for text in [format!("Skyscraper 3\n{FIRST}"), format!("{FIRST},X-Wing,Skyscraper")] {
        assert_eq!(read(text.clone()), read(FIRST), "\n{text}");
    }
    let latin_1 = [b"{\"name\": \"Caf\xe9\", \"puzzle\": \"", FIRST.as_bytes(), b"\"}"].concat();
    assert_eq!(read(latin_1), Ok(both()[..1].to_vec()));
}

#[test]
fn a_known_rule_under_another_name_is_accepted_once_the_user_states_it() {
    for text in carriers("diagonals", "true") {
        let grids = read_with(&Input::new().rules(Variant::Diagonal), text).unwrap();
        assert_eq!(variant_of(grids[0].shape()), Variant::Diagonal);
    }
}

const LAYOUT: &str =
    "001111122000111222300412225300444255333344555367444555367777888366677788666678888";

#[track_caller]
fn assert_refused(text: &str) {
    assert_eq!(read(text).expect_err(text).kind(), ReadErrorKind::UnknownRule, "\n{text}");
}

fn in_letters(layout: &str) -> String {
    layout.bytes().map(|digit| char::from(digit - b'0' + b'A')).collect()
}

#[test]
fn a_field_that_holds_cells_is_refused_whatever_its_name() {
    let values = [
        json!([2, 3, 11]),
        json!([[0, 2], [0, 3]]),
        json!([[9, 9]]),
        json!([{"cells": [2, 3], "total": 7}]),
        json!([{"row": 0, "col": 2}]),
        json!({"inner": {"deeper": [{"x": 0, "y": 2}]}}),
        json!({"r1c3": "grey"}),
        json!(["R1C3"]),
        json!(["A3", "A4"]),
        json!("r1c3 r1c4"),
        json!("15=2+3+4"),
        json!("10,0,35,4,7,0,12,20,9"),
        json!(r#"[{"sum": 7, "at": [2, 3]}]"#),
        json!(LAYOUT),
        json!(in_letters(LAYOUT)),
        json!(rows(LAYOUT, "", "")),
        json!("o..e.....".repeat(9)),
        json!(Vec::from_iter((0..81).map(|cell| cell % 7 == 0))),
        json!(["<", "", ">", "", "", "<", "", ""]),
    ];
    for value in values {
        for name in ["extra", "areas", "clues"] {
            carriers(name, &value.to_string()).iter().for_each(|text| assert_refused(text));
        }
    }
    carriers("comment", &json!(LAYOUT).to_string()).iter().for_each(|text| assert_refused(text));
    assert_refused(&json!({"regions": LAYOUT, "puzzles": [{"puzzle": FIRST}]}).to_string());
}

#[test]
fn a_rule_is_not_skipped_wherever_it_stands() {
    let (zeros, drawn) = (FIRST.replace('.', "0"), rows(FIRST, "", ".").join("\n"));
    let cages = rows(&"aaabbbcddeafgbbccdehfgiiijd".repeat(3), "", "").join("\n");
    let game = |rest: &str| format!("<opensudoku><game data=\"{zeros}\"{rest}</opensudoku>");
    let cell = |cell: &str| {
        format!("{{\"puzzle\": [[{}]]}}", rows(FIRST, ",", "0").join("],[").replacen('0', cell, 1))
    };
    for text in [
        format!("{FIRST} 15=2+3+4"),
        format!("{FIRST} [[2, 3], [4, 5]]"),
        format!("{FIRST},r1c3 r1c4"),
        format!("7,{FIRST},anti-knight"),
        format!("{FIRST} diagonal=true"),
        format!("{FIRST} {}", cages.replace('\n', "")),
        format!("{FIRST} {}", &in_letters(LAYOUT)[1..]),
        format!("{FIRST}\nSum 7: r1c3 r1c4"),
        format!("{FIRST}\nOutside: 10 0 35 4 7 0 12 20 9"),
        format!("Anti-Knight Sudoku 12\n{FIRST}"),
        format!("Skyscraper Sudoku\n{FIRST}"),
        format!("Diagonal\npuzzle,id\n{FIRST},1"),
        format!("anti_king = True\n{FIRST}"),
        format!("{drawn}\n\n{cages}"),
        format!("[Puzzle]\n{drawn}\n[Areas]\n{}", rows(LAYOUT, "", "").join("\n")),
        format!("id,puzzle\n1,{FIRST},7=2+3"),
        format!("https://sudokuexchange.com/play/?s={zeros}&extra=2%2C3%2C4"),
        format!("https://sudokuexchange.com/play/?s={zeros} 15=2+3+4"),
        game(&format!(" layout=\"{LAYOUT}\"/>")),
        game(" variant=\"diagonal\"/>"),
        game("><cage sum=\"7\"/></game>"),
        game("><group>2 3 4</group></game>"),
        game("><grey row=\"1\" col=\"2\"/></game>"),
        game(&format!("/><map data=\"{LAYOUT}\"/>")),
        cell(r#"{"value": 0, "group": 3}"#),
        cell(r#"{"cell": 0, "style": {"shapebg": "circle"}}"#),
    ] {
        assert_refused(&text);
    }
    for text in [
        format!("{FIRST}\nRegions: {LAYOUT}"),
        format!("Cages: 7=2+3\npuzzle,id\n{FIRST},1"),
        format!("{LAYOUT}\n{FIRST}"),
        format!("{FIRST}\n{}", LAYOUT.replacen('0', "1", 1)),
        format!("puzzle,cages,cages\n{FIRST},,7=2+3"),
        "2x2:4e1b2e3,ab_a".into(),
    ] {
        read(&*text).expect_err(&text);
    }
}

#[test]
fn a_layout_is_read_beside_or_below_its_givens_and_in_json() {
    let small = format!("12{}", ".".repeat(34));
    for (givens, layout) in [(FIRST, LAYOUT), (&small, JIGSAW)] {
        let jigsaw = Grid::parse(givens, &Shape::jigsaw(layout).unwrap()).unwrap();
        let listed = |cells: &str| format!("[[{}]]", rows(cells, ",", "0").join("],\n["));
        let mut texts = vec![
            format!("{}\n{}", listed(givens), listed(layout)),
            format!("{{\"puzzle\": {}, \"regions\": {}}}", listed(givens), listed(layout)),
            format!("{{\"puzzle\": \"{givens}\", \"regions\": {}}}", listed(layout)),
            json!({"puzzle": givens, "regions": rows(layout, "", "")}).to_string(),
        ];
        for layout in [layout.into(), in_letters(layout), jigsaw.shape().regions().unwrap()] {
            let drawn = |cells: &str, between| rows(cells, between, ".").join("\n");
            texts.extend([
                format!("{givens} {layout}"),
                format!("7,{givens},{layout},hard"),
                format!("Jigsaw Sudoku\n{givens}\n{layout}"),
                format!("{}\n{}", drawn(givens, ""), drawn(&layout, "")),
                format!("{}\n\nRegions:\n{}", drawn(givens, " "), drawn(&layout, " ")),
            ]);
        }
        for text in texts {
            for input in [Input::new(), Input::new().rules(Variant::Jigsaw)] {
                let twice = read_with(&input, format!("{text}\n{text}\n"));
                assert_eq!(twice, Ok(vec![jigsaw.clone(); 2]), "\n{text}");
            }
        }
    }
    let boxes = Vec::from_iter((0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3));
    assert_eq!(read(json!({"puzzle": FIRST, "regions": boxes}).to_string()), read(FIRST));
}

#[test]
fn a_rule_that_arrives_after_its_grid_is_read_or_refused() {
    let read_slowly = |input: Input, first: String, later: &str| {
        let pieces = Cursor::new(first).chain(Cursor::new(format!("{later}\n")));
        let grids = input.read(Box::new(pieces)).map(|record| Ok(record?.grid().clone()));
        grids.collect::<Result<Vec<_>, ReadError>>()
    };
    let jigsaw = Grid::parse(FIRST, &Shape::jigsaw(LAYOUT).unwrap()).unwrap();
    for later in [LAYOUT, "Diagonal Sudoku", "Shape: 9x9 diagonal"] {
        assert!(read_slowly(Input::new(), format!("{FIRST}\n"), later).is_err(), "{later}");
    }
    let named = read_slowly(Input::new().rules(Variant::Jigsaw), format!("{FIRST}\n"), LAYOUT);
    assert_eq!(named, Ok(vec![jigsaw.clone()]));
    let second = read_slowly(Input::new(), format!("{FIRST}\n{LAYOUT}\n{FIRST}\n"), LAYOUT);
    assert_eq!(second, Ok(vec![jigsaw; 2]));
}

#[test]
fn areas_are_cages_if_they_cover_the_grid_from_zero() {
    let file = |first: usize| {
        let area = |row| json!({"sum": 10, "cells": ([0, 1, 2, 3].map(|col| [row, col + first]))});
        json!({"puzzle": "1-----2--3-----4", "areas": ([0, 1, 2, 3].map(|row| area(row + first)))})
    };
    let cages = [0, 4, 8, 12].map(|n| (10, vec![n, n + 1, n + 2, n + 3]));
    let shape = with_cages(&Shape::new(4, Variant::Classic).unwrap(), &cages);
    assert_eq!(
        read(file(0).to_string()),
        Ok(vec![Grid::parse("1.....2..3.....4", &shape).unwrap()])
    );
    assert_refused(&file(1).to_string());
}

#[test]
fn five_grids_that_overlap_are_not_five_puzzles() {
    // An empty grid with a corner box of the middle one in its opposite corner.
    let corner = |top: usize, left: usize| {
        let mut cells = [b'.'; 81];
        for (row, col) in (0..9).map(|n| (n / 3, n % 3)) {
            cells[(6 - top + row) * 9 + 6 - left + col] =
                FIRST.as_bytes()[(top + row) * 9 + left + col];
        }
        String::from_utf8(cells.into()).unwrap()
    };
    let mut lines = [corner(0, 0), corner(0, 6), FIRST.into(), corner(6, 0), corner(6, 6)];
    assert_eq!(read(lines.join("\n")).unwrap()[0].shape().rules(), Variant::Samurai.into());
    lines.reverse();
    assert_eq!(read(lines.join("\n")).unwrap().len(), 5);
}
