//! What `-h` shows: the few flags that most people need, in few words. `--help` shows them all.

use clap::{Arg, Command};

const READERS: &[&str] = &["grade", "solve", "explain", "verify", "convert", "book"];
const LISTS: &[&str] = &["profiles", "techniques", "completions", "schema"];

/// The commands, an argument's id, and its words.
const BRIEF: &[(&[&str], &str, &str)] = &[
    (
        &["generate"],
        "argument",
        "A level from 1 (easiest) to 7, or several in turn, such as 1-7; or a band: beginner, easy, \
         medium, hard, expert, master, extreme; or a profile file [default: medium]",
    ),
    (&["generate"], "count", "How many puzzles [default: 1]"),
    (&["generate"], "seed", "The same seed gives the same puzzles"),
    (&["generate"], "date", "A puzzle a day, from this day on"),
    (&["generate"], "size", "4, 6, 8, 9, 10, 12, 16, 25; also 6x6 [default: 9]"),
    (&["generate"], "variant", "killer, jigsaw, thermo, samurai and others"),
    (READERS, "inputs", "Files or typed puzzles [default: standard input]"),
    (
        &["grade", "solve", "explain", "convert"],
        "variant",
        "The rules, if the input does not state them",
    ),
    (&["generate", "convert"], "format", "text, line, json, csv, xlsx, pdf, svg, png and others"),
    (&["grade"], "format", "text, json, jsonl, csv or xlsx"),
    (&["solve"], "format", "text, line, json, csv, svg, png and others"),
    (&["explain"], "format", "text, json, jsonl, svg or png"),
    (
        &["generate", "grade", "solve", "explain", "convert"],
        "output",
        "Write a file, in the format of its extension",
    ),
    (&["grade", "convert"], "with", "Add level, minutes, steps or other fields"),
    (&["explain"], "next", "A hint: the steps up to the next digit"),
    (&["explain"], "position", "Go on from a player's digits or pencil marks"),
    (&["explain"], "language", "en, de, fr, es, it, pt or nl"),
    (&["explain"], "all", "Every step on offer, easiest first"),
    (&["explain"], "step", "Only this step, counting from 1"),
    (&["verify"], "trust_seeds", "Do not make the puzzles again from their seed"),
    (&["convert"], "sort", "By level, rating, minutes or clues"),
    (&["convert"], "unique", "Drop repeats, even if turned or relabelled"),
    (&["convert"], "without", "Drop the puzzles that this file has"),
    (&["book"], "output", "The PDF to write"),
    (&["book"], "title", "The title [default: Sudoku]"),
    (&["book"], "paper", "a4, letter, 6x9 and others [default: letter in English]"),
    (&["book"], "cover", "Also write a cover for Amazon KDP"),
    (&["book"], "per_page", "1, 2, 4, 6 or 9 puzzles on a page"),
    (&["book"], "large_print", "No type below 16 pt, and none in grey"),
];

/// Shortens the `-h` of every command but the lists, which have few flags.
pub fn with_brief_help(program: Command) -> Command {
    program.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        if LISTS.contains(&name.as_str()) {
            return command;
        }
        command.mut_args(|arg| {
            let brief = BRIEF
                .iter()
                .find(|(commands, id, _)| commands.contains(&name.as_str()) && arg.get_id() == id);
            match brief {
                Some((.., words)) => shortened(arg, words),
                None => arg.hide_short_help(true),
            }
        })
    })
}

/// clap lists the possible values in both kinds of help or in neither, so they join the long words.
fn shortened(arg: Arg, words: &'static str) -> Arg {
    let mut long = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let values = arg.get_possible_values();
    if !values.is_empty() {
        let names = Vec::from_iter(values.iter().map(|value| value.get_name()));
        long += &format!("\n\n[possible values: {}]", names.join(", "));
    }
    let has_values = !values.is_empty();
    arg.help(words).long_help(long).hide_possible_values(has_values)
}
