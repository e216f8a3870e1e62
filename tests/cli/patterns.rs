//! `--pattern`, and the far ends of the scale.

use super::folder::{Folder, PUZZLE, json, json_lines, puzzles};

fn blanks(cells: &str) -> Vec<bool> {
    cells.trim().chars().map(|cell| cell == '.').collect()
}

#[test]
fn a_pattern_is_typed_or_in_a_file_of_any_format() {
    let folder = Folder::new();
    let rows = PUZZLE.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap());
    let rows = rows.map(|row| row.replace(char::is_numeric, "x") + "\r\n");
    folder.write("rows.txt", format!("\u{feff}{}", rows.collect::<String>()));
    folder.ok(&format!("convert {PUZZLE} -o pack.json"));
    folder.ok(&format!("convert {PUZZLE} -o drawn.txt"));
    let typed = folder.ok(&format!("generate --pattern {PUZZLE} --seed 1 -f line"));
    assert_eq!(blanks(&typed), blanks(PUZZLE));
    for file in ["rows.txt", "pack.json", "drawn.txt"] {
        assert_eq!(folder.ok(&format!("generate --pattern {file} --seed 1 -f line")), typed);
    }
    folder.run("generate --pattern haert.txt").refused("cannot read the pattern haert.txt");
    folder.run("generate --pattern x..x.").refused("no grid of cells");
    folder.run("generate --pattern rows.txt --clues 30").refused("--clues");
    folder.run("generate --pattern rows.txt -o rows.txt --force").refused("is the pattern");
}

#[test]
fn a_pack_keeps_its_pattern_and_is_held_to_it() {
    let folder = Folder::new();
    folder.ok(&format!("generate --pattern {PUZZLE} -d hard -n 3 --with pearl,diamond -o a.json"));
    let pack = folder.text("a.json");
    assert_eq!(json(&pack)["version"], 3);
    assert_eq!(folder.ok("generate --like a.json"), pack);
    folder.ok("verify a.json");
    let pattern = json(&pack)["request"]["pattern"].as_str().unwrap().to_owned();
    folder.write("b.json", pack.replace(&pattern, &format!(".{}", &pattern[1..])));
    assert!(folder.run("verify b.json --trust-seeds").ending(1).out.contains("pattern"));

    let reports = json_lines(&folder.ok("grade a.json --with pearl,diamond"));
    for (entry, report) in puzzles(&pack).iter().zip(reports) {
        assert!(entry["diamond"].as_f64() <= entry["pearl"].as_f64() && entry["diamond"].is_f64());
        assert_eq!((&entry["pearl"], &entry["diamond"]), (&report["pearl"], &report["diamond"]));
    }
}

#[test]
fn the_fewest_clues_need_no_further_flag() {
    let made = Folder::new().run("generate --clues 20 -d hard --seed 1 -f line").ending(0);
    assert_eq!((made.out.matches('.').count(), made.err.as_str()), (81 - 20, ""));
}
