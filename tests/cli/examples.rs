//! The examples in the manual and in `--help` work as they stand.
//!
//! A page's `sh` blocks run in order in one folder. A block fenced as `sh ignore` is left out.

use std::fs;
use std::path::Path;

use super::folder::{Folder, PUZZLE};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The blocks of a page that are fenced with this language.
pub fn blocks(page: &Path, language: &str) -> Vec<String> {
    let text = fs::read_to_string(Path::new(ROOT).join(page)).unwrap();
    let fenced = text.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced
        .filter(|(fence, _)| fence.trim() == language)
        .map(|(_, block)| block.to_owned())
        .collect()
}

/// Runs the lines that are not about building, where the files that examples take for granted exist.
fn run(name: &str, script: &str) {
    let script = script.replace("cargo run --release --", "sudokusmith");
    let is_about_building =
        |line: &&str| ["cargo ", "git ", "cd "].iter().any(|start| line.starts_with(start));
    let lines: Vec<_> = script.lines().filter(|line| !is_about_building(line)).collect();
    let folder = Folder::new();
    folder.write("puzzle.txt", PUZZLE);
    fs::create_dir(folder.path("output")).unwrap();
    for name in ["difficulty-profiles", "examples"] {
        std::os::unix::fs::symlink(Path::new(ROOT).join(name), folder.path(name)).unwrap();
    }
    let outcome = folder.shell(&format!("set -x\n{}", lines.join("\n")));
    assert_eq!(outcome.status, Some(0), "{name}:\n{}", outcome.err);
}

#[test]
#[ignore = "slow"]
fn every_example_in_the_manual_runs() {
    let pages =
        ["", "docs"].iter().flat_map(|folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap());
    let pages = pages
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "md"));
    let mut examples = 0;
    for page in pages {
        let mut blocks = blocks(&page, "sh");
        blocks.retain(|block| {
            block.contains("sudokusmith ") || block.contains("cargo run --release -- ")
        });
        examples += blocks.len();
        run(&page.display().to_string(), &blocks.join("\n"));
    }
    assert!(examples > 10);
}

#[test]
fn every_example_in_the_help_runs() {
    for command in [
        "",
        "generate",
        "grade",
        "solve",
        "explain",
        "verify",
        "convert",
        "book",
        "profiles",
        "completions",
    ] {
        let help = Folder::new().ok(&format!("{command} --help"));
        let examples = help.split_once("Examples:\n").unwrap().1;
        let examples = examples.split("\n\n").next().unwrap();
        assert!(
            examples.lines().all(|line| line.len() <= 80),
            "{command}: a narrow terminal would break one"
        );
        run(command, examples);
    }
}

#[test]
fn the_manual_has_every_flag() {
    let manual = include_str!("../../docs/commands.md");
    for command in
        ["generate", "grade", "solve", "explain", "verify", "convert", "book", "profiles"]
    {
        let help = Folder::new().ok(&format!("{command} --help"));
        for flag in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(manual.contains(flag.trim_end_matches([',', ']', ';'])), "{command} {flag}");
        }
    }
}
