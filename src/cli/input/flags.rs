//! The flags that name the inputs, and say how to read them.

use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use sudokusmith::formats::{Format, Input};
use sudokusmith::{Rules, Shape, Symbols, Variant, parse_size};

use super::source::{Reading, Source};
use crate::cli::flags::{names, rules};
use crate::cli::progress;

#[derive(clap::Args)]
pub struct Inputs {
    /// Files, puzzles typed as arguments, or - or nothing for standard input
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    inputs: Vec<PathBuf>,
    /// The input's format [default: told from its content]
    #[arg(long, value_name = "FORMAT", value_parser = names(Format::ALL), help_heading = "Input")]
    from: Option<Format>,
    /// The size of grids that do not state theirs, such as 6 or 6x6
    #[arg(long, value_name = "N", value_parser = parse_size, help_heading = "Input")]
    size: Option<usize>,
    /// The rules of grids that do not state theirs
    #[arg(long, value_name = "NAME+...", value_parser = rules(), help_heading = "Input")]
    variant: Option<Rules>,
    /// The symbols in which grids are read and drawn, in order: 0123456789ABCDEF, ABCDEF; or numbers, for 10 and up
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Input")]
    symbols: Option<Symbols>,
}

impl Inputs {
    /// The arguments, with `-` for standard input.
    pub fn paths(&self) -> Vec<&Path> {
        let named: Vec<_> = self.inputs.iter().map(PathBuf::as_path).collect();
        if named.is_empty() { vec![Path::new("-")] } else { named }
    }

    /// Whether any flag says how to read them.
    pub fn has_flags(&self) -> bool {
        self.from.is_some()
            || self.size.is_some()
            || self.variant.is_some()
            || self.symbols.is_some()
    }

    /// Those that `--variant` names.
    pub fn rules(&self) -> Rules {
        self.variant.unwrap_or_default()
    }

    pub fn symbols(&self) -> Symbols {
        self.symbols.unwrap_or_default()
    }

    /// The sources, to be read once. A missing file is an error before any work is done.
    pub fn sources(&self) -> Result<Vec<Source>> {
        let (paths, reading) = (self.paths(), self.reading()?);
        if paths.iter().filter(|&&path| path == "-").count() > 1 {
            bail!("standard input (-) can be read only once");
        }
        paths.iter().map(|path| Source::new(path.as_os_str(), reading.clone())).collect()
    }

    fn reading(&self) -> Result<Reading> {
        if let Some(size) = self.size {
            let is_of_jigsaws = Variant::Jigsaw.sizes().contains(&size);
            Shape::new(if is_of_jigsaws { 9 } else { size }, Variant::Classic).context("--size")?;
            self.symbols().check(size)?;
        }
        let input = self.from.into_iter().fold(Input::new(), Input::format);
        let input = self.size.into_iter().fold(input, Input::size);
        let input = self.variant.into_iter().fold(input, Input::rules);
        Ok(Reading { input, symbols: self.symbols() })
    }

    /// Shows the progress of a single pass. To tell the time left, another thread counts the
    /// puzzles in the files.
    pub fn show_progress(&self) -> Result<()> {
        let sources = self.sources()?;
        if !sources.iter().any(Source::is_keyboard) {
            progress::start();
        }
        if progress::is_visible() && !sources.iter().any(Source::is_stream) {
            thread::spawn(move || {
                let counts = sources.iter().map(|source| Ok(source.read()?.summarize()?.count()));
                counts.sum::<Result<u64>>().map(progress::expect)
            });
        }
        Ok(())
    }
}
