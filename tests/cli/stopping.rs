//! Runs that end early: by a signal, for lack of room, or because the search gives up.

use std::fs;
use std::io::Write;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::folder::{Folder, Outcome, PATIENCE, PROGRAM, PUZZLE};

fn start(folder: &Folder, arguments: &str) -> Child {
    // A child inherits an ignored signal but not a caught one, and tests may run under `nohup`.
    signal_hook::flag::register(Signal::HUP.as_raw(), Arc::default()).unwrap();
    let mut command = folder.command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn wait_for_draft(folder: &Folder, bytes: u64) {
    let is_long_enough =
        |name: &String| fs::metadata(folder.path(name)).is_ok_and(|file| file.len() >= bytes);
    wait_until(|| {
        folder.names().iter().any(|name| name.ends_with(".partial") && is_long_enough(name))
    });
}

/// Its input stays open and its output unread until it has ended.
fn stop(mut child: Child, signal: Signal) -> Outcome {
    kill_process(Pid::from_child(&child), signal).unwrap();
    wait_until(|| child.try_wait().unwrap().is_some());
    child.wait_with_output().unwrap().into()
}

/// Runs the commands that a message gives.
fn follow_advice(folder: &Folder, stopped: &Outcome) -> Outcome {
    folder.shell(stopped.err.split_once("To finish, run:\n").expect(&stopped.err).1)
}

#[test]
fn a_signal_keeps_the_puzzles_so_far_and_the_advice_finishes_the_run() {
    let run = "generate -d easy -n 4000 --seed \"it's $HOME\" -j 1";
    let whole = Folder::new().ok(run);
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let folder = Folder::new();
        folder.write("my pack.json", "precious");
        let child = start(&folder, &format!("{run} -o 'my pack.json' --force"));
        wait_for_draft(&folder, 1);
        let stopped = stop(child, signal).ending(130);
        assert_eq!(folder.names(), ["my pack.json", "my pack.json.partial"]);
        assert_eq!(folder.text("my pack.json"), "precious");
        folder.ok("verify --trust-seeds 'my pack.json.partial'");
        follow_advice(&folder, &stopped).ending(0);
        assert!(folder.text("my pack.json") == whole);
    }
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let folder = Folder::new();
    let mut nohup = folder.program("nohup");
    nohup.args([PROGRAM, "grade", "-o", "out.jsonl"]).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = nohup.stdin(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{PUZZLE}").unwrap();
    wait_for_draft(&folder, 1);
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    Outcome::from(child.wait_with_output().unwrap()).ending(0);
    assert_eq!(folder.names(), ["out.jsonl"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_advice_works_for_names_that_are_not_utf8() {
    let (folder, run) = (Folder::new(), "generate -d beginner --seed 1 -n 700");
    let names = r#"name=$(printf "caf\351 it's \377\376"); profile=$(printf '\200.json')"#;
    for format in ["json", "line"] {
        let run = format!("{run} -f {format}");
        let stopped = folder.shell(&format!(
            r#"{names}; echo '{{"difficulty": "beginner"}}' > "$profile"
            ulimit -f 80; sudokusmith {run} -d "$profile" -o "$name.{format}""#
        ));
        follow_advice(&folder, &stopped.ending(2)).ending(0);
        let finished = folder.shell(&format!(r#"{names}; cat "$name.{format}""#)).ending(0);
        assert!(finished.out == folder.ok(&run), "{format}");
    }
}

#[test]
#[ignore = "slow"]
fn a_file_that_runs_out_of_room_is_finished_byte_for_byte_in_every_format() {
    for flags in [
        "-o out.json --with minutes,steps -n 6",
        "-o out.jsonl --with minutes",
        "-o out.csv --spreadsheet --with minutes",
        "-o out.txt --size 6 --variant jigsaw",
        "-o out.txt --with minutes,steps -n 20",
        "-o out.line --variant diagonal -n 700",
        "-o out.sdm -n 700",
        "-o out.xml -f url -n 700",
        "-o out.opensudoku",
        "-o out.txt --symbols 0+-,#abcd --with minutes,steps -n 20",
        "-o out.line --symbols 012345678 -n 700",
        "-o out.pdf --symbols=-abcdefg+",
        "-o out.pdf --title \"A 'B'\" --paper a4",
    ] {
        assert_finished_after_the_room_ends(&format!("-d beginner --start 7 {flags}"));
    }
    for flags in ["-o out.json", "-o out.jsonl", "-o out.csv", "-o out.line -n 700"] {
        assert_finished_after_the_room_ends(&format!("--level 1,1,2 --date 2027-01-01 {flags}"));
    }
}

fn assert_finished_after_the_room_ends(flags: &str) {
    let run = format!("sudokusmith generate --seed=-x -n 150 {flags}");
    let [whole, folder] = [Folder::new(), Folder::new()];
    whole.shell(&run).ending(0);
    let name = &whole.names()[0];
    let stopped = folder.shell(&format!("ulimit -f 80; {run}")).ending(2).saying("too large");
    assert_eq!(folder.names(), [format!("{name}.partial")]);
    follow_advice(&folder, &stopped).ending(0);
    assert!(folder.bytes(name) == whole.bytes(name), "{flags}");
}

#[test]
fn a_partial_pack_is_sound_wherever_the_room_ends_and_replaces_no_earlier_one() {
    let folder = Folder::new();
    for blocks in 2..20 {
        let run =
            format!("ulimit -f {blocks}; sudokusmith generate -d beginner -n 500 -o out.json");
        folder.shell(&run).ending(2).saying("Kept");
    }
    assert_eq!(folder.names().len(), 18);
    folder.ok(&format!("verify {}", folder.names().join(" ")));
}

#[test]
fn a_search_that_gives_up_keeps_its_puzzles_and_advises_a_higher_limit() {
    let folder = Folder::new();
    // Some seed gives up after its first puzzle and before its last.
    let (run, stopped) = (0..1000)
        .map(|seed| format!("generate -d hard -n 12 --seed {seed}"))
        .map(|run| (folder.run(&format!("{run} --max-attempts 1 -o out.json --force")), run))
        .find_map(|(outcome, run)| outcome.err.contains("Kept").then_some((run, outcome)))
        .unwrap();
    let stopped = stopped.ending(1).saying("gave up").saying("--max-attempts 10 ");
    let err = stopped.err.replace("--max-attempts 10 ", "");
    follow_advice(&folder, &Outcome { err, ..stopped }).ending(0);
    assert_eq!(folder.text("out.json"), folder.ok(&run));
}

#[test]
fn a_request_for_more_than_exist_keeps_those_that_do() {
    let folder = Folder::new();
    let stopped = folder.run(
        "generate --size 4 --clues 15 --symmetry diagonal -n 5000 --seed 1 -o out.sdm -f line",
    );
    follow_advice(&folder, &stopped.ending(1).saying("different puzzles")).ending(0);
    assert_eq!(folder.text("out.sdm"), folder.text("out.sdm.partial"));
}

#[test]
fn a_signal_ends_a_blocked_read_and_leaves_no_file() {
    for command in ["grade", "solve", "explain", "verify", "convert", "book"] {
        let folder = Folder::new();
        let mut child = start(&folder, &format!("{command} -o out"));
        // More than a pipe holds: once it is written, the command is reading.
        let input = format!("{PUZZLE}\n") + &"# waiting\n".repeat(20_000);
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        stop(child, Signal::TERM).ending(130);
        assert_eq!(folder.names(), [""; 0], "{command}");
    }
}

#[test]
fn input_that_ends_with_the_signal_does_not_pass_for_whole() {
    let folder = Folder::new();
    let mut child = start(&folder, "grade -o out.jsonl");
    writeln!(child.stdin.as_mut().unwrap(), "{PUZZLE}").unwrap();
    wait_for_draft(&folder, 1);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    Outcome::from(child.wait_with_output().unwrap()).ending(130);
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn a_signal_ends_a_blocked_write_and_a_hopeless_search() {
    let folder = Folder::new();
    let mut child = start(&folder, "generate -d beginner -n 1000000000");
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    stop(child, Signal::INT).ending(130);
    let child = start(
        &folder,
        "generate --clues 17 --symmetry none --max-attempts 1000000000000 -o out.json",
    );
    wait_for_draft(&folder, 0);
    stop(child, Signal::INT).ending(130);
    assert_eq!(folder.names(), [""; 0]);
}
