//! The examples in the manual and in `--help` work as they stand.
//!
//! A page's `sh` blocks run in order in one folder. A block fenced as `sh ignore` is left out.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::Folder;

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

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = |folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    let paths = ["", "docs"].into_iter().flat_map(files).map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "md"))
}

/// Runs the lines that are not about building, in a folder like a checkout's.
fn run(name: &str, script: &str) {
    let script = script.replace("cargo run --release --", "sudokusmith");
    let is_about_building =
        |line: &&str| ["cargo ", "git ", "cd "].iter().any(|start| line.starts_with(start));
    let lines: Vec<_> = script.lines().filter(|line| !is_about_building(line)).collect();
    let folder = Folder::new();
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
    let mut examples = 0;
    for page in pages() {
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
    for command in super::help::commands().iter().map(String::as_str).chain([""]) {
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
fn every_link_in_the_manual_leads_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_section = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == section)
            };
            assert!(target.exists() && (section.is_empty() || has_section()), "{page:?}: {link}");
        }
    }
}

#[test]
fn the_manual_has_every_flag() {
    let manual =
        [include_str!("../../docs/commands.md"), include_str!("../../docs/printing.md")].concat();
    for command in
        ["generate", "grade", "solve", "explain", "verify", "convert", "book", "profiles"]
    {
        let help = Folder::new().ok(&format!("{command} --help"));
        for flag in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(manual.contains(flag.trim_end_matches([',', ']', ';'])), "{command} {flag}");
        }
    }
}
