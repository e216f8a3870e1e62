//! Levels, trainers, mixes and calendars, and the packs that hold them.

use serde_json::{Value, json};

use super::folder::{Folder, PUZZLE, json, json_lines, puzzles};

const RUNS: [&str; 7] = [
    "1-3 --variant killer --date 2027-01-04",
    "--level 2",
    "--level 1-4 --with steps",
    "--level 1,2,3 --date 2027-12-29",
    "-d easy,hard --size 6",
    "-d medium --date 2027-01-01 --with level",
    "--needs naked-pair --with position,steps --ladder explainer",
];

fn column(entries: &[Value], field: &str) -> Value {
    entries.iter().map(|entry| entry[field].clone()).collect()
}

#[test]
fn every_kind_of_series_is_made_again_continued_joined_and_verified() {
    for run in RUNS {
        let folder = Folder::new();
        let whole = folder.ok(&format!("generate {run} --seed s -n 7"));
        assert_eq!(json(&whole)["version"], 3);
        folder.ok(&format!("generate {run} --seed s -n 3 -o first.json"));
        folder.ok("generate --after first.json -n 4 -o rest.json");
        folder.ok("convert first.json rest.json -o joined.json");
        assert_eq!(folder.text("joined.json"), whole, "{run}");
        assert_eq!(folder.ok("generate --like joined.json"), whole, "{run}");
        for name in ["sorted.json", "sorted.jsonl", "sorted.csv", "sorted.txt"] {
            folder.ok(&format!("convert joined.json --sort clues -o {name}"));
            folder.ok(&format!("verify {name}"));
        }
        folder.ok("verify joined.json");
    }
}

#[test]
fn every_pack_is_of_version_3() {
    let folder = Folder::new();
    folder.ok("generate -n 2 -o old.json");
    folder.ok("generate --level 1 -f jsonl -o level.jsonl");
    folder.write(
        "foreign.jsonl",
        json!({"puzzle": PUZZLE, "level": 3, "date": "2020-01-01"}).to_string(),
    );
    for arguments in [
        "generate --with minutes,steps",
        "convert old.json foreign.jsonl --sort level",
        "generate --with level --size 6",
        "generate --with level",
        "generate --with level -n 0",
        "generate --with steps --ladder player",
        "convert old.json --with position",
        "convert old.json level.jsonl",
    ] {
        let pack = folder.ok(arguments);
        assert_eq!(json(&pack)["version"], 3, "{arguments}");
        folder.feed("verify -", &pack).ending(0);
    }
}

#[test]
fn verify_names_each_new_field_that_was_altered() {
    let folder = Folder::new();
    let run = "generate --level 4,5 --needs hidden-pair --toolkit 4 --date 2027-01-01 -n 2";
    let pack = json(&folder.ok(&format!("{run} --with position,steps")));
    for (pointer, value, words) in [
        ("/date", json!("2027-01-02"), "`date` is \"2027-01-02\""),
        ("/puzzles/1/date", json!("2027-01-01"), "should be \"2027-01-02\""),
        ("/puzzles/0/level", json!(1), "`level` is 1"),
        ("/puzzles/0/needs", json!("bug"), "`needs` is \"bug\""),
        ("/puzzles/0/position", json!("1"), "`position` is \"1\""),
        ("/puzzles/0/ladder", json!("explainer"), "`ladder` is \"explainer\""),
        ("/request/level", json!([5, 4]), "does not meet the `request`"),
        ("/request/needs", json!("naked-pair"), "does not meet the `request`"),
    ] {
        let mut altered = pack.clone();
        *altered.pointer_mut(pointer).unwrap() = value;
        let found = folder.feed("verify -", &altered.to_string()).ending(1).out;
        assert!(found.contains(words), "{pointer}: {found}");
    }
}

