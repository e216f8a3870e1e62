//! The difficulty as one argument, and the spellings of a size.

use serde_json::json;

use super::folder::{Folder, json, puzzles};

#[test]
fn every_spelling_of_a_difficulty_gives_the_same_pack() {
    let folder = Folder::new();
    folder.write("sunday.json", r#"{"level": 2, "symmetry": "mirror"}"#);
    // A file never stands in for a level or a band.
    ["3", "hard", "1-7"].iter().for_each(|name| folder.write(name, "{}"));
    for (value, field, stored) in [
        ("3", "level", json!(3)),
        ("level-3", "level", json!(3)),
        ("1-7", "level", json!([1, 2, 3, 4, 5, 6, 7])),
        ("2,2,1", "level", json!([2, 2, 1])),
        ("Hard", "rating", json!({"min": 2.6, "max": 4.1})),
        ("hard", "rating", json!({"min": 2.6, "max": 4.1})),
        ("easy,hard", "difficulty", json!(["easy", "hard"])),
        ("sunday.json", "symmetry", json!("mirror")),
    ] {
        let made = |flag: &str| folder.ok(&format!("generate {flag} {value} -n 2 --seed s"));
        let pack = made("");
        assert_eq!(json(&pack)["request"][field], stored, "{value}");
        for flag in ["-d", "--level", &format!("{value} -d")] {
            assert_eq!(made(flag), pack, "{flag} {value}");
        }
    }
}

#[test]
fn profiles_and_book_files_take_either_scale_under_either_name() {
    let folder = Folder::new();
    for (value, typed) in
        [("3", "3"), (r#""1-2""#, "1-2"), ("[2, 1]", "2,1"), (r#""easy""#, "easy")]
    {
        let pack = folder.ok(&format!("generate {typed} --size 6 --seed s"));
        for key in ["difficulty", "level"] {
            folder.write("own.json", format!(r#"{{"{key}": {value}, "size": "6x6"}}"#));
            assert_eq!(folder.ok("generate own.json --seed s"), pack);
            let section = format!("{key} = {value}\nsize = '6x6'\ncount = 1");
            folder.write("book.toml", format!("[[section]]\nseed = 's'\n{section}"));
            folder.ok("book book.toml -o book.pdf --save-pack book.json --force");
            assert_eq!(puzzles(&folder.text("book.json")), puzzles(&pack));
        }
    }
}

#[test]
fn a_level_and_a_band_narrow_each_other_and_override_a_file() {
    let folder = Folder::new();
    folder.write("two.json", r#"{"level": 2}"#);
    let made = |flags: &str| folder.ok(&format!("generate {flags} --seed s"));
    let both = made("-d hard --level 4");
    let entry = &puzzles(&both)[0];
    assert_eq!((&entry["level"], &entry["difficulty"]), (&json!(4), &json!("hard")));
    for flags in ["hard --level 4", "4 -d hard", "-d 4 --level hard"] {
        assert_eq!(made(flags), both, "{flags}");
    }
    assert_eq!([made("two.json -d 3"), made("3 --level two.json")], [made("3"), made("3")]);
}

#[test]
fn a_difficulty_that_clashes_or_is_none_is_refused_by_name() {
    let folder = Folder::new();
    folder.write("twice.json", r#"{"difficulty": 3, "level": 5}"#);
    folder.write("twice.toml", "[[section]]\ndifficulty = 'easy'\nlevel = 'hard'\ncount = 1");
    for (flags, words) in [
        ("3 --level 4", "given twice, as 3 and as 4"),
        ("-d 1-2 --level 4", "given twice, as 1,2 and as 4"),
        ("easy -d hard", "given twice, as easy and as hard"),
        ("a.json -d b.json", "given twice, as a.json and as b.json"),
        ("twice.json", "given twice, as 3 and as 5"),
        ("1 -d master", "level 1 clashes"),
        ("easy,3", "mixes levels and bands"),
        ("9", "`9` is not a number from 1 to 8"),
        ("2.5", "`2.5` is not a number from 1 to 8"),
        ("killer", "did you mean --variant killer?"),
        ("6x6", "did you mean --size 6x6?"),
        ("hrad", "did you mean `hard`?"),
        ("--level tough", "levels go from 1 to 8"),
        ("missing.json", "cannot read the profile missing.json"),
    ] {
        folder.run(&format!("generate {flags}")).refused(words);
    }
    folder.run("book twice.toml -o book.pdf").refused("given twice");
    folder.write("own.json", "{}");
    folder.run("generate own.json -o own.json --force").refused("the output is the profile");
}

#[test]
fn every_command_takes_a_size_as_a_square() {
    let folder = Folder::new();
    folder.ok("generate --size 6 --seed s -o six.line");
    let readers = ["grade", "solve", "explain", "verify", "convert", "book"];
    let readers = readers.map(|name| format!("{name} six.line"));
    for command in readers.iter().map(String::as_str).chain(["generate --seed s", "profiles"]) {
        let plain = folder.ok(&format!("{command} --size 6"));
        for size in ["6x6", "6X6", "6×6"] {
            assert!(folder.ok(&format!("{command} --size {size}")) == plain, "{command} {size}");
        }
        folder.run(&format!("{command} --size 6x9")).refused("`6x9` is not square");
        folder.run(&format!("{command} --size 6x")).refused("such as 6 or 6x6");
    }
}
