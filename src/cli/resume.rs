//! The commands that finish a run of `generate` that stopped early: one makes the missing puzzles,
//! and one joins them to those that were kept.

use std::ops::Range;
use std::path::{Path, PathBuf};

use sudokusmith::Date;
use sudokusmith::formats::Format;
use sudokusmith::pack::Extra;

use super::shell;

/// What those commands need to know of the run. The flags are words for a shell.
#[derive(Clone)]
pub struct Resume {
    pub seed: String,
    pub indices: Range<u64>,
    /// Whether the indices are those of days.
    pub is_dated: bool,
    /// Whether a pack of the run would need a later version than 1.
    pub is_beyond_version_1: bool,
    pub extras: Vec<Extra>,
    pub max_attempts: Option<u64>,
    /// The flags that say which puzzles to make. A pack stores that itself.
    pub request_flags: Vec<String>,
    pub thread_flags: Vec<String>,
    /// `--symbols`, if the finished file is drawn in them.
    pub symbols_flag: Option<String>,
    /// The flags that name and shape the finished file.
    pub output_flags: Vec<String>,
}

/// The puzzles that a run has kept.
pub struct Kept<'a> {
    pub path: &'a Path,
    pub format: Format,
    pub count: u64,
}

impl Resume {
    /// The commands, one a line, for a run that was to write `output`.
    pub fn advice(&self, kept: &Kept, output: &Path) -> String {
        let missing = self.indices.start + kept.count..self.indices.end;
        let mut parts = vec![shell::path(kept.path)];
        let mut commands = Vec::new();
        if !missing.is_empty() {
            let rest = shell::path(&unused_name(output));
            commands.push(self.generate(kept, missing, &rest));
            parts.push(rest);
        }
        commands.push(self.convert(kept.format, parts));
        format!("To finish, run:\n  {}", commands.join("\n  "))
    }

    fn generate(&self, kept: &Kept, missing: Range<u64>, rest: &str) -> String {
        let mut words = Vec::new();
        if kept.format == Format::Json {
            words.push(format!("--after {}", shell::path(kept.path)));
        } else {
            words.extend_from_slice(&self.request_flags);
            words.push(shell::option("seed", self.seed.as_ref()));
            words.push(match Date::from_index(missing.start).filter(|_| self.is_dated) {
                Some(date) => format!("--date {date}"),
                None => format!("--start {}", missing.start),
            });
            words.extend(self.with());
        }
        words.extend(self.max_attempts.map(|limit| format!("--max-attempts {limit}")));
        words.extend_from_slice(&self.thread_flags);
        let (words, count) = (words.join(" "), missing.end - missing.start);
        format!("sudokusmith generate {words} -n {count} -f {} -o {rest}", kept.format)
    }

    fn convert(&self, format: Format, parts: Vec<String>) -> String {
        let mut words = parts;
        // A pack stores its first index and its extra fields; other formats must be told.
        if format != Format::Json {
            let start = self.indices.start;
            words.extend((start > 0).then(|| format!("--start {start}")));
            words.extend(self.with());
        }
        words.extend(self.symbols_flag.clone());
        words.extend_from_slice(&self.output_flags);
        format!("sudokusmith convert {}", words.join(" "))
    }

    fn with(&self) -> Option<String> {
        let names: Vec<_> = self.extras.iter().map(|extra| extra.name()).collect();
        (!names.is_empty()).then(|| format!("--with {}", names.join(",")))
    }
}

/// For one who tries to add `count` puzzles to a pack by making it the output of `--after`.
pub fn how_to_extend(pack: &Path, count: u64) -> String {
    let refusal = "the output is the pack that --after reads, and would lose or spoil its puzzles";
    if pack == "-" {
        return format!("{refusal}; write to another file, and join the two with `convert`");
    }
    let (rest, pack) = (shell::path(&unused_name(pack)), shell::path(pack));
    format!(
        "{refusal}. To add to it, run:\n  \
         sudokusmith generate --after {pack} -n {count} -f json -o {rest}\n  \
         sudokusmith convert {pack} {rest} -f json -o {pack} --force"
    )
}

/// `pack.json.rest` or, if that is taken, `pack.json.2.rest` and so on.
fn unused_name(output: &Path) -> PathBuf {
    let endings = ["rest".into()].into_iter().chain((2..).map(|number| format!("{number}.rest")));
    let mut names = endings.map(|ending: String| output.with_added_extension(ending));
    names.find(|name| !name.exists()).expect("there is no end to the names")
}
