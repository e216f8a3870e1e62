//! No command writes a puzzle without its rule, unless the user has named the rule.

use super::folder::{Folder, PUZZLE, puzzles};

const RULES: [&str; 4] = ["anti-king", "windoku", "non-consecutive", "diagonal+anti-king"];

#[test]
fn bare_cells_are_written_only_under_the_rules_that_are_named() {
    for rules in RULES {
        let folder = Folder::new();
        let run = "generate -d beginner --seed 1";
        folder.ok(&format!("{run} --variant {rules} -o pack.json"));
        folder.write("profile.json", format!(r#"{{"variant": "{rules}"}}"#));
        let id = |pack: &str| puzzles(pack)[0]["id"].clone();
        for format in ["line", "sdm", "sdk"] {
            for command in [
                "convert pack.json",
                "generate --like pack.json",
                "generate --after pack.json",
                "generate -d profile.json --seed 1",
            ] {
                let bare = format!("{command} -f {format}");
                folder.run(&bare).refused(&format!("give --variant {rules}"));
                let cells = folder.ok(&format!("{bare} --variant {rules}"));
                let read = folder.feed(&format!("convert --variant {rules}"), &cells).ending(0);
                assert_eq!(id(&read.out), id(&folder.ok(command)), "{bare}");
            }
            let wrong = format!("convert pack.json -f {format} --variant diagonal");
            folder.run(&wrong).refused("read back as diagonal");
        }
        for format in ["url", "ipuz", "opensudoku"] {
            let command = format!("convert pack.json --variant {rules} -f {format}");
            folder.run(&command).refused("only 9x9 classic");
        }
    }
}

#[test]
fn one_named_rule_does_not_cover_a_file_of_several() {
    let folder = Folder::new();
    folder.ok(&format!("convert {PUZZLE} -o classic.json"));
    folder.ok("generate -d beginner --variant diagonal -o diagonal.json");
    for flag in ["", "--variant diagonal"] {
        let command = format!("convert diagonal.json classic.json -f line {flag}");
        folder.run(&command).refused("no room for rules");
    }
}

#[test]
fn a_solution_needs_no_rule_but_a_grid_that_stays_unsolved_does() {
    let folder = Folder::new();
    for rules in RULES.into_iter().chain(["killer"]) {
        let pack = folder.ok(&format!("generate -d easy --seed 1 --variant {rules}"));
        let solved = folder.feed("solve -f line", &pack).ending(0);
        assert_eq!(solved.out.trim(), puzzles(&pack)[0]["solution"]);
    }
    let open = format!(r#"{{"puzzle": "{}", "variant": "windoku"}}"#, ".".repeat(81));
    folder.feed("solve -f line", &open).refused("give --variant windoku");
    folder.feed("solve -f line --variant windoku", &open).ending(1);
}
