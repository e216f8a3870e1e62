//! The flag that picks a language.

use std::path::Path;

use anyhow::{Context, Result};
use sudokusmith::{Language, Phrasebook};

use super::input::read_text;

#[derive(clap::Args)]
pub struct LanguageFlag {
    /// The language of steps, techniques and PDFs: en, de, fr, es, it, pt or nl, all but English
    /// machine-made; or a .ftl file of your own [default: en]
    #[arg(long, value_name = "CODE", value_parser = phrasebook)]
    language: Option<Phrasebook>,
}

impl LanguageFlag {
    pub fn named(&self) -> Option<&Phrasebook> {
        self.language.as_ref()
    }

    pub fn or_english(&self) -> Phrasebook {
        self.language.clone().unwrap_or_default()
    }
}

fn phrasebook(argument: &str) -> Result<Phrasebook, String> {
    let path = Path::new(argument);
    let read = || -> Result<Phrasebook> {
        match path.extension() {
            None => Ok(argument.parse::<Language>()?.into()),
            Some(_) => Ok(read_text(path).context("it cannot be read")?.parse()?),
        }
    };
    read().map_err(|error| format!("{error:#}"))
}
