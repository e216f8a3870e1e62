//! The flags that describe puzzles.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use sudokusmith::formats::Input;
use sudokusmith::{Pattern, Profile, Request, Rules, parse_size};

use super::input::read_text;
use super::settings::{CLUES, DIFFICULTY, SettingFlags};

#[derive(clap::Args)]
pub struct RequestFlags {
    /// A level from 1 to 7 (8 for classic 9x9); a band of ratings: beginner, easy, medium, hard,
    /// expert, master or extreme; several of either to take in turn, such as 1-7 or easy,hard; or a
    /// profile file [default: medium, unless a flag sets the target]
    #[arg(value_name = "DIFFICULTY", value_hint = ValueHint::FilePath)]
    argument: Option<PathBuf>,
    /// The same as the argument. A level and a band together narrow each other, and both override a
    /// profile file
    #[arg(short, long, value_name = "DIFFICULTY", help_heading = DIFFICULTY)]
    difficulty: Option<PathBuf>,
    /// The same as --difficulty
    #[arg(long, value_name = "DIFFICULTY", help_heading = DIFFICULTY)]
    level: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
    /// The cells on which the clues stand, with . for a blank; any puzzle is a pattern too. It
    /// replaces the symmetry and the clue range
    #[arg(long, value_name = "FILE|CELLS", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["symmetry", "clues"], help_heading = CLUES)]
    pattern: Option<PathBuf>,
}

impl RequestFlags {
    /// The settings of `base`, overridden by the profile named, and that by the other flags.
    pub fn resolve_over(&self, base: Profile) -> Result<Request> {
        let pattern = self.pattern.as_deref().map(pattern_named).transpose()?;
        let mut flags = pattern.into_iter().fold(self.settings.profile()?, Profile::pattern);
        let (files, typed): (Vec<_>, Vec<_>) = self.difficulties().partition(|it| is_file(it));
        for difficulty in typed {
            let text = difficulty.to_string_lossy();
            if let Some(flag) = flag_of_shape(&text) {
                bail!("`{text}` is no difficulty; did you mean {flag} {text}?");
            }
            flags = flags.and_difficulty(&text)?;
        }
        if let Some(other) = files.iter().find(|&file| *file != files[0]) {
            let (first, other) = (files[0].display(), other.display());
            bail!("the profile is given twice, as {first} and as {other}; give it once");
        }
        let stored = files.first().copied().map(read_profile).transpose()?;
        Ok(base.overridden_by(stored.unwrap_or_default()).overridden_by(flags).resolve()?)
    }

    fn difficulties(&self) -> impl Iterator<Item = &Path> {
        [&self.argument, &self.difficulty, &self.level].into_iter().filter_map(Option::as_deref)
    }

    /// Whether the rules were typed, and do not come from a profile or a pack.
    pub fn names_rules(&self) -> bool {
        self.settings.has("variant")
    }

    /// The files that it reads, each with what it holds.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let profiles = self.difficulties().filter(|it| is_file(it)).map(|path| ("profile", path));
        profiles.chain(self.pattern.as_deref().map(|path| ("pattern", path)))
    }
}

/// A level or a band never means a file, even if there is one.
fn is_file(name: &Path) -> bool {
    let text = name.to_string_lossy();
    let has_extension = name.extension().is_some() && text.contains(char::is_alphabetic);
    let is_path = name.exists() || has_extension || name.components().count() > 1;
    is_path && Profile::new().and_difficulty(&text).is_err()
}

/// The flag that a shape lacks, if it is typed in place of the difficulty.
fn flag_of_shape(text: &str) -> Option<&'static str> {
    let is_square = parse_size(text).is_ok() && text.trim().parse::<usize>().is_err();
    is_square.then_some("--size").or(text.parse::<Rules>().ok().map(|_| "--variant"))
}

fn read_profile(path: &Path) -> Result<Profile> {
    let name = path.display();
    let json = read_text(path).with_context(|| format!("cannot read the profile {name}"))?;
    Profile::from_json(&json).with_context(|| name.to_string())
}

fn pattern_named(name: &Path) -> Result<Pattern> {
    let typed = name.to_string_lossy();
    // The name of a file that is not there must not be taken for cells.
    let is_typed = !name.exists() && !typed.contains('/') && !has_extension(&typed);
    if is_typed {
        return typed.parse().context("the pattern names no file, and is no grid of cells");
    }
    let text = read_text(name).with_context(|| format!("cannot read the pattern {typed}"))?;
    // A puzzle in any format will do, if the file is not the cells alone.
    let first_puzzle = || {
        let record = Input::new().read(Box::new(io::Cursor::new(text.clone()))).next()?.ok()?;
        Some(Pattern::from(record.grid())).filter(|pattern| pattern.clues() > 0)
    };
    text.parse::<Pattern>()
        .or_else(|error| first_puzzle().ok_or(error))
        .with_context(|| format!("the pattern {typed}"))
}

/// Unlike a grid that ends in `.xx`.
fn has_extension(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    ending.bytes().all(|mark| mark.is_ascii_lowercase())
        && ending.bytes().any(|mark| Some(mark) != ending.bytes().next())
}
