//! The flags that describe puzzles.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudokusmith::formats::Input;
use sudokusmith::{Difficulty, Pattern, Profile, Request};

use super::input::read_text;
use super::settings::SettingFlags;

#[derive(clap::Args)]
#[command(next_help_heading = "Request")]
pub struct RequestFlags {
    /// beginner, easy, medium, hard, expert, master, extreme, a list or range of them to take in
    /// turn, or a profile file [default: medium, unless another flag sets the target]
    #[arg(short, long, value_name = "NAME|FILE")]
    difficulty: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
    /// The cells on which the clues stand, with . for a blank; any puzzle is a pattern too. It
    /// replaces the symmetry and the clue range
    #[arg(long, value_name = "FILE|CELLS", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["symmetry", "clues"], help_heading = "Request")]
    pattern: Option<PathBuf>,
}

impl RequestFlags {
    /// The settings of `base`, overridden by the profile named, and that by the other flags.
    pub fn resolve_over(&self, base: Profile) -> Result<Request> {
        let pattern = self.pattern.as_deref().map(pattern_named).transpose()?;
        let flags = pattern.into_iter().fold(self.settings.profile()?, Profile::pattern);
        let named = self.difficulty.as_deref().map(profile_named).transpose()?;
        let profile = base.overridden_by(named.unwrap_or_default()).overridden_by(flags);
        Ok(profile.resolve()?)
    }

    /// Whether the rules were typed, and do not come from a profile or a pack.
    pub fn names_rules(&self) -> bool {
        self.settings.has("variant")
    }

    /// The files that it reads, each with what it holds.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let profile = self.difficulty.as_deref().filter(|name| is_file(name));
        let files = [("profile", profile), ("pattern", self.pattern.as_deref())];
        files.into_iter().filter_map(|(kind, path)| Some((kind, path?)))
    }
}

/// A difficulty's name never means a file, even if there is one.
fn is_file(name: &Path) -> bool {
    let is_path = name.exists() || name.extension().is_some() || name.components().count() > 1;
    is_path && name.to_string_lossy().parse::<Difficulty>().is_err()
}

fn profile_named(name: &Path) -> Result<Profile> {
    if is_file(name) {
        let json = read_text(name)
            .with_context(|| format!("cannot read the profile {}", name.display()))?;
        return Profile::from_json(&json).with_context(|| name.display().to_string());
    }
    let name = name.to_string_lossy();
    Ok(match name.strip_prefix("level-") {
        Some(level) => Profile::new().set("level", level)?,
        None => Profile::new().set("difficulty", &name)?,
    })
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
