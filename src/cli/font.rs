//! The font of a PDF or a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudokusmith::render::Font;

use super::input::read_at_most;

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

fn read_font(path: &Path) -> Result<Font> {
    let cause = || format!("cannot read the font {}", path.display());
    Font::new(read_at_most(Font::MOST_BYTES as u64 >> 20, path).with_context(cause)?)
        .with_context(cause)
}
