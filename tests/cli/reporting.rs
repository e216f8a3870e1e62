//! `grade`, `solve` and `explain`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::folder::{Folder, PATIENCE, PUZZLE, SOLUTION, json, json_lines, puzzles};

/// A grid of each status.
fn statuses() -> [(String, &'static str); 4] {
    [
        (".".repeat(81), "multiple"),
        (PUZZLE.replacen("53", "55", 1), "invalid"),
        (PUZZLE.replacen("53.", "531", 1), "none"),
        (PUZZLE.into(), "unique"),
    ]
}

#[test]
fn every_grid_gets_its_status_and_any_flaw_ends_with_1() {
    let input: String = statuses().map(|(grid, _)| grid + "\n").concat();
    for command in ["grade", "solve", "explain", "explain --next"] {
        let outcome = Folder::new().feed(command, &input).ending(1).saying("3 of 4 puzzles failed");
        let reports = json_lines(&outcome.out);
        assert_eq!(reports.len(), 4);
        for (report, (grid, status)) in reports.iter().zip(statuses()) {
            assert_eq!((&report["puzzle"], &report["status"]), (&grid.into(), &status.into()));
        }
        assert_ne!(reports[0]["solutions"][0], reports[0]["solutions"][1]);
        assert!(reports[1]["message"].as_str().unwrap().contains("r1c2"));
    }
}

#[test]
fn an_argument_a_file_and_standard_input_are_read_alike() {
    let folder = Folder::new();
    folder.write("2027-01-31-0001.txt", PUZZLE);
    let typed = folder.ok(&format!("solve {PUZZLE}"));
    assert_eq!(json(&typed)["solution"], SOLUTION);
    assert_eq!(folder.ok("solve 2027-01-31-0001.txt"), typed);
    assert_eq!(folder.feed("solve -", PUZZLE).out, typed);
    assert_eq!(folder.ok(&format!("solve -- {}", PUZZLE.replace('.', "-"))), typed);
    let link = folder.ok(&format!("convert {PUZZLE} -f url"));
    assert_eq!(folder.ok(&format!("solve {link}")), typed);
    folder.run("solve 2027-01-31-0002.txt").refused("cannot read 2027-01-31-0002.txt");
    folder.run(&format!("solve {}", &PUZZLE[1..])).refused("80 cells");
    folder.run("solve .").refused("it is a folder");
    folder.run(&format!("solve {PUZZLE} --size 11")).refused("--size");
    folder.run("solve - -").refused("only once");
}

#[test]
fn reports_keep_the_order_of_the_input_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.ok("generate -d easy -n 1200 --seed 1 -o pack.json");
    let graded = folder.ok("grade pack.json -j 1");
    for threads in [1, 2, 7] {
        assert_eq!(
            folder.feed(&format!("grade -j {threads}"), &folder.text("pack.json")).out,
            graded
        );
    }
    let (reports, entries) = (json_lines(&graded), puzzles(&folder.text("pack.json")));
    assert_eq!(reports.len(), entries.len());
    for (report, entry) in reports.iter().zip(entries) {
        assert!(
            ["id", "solution", "rating", "techniques"].iter().all(|&key| report[key] == entry[key])
        );
    }
}

#[test]
fn a_damaged_line_is_named_after_the_reports_before_it() {
    let outcome = Folder::new().feed("grade", &format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    assert_eq!(outcome.ending(2).saying("standard input: line 2").out.lines().count(), 1);
}

#[test]
fn an_answer_does_not_wait_for_the_end_of_the_input() {
    let folder = Folder::new();
    let mut solve = folder.command("solve");
    solve.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = solve.spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = std::sync::mpsc::channel();
    let mut lines = BufReader::new(output).lines();
    std::thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    let drawn = folder.ok(&format!("convert {PUZZLE} -f sdk"));
    let (line, blank) = (format!("{PUZZLE}\n"), format!("{:.<81}\n", 1));
    for (text, status) in [
        (&line, "unique"),
        (&line.replace('\n', "\r\n"), "unique"),
        (&blank, "multiple"),
        (&(drawn + "\n"), "unique"),
        (&line, "unique"),
    ] {
        input.write_all(text.as_bytes()).unwrap();
        assert_eq!(json(&answers.recv_timeout(PATIENCE).expect(text))["status"], status);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn minutes_are_always_in_text_and_elsewhere_on_request() {
    let folder = Folder::new();
    assert!(folder.ok(&format!("grade {PUZZLE} -f text")).contains(" minutes"));
    assert!(json(&folder.ok(&format!("grade {PUZZLE}")))["minutes"].is_null());
    assert!(json(&folder.ok(&format!("grade {PUZZLE} --with minutes")))["minutes"].is_f64());
    folder.run(&format!("grade {PUZZLE} -o grade.sdm")).refused("does not write sdm");
}

#[test]
fn solve_shows_the_solution_in_every_format() {
    let folder = Folder::new();
    assert_eq!(folder.ok(&format!("solve {PUZZLE} -f line")).trim(), SOLUTION);
    let drawn = folder.ok(&format!("solve {PUZZLE} -f text"));
    assert_eq!(folder.feed("convert -f line", &drawn).out.trim(), SOLUTION);
    assert!(folder.ok(&format!("solve {PUZZLE} -f csv")).contains(SOLUTION));
}

#[test]
fn a_variant_is_told_by_flag() {
    let folder = Folder::new();
    let lines = folder.ok("generate --variant diagonal --minimal --seed 1 -n 3 -f line");
    folder.feed("solve --variant diagonal", &lines).ending(0);
    folder.feed("solve", &lines).ending(1);
}

#[test]
fn a_hint_goes_on_from_the_position_and_names_wrong_cells() {
    let folder = Folder::new();
    let hint =
        |position: &str| folder.run(&format!("explain {PUZZLE} --next --position {position}"));
    let steps = &json(
        &hint(&format!("{}.", &SOLUTION[..80]).replacen("534", "53.", 1)).ending(0).out,
    )["steps"];
    assert_eq!(steps.as_array().unwrap().len(), 1);
    assert_eq!(steps[0]["place"], serde_json::json!([{ "row": 1, "col": 3, "digit": 4 }]));
    hint(&PUZZLE.replacen("53..", "5312", 1)).ending(1).saying("r1c3 and r1c4");
    hint(&PUZZLE[1..]).refused("--position");
    hint("1.....2..3.....4").ending(1).saying("shape");
}

#[test]
fn a_drawn_step_shows_its_changes_in_an_even_frame_on_every_shape() {
    let folder = Folder::new();
    for shape in
        ["-d hard", "--size 6 --variant jigsaw", "--variant windoku", "--size 16 -d beginner"]
    {
        let pack = folder.ok(&format!("generate --seed 1 --with steps {shape}"));
        let steps = puzzles(&pack)[0]["steps"].as_array().unwrap().clone();
        let text = folder.feed("explain --draw", &pack).ending(0).out;
        let drawings: Vec<_> = text.split("\n\n").skip(1).take(steps.len()).collect();
        assert_eq!(drawings.len(), steps.len());
        for (drawing, step) in drawings.iter().zip(steps) {
            let (frame, words) = drawing.split_at(drawing.rfind('┘').unwrap() + '┘'.len_utf8());
            assert!(words.ends_with(step["text"].as_str().unwrap()));
            let width = frame.lines().next().unwrap().chars().count();
            assert!(frame.lines().all(|line| line.chars().count() == width), "{frame}");
            assert_eq!(frame.matches('=').count(), step["place"].as_array().unwrap().len());
            assert_eq!(frame.contains('-'), !step["remove"].as_array().unwrap().is_empty());
        }
    }
}
