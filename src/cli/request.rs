//! The flags that describe puzzles.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sudokusmith::{Difficulty, Profile};

use super::input::read_at_most;
use super::settings::SettingFlags;

/// Far more than any profile, so that the wrong file is refused at once.
const LARGEST_PROFILE_MIB: u64 = 1;

#[derive(clap::Args)]
#[command(next_help_heading = "Request")]
pub struct RequestFlags {
    /// beginner, easy, medium, hard, expert, master, extreme, or a profile file
    /// [default: medium, unless --rating, --require or --minutes sets the target]
    #[arg(short, long, value_name = "NAME|FILE")]
    difficulty: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
}

impl RequestFlags {
    /// The settings of `base`, overridden by the profile named, and that by the other flags.
    pub fn over(&self, base: Profile) -> Result<Profile> {
        let flags = self.settings.profile()?;
        let named = self.difficulty.as_deref().map(profile_named).transpose()?;
        Ok(base.overridden_by(named.unwrap_or_default()).overridden_by(flags))
    }

    /// The profile's path, unless it is a built-in one.
    pub fn profile_file(&self) -> Option<&Path> {
        let name = self.difficulty.as_deref()?;
        name.to_string_lossy().parse::<Difficulty>().is_err().then_some(name)
    }
}

fn profile_named(name: &Path) -> Result<Profile> {
    let is_path = name.exists() || name.extension().is_some() || name.components().count() > 1;
    match name.to_string_lossy().parse::<Difficulty>() {
        Ok(difficulty) => Ok(Profile::new().difficulty(difficulty)),
        Err(unknown) if !is_path => Err(unknown.into()),
        Err(_) => {
            let json = read_text(name)
                .with_context(|| format!("cannot read the profile {}", name.display()))?;
            Profile::from_json(&json).with_context(|| name.display().to_string())
        }
    }
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = read_at_most(LARGEST_PROFILE_MIB, path)?;
    Ok(io::read_to_string(DecodeReaderBytesBuilder::new().build(&bytes[..]))?)
}
