//! Runs that end early: by a signal, for lack of room, or because the search gives up.

use std::fs;
use std::io::Write;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::folder::{Folder, Outcome, PATIENCE, PROGRAM, PUZZLE, puzzles};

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

/// What the message says to add to the command.
fn further_flags(stopped: &Outcome) -> &str {
    let advice = stopped.err.split_once("run the same command again").expect(&stopped.err).1;
    advice.trim_start_matches(" with").trim()
}

#[test]
fn a_signal_keeps_the_puzzles_so_far_and_the_same_command_goes_on() {
    let run = "generate -d easy -n 4000 --seed 1 -j 1";
    let whole = Folder::new().ok(run);
    let hangup = cfg!(target_os = "linux").then_some(Signal::HUP);
    for signal in [Signal::INT, Signal::TERM].into_iter().chain(hangup) {
        let (folder, run) = (Folder::new(), format!("{run} -o 'my pack.json' --force"));
        folder.write("my pack.json", "precious");
        let child = start(&folder, &run);
        wait_for_draft(&folder, 1);
        assert_eq!(further_flags(&stop(child, signal).ending(130)), "");
        assert_eq!(folder.names(), ["my pack.json", "my pack.json.partial"]);
        assert_eq!(folder.text("my pack.json"), "precious");
        folder.ok("verify --trust-seeds 'my pack.json.partial'");
        let missing = 4000 - puzzles(&folder.text("my pack.json.partial")).len();
        let rest = folder.ok(&format!("generate --after 'my pack.json.partial' -n {missing}"));
        assert!(folder.feed("convert 'my pack.json.partial' -", &rest).ending(0).out == whole);
        folder.run(&run).ending(0).saying("going on after");
        assert!(folder.text("my pack.json") == whole);
        assert_eq!(folder.names(), ["my pack.json"]);
    }
}

#[test]
fn a_gzipped_run_goes_on_however_it_was_stopped() {
    let run = "generate -d beginner -n 9000 --seed 1 -j 1";
    let whole = Folder::new().ok(run);
    for signal in [Some(Signal::INT), Some(Signal::KILL), None] {
        let (folder, run) = (Folder::new(), format!("{run} -o out.json.gz"));
        if let Some(signal) = signal {
            let child = start(&folder, &run);
            wait_for_draft(&folder, 40_000);
            stop(child, signal);
        } else {
            folder.shell(&format!("ulimit -f 80; sudokusmith {run}")).ending(2).saying("Kept");
        }
        let is_whole = folder.shell(&format!("gzip -t < {}", folder.names()[0])).status == Some(0);
        assert_eq!(is_whole, signal == Some(Signal::INT));
        folder.run(&run).ending(0).saying("going on after");
        assert_eq!(folder.names(), ["out.json.gz"]);
        assert!(folder.shell("gzip -dc out.json.gz").ending(0).out == whole);
    }
}

/// The draft that a run leaves when it is killed.
fn kill(folder: &Folder, arguments: &str) -> String {
    let child = start(folder, arguments);
    // The first puzzles are surely whole once the file has grown past them.
    wait_for_draft(folder, 100_000);
    stop(child, Signal::KILL);
    let [name] = &folder.names()[..] else { panic!("{:?}", folder.names()) };
    name.clone()
}

#[test]
fn what_a_killed_run_leaves_does_not_pass_for_whole_but_is_rescued() {
    for format in ["json", "jsonl", "line", "sdm", "csv", "text", "url"] {
        let (folder, run) = (Folder::new(), format!("generate -d beginner --seed 1 -f {format}"));
        let name = kill(&folder, &format!("{run} -n 1000000000 -j 1 -o out"));
        assert!(name.contains("unfinished") && folder.text(&name).contains("UNFINISHED"));
        fs::copy(folder.path(&name), folder.path("renamed")).unwrap();
        for command in ["verify", "grade", "solve", "explain", "book", "generate --like"] {
            folder.run(&format!("{command} renamed")).refused("renamed is unfinished");
        }
        folder.feed("convert -f line", &folder.text(&name)).ending(2);
        let rescued = folder.run("convert renamed -f line").ending(1).saying("cut short").out;
        let count = rescued.lines().count();
        assert!(rescued == folder.ok(&format!("{run} -f line -n {count}")), "{format}");

        let longer = format!("{run} -n {}", count + 5);
        folder.run(&format!("{longer} -o out")).ending(0).saying(&format!("after {count} puzzles"));
        assert!(folder.text("out") == folder.ok(&longer), "{format}");
        assert_eq!(folder.names(), ["out", "renamed"]);
    }
}

