//! `book FILE.toml`.

use std::collections::BTreeSet;

use super::folder::{Folder, PUZZLE, puzzles};

const BOOK: &str = r#"
title = "Sunday"
seed = 7

[[section]]
name = "Warm-up"
level = "2-3"
count = 6

[[section]]
difficulty = "hard"
clues = [26, 30]
count = 6

[[section]]
difficulty = "hard"
clues = "26-30"
count = 6
per_page = 2

[[section]]
pack = "kept.json"
"#;

/// With the book's files in a folder within.
fn with_book() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("in")).unwrap();
    folder.write("in/book.toml", BOOK);
    folder.ok("generate -d hard --clues 26-30 --seed 7 -n 3 -o in/kept.json");
    folder
}

#[test]
fn sections_rise_and_nothing_repeats() {
    let folder = with_book();
    let said = folder.run("book in/book.toml -o a.pdf --save-pack a.json").ending(0).err;
    assert!(!said.contains("repeats"), "{said}");
    folder.ok("verify a.json");
    let all = puzzles(&folder.text("a.json"));
    assert_eq!(BTreeSet::from_iter(all.iter().map(|each| each["id"].as_str())).len(), 21);
    assert!(all[..6].is_sorted_by_key(|each| (each["level"].as_u64(), each["minutes"].as_f64())));
    for section in all[6..18].chunks(6) {
        assert!(section.is_sorted_by_key(|each| each["rating"].as_f64()));
    }
    let kept = puzzles(&folder.text("in/kept.json"));
    assert!(all[18..].iter().map(|each| &each["id"]).eq(kept.iter().map(|each| &each["id"])));

    folder.write(
        "in/next.toml",
        format!("without = '../a.json'\n{}", BOOK.replace("pack = \"kept.json\"", "count = 1")),
    );
    folder.ok("book in/next.toml -o b.pdf --save-pack b.json");
    folder.ok("verify a.json b.json");
}

/// The ids of the book that has this text, and is made with these flags.
fn ids(folder: &Folder, text: &str, flags: &[&str]) -> Vec<String> {
    folder.write("book.toml", text);
    let call = ["book book.toml -o a.pdf --save-pack a.json --force"].iter().chain(flags);
    folder.run(&Vec::from_iter(call.copied()).join(" ")).ending(0);
    puzzles(&folder.text("a.json")).iter().map(|each| each["id"].to_string()).collect()
}

#[test]
fn books_share_puzzles_only_if_they_share_a_seed_or_both_titles() {
    let folder = Folder::new();
    let book = |keys: &str, flags: &[&str]| {
        ids(&folder, &format!("{keys}\n[[section]]\ndifficulty = 'easy'\ncount = 2"), flags)
    };
    let different = [
        "title = 'A'",
        "title = 'A'\nsubtitle = '1'",
        "title = 'A'\nsubtitle = '2'",
        "title = 'A'\nsubtitle = 'B 1'",
        "title = 'A B'\nsubtitle = '1'",
        "title = 'A 1'",
        "title = 'A1'",
        "title = \"A\\n1\"",
        "subtitle = 'A'",
    ]
    .map(|keys| book(keys, &[]));
    assert_eq!(BTreeSet::from_iter(different.concat()).len(), 2 * different.len());

    let [plain, first, second, ..] = different;
    assert_eq!(book("title = 'A'\nsubtitle = '1'", &["--subtitle 2"]), second);
    assert_eq!(book("title = 'B'", &["--title A --subtitle 1"]), first);
    assert_eq!(book("title = 'A'\nsubtitle = ' '", &[]), plain);
    assert_eq!(book("title = 'B'\nsubtitle = '1'\nseed = 'A'", &["--subtitle 2"]), plain);
}

#[test]
fn sections_that_take_some_of_one_file_take_different_puzzles() {
    let folder = Folder::new();
    folder.ok("generate -d easy -n 5 -o five.json");
    let all = ids(&folder, "[[section]]\npack = 'five.json'", &[]);
    let two = "[[section]]\npack = 'five.json'\ncount = 2\n";
    assert_eq!(ids(&folder, &two.repeat(2), &[]), all[..4]);
    folder.write("first.json", folder.text("a.json"));
    let next = format!("without = 'first.json'\n{}", two.replace('2', "1"));
    assert_eq!(ids(&folder, &next, &[]), all[4..]);
    // The third section has only one puzzle left.
    assert_eq!(ids(&folder, &two.repeat(3), &[])[4..], [all[0].clone(), all[4].clone()]);
}

