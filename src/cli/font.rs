//! The font of a PDF or a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudokusmith::render::Font;

use super::input::read_at_most;

/// Room for a collection of Chinese, Japanese and Korean fonts in all their weights.
const LARGEST_FONT_MIB: u64 = 200;

#[derive(clap::Args)]
pub struct FontFlag {
    /// A .ttf or .otf font for all words and digits
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

impl FontFlag {
    pub fn read(&self) -> Result<Option<Font>> {
        self.font.as_deref().map(read_font).transpose()
    }
}

pub fn read_font(path: &Path) -> Result<Font> {
    let cause = || format!("cannot read the font {}", path.display());
    Font::new(read_at_most(LARGEST_FONT_MIB, path).with_context(cause)?).with_context(cause)
}
