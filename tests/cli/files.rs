//! What `-o` does to files, links, devices and pipes.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::folder::{Folder, PUZZLE};

const RUN: &str = "generate --seed 1 -n 3";
const ENDLESS: &str = "generate -d beginner --seed 1 -n 1000000000000";

#[test]
fn a_file_is_replaced_only_by_force_and_refused_before_the_work() {
    let folder = Folder::new();
    folder.write("out.json", "precious");
    for command in [ENDLESS, "grade", "solve", "explain", "convert", "schema"] {
        folder.run(&format!("{command} -o out.json")).refused("out.json: it exists; add --force");
    }
    folder.run("book -f pdf -o out.json").refused("it exists");
    folder.run("book -o out.json --force").refused("does not write json");
    folder.feed("grade -o out.json --force", &format!("{PUZZLE}\n{}\n", &PUZZLE[1..])).ending(2);
    assert_eq!((folder.text("out.json"), folder.names().len()), ("precious".into(), 1));
    folder.ok(&format!("{RUN} -o out.json --force"));
    folder.ok("convert out.json -o out.json --force");
    assert_eq!((folder.text("out.json"), folder.names().len()), (folder.ok(RUN), 1));
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_work() {
    let folder = Folder::new();
    folder.run(&format!("{ENDLESS} -o absent/out.json")).refused("there is no folder absent");
    folder.run(&format!("{ENDLESS} -o .")).refused("not a folder");
    folder.run(&format!("{ENDLESS} -o {}.json", "n".repeat(300))).refused("cannot write");
    folder.ok(&format!("{RUN} -o {}.json", "é".repeat(125)));
}

#[test]
fn a_new_file_follows_the_umask_and_a_replaced_one_keeps_its_permissions() {
    let folder = Folder::new();
    let mode = || fs::metadata(folder.path("out.json")).unwrap().permissions().mode() & 0o777;
    folder.shell(&format!("umask 027; sudokusmith {RUN} -o out.json")).ending(0);
    assert_eq!(mode(), 0o640);
    folder.shell(&format!("umask 022; sudokusmith {RUN} -o out.json --force")).ending(0);
    assert_eq!(mode(), 0o640);
}

#[test]
fn a_symbolic_link_is_written_through() {
    let folder = Folder::new();
    symlink("real.json", folder.path("link.json")).unwrap();
    folder.ok("generate -o link.json");
    folder.run("generate -o link.json").refused("--force");
    folder.ok(&format!("{RUN} -o link.json --force"));
    assert!(folder.path("link.json").is_symlink());
    assert_eq!(folder.text("real.json"), folder.ok(RUN));
}

#[test]
fn devices_and_named_pipes_are_written_in_place() {
    let folder = Folder::new();
    let pack = folder.ok(RUN);
    assert_eq!(folder.ok(&format!("{RUN} -o /dev/null")), "");
    for script in [
        format!("sudokusmith {RUN} -o -"),
        format!("sudokusmith {RUN} -o /dev/stdout > a; cat a"),
        format!("sudokusmith {RUN} -o /dev/fd/3 3> b; cat b"),
        format!("mkfifo c; sudokusmith {RUN} -o c & cat c; wait; test -p c"),
        format!("sudokusmith {RUN} > c & sudokusmith convert c"),
    ] {
        assert_eq!(folder.shell(&script).ending(0).out, pack, "{script}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_device_is_an_error_of_every_command() {
    let folder = Folder::new();
    folder.ok(&format!("{RUN} -o pack.json"));
    let readers = ["grade", "solve", "explain", "convert", "book", "verify"]
        .map(|name| format!("{name} pack.json"));
    for command in readers.iter().map(String::as_str).chain([
        ENDLESS,
        RUN,
        "profiles",
        "completions zsh",
        "schema",
    ]) {
        folder.run(&format!("{command} -o /dev/full")).refused("No space left");
        folder.shell(&format!("sudokusmith {command} > /dev/full")).refused("No space left");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let script = format!(
        "{{ sudokusmith {ENDLESS} -f line; echo $? > a; }} | {{ sudokusmith grade; echo $? > b; }} | head -n 1"
    );
    let folder = Folder::new();
    let outcome = folder.shell(&script).ending(0);
    assert_eq!((outcome.out.lines().count(), outcome.err.as_str()), (1, ""));
    assert_eq!(folder.text("a") + &folder.text("b"), "0\n0\n");
}

#[test]
fn an_extension_of_a_format_that_is_not_written_needs_a_format_named() {
    let folder = Folder::new();
    for command in [ENDLESS, "grade", "solve", "explain", "convert", "book", "verify", "profiles"] {
        for extension in ["eps", "JPG", "tiff", "docx", "xls", "html", "json.zip", "docx.gz"] {
            let last = extension.trim_end_matches(".gz").rsplit('.').next().unwrap();
            let outcome = folder.run(&format!("{command} -o a.{extension}"));
            outcome.refused(&format!("does not write .{last} files; choose from"));
        }
    }
    assert_eq!(folder.names(), [""; 0]);
    folder.ok(&format!("{RUN} -f json -o a.html"));
    assert_eq!(folder.text("a.html"), folder.ok(RUN));
}
