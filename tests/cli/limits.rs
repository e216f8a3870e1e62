//! Inputs without end, and values too long to repeat.

use super::folder::{Folder, PUZZLE};

#[test]
fn a_stream_without_end_is_refused_at_a_limit_that_is_named() {
    let folder = Folder::new();
    let table = format!("echo puzzle,name; echo '{PUZZLE},\"open'; yes {PUZZLE},x");
    for (stream, reason) in [
        ("yes 1 | tr -d '\\n'", "a line of more than 1 MiB"),
        ("printf '<opensudoku>'; yes", "more than 1 MiB"),
        (&table, "line 2: an unclosed quote"),
        ("cat /dev/zero", "a zero byte"),
    ] {
        for command in ["convert", "verify", "grade", "book", "generate --after -"] {
            // If the stream were copied whole, the limit on file size would end the run.
            let script = format!("ulimit -f 20000; ({stream}) | sudokusmith {command}");
            folder.shell(&script).refused(reason);
        }
    }
    folder.shell("ulimit -f 20000; sudokusmith convert /dev/zero").refused("a zero byte");
}

#[test]
fn a_font_or_a_profile_over_its_limit_is_refused_and_not_cut() {
    let folder = Folder::new();
    folder.run(&format!("book {PUZZLE} --font /dev/zero")).refused("limit of 200 MiB");
    folder.run("generate -d /dev/zero").refused("limit of 1 MiB");
    let padded = |length: usize| "{}".to_owned() + &" ".repeat(length - 2);
    folder.write("profile.json", padded(1 << 20));
    folder.ok("generate -d profile.json");
    folder.write("profile.json", padded((1 << 20) + 1));
    folder.run("generate -d profile.json").refused("profile.json: it is larger than the limit");
}

#[test]
fn a_stream_that_cannot_be_copied_is_an_error() {
    let script = format!("ulimit -f 1; yes {PUZZLE} | sudokusmith convert");
    Folder::new().shell(&script).refused("cannot copy it to a temporary file");
}

#[test]
fn a_huge_value_is_shortened_in_every_message() {
    let (folder, huge) = (Folder::new(), "é".repeat(50_000));
    let flags = "--size --variant --paper --symbols -d -f -o --require --clues --like -n --";
    let calls = flags.split(' ').map(|flag| format!("generate {flag} "));
    for call in
        calls.chain(["", "grade ", "grade --", "book --font ", "grade -o a."].map(Into::into))
    {
        let message = folder.run(&format!("{call}{huge}")).ending(2).saying("é...").err;
        assert!(message.chars().count() < 600, "{call}");
    }
}

#[test]
fn long_help_is_not_shortened() {
    let folder = Folder::new();
    assert!(folder.ok("generate --help").contains("--forbid"));
    assert_eq!(folder.run("").err, folder.ok("--help"));
}
