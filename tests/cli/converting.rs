//! `convert`.

use super::folder::{Folder, PUZZLE, json, json_lines, puzzles};

#[test]
fn slices_join_into_the_single_run_in_every_format() {
    let folder = Folder::new();
    let run = "generate -d easy --seed slices --with minutes";
    folder.ok(&format!("{run} --start 2 -n 3 -o a.json"));
    folder.ok(&format!("{run} --start 5 -n 4 -o b.json"));
    for format in
        ["json", "jsonl", "line", "text", "csv", "xlsx", "sdm", "opensudoku", "url", "pdf"]
    {
        let joined = folder.feed(&format!("convert a.json - -f {format}"), &folder.text("b.json"));
        assert_eq!(
            joined.ending(0).out,
            folder.ok(&format!("{run} --start 2 -n 7 -f {format}")),
            "{format}"
        );
    }
    assert_eq!(folder.run("convert a.json b.json").err, "");
    let merged = folder.run("convert b.json a.json").ending(0).saying("at puzzle 2 and not 9");
    let merged = json(&merged.out);
    assert!(merged["seed"].is_null());
    assert_eq!(
        (merged["sources"].as_array().unwrap().len(), &merged["puzzles"][0]["index"]),
        (2, &0.into())
    );
}

#[test]
fn every_extension_is_written_and_read_back() {
    let folder = Folder::new();
    for extension in [
        "json",
        "JSONL",
        "txt",
        "csv",
        "line",
        "sdm",
        "SDK",
        "opensudoku",
        "ipuz",
        "url",
        "xlsx",
        "sudokupad",
        "fpuzzles",
        "jsonl.gz",
        "CSV.GZ",
    ] {
        folder.ok(&format!("convert {PUZZLE} -o one.{extension}"));
        assert_eq!(folder.ok(&format!("convert one.{extension} -f line")).trim(), PUZZLE);
    }
    assert_eq!(folder.text("one.sdm").trim(), PUZZLE.replace('.', "0"));
    folder.run(&format!("convert {PUZZLE} -o one.out")).ending(0).saying("so this is json");
}

#[test]
fn sort_orders_by_each_key_in_turn_and_adds_no_field() {
    let folder = Folder::new();
    folder.ok("generate --rating 1.2-3.0 -n 30 --seed 1 -o pack.json");
    let sorted = puzzles(&folder.ok("convert pack.json --sort rating,minutes --with minutes"));
    let keys =
        sorted.iter().map(|entry| ["rating", "minutes"].map(|key| entry[key].as_f64().unwrap()));
    assert!(keys.is_sorted());
    assert!(sorted.iter().map(|entry| entry["index"].as_u64().unwrap()).eq(0..30));
    folder.ok("convert pack.json --sort rating,minutes -o plain.json");
    let plain = puzzles(&folder.text("plain.json"));
    assert!(plain.iter().zip(sorted).all(|(a, b)| a["id"] == b["id"] && a["minutes"].is_null()));
    folder.ok("verify plain.json");
}

#[test]
fn unique_keeps_the_first_of_equivalent_puzzles() {
    let transposed: String = (0..81).map(|cell| &PUZZLE[cell % 9 * 9 + cell / 9..][..1]).collect();
    let outcome =
        Folder::new().run(&format!("convert {PUZZLE} {transposed} {PUZZLE} --unique -f sdk"));
    assert_eq!(outcome.ending(0).saying("dropped 2 duplicates").out.replace('\n', ""), PUZZLE);
}

#[test]
fn what_cannot_be_written_whole_is_not_begun() {
    let folder = Folder::new();
    folder.feed("convert -f line", &format!("{PUZZLE}\n{}\n", &PUZZLE[1..])).refused("line 2");
    folder.run(&format!("convert {PUZZLE} {PUZZLE} -f ipuz")).refused("exactly one");
    folder.run(&format!("convert {PUZZLE} 1.....2..3.....4 -f sdm")).refused("4x4");
}

