//! Killers and other further rules, through every command and format.

use serde_json::{Value, json};

use super::folder::{Folder, json, json_lines};

/// Made by Solo, as `3x3kdb` and `6jxk`.
const SOLO: [&str; 2] = [
    "3x3k:zzzc,baa_aa_a__a__a____aa_____a____aa______a_______a_aa_aa_aaa___aaa__a_a_a_aa_a____a___________aaaaaaabaa,13b12a11a4_15_10a11a8_10c11_17c10a11_15a7_7_10a6c15b15_12a12_11b12b7c11_8a9_10_4a20_10b11b11c13b13b13c",
    "6jxk:zj,bd_c__bcfbababa__b_b_baa,a____a___a___a____abaaaa____b___aa_aabaa,7a13_9_6_6_6f7a7_4_10_5_7e12_5a16c6c",
];

fn field(folder: &Folder, arguments: &str, name: &str) -> Vec<Value> {
    let lines = json_lines(&folder.ok(&format!("{arguments} -f jsonl")));
    lines.iter().map(|line| line[name].clone()).collect()
}

#[test]
fn further_rules_survive_every_format_that_takes_them() {
    for request in [
        "killer -d easy,hard",
        "killer+jigsaw+diagonal --size 6",
        "killer --size 4",
        "anti-knight+non-consecutive --size 8",
    ] {
        let folder = Folder::new();
        folder.ok(&format!("generate --variant {request} -n 2 --seed 1 --with steps -o a.json"));
        assert_eq!(folder.ok("generate --like a.json"), folder.text("a.json"));
        for file in ["b.jsonl", "b.csv", "b.txt"] {
            folder.ok(&format!("convert a.json -o {file}"));
            assert_eq!(
                field(&folder, &format!("solve {file}"), "id"),
                field(&folder, "convert a.json", "id")
            );
            assert_eq!(json(&folder.ok(&format!("convert {file}")))["version"], 3);
            folder.ok(&format!("verify {file}"));
        }
        folder.ok("verify a.json");
        folder.ok("book a.json -o book.pdf");
        folder.ok("explain a.json --next --draw");
        for format in ["sdm", "opensudoku", "url"] {
            folder
                .run(&format!("convert a.json -f {format}"))
                .refused(&format!("the {format} format"));
        }
    }
    Folder::new().run("generate --variant killer -f line").refused("cages");
}

#[test]
fn a_table_never_loses_cages() {
    let folder = Folder::new();
    folder.ok("generate -o plain.json");
    folder.ok("generate --variant killer -o killer.json");
    folder.ok("convert plain.json killer.json -o both.csv");
    assert_eq!(field(&folder, "grade both.csv", "variant"), [Value::Null, json!("killer")]);
    for command in ["grade", "solve"] {
        folder.ok(&format!("{command} plain.json killer.json -o {command}.csv"));
        assert_eq!(folder.ok(&format!("grade {command}.csv")), folder.ok("grade both.csv"));
    }
}

#[test]
fn solos_killers_are_read() {
    let variants = field(&Folder::new(), &format!("grade {}", SOLO.join(" ")), "variant");
    assert_eq!(variants, ["killer", "diagonal+jigsaw+killer"]);
    Folder::new().run(&format!("grade {}", SOLO[0].replace("baa_", "baa"))).refused("walls");
}

#[test]
fn a_malformed_cage_is_named() {
    for (second, words) in [
        (json!({"sum": 9, "cells": [1, 2]}), "cage 2 (sum 9) has cell 1 (r1c2) and so overlaps"),
        (json!({"sum": 9, "cells": [2, 2]}), "twice"),
        (json!({"sum": 9, "cells": [80, 81]}), "cell 81, which is off the grid"),
        (json!({"sum": 18, "cells": [2, 3]}), "impossible sum"),
        (json!({"sum": 9, "cells": []}), "has 0 cells"),
        (json!({"sum": -1, "cells": [2]}), "cage 2 of `cages`"),
        (json!([9, [2, 3]]), "cage 2 of `cages`"),
    ] {
        let grid = json!({"cages": [{"sum": 3, "cells": [0, 1]}, second]});
        Folder::new().feed("solve", &grid.to_string()).refused(words);
    }
    let diagonal = json!({"variant": "diagonal", "cages": [{"sum": 3, "cells": [0, 1]}]});
    Folder::new().feed("solve", &diagonal.to_string()).refused("diagonal+killer");
}

