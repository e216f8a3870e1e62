//! The flags that describe puzzles.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sudokusmith::{Difficulty, Profile, Request, RequestErrorKind};

use super::input::read_at_most;
use super::settings::SettingFlags;

/// Far more than any profile, so that the wrong file is refused at once.
const LARGEST_PROFILE_MIB: u64 = 1;

#[derive(clap::Args)]
#[command(next_help_heading = "Request")]
pub struct RequestFlags {
    /// beginner, easy, medium, hard, expert, master, extreme, a list or range of them to take in
    /// turn, or a profile file [default: medium, unless another flag sets the target]
    #[arg(short, long, value_name = "NAME|FILE")]
    difficulty: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
}

impl RequestFlags {
    /// The settings of `base`, overridden by the profile named, and that by the other flags.
    pub fn resolve_over(&self, base: Profile) -> Result<Request> {
        let flags = self.settings.profile()?;
        let named = self.difficulty.as_deref().map(profile_named).transpose()?;
        let profile = base.overridden_by(named.unwrap_or_default()).overridden_by(flags);
        profile.resolve().map_err(|error| match error.kind() {
            RequestErrorKind::LevelOfOtherShape => anyhow!("{error}, such as -d hard"),
            _ => error.into(),
        })
    }

    /// The profile's path, unless it is a built-in one.
    pub fn profile_file(&self) -> Option<&Path> {
        self.difficulty.as_deref().filter(|name| is_file(name))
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

fn read_text(path: &Path) -> Result<String> {
    let bytes = read_at_most(LARGEST_PROFILE_MIB, path)?;
    Ok(io::read_to_string(DecodeReaderBytesBuilder::new().build(&bytes[..]))?)
}