#[test]
fn the_bytes_depend_on_neither_the_threads_nor_how_the_file_was_saved() {
    let folder = with_book();
    folder.ok("book in/book.toml -j 1 -o a.pdf");
    let windows = format!("\u{feff}{}", BOOK.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16] {
        folder.write("in/Book.TOML", bytes);
        folder.ok("book in/Book.TOML -j 3 -o b.pdf --force");
        assert!(folder.bytes("a.pdf") == folder.bytes("b.pdf"));
    }
    folder.ok("book in/book.toml --language de -o b.pdf --force");
    assert!(folder.bytes("a.pdf") != folder.bytes("b.pdf"));
}

#[test]
fn repeats_among_given_files_get_a_warning() {
    let folder = Folder::new();
    folder.write("a.txt", PUZZLE);
    folder.write("b.txt", PUZZLE.chars().rev().collect::<String>());
    folder.write("book.toml", "[[section]]\npack = 'a.txt'\n[[section]]\npack = 'b.txt'");
    for inputs in ["book.toml", "a.txt b.txt"] {
        let outcome = folder.run(&format!("book {inputs} -o book.pdf --force")).ending(0);
        outcome.saying("b.txt line 1 repeats").saying("a.txt line 1");
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_leaves_no_file() {
    let folder = Folder::new();
    folder.write("one.txt", PUZZLE);
    let cases = [
        ("titel = 'A'", "line 1: unknown key `titel`; did you mean `title`?"),
        ("title = A", "line 1: "),
        ("title = ['A']", "`title` must be text"),
        ("\nlanguage = 'German'", "line 2: unknown language `German`; did you mean `de`?"),
        ("large-print = 'yes'", "true or false"),
        ("per-page = 2\nper_page = 4", "line 2: `per-page` is given twice"),
        ("level = 2", "`level` belongs under a [[section]]"),
        ("\nlogo = 'one.txt'\n[[section]]\ncount = 1", "line 2: cannot read one.txt: the logo"),
        ("font = 'absent.ttf'\n[[section]]\ncount = 1", "line 1: cannot read absent.ttf"),
        ("without = ['book.toml']\n[[section]]\ncount = 1", "line 1: book.toml: line 1: "),
        ("[words]\ncontent = 'A'", "line 2: unknown word `content`; did you mean `contents`?"),
        ("title = 'A'", "there is no [[section]]"),
        ("[section]\ncount = 1", "write [[section]]"),
        ("[[section]]\ncount = 1\n[[section]]\nlevel = 2", "line 3: this section needs a `count`"),
        ("[[section]]\ncount = 0", "line 2: `count` must be from 1"),
        ("[[section]]\ncount = -1", "a whole number"),
        ("[[section]]\ncount = 1\nlevle = 2", "line 3: unknown key `levle`; did you mean `level`?"),
        ("[[section]]\ncount = 1\nlevel = 9", "line 3: level: `9`"),
        ("[[section]]\ncount = 1\ntitle = 'A'", "belongs before the first [[section]]"),
        ("[[section]]\ncount = 1\nclues = 16", "has 17 to 80"),
        ("[[section]]\ncount = 1\nper-page = 3", "not 3; change per-page"),
        ("[[section]]\npack = 'one.txt'\nlevel = 2", "this section has a `pack`"),
        ("[[section]]\npack = 'one.txt'\ncount = 2", "has only 1 puzzle"),
        ("[[section]]\npack = 'absent.json'", "absent.json"),
    ];
    for (text, cause) in cases {
        folder.write("book.toml", text);
        folder.run("book book.toml -o a.pdf --save-pack a.json").refused(cause);
    }
    folder.write("book.toml", "[[section]]\nsize = 4\nclues = 14\ncount = 500");
    folder.run("book book.toml -o a.pdf").ending(1).saying("section 1: only ");
    assert_eq!(folder.names(), ["book.toml", "one.txt"]);
}

#[test]
fn no_output_replaces_what_the_book_is_made_from() {
    let folder = with_book();
    for (outputs, cause) in [
        ("-o a.pdf --save-pack in/kept.json", "is also an input"),
        ("-f pdf -o in/kept.json", "is also an input"),
        ("-o a.pdf --save-pack ./a.pdf", "both outputs"),
        ("in/kept.json -o a.pdf", "no other input"),
    ] {
        folder.run(&format!("book in/book.toml {outputs} --force")).refused(cause);
    }
}
