//! The flags that describe puzzles.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use sudokusmith::formats::Input;
use sudokusmith::{Profile, Request, Rules, Symbols, parse_size};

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
    /// A grid of clues that every puzzle has, among others
    #[arg(long, value_name = "FILE|GRID", allow_hyphen_values = true, help_heading = CLUES)]
    givens: Option<PathBuf>,
    /// A grid of digits that every solution has: all, or a few, such as a word in --symbols
    #[arg(long, value_name = "FILE|GRID", allow_hyphen_values = true, help_heading = CLUES)]
    solution: Option<PathBuf>,
}

impl RequestFlags {
    /// The settings of `base`, overridden by the profile named, and that by the other flags.
    /// Givens and a solution are read in the symbols.
    pub fn resolve_over(&self, base: Profile, symbols: Symbols) -> Result<Request> {
        let mut flags = self.settings.profile()?;
        for (setting, name) in self.grids() {
            flags = with_grid(flags, setting, name, symbols)?;
        }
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
        let stored = files.first().map(|file| read_profile(file, &symbols)).transpose()?;
        Ok(base.overridden_by(stored.unwrap_or_default()).overridden_by(flags).resolve()?)
    }

    fn difficulties(&self) -> impl Iterator<Item = &Path> {
        [&self.argument, &self.difficulty, &self.level].into_iter().filter_map(Option::as_deref)
    }

    /// The settings that are grids, each with its cells or its file.
    fn grids(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        [("pattern", &self.pattern), ("givens", &self.givens), ("solution", &self.solution)]
            .into_iter()
            .filter_map(|(setting, name)| Some((setting, name.as_deref()?)))
    }

    /// Whether it has digits, which may be written in symbols.
    pub fn has_wishes(&self) -> bool {
        self.givens.is_some() || self.solution.is_some()
    }

    /// Whether the rules were typed, and do not come from a profile or a pack.
    pub fn names_rules(&self) -> bool {
        self.settings.has("variant")
    }

    /// The files that it reads, each with what it holds.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let profiles = self.difficulties().filter(|it| is_file(it)).map(|path| ("profile", path));
        profiles.chain(self.grids())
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

fn read_profile(path: &Path, symbols: &Symbols) -> Result<Profile> {
    let name = path.display();
    let json = read_text(path).with_context(|| format!("cannot read the profile {name}"))?;
    Profile::from_json_in(&json, symbols).with_context(|| name.to_string())
}

fn with_grid(profile: Profile, setting: &str, name: &Path, symbols: Symbols) -> Result<Profile> {
    let typed = name.to_string_lossy();
    // The name of a file that is not there must not be taken for cells.
    let is_in_symbols = typed.chars().all(|mark| mark == '.' || symbols.digit(mark).is_some());
    let is_file_name = typed.contains('/') || has_extension(&typed);
    let is_typed = !name.exists() && (!is_file_name || (is_in_symbols && !symbols.are_usual()));
    let text = match is_typed {
        true => typed.to_string(),
        false => read_text(name).with_context(|| format!("cannot read the {setting} {typed}"))?,
    };
    // A puzzle in any format will do, if the text is not the cells alone.
    let first_puzzle = || {
        let input = Input::new().symbols(symbols);
        let record = input.read(Box::new(io::Cursor::new(text.clone()))).next()?.ok()?;
        let grid = Some(record.grid()).filter(|grid| grid.clues() > 0)?;
        profile.clone().set(setting, &grid.to_string().replace('#', ".")).ok()
    };
    let result = profile.clone().set(setting, &symbols.to_usual(&text));
    result.or_else(|error| first_puzzle().ok_or(error)).with_context(|| match is_typed {
        true => format!("the {setting} names no file, and is no grid of cells"),
        false => format!("the {setting} {typed}"),
    })
}

/// Unlike a grid that ends in `.xx`.
fn has_extension(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    ending.bytes().all(|mark| mark.is_ascii_lowercase())
        && ending.bytes().any(|mark| Some(mark) != ending.bytes().next())
}
