//! `explain` and `techniques` on the player's ladder.

use serde_json::Value;

use super::folder::{Folder, PUZZLE, json, json_lines, puzzles};

const X_WING: &str =
    "52.9..4..9...1...3.....789..3....9.....5.......5.7......8.342....1......49.7.2.5.";

fn steps(report: &str) -> Vec<Value> {
    json(report)["steps"].as_array().unwrap().clone()
}

fn techniques(report: &str) -> Vec<String> {
    steps(report).iter().map(|step| step["technique"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_ladder_changes_the_steps_and_never_the_grade() {
    let folder = Folder::new();
    folder.ok("generate -d master -n 4 --seed 1 -o pack.json");
    let graded = folder.ok("grade pack.json --with steps");
    assert_eq!(folder.ok("explain pack.json"), graded);
    assert_eq!(folder.ok("explain pack.json --ladder player"), graded);
    let listed = json_lines(&folder.ok("techniques --ladder explainer -f jsonl"));
    let explained = folder.ok("explain pack.json --ladder explainer");
    for (report, grade) in explained.lines().zip(json_lines(&graded)) {
        assert!(["rating", "techniques"].iter().all(|&key| json(report)[key] == grade[key]));
        assert!(json(report)["ladder"].is_null() && grade["ladder"] == "player");
        assert!(
            techniques(report).iter().all(|name| listed.iter().any(|row| row["name"] == **name))
        );
    }
}

#[test]
fn only_the_players_ladder_is_listed_with_levels() {
    let folder = Folder::new();
    let listed = json_lines(&folder.ok("techniques --ladder player -f jsonl"));
    assert!(listed.iter().map(|row| row["level"].as_u64().unwrap()).is_sorted());
    let table = folder.ok("techniques --ladder player");
    let row = table.lines().find(|line| line.starts_with("skyscraper")).unwrap();
    assert!(row.split_whitespace().take(3).eq(["skyscraper", "5", "3.9"]));
    assert!(!folder.ok("techniques --ladder explainer -f jsonl").contains("level"));
}

#[test]
fn all_lists_the_steps_on_offer_and_only_picks_among_them() {
    let folder = Folder::new();
    let all = |flags: &str| folder.run(&format!("explain {X_WING} --all {flags}"));
    let mut wanted = steps(&all("--ladder player").ending(0).out);
    wanted.retain(|step| step["technique"] == "pointing" || step["technique"] == "als-xz");
    assert!(wanted.len() > 2);
    // Only the player's ladder has both.
    let picked = all("--only als-xz,pointing").ending(0).out;
    assert_eq!(steps(&picked), wanted);
    assert!(json(&picked)["solution"].is_null());
    let text = all("--only als-xz,pointing -f text").out;
    assert!(text.starts_with(&format!("Puzzle 0: {} steps on offer", wanted.len())), "{text}");
    assert!(all("--only als-xz --step 1 -f svg").out.contains("Step 1: als-xz"));

    assert!(all("--only bug -f text").ending(0).out.contains("0 steps on offer"));
    all("--only bug -f svg").refused("no step to draw");
    all("--only als-xz --ladder explainer").refused("als-xz is not on the explainer's ladder");
    all("--only als-xz,y-cycle").refused("y-cycle is not on the player's ladder");
    all("--only skyscrapper").refused("did you mean `skyscraper`");
    all("--next").refused("--next");
    folder.run(&format!("explain {X_WING} --only pointing")).refused("--all");
}

#[test]
fn one_step_is_the_same_as_in_the_whole_solve() {
    let folder = Folder::new();
    for ladder in ["explainer", "player"] {
        let explain =
            |flags: &str| folder.run(&format!("explain {X_WING} --ladder {ladder} {flags}"));
        let whole = steps(&explain("").out);
        for number in [1, 12, whole.len()] {
            let text = explain(&format!("--step {number}")).ending(0).out;
            assert!(text.trim_end().ends_with(whole[number - 1]["text"].as_str().unwrap()));
        }
        explain("--step 500").refused(&format!("only {} steps", whole.len()));
    }
}

#[test]
fn text_with_long_chains_is_indented_and_reads_back() {
    let folder = Folder::new();
    let pack = folder.ok("generate -d extreme -n 4 --seed 1");
    folder.write("pack.json", &pack);
    let givens: Vec<_> = puzzles(&pack).iter().map(|puzzle| puzzle["puzzle"].clone()).collect();
    for command in ["explain", "explain --ladder player", "convert --with steps"] {
        let text = folder.ok(&format!("{command} pack.json -f text"));
        assert!(text.contains("\n  In Eureka notation: ") && !text.contains("\nIf "), "{text}");
        assert!(
            folder
                .feed("convert -f line", &text)
                .ending(0)
                .out
                .lines()
                .map(Value::from)
                .eq(givens.clone())
        );
    }
}

#[test]
fn symbols_reach_the_position_the_sentences_and_the_pictures() {
    let folder = Folder::new();
    let hint = |flags: &str| {
        let grids = "W.....X..Y.....Z --position WXZ...X..Y.....Z";
        folder.ok(&format!("explain {grids} --symbols WXYZ {flags}"))
    };
    assert!(hint("-f text").contains("so r1c4 is Y."));
    assert!(hint("--draw").contains("[W]") && hint("--draw").contains("=Y"));
    let svg = hint("-f svg");
    // Digits are left only as the numbers of a row and a column.
    assert!(svg.contains(">W</text>") && svg.matches(">1</text>").count() == 2, "{svg}");
}

/// Every candidate that the givens' own cells allow, as 729 characters for a 9x9 grid.
fn full_marks(givens: &str) -> Vec<u8> {
    let digits = &b"123456789"[..givens.len().isqrt()];
    let place = |cell: u8, digit: u8| if cell == b'.' || cell == digit { digit } else { b'.' };
    givens.bytes().flat_map(|cell| digits.iter().map(move |&digit| place(cell, digit))).collect()
}

#[test]
fn a_hint_from_marks_repeats_no_removal_under_any_rules() {
    let folder = Folder::new();
    for variant in ["classic", "diagonal", "jigsaw"] {
        let pack = folder.ok(&format!("generate --size 6 --variant {variant} -d hard --seed 1"));
        folder.write("pack.json", &pack);
        let mut marks = full_marks(puzzles(&pack)[0]["puzzle"].as_str().unwrap());
        let offer = |marks: &[u8]| {
            let position = str::from_utf8(marks).unwrap();
            folder.ok(&format!("explain pack.json --all --position {position}"))
        };
        let first = offer(&marks);
        let plain = folder.ok("explain pack.json --all --ladder player");
        assert_eq!(json(&first), json(&plain), "{variant}");

        let removed = steps(&first).pop().unwrap()["remove"][0].clone();
        let [row, col, digit] =
            ["row", "col", "digit"].map(|key| removed[key].as_u64().unwrap() - 1);
        marks[((row * 6 + col) * 6 + digit) as usize] = b'.';
        let is_repeat = |step: &Value| step["remove"].as_array().unwrap().contains(&removed);
        assert!(!steps(&offer(&marks)).iter().any(is_repeat), "{variant}");
    }
}

#[test]
fn an_erased_true_digit_is_named() {
    let mut marks = full_marks(PUZZLE);
    // The solution has 4 in r1c3.
    marks[2 * 9 + 3] = b'.';
    let arguments = format!("explain {PUZZLE} --position {}", str::from_utf8(&marks).unwrap());
    Folder::new().run(&arguments).ending(1).saying("erased from the marks of r1c3");
}

#[test]
fn marks_alone_are_explained_on_the_players_ladder_and_read_back() {
    let folder = Folder::new();
    folder.write("marks.txt", full_marks(X_WING));
    let report = folder.ok("explain marks.txt");
    assert_eq!(json(&report)["ladder"], "player");
    assert!(techniques(&report).contains(&"x-wing".into()));
    let text = folder.ok("explain marks.txt -f text");
    assert_eq!(json(&folder.feed("solve", &text).out)["id"], json(&report)["id"]);
}

#[test]
fn a_list_that_is_cut_says_so_in_every_output() {
    let folder = Folder::new();
    let killer = folder.ok("generate --variant killer --seed 1 -f json");
    let solution = puzzles(&killer)[0]["solution"].as_str().unwrap().to_owned();
    // Two marks in a cell make almost locked sets everywhere.
    let marks = solution.bytes().zip(0..).flat_map(|(own, cell)| {
        let other = b'1' + (own + cell % 8 + 1 - b'1') % 9;
        (b'1'..=b'9').map(move |digit| if [own, other].contains(&digit) { digit } else { b'.' })
    });
    folder.write("killer.json", killer);
    folder.write("marks.txt", Vec::from_iter(marks));
    let list =
        |flags| folder.run(&format!("explain killer.json --position marks.txt --all {flags}"));
    let cut = json(&list("--only als-xy-wing,x-wing -f jsonl").out);
    assert_eq!(cut["incomplete"], serde_json::json!(["als-xy-wing"]));
    let note = "there may be more of als-xy-wing";
    assert!(list("--only als-xy-wing --step 1 -f text").out.contains(note));
    assert!(list("--only als-xy-wing --step 1 -f svg").err.contains(note));
    assert_eq!(json(&list("--only x-wing -f jsonl").out).get("incomplete"), None);
}

#[test]
fn a_language_reaches_every_command_that_has_steps() {
    let folder = Folder::new();
    folder.ok("generate 4 --seed 1 --with steps --language fr -o french.json");
    folder.ok("generate 4 --seed 1 --with steps -o english.json");
    folder.ok("verify french.json");
    let french = json(&folder.text("french.json"))["puzzles"][0]["steps"].clone();
    assert!(french[0]["nudge"].as_str().unwrap().starts_with("Cherchez"));
    for command in ["explain", "grade --with steps", "convert -f jsonl"] {
        let report = folder.ok(&format!("{command} english.json --language fr"));
        assert_eq!(json(&report)["steps"], french, "{command}");
    }
    assert_eq!(folder.ok("convert french.json --language en"), folder.text("english.json"));
    assert!(folder.ok("techniques --language de -f text").contains("Versteckter Einer"));
    assert!(folder.ok("explain english.json --step 1 -f svg --language it").contains("Passo 1"));

    folder.write("sv.ftl", "language = sv\nstep-title = Steg { $number }");
    assert!(folder.ok("explain english.json -f text --language sv.ftl").contains("Steg 2: "));
    folder.write("sv.ftl", "language = sv\nstep-title = Steg { $nummer }");
    for (language, cause) in [("sv.ftl", "line 2"), ("no.ftl", "cannot be read"), ("sv", "de, fr")]
    {
        let said = folder.run(&format!("explain english.json --language {language}")).ending(2).err;
        assert!(said.contains(cause), "{said}");
    }
}
