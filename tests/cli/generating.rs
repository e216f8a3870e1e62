//! `generate`: requests, seeds and profiles.

use serde_json::json;

use super::folder::{Folder, json, json_lines, puzzles};

#[test]
fn the_default_is_one_medium_puzzle_from_a_seed_that_is_printed_and_stored() {
    let folder = Folder::new();
    let made = folder.run("generate").ending(0);
    let pack = json(&made.out);
    let seed = pack["seed"].as_str().unwrap();
    assert_eq!(made.err, format!("seed: {seed}\n"));
    assert_eq!(puzzles(&made.out).len(), 1);
    assert_eq!(pack["puzzles"][0]["difficulty"], "medium");
    assert_eq!(folder.ok(&format!("generate --seed {seed}")), made.out);
    assert_ne!(json(&folder.ok("generate"))["seed"], seed);
}

#[test]
fn every_puzzle_meets_the_flags_by_an_independent_solver() {
    let flags = "-d HARD -n 20 --clues 26-28 --symmetry flip --forbid x-wing --require pointing";
    let made = puzzles(&Folder::new().ok(&format!("generate --seed 1 {flags}")));
    assert_eq!(made.len(), 20);
    for entry in made {
        let cells = entry["puzzle"].as_str().unwrap();
        let solution = sudoku::Sudoku::from_str_line(cells).unwrap().solution().unwrap();
        assert_eq!(entry["solution"], solution.to_string());
        let is_given: Vec<bool> = cells.chars().map(|cell| cell != '.').collect();
        assert!(is_given.chunks(9).eq(is_given.chunks(9).rev()));
        assert!((26..=28).contains(&is_given.iter().filter(|&&given| given).count()));
        assert!((2.6..=4.1).contains(&entry["rating"].as_f64().unwrap()));
        assert!(
            entry["techniques"]["pointing"].is_u64() && entry["techniques"]["x-wing"].is_null()
        );
    }
}

#[test]
fn threads_change_no_byte() {
    let folder = Folder::new();
    for request in [
        "-d hard -n 40",
        "-d easy -n 600 --with minutes,steps",
        "--size 4 -n 50",
        "--size 6 --variant jigsaw -n 9",
    ] {
        let [one, two, seven] =
            [1, 2, 7].map(|j| folder.ok(&format!("generate --seed s {request} -j {j}")));
        assert!(one == two && one == seven, "{request}");
    }
}

#[test]
fn format_extras_and_count_move_no_puzzle() {
    let folder = Folder::new();
    let lines = folder.ok("generate --seed -5 -n 9 -f line");
    let entries = json_lines(&folder.ok("generate --seed -5 -n 4 --start 5 --with steps -f JSONL"));
    assert!(
        entries.iter().map(|entry| entry["puzzle"].as_str().unwrap()).eq(lines.lines().skip(5))
    );
}

#[test]
fn like_makes_a_pack_again_and_after_goes_on() {
    let folder = Folder::new();
    let run = "generate --seed 'a b' -d easy --symmetry mirror --with minutes";
    folder.ok(&format!("{run} --start 3 -n 4 -o first.json"));
    assert_eq!(folder.ok("generate --like first.json"), folder.text("first.json"));
    assert_eq!(
        folder.ok("generate --after first.json -n 2"),
        folder.ok(&format!("{run} --start 7 -n 2"))
    );
    assert_eq!(
        folder.ok("generate --like first.json -d beginner -n 1"),
        folder.ok(&format!("{run} -d beginner --start 3"))
    );
    folder.ok("convert first.json --sort rating -o sorted.json");
    folder.run("generate --after sorted.json").refused("sorted.json has no seed");
}

#[test]
fn a_profile_file_reads_however_it_was_saved_and_flags_override_it() {
    let folder = Folder::new();
    let profile =
        "\u{feff}{\r\n\"rating\": \"1.5-2.0\", \"clues\": 30, \"symmetry\": \"none\"}\r\n";
    folder.write("utf8.json", profile);
    folder.write("utf16", profile.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let by_flags = folder.ok("generate --seed 1 --rating 1.5-2.0 --clues 32 --symmetry none");
    assert_eq!(json(&by_flags)["request"]["clues"], json!({ "min": 32, "max": 32 }));
    for name in ["utf8.json", "utf16"] {
        assert_eq!(folder.ok(&format!("generate --seed 1 -d {name} --clues 32")), by_flags);
    }
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.write("mine.json", r#"{"ratng": 2.0}"#);
    for (flags, cause) in [
        ("-d hrad", "did you mean `hard`?"),
        ("-d mine.json", "mine.json: unknown field `ratng`; did you mean `rating`?"),
        ("-d absent.json", "cannot read the profile absent.json"),
        ("--require xwing", "did you mean `x-wing`?"),
        ("--require x-wing,", "--require"),
        ("--variant x", "did you mean `diagonal`?"),
        ("--variant hyper", "did you mean `windoku`?"),
        ("-d medium --clues 79", "(medium"),
        ("--symmetry mirorr", "did you mean `mirror`?"),
        ("--size nine", "size: `nine` is not a whole number"),
        ("--rating high", "`high` is not a rating"),
        ("--clues 16", "16"),
        ("-d easy --require x-wing", "x-wing"),
        ("--engine 2", "--engine"),
        ("--start 18446744073709551615 -n 2", "add up to more"),
        ("-n 2 -f sdk", "exactly one puzzle"),
        ("--variant jigsaw -f line", "regions"),
        ("--title Mine", "shape a PDF"),
    ] {
        folder.run(&format!("generate {flags}")).refused(cause);
    }
}

#[test]
fn a_field_without_room_is_noted() {
    Folder::new().run("generate --with steps -f csv").ending(0).saying("csv has no room for steps");
}

#[test]
fn a_search_that_gives_up_leaves_no_whole_pack_in_a_pipe() {
    let stopped = Folder::new().run("generate -d hard --seed 1 -n 5000 --max-attempts 1");
    assert!(
        serde_json::from_str::<serde_json::Value>(
            &stopped.ending(1).saying("with --max-attempts").out
        )
        .is_err()
    );
}

#[test]
fn every_setting_is_a_flag_and_a_repeat_adds_to_a_list_but_replaces_a_value() {
    let folder = Folder::new();
    let help = folder.ok("generate --help");
    for setting in sudokusmith::Setting::ALL {
        let flag = format!("--{}", setting.name().replace('_', "-"));
        assert!(help.contains(&flag), "{flag}");
    }
    let flags = "--forbid x-wing --forbid swordfish,xy-wing --symmetry flip --symmetry MIRROR";
    let request = &json(&folder.ok(&format!("generate {flags} --minimal -n 0")))["request"];
    assert_eq!(request["forbid"], json!(["x-wing", "swordfish", "xy-wing"]));
    assert_eq!((&request["symmetry"], &request["minimal"]), (&json!("mirror"), &json!(true)));
}
