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

/// Bytes that are not UTF-8 would not survive copying from a terminal, so `printf` makes them.
fn quoted(text: &OsStr) -> String {
    let quote = |text| shlex::try_quote(text).expect("an argument holds no NUL");
    if let Some(text) = text.to_str() {
        return quote(text).into();
    }
    let mut word = String::new();
    for chunk in text.as_encoded_bytes().utf8_chunks() {
        word.extend((!chunk.valid().is_empty()).then(|| quote(chunk.valid())));
        word.extend(chunk.invalid().iter().map(|byte| format!(r#""$(printf '\{byte:o}')""#)));
    }
    word
}