#[test]
fn a_grid_that_is_no_puzzle_is_never_dropped_silently() {
    let (folder, input) = (Folder::new(), format!("{PUZZLE}\n{}\n", ".".repeat(81)));
    folder.feed("convert -o pack.json", &input).ending(1).saying("line 2");
    folder.feed("convert --sort rating -o sorted.csv", &input).ending(1).saying("line 2");
    assert_eq!(folder.names(), [""; 0]);
    assert_eq!(
        json_lines(&folder.feed("convert -f jsonl", &input).ending(1).out)[1]["status"],
        "multiple"
    );
    assert_eq!(folder.feed("convert -f line", &input).ending(0).out, input);
}

#[test]
fn the_samples_of_other_tools_give_their_results() {
    const A: &str =
        "...4.9.7.142.8.....6..5......4...62..7.....5..39...7......1..8.....3.542.8.2.7...";
    let folder = Folder::new();
    let samples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples");
    for file in samples.read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.path(file.file_name().to_str().unwrap())).unwrap();
    }
    let run = |command: &str| folder.shell(&format!("sudokusmith {command}"));
    let lines = |input: &str| run(&format!("convert {input} -f line")).ending(0).out;

    for link in ["short-link.url", "packed-link.url"] {
        assert_eq!(lines(&format!("\"$(cat {link})\"")).trim(), A);
    }
    assert_eq!(lines("\"$(cat solo-id.txt)\""), lines("solo-id.txt"));
    assert!(run("solve \"$(cat diagonal-link.url)\" -f line").out.starts_with("435927168"));
    run("convert zero-to-f.txt").refused("--symbols");
    assert_eq!(
        lines("zero-to-f.txt --symbols 0123456789ABCDEF").trim().replace('.', "").len(),
        124
    );
    run("grade no-boxes.ipuz").refused("Latin square");
    for (name, field) in [
        ("wrong-solution.csv", "`rating`"),
        ("wrong-solution.ipuz", "`solution`"),
        ("duplicate-key.json", "`rating`"),
    ] {
        assert!(run(&format!("verify {name}")).ending(1).out.contains(field), "{name}");
    }
    folder.ok("generate --after cut-short.json -n 2 -o rest.json");
    folder.ok("convert cut-short.json rest.json -o all.json");
    assert_eq!(folder.text("all.json"), folder.ok("generate --like rest.json --start 0 -n 5"));
}

#[test]
fn canonical_is_shared_by_a_puzzle_in_disguise_and_is_verified() {
    let folder = Folder::new();
    let puzzle = super::folder::PUZZLE;
    let disguised = String::from_iter(
        puzzle.replace('1', "a").replace('2', "1").replace('a', "2").chars().rev(),
    );
    let other = puzzle.replacen('.', "4", 1);
    folder.write("in.txt", [puzzle, &disguised, &other].join("\n"));
    let graded = super::folder::json_lines(&folder.ok("grade in.txt --with canonical"));
    assert!(
        graded[0]["canonical"] == graded[1]["canonical"]
            && graded[0]["canonical"] != graded[2]["canonical"]
    );
    for name in ["a.json", "a.csv"] {
        folder.ok(&format!("convert {puzzle} --with canonical -o {name}"));
        folder.ok(&format!("verify {name}"));
        let [own, others] = [0, 2].map(|place| graded[place]["canonical"].as_str().unwrap());
        folder.write(name, folder.text(name).replace(own, others));
        assert!(folder.run(&format!("verify {name}")).ending(1).out.contains("`canonical`"));
    }
}

#[test]
fn a_sheet_that_would_overflow_is_refused_before_the_run() {
    let folder = Folder::new();
    folder.run("generate extreme -n 1048576 -o a.xlsx").refused("rows for 1048575 puzzles");
    assert_eq!(folder.names(), [""; 0]);
}
