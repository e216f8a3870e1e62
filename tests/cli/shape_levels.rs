//! Every command knows the levels of other shapes than classic 9x9.

use serde_json::{Value, json};

use super::folder::{Folder, json, json_lines, puzzles};

const SHAPES: [&str; 3] = ["--size 6", "--variant killer", "--variant jigsaw+diagonal"];

fn levels(entries: &[Value]) -> Value {
    assert!(entries.iter().all(|entry| entry.get("minutes").is_none()));
    entries.iter().map(|entry| entry["level"].clone()).collect()
}

#[test]
fn a_calendar_is_graded_sorted_and_verified() {
    for shape in SHAPES {
        let folder = Folder::new();
        folder.ok(&format!("generate 3,1,2 {shape} --date 2027-01-01 -n 3 --seed s -o days.json"));
        let made = levels(&puzzles(&folder.text("days.json")));
        folder.ok("convert days.json -o bare.txt");
        assert_eq!(levels(&json_lines(&folder.ok("grade bare.txt --with level,minutes"))), made);
        let sorted = folder.ok("convert bare.txt --sort level");
        let graded = folder.feed("grade --with level", &sorted).ending(0).out;
        assert_eq!(levels(&json_lines(&graded)), json!([1, 2, 3]), "{shape}");
        folder.ok("verify days.json");
    }
}

#[test]
fn a_wrong_level_is_caught_in_a_pack_and_in_a_table() {
    for shape in SHAPES {
        let folder = Folder::new();
        let mut pack = json(&folder.ok(&format!("generate 2 {shape} --seed s")));
        pack["puzzles"][0]["level"] = json!(3);
        folder.write("wrong.json", pack.to_string());
        for name in ["wrong.jsonl", "wrong.csv"] {
            folder.ok(&format!("convert wrong.json -o {name}"));
        }
        for name in ["wrong.json", "wrong.jsonl", "wrong.csv"] {
            let found = folder.run(&format!("verify {name}")).ending(1).out;
            assert!(found.contains("`level` is") && found.contains("should be 2"), "{found}");
        }
    }
}

#[test]
fn a_pack_in_which_only_classic_puzzles_have_levels_verifies_and_merges() {
    let folder = Folder::new();
    folder.ok("generate 2 -n 3 --seed s -o classic.json");
    folder.ok("generate easy --size 6 --seed s -o without.json");
    folder.ok("generate 1 --size 6 -n 2 --seed s -o with.json");
    for inputs in ["classic.json without.json", "without.json with.json classic.json"] {
        for name in ["all.json", "all.csv"] {
            folder.ok(&format!("convert {inputs} -o {name} --force"));
            folder.ok(&format!("verify {name}"));
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_book_has_its_levels_in_order_with_headings_and_stars() {
    let folder = Folder::new();
    let section = "difficulty = '3,1,2'\nsize = 6\nvariant = 'killer'\ncount = 6";
    folder.write("book.toml", format!("[[section]]\n{section}"));
    folder.ok("book book.toml --label stars -o stars.pdf --save-pack book.json");
    assert_eq!(levels(&puzzles(&folder.text("book.json"))), json!([1, 1, 2, 2, 3, 3]));
    let text = folder.pdf_text("stars.pdf");
    assert!(text.contains("Killer Sudoku 6×6: Level 1 to Level 3"), "{text}");
    assert_eq!(text.matches('★').count(), 12, "{text}");

    folder.ok("book book.json -o sections.pdf");
    let text = folder.pdf_text("sections.pdf");
    let places = [1, 2, 3].map(|level| text.find(&format!("6×6: Level {level}")).expect(&text));
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn profiles_leads_with_just_the_levels_that_can_be_had() {
    let folder = Folder::new();
    for shape in ["--size 4", "--size 6 --variant killer", "--variant windoku"] {
        let listed = json_lines(&folder.ok(&format!("profiles {shape} -f jsonl")));
        let own = Vec::from_iter(listed.iter().map_while(|profile| profile["level"].as_u64()));
        assert_eq!(own[0], 1);
        for level in 1..=8 {
            let status = if own.contains(&level) { 0 } else { 2 };
            folder.run(&format!("generate {level} {shape} -n 0")).ending(status);
        }
        assert!(!folder.ok(&format!("profiles {shape}")).contains("Minutes"));
    }
}
