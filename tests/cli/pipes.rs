//! An output whose reader has left, as `head` does.

use super::folder::{Folder, Outcome, PUZZLE};

/// Runs the command with its output on a pipe that is closed from the start.
fn unread(folder: &Folder, arguments: &str) -> Outcome {
    let (_, writer) = std::io::pipe().unwrap();
    folder.command(arguments).stdout(writer).output().unwrap().into()
}

const COMMANDS: [&str; 7] = [
    "verify",
    "verify -f jsonl",
    "grade",
    "grade -f json",
    "solve -f text",
    "explain",
    "convert -f csv",
];

#[test]
fn a_fault_that_was_found_is_not_hidden() {
    let folder = Folder::new();
    folder.write("bad.txt", format!("{}\n{PUZZLE}\n", ".".repeat(81)));
    for command in COMMANDS {
        unread(&folder, &format!("{command} bad.txt")).ending(1).saying("error");
    }
    folder.write("damaged.txt", format!("{PUZZLE}\n{}\n", &PUZZLE[1..]));
    unread(&folder, "convert damaged.txt").ending(2).saying("line 2");
}

#[test]
fn without_a_fault_the_run_ends_quietly() {
    let folder = Folder::new();
    for command in COMMANDS {
        assert_eq!(unread(&folder, &format!("{command} {PUZZLE}")).ending(0).err, "");
    }
}

#[test]
fn verify_fails_even_if_only_its_first_fault_is_read() {
    let folder = Folder::new();
    folder.write("bad.txt", format!("{PUZZLE}\n").repeat(5000));
    let outcome = folder.shell("{ sudokusmith verify bad.txt || echo $? > status; } | head -n 1");
    assert_eq!(outcome.saying("at least").out.lines().count(), 1);
    assert_eq!(folder.text("status"), "1\n");
}