#[test]
fn steps_are_the_players_unless_another_ladder_is_named() {
    let folder = Folder::new();
    let ladder =
        |arguments: &str| json(&folder.ok(&format!("{arguments} -f jsonl")))["ladder"].clone();
    folder.ok("generate --level 4 -o level.json");
    assert_eq!(ladder("generate --level 4 --with steps"), "player");
    assert_eq!(ladder("convert level.json --with steps"), "player");
    assert_eq!(ladder("explain level.json"), "player");
    assert_eq!(ladder("explain level.json --ladder explainer"), Value::Null);
    folder.ok("explain level.json --all --only direct-pointing");
    assert_eq!(ladder(&format!("grade {PUZZLE} --with steps --ladder player")), "player");
    assert_eq!(ladder("generate --level 4 --with steps --ladder explainer"), Value::Null);
    assert_eq!(ladder("generate -d hard --with steps"), "player");
}

#[test]
fn a_trainers_position_has_the_technique_as_its_next_hint() {
    let folder = Folder::new();
    for entry in json_lines(&folder.ok("generate --needs skyscraper --with position -n 3 -f jsonl"))
    {
        let [puzzle, marks] = ["puzzle", "position"].map(|field| entry[field].as_str().unwrap());
        assert_eq!(marks.len(), 729);
        let hint = json(&folder.ok(&format!("explain {puzzle} --position {marks}")));
        assert_eq!(hint["steps"][0]["technique"], "skyscraper");
    }
    folder.run("generate --with position").refused("--needs");
}

#[test]
fn a_mix_becomes_a_ramp_and_an_earlier_volume_is_left_out() {
    let folder = Folder::new();
    folder.ok("generate --level 3,1,2 -n 9 --seed s -o mix.json");
    let ramp = puzzles(&folder.ok("convert mix.json --sort level,minutes"));
    assert_eq!(column(&ramp, "level"), json!([1, 1, 1, 2, 2, 2, 3, 3, 3]));
    assert!(ramp.iter().map(|entry| entry["minutes"].as_f64()).is_sorted());

    // A puzzle that is turned upside down is still the same puzzle.
    let earlier = folder.ok("generate --like mix.json -n 4 -f line");
    folder.write("earlier.line", earlier.trim().chars().rev().collect::<String>());
    let rest = folder.run("convert mix.json --without earlier.line").ending(0).saying("dropped 4");
    assert_eq!(
        column(&puzzles(&rest.out), "id"),
        column(&puzzles(&folder.text("mix.json"))[4..], "id")
    );
    folder.run("convert mix.json --without missing.json").refused("missing.json");
}

#[test]
fn a_calendar_shows_its_dates_in_every_medium() {
    let folder = Folder::new();
    let run = "generate --level 1 --date 2027-12-31 -n 2 --seed s";
    for format in ["text", "csv", "jsonl"] {
        assert!(folder.ok(&format!("{run} -f {format}")).contains("2028-01-01"), "{format}");
    }
    folder.ok(&format!("{run} -o day.svg"));
    assert_eq!(folder.names(), ["day-2027-12-31.svg", "day-2028-01-01.svg"]);
    let again = folder.feed("convert - -f jsonl", &folder.ok(&format!("{run} -f csv"))).ending(0);
    assert_eq!(column(&json_lines(&again.out), "date"), json!(["2027-12-31", "2028-01-01"]));
    folder.run("generate --date 2027-02-30").refused("YYYY-MM-DD");
    folder.run("generate --date 2027-01-01 --start 3").refused("--start");
    folder.run("generate --date 9999-12-31 -n 2").refused("ends on 9999-12-31");
}

#[test]
fn levels_are_listed_and_graded() {
    let folder = Folder::new();
    let listed = json_lines(&folder.ok("profiles -f jsonl"));
    assert_eq!((listed.len(), &listed[7]["name"]), (15, &json!("level-8")));
    folder.write("listed.json", listed[1].to_string());
    let made = |flags: &str| folder.ok(&format!("generate {flags} --seed s"));
    assert_eq!(
        [made("-d level-2"), made("-d listed.json")],
        [made("--level 2"), made("--level 2")]
    );

    let level = json(&folder.ok(&format!("grade {PUZZLE} --with level")))["level"].clone();
    assert!(folder.ok(&format!("grade {PUZZLE} -f text")).contains(&format!("level {level}")));
    assert_eq!(json(&folder.ok(&format!("grade {PUZZLE}"))).get("level"), None);
}
