//! `profiles`, `techniques`, `completions` and `schema`.

use sudokusmith::Ladder;

use super::folder::{Folder, json, json_lines};

#[test]
fn each_listed_profile_is_a_file_that_gives_the_same_puzzles() {
    let folder = Folder::new();
    let listed = folder.ok("profiles --size 8 --variant diagonal -f jsonl");
    for profile in listed.lines().take(3) {
        folder.write("profile.json", profile);
        let by_name =
            format!("generate --seed 1 --size 8 --variant diagonal -d {}", json(profile)["name"]);
        assert_eq!(folder.ok("generate --seed 1 -d profile.json"), folder.ok(&by_name));
    }
    assert_eq!(json(&folder.ok("profiles -f json")).as_array().unwrap().len(), 7 + 8);
    folder.run("profiles --size 7").refused("7");
}

#[test]
fn the_tables_show_names_and_ranges() {
    let folder = Folder::new();
    let row = |table: &str, name: &str| {
        let line = table.lines().find(|line| line.starts_with(name)).unwrap();
        line.split_whitespace().take(3).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(row(&folder.ok("profiles"), "hard"), "hard 2.6-4.1 17-31");
    assert_eq!(row(&folder.ok("techniques"), "x-wing"), "x-wing 5 3.8");
    assert_eq!(
        json_lines(&folder.ok("techniques -f jsonl")).len(),
        Ladder::Player.techniques(sudokusmith::Variant::Classic).count()
    );
}

#[test]
fn completions_know_flags_and_names() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Folder::new().ok(&format!("completions {shell}"));
        assert!(
            ["max-attempts", "rotate90", "opensudoku"].iter().all(|word| script.contains(word))
        );
    }
}

#[test]
fn the_schema_is_the_committed_one() {
    assert_eq!(Folder::new().ok("schema"), include_str!("../../docs/pack.schema.json"));
}
