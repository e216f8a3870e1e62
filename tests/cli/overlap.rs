//! An output that is also an input.

use super::folder::{Folder, puzzles};

/// A pack with two more names, and its text.
fn pack_with_links() -> (Folder, String) {
    let folder = Folder::new();
    folder.ok("generate -d easy --seed 1 -n 3 -o pack");
    folder.shell("ln -s pack soft; ln pack hard").ending(0);
    let text = folder.text("pack");
    (folder, text)
}

#[test]
fn no_command_writes_into_the_file_that_it_reads() {
    let (folder, before) = pack_with_links();
    let readers = ["solve", "grade", "explain", "verify", "convert", "book"];
    for command in readers.into_iter().chain(["generate --like", "generate --after"]) {
        for files in [
            "pack >> pack",
            "soft >> hard",
            "- < pack >> soft",
            "/dev/stdin < pack >> pack",
            "pack -o /dev/fd/3 3>> pack",
        ] {
            let script = format!("ulimit -f 1000; sudokusmith {command} {files}");
            let reason = if command.ends_with("after") { "--after reads" } else { "also an input" };
            folder.shell(&script).refused(reason);
            assert_eq!(folder.text("pack"), before, "{script}");
        }
    }
    folder.shell("sudokusmith solve < pack >> pack").refused("also an input");
}

#[test]
fn an_input_is_not_replaced_by_an_output_that_lacks_its_puzzles() {
    let (folder, before) = pack_with_links();
    for command in
        ["solve -f line", "solve -f text", "verify", "book", "convert -f svg", "explain -f svg"]
    {
        for files in ["pack -o pack", "pack -o ./soft --force", "-o hard --force < pack"] {
            folder.shell(&format!("sudokusmith {command} {files}")).refused("would be lost");
        }
    }
    assert_eq!(folder.text("pack"), before);
}

#[test]
fn an_input_is_replaced_by_force_if_its_puzzles_are_kept() {
    for command in [
        "convert pack --sort clues",
        "convert soft pack --unique -f line",
        "grade pack -f csv",
        "solve pack -f jsonl",
        "generate --like pack -n 5",
    ] {
        let (folder, _) = pack_with_links();
        let expected = folder.ok(command);
        folder.run(&format!("{command} -o pack")).refused("--force");
        folder.ok(&format!("{command} -o pack --force"));
        assert_eq!(folder.text("pack"), expected, "{command}");
    }
}

#[test]
fn the_pack_of_after_is_never_replaced_and_the_advice_adds_to_it() {
    for output in ["pack", "soft --force"] {
        let (folder, before) = pack_with_links();
        folder.run(&format!("generate --after pack -n 2 -o {output}")).refused("--like");
        assert_eq!(folder.text("pack"), before);
        folder.ok("generate --like pack -n 5 -o pack --force");
        assert_eq!(folder.text("pack"), folder.ok("generate -d easy --seed 1 -n 5"));
    }
}

#[test]
fn a_profile_is_not_replaced_but_a_file_named_like_a_difficulty_is() {
    let folder = Folder::new();
    for name in ["mine.json", "easy"] {
        folder.write(name, r#"{"difficulty": "easy"}"#);
    }
    folder.run("generate -d mine.json -o mine.json --force").refused("the profile mine.json");
    folder.ok("generate -d easy -o easy --force");
    assert_eq!(puzzles(&folder.text("easy")).len(), 1);
}
