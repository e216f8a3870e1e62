//! The flags that describe puzzles.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sudokusmith::{Difficulty, Profile};

use super::settings::SettingFlags;

/// Far more than any profile, so that the wrong file is refused at once.
const LONGEST_PROFILE: u64 = 1 << 20;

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

fn read_text(path: &Path) -> io::Result<String> {
    io::read_to_string(
        DecodeReaderBytesBuilder::new().build(File::open(path)?).take(LONGEST_PROFILE),
    )
}