#[test]
fn only_the_file_of_the_very_same_run_is_gone_on_from() {
    let (folder, run) = (Folder::new(), "generate -d beginner --seed 1 -n 30 -f jsonl");
    let lines = Vec::from_iter(folder.ok(run).lines().map(|line| format!("{line}\n")));
    let others = ["--seed 2", "--with minutes", "--start 1", "-n 31", "-f line"];
    let others = others.map(|flags| folder.ok(&format!("{run} {flags}")));
    let (gap, torn) = (lines[..5].concat() + &lines[6], lines[..5].concat() + &lines[5][..9]);
    for leftover in others.into_iter().chain([gap, torn]) {
        folder.write("out.partial", &leftover);
        assert_eq!(folder.run(&format!("{run} -o out --force")).ending(0).err, "");
        assert_eq!((folder.text("out"), folder.text("out.partial")), (lines.concat(), leftover));
    }
    for count in [1, 2, 30] {
        folder.write("out.partial", lines[..count].concat());
        folder.run(&format!("{run} -o out --force")).ending(0).saying(&format!("after {count} "));
        assert_eq!((folder.text("out"), folder.names().len()), (lines.concat(), 1));
    }
}

#[test]
fn the_draft_of_a_run_that_is_still_going_is_left_alone() {
    let (folder, run) = (Folder::new(), "generate -d expert --seed 1 -f line -j 1 -o out");
    let child = start(&folder, &format!("{run} -n 1000000000"));
    wait_for_draft(&folder, 1);
    kill_process(Pid::from_child(&child), Signal::STOP).unwrap();
    let size = fs::metadata(folder.path(&folder.names()[0])).unwrap().len();
    let second = folder.run(&format!("{run} -n {}", size / 82 + 1));
    stop(child, Signal::KILL);
    assert_eq!((second.ending(0).err.as_str(), folder.names().len()), ("", 2));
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
fn a_run_with_a_random_seed_and_a_name_that_is_not_utf8_goes_on_too() {
    let (folder, run) = (Folder::new(), "generate -d beginner -n 700 -f line");
    let command = format!(r#"sudokusmith {run} -o "$(printf 'caf\351')""#);
    let stopped = folder.shell(&format!("ulimit -f 80; {command}")).ending(2);
    let seed = further_flags(&stopped);
    let finished = folder.shell(&format!("{command} {seed}; cat caf*")).saying("going on");
    assert!(finished.ending(0).out == folder.ok(&format!("{run} {seed}")));
}

#[test]
#[ignore = "slow"]
fn a_file_that_runs_out_of_room_is_finished_byte_for_byte_in_every_format() {
    for flags in [
        "-o out.json --with minutes,steps -n 6",
        "-o out.jsonl --with minutes",
        "-o out.csv --with minutes",
        "-o out.txt --size 6 --variant jigsaw",
        "-o out.txt --with minutes,steps -n 20",
        "-o out.line --variant diagonal -n 700",
        "-o out.sdm -n 700",
        "-o out.xml -f url -n 700",
        "-o out.opensudoku -n 700",
        "-o out.sudokupad --variant anti-king",
        "-o out.svg",
        "-o out.xlsx",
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
    let name = flags.split("-o ").nth(1).unwrap().split(' ').next().unwrap();
    let stopped = folder.shell(&format!("ulimit -f 80; {run}")).ending(2).saying("too large");
    assert_eq!(folder.names(), [format!("{name}.partial")]);
    assert_eq!(further_flags(&stopped), "");
    folder.shell(&run).ending(0).saying("going on");
    assert_eq!(folder.names(), whole.names());
    assert!(whole.names().iter().all(|name| folder.bytes(name) == whole.bytes(name)), "{flags}");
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
    assert_eq!(further_flags(&stopped.ending(1).saying("gave up")), "--max-attempts 10");
    folder.run(&format!("{run} -o out.json --force")).ending(0).saying("going on");
    assert_eq!(folder.text("out.json"), folder.ok(&run));
}

#[test]
fn a_request_for_more_than_exist_keeps_those_that_do() {
    let folder = Folder::new();
    let stopped = folder.run(
        "generate --size 4 --clues 15 --symmetry diagonal -n 5000 --seed 1 -o out.sdm -f line",
    );
    let kept = folder.text("out.sdm.partial").lines().count();
    let stopped = stopped.ending(1).saying(&format!("only {kept} different puzzles"));
    assert!(stopped.err.ends_with(&format!("Kept {kept} puzzles in out.sdm.partial.\n")));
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
    let child =
        start(&folder, "generate --rating 6.6 --clues 76 --max-attempts 1000000000000 -o out.json");
    wait_for_draft(&folder, 0);
    stop(child, Signal::INT).ending(130);
    assert_eq!(folder.names(), [""; 0]);
}