#[test]
fn a_turned_or_reversed_killer_is_a_duplicate_and_another_sum_is_a_fault() {
    let folder = Folder::new();
    let killer = json(&folder.ok("generate --variant killer --seed 1 -f jsonl"));
    let changed = |place: fn(u64) -> u64, sum: fn(u64, u64) -> u64| {
        let cage = |cage: &Value| {
            let cells = cage["cells"].as_array().unwrap().iter();
            let cells: Vec<u64> = cells.map(|cell| place(cell.as_u64().unwrap())).collect();
            json!({"sum": sum(cage["sum"].as_u64().unwrap(), cells.len() as u64), "cells": cells})
        };
        json!({"cages": Value::from_iter(killer["cages"].as_array().unwrap().iter().map(cage))})
    };
    let turned = changed(|cell| cell % 9 * 9 + 8 - cell / 9, |sum, _| sum);
    let reversed = changed(|cell| cell, |sum, cells| 10 * cells - sum);
    folder.write("all.jsonl", format!("{killer}\n{turned}\n{reversed}\n"));
    folder.ok("generate --variant killer --seed 2 -o other.json");
    assert_eq!(field(&folder, "convert all.jsonl other.json --unique", "id").len(), 2);

    let mut forged = killer.clone();
    forged["cages"].as_array_mut().unwrap().remove(0);
    folder.feed("verify", &forged.to_string()).ending(1);
}

#[test]
fn only_turns_and_mirrors_keep_a_knights_moves() {
    let distinct = |rules: &str, cells: [usize; 2]| {
        let line = |cells: [usize; 2]| -> String {
            (0..81)
                .map(|cell| if cells.contains(&cell) { '1' } else { '.' })
                .chain(['\n'])
                .collect()
        };
        let arguments = format!("convert --unique --variant {rules} -f line");
        Folder::new()
            .feed(&arguments, &(line([0, 40]) + &line(cells)))
            .ending(0)
            .out
            .lines()
            .count()
    };
    assert_eq!([distinct("anti-knight", [8, 40]), distinct("anti-knight", [1, 40])], [1, 2]);
    assert_eq!([distinct("non-consecutive", [1, 40]), distinct("classic", [1, 40])], [2, 1]);
}

#[test]
fn a_sudokupad_link_holds_every_rule() {
    let folder = Folder::new();
    folder.ok("generate --variant killer+windoku+anti-king -d easy --seed 1 -o a.json");
    let (link, entry) =
        (folder.ok("convert a.json -f sudokupad"), &json(&folder.text("a.json"))["puzzles"][0]);
    let packed = link.trim().strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    let puzzle =
        json(&String::from_utf16(&lz_str::decompress_from_base64(packed).unwrap()).unwrap());
    let squares = puzzle["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let givens: String = squares.map(|it| it["value"].to_string().replace("null", ".")).collect();
    assert_eq!(givens, entry["puzzle"]);
    assert_eq!(puzzle["killercage"][0]["cells"][0], "R1C1");
    assert_eq!(puzzle["killercage"][0]["value"], entry["cages"][0]["sum"].to_string());
    assert_eq!(puzzle["extraregion"][3]["cells"][8], "R8C8");
    assert_eq!((&puzzle["antiking"], &puzzle["antiknight"]), (&json!(true), &Value::Null));
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_puzzles_of_further_rules_have_their_solutions() {
    let path = crate::reference::shared_path("data/rules.jsonl");
    let stated = json_lines(&std::fs::read_to_string(&path).unwrap());
    let found = field(&Folder::new(), &format!("solve {}", path.display()), "solution");
    assert!(found.iter().eq(stated.iter().map(|line| &line["solution"])));
}
