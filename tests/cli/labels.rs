//! A puzzle has one label, on the scale that was asked for.

use sudokusmith::Difficulty;

use super::folder::{Folder, PUZZLE, json};

/// The labels of both scales in a text.
fn labels(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let words = Vec::from_iter(text.split(|mark: char| !mark.is_alphanumeric()));
    let mut labels = Vec::from_iter(words.windows(2).filter_map(|pair| match pair[0] {
        "level" => Some(pair.join(" ").trim().to_owned()),
        word => word.parse::<Difficulty>().ok().map(|band| band.to_string()),
    }));
    labels.dedup();
    labels
}

const ASKED: [(&str, &str); 6] = [
    ("5", "level 5"),
    ("4 -d hard", "level 4"),
    ("2 --variant killer --size 6", "level 2"),
    ("hard", "hard"),
    ("hard --with level", "hard"),
    ("easy --size 6 --with level", "easy"),
];

/// A folder with the run's pack, and with one that has no seed of its own; and the run's command.
fn stored(asked: &str) -> (Folder, String) {
    let (folder, run) = (Folder::new(), format!("generate {asked} --seed s"));
    folder.ok(&format!("{run} -o pack.json"));
    folder.ok("convert pack.json --sort level -o sorted.json");
    (folder, run)
}

#[test]
fn a_caption_is_on_the_scale_asked_for_also_after_a_round_trip() {
    for (asked, label) in ASKED {
        let (folder, run) = stored(asked);
        for command in [
            &run,
            "convert pack.json",
            "convert sorted.json",
            "grade pack.json",
            "explain pack.json",
        ] {
            let text = folder.ok(&format!("{command} -f text"));
            assert_eq!(labels(text.lines().next().unwrap()), [label], "{asked}: {command}");
            assert!(asked.contains("--with") || labels(&text) == [label], "{asked}: {text}");
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn worksheets_and_books_are_labelled_on_the_scale_asked_for() {
    for (asked, label) in ASKED {
        let (folder, run) = stored(asked);
        folder.write("book.toml", "[[section]]\npack = 'sorted.json'");
        for command in [&run, "convert pack.json", "book pack.json", "book book.toml"] {
            folder.ok(&format!("{command} -o out.pdf --force"));
            assert_eq!(labels(&folder.pdf_text("out.pdf")), [label], "{asked}: {command}");
        }
    }
}

#[test]
fn tables_lines_of_json_and_merged_packs_keep_each_puzzles_label() {
    let folder = Folder::new();
    folder.ok("generate hard --seed s -o first.json");
    folder.ok("generate 5 --seed s -o second.json");
    for name in ["both.json", "both.jsonl", "both.csv"] {
        folder.ok(&format!("convert first.json second.json -o {name}"));
        for command in ["convert", "explain"] {
            let text = folder.ok(&format!("{command} {name} -f text"));
            assert_eq!(labels(&text), ["hard", "level 5"], "{command} {name}");
        }
    }
}

#[test]
fn the_other_scale_stands_under_the_grid_where_it_is_wanted() {
    let folder = Folder::new();
    let graded = json(&folder.ok(&format!("grade {PUZZLE} --with level")));
    let report = folder.ok(&format!("grade {PUZZLE} -f text"));
    assert!(report.starts_with(&format!("Puzzle 0: level {}, rating 1.2,", graded["level"])));
    assert!(report.contains("\nBand: beginner\n"), "{report}");

    let run = "generate hard --with level --seed s";
    let entry = json(&folder.ok(&format!("{run} -f jsonl")));
    let text = folder.ok(&format!("{run} -f text"));
    assert!(text.contains(&format!("\nLevel: {}\n", entry["level"])), "{text}");
    let read = folder.feed("convert -f line", &format!("{report}\n{text}")).ending(0).out;
    assert_eq!(read, format!("{PUZZLE}\n{}\n", entry["puzzle"].as_str().unwrap()));
}
