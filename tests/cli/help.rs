//! `-h` and `--help`.

use super::folder::{Folder, Outcome};

fn help(arguments: &str, columns: usize) -> String {
    let output = Folder::new().command(arguments).env("COLUMNS", columns.to_string()).output();
    Outcome::from(output.unwrap()).ending(0).out
}

/// Those that the program's own help lists.
pub fn commands() -> Vec<String> {
    let listing = help("-h", 120);
    let rows = listing.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = rows.map_while(|row| row.split_whitespace().next());
    let names = Vec::from_iter(names.filter(|&name| name != "help").map(str::to_owned));
    assert!(names.len() > 10, "{listing}");
    names
}

fn flags(help: &str) -> Vec<&str> {
    let rows = help.lines().filter(|line| line.trim_start().starts_with('-'));
    rows.filter_map(|row| row.split_whitespace().find(|word| word.starts_with("--"))).collect()
}

#[test]
fn the_short_help_of_every_command_fits_a_screen_and_has_examples() {
    for command in commands().into_iter().chain([String::new()]) {
        for columns in [80, 100, 200] {
            let short = help(&format!("{command} -h"), columns);
            assert!(short.lines().count() <= 35, "{short}");
            assert!(short.lines().all(|line| line.chars().count() <= columns), "{short}");
            assert!(short.contains("Examples:\n  sudokusmith "), "{short}");
            let long = help(&format!("{command} --help"), columns);
            assert!(flags(&short).iter().all(|flag| long.contains(flag)), "{command}");
            assert!(short == long || short.contains("see more with '--help'"), "{short}");
        }
    }
}

#[test]
fn generate_has_the_usual_flags_in_short_and_the_rest_in_groups() {
    assert_eq!(
        flags(&help("generate -h", 80)),
        ["--count", "--seed", "--date", "--help", "--size", "--variant", "--format", "--output"]
    );
    let long = help("generate --help", 80);
    for (heading, word) in [
        ("Difficulty", "--toolkit"),
        ("Shape", "--cage-size"),
        ("Shape", "non-consecutive"),
        ("Clues", "--pattern"),
        ("Output", "--with"),
        ("Output", "opensudoku"),
        ("PDF", "--paper"),
    ] {
        let rows = long.lines().skip_while(|line| *line != format!("{heading}:")).skip(1);
        let mut group = rows.take_while(|line| line.is_empty() || line.starts_with(' '));
        assert!(group.any(|line| line.contains(word)), "{word} under {heading}: {long}");
    }
}
