//! Words of a command that the user can paste into a shell.

use std::ffi::OsStr;
use std::path::Path;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command};

/// Those flags of the struct `Flags` that the user typed, with their values.
pub fn as_typed<Flags: Args>(matches: &ArgMatches) -> Vec<String> {
    let mut words = Vec::new();
    for flag in Flags::augment_args(Command::new("")).get_arguments() {
        let (id, long) = (flag.get_id().as_str(), flag.get_long().unwrap_or_default());
        match matches.get_raw(id) {
            _ if matches.value_source(id) != Some(ValueSource::CommandLine) => {}
            Some(values) if flag.get_action().takes_values() => {
                words.extend(values.map(|value| option(long, value)));
            }
            _ => words.push(format!("--{long}")),
        }
    }
    words
}

/// `--name value`, or `--name=value` if the value could be taken for a flag.
pub fn option(name: &str, value: &OsStr) -> String {
    let joint = if is_like_a_flag(value) { '=' } else { ' ' };
    format!("--{name}{joint}{}", quoted(value))
}

/// A path as one word that cannot be taken for a flag.
pub fn path(path: &Path) -> String {
    let folder = if is_like_a_flag(path.as_os_str()) { "." } else { "" };
    quoted(Path::new(folder).join(path).as_os_str())
}

fn is_like_a_flag(word: &OsStr) -> bool {
    word.as_encoded_bytes().starts_with(b"-")
}

fn quoted(text: &OsStr) -> String {
    shlex::try_quote(&text.to_string_lossy()).expect("an argument holds no NUL").into()
}
