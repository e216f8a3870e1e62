//! Where puzzles come from: files, standard input, or the arguments themselves.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use sudokusmith::formats::{Format, Input, Reader};
use sudokusmith::pack::{Record, Summary};
use sudokusmith::{Shape, Variant};

use super::flags::names;
use super::progress;

#[derive(clap::Args)]
pub struct Inputs {
    /// Files, puzzles typed as arguments, or - or nothing for standard input
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// The input's format [default: told from its content]
    #[arg(long, value_name = "FORMAT", value_parser = names(Format::ALL), help_heading = "Input")]
    from: Option<Format>,
    /// The size of grids that do not state theirs
    #[arg(long, value_name = "N", help_heading = "Input")]
    size: Option<usize>,
    /// The rules of grids that do not state theirs
    #[arg(long, value_parser = names(Variant::ALL), help_heading = "Input")]
    variant: Option<Variant>,
}

impl Inputs {
    /// The sources, to be read once. A missing file is an error before any work is done.
    pub fn sources(&self) -> Result<Vec<Source>> {
        if let Some(size) = self.size {
            Shape::new(size, Variant::Classic).context("--size")?;
        }
        let reading = self.from.into_iter().fold(Input::new(), Input::format);
        let reading = self.size.into_iter().fold(reading, Input::size);
        let reading = self.variant.into_iter().fold(reading, Input::variant);
        let standard = [OsString::from("-")];
        let arguments = if self.inputs.is_empty() { &standard[..] } else { &self.inputs };
        if arguments.iter().filter(|&argument| argument == "-").count() > 1 {
            bail!("standard input (-) can be read only once");
        }
        arguments.iter().map(|argument| Source::new(argument, reading.clone())).collect()
    }

    /// The sources after a first pass, which has found any fault in them, with their summaries.
    pub fn surveyed(&self) -> Result<Vec<(Source, Summary)>> {
        let surveys = self.sources()?.into_iter().map(Source::surveyed);
        let surveys: Vec<_> = surveys.collect::<Result<_>>()?;
        progress::expect(surveys.iter().map(|(_, summary)| summary.count()).sum());
        progress::start();
        Ok(surveys)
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
                let counts = sources.iter().map(|source| Ok(source.summarize()?.count()));
                counts.sum::<Result<u64>>().map(progress::expect)
            });
        }
        Ok(())
    }
}

pub struct Source {
    /// What messages call it.
    pub name: String,
    bytes: Bytes,
    reading: Input,
}

enum Bytes {
    Stdin,
    Path(PathBuf),
    Typed(String),
    /// A temporary file with all that a stream held.
    Copied(File),
}

impl Source {
    pub fn new(argument: &OsStr, reading: Input) -> Result<Self> {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        let (name, bytes) = match fs::metadata(path) {
            _ if argument == "-" => ("standard input".into(), Bytes::Stdin),
            Ok(found) if found.is_dir() => bail!("cannot read {text}: it is a folder"),
            Ok(_) => (text.into(), Bytes::Path(path.into())),
            Err(_) if looks_like_a_puzzle(&text) => {
                ("the typed puzzle".into(), Bytes::Typed(text.into()))
            }
            Err(error) => return Err(error).context(format!("cannot read {text}")),
        };
        Ok(Self { name, bytes, reading })
    }

    /// The name of its file, without folder and extension.
    pub fn stem(&self) -> Option<String> {
        let Bytes::Path(path) = &self.bytes else { return None };
        Some(path.file_stem()?.to_string_lossy().into())
    }

    /// A message on one of its puzzles.
    pub fn fault_in(&self, record: &Record, fault: &str) -> String {
        match &self.bytes {
            Bytes::Typed(text) if !text.contains('\n') => format!("{}: {fault}", self.name),
            _ => format!("{}: line {}: {fault}", self.name, record.line()),
        }
    }

    /// Whether it can be read only once, and may keep its reader waiting.
    pub fn is_stream(&self) -> bool {
        match &self.bytes {
            Bytes::Stdin => true,
            // On some systems, each opening of these goes on where the last one stopped.
            Bytes::Path(path) if path.starts_with("/dev/fd") || path == "/dev/stdin" => true,
            Bytes::Path(path) => !path.is_file(),
            Bytes::Typed(_) | Bytes::Copied(_) => false,
        }
    }

    fn is_keyboard(&self) -> bool {
        matches!(self.bytes, Bytes::Stdin) && io::stdin().is_terminal()
    }

    pub fn read(&self) -> Result<Reader> {
        let bytes = self.open().with_context(|| format!("cannot read {}", self.name))?;
        Ok(self.reading.read(bytes))
    }

    /// Makes a first pass, and leaves the source ready for more.
    pub fn surveyed(mut self) -> Result<(Self, Summary)> {
        if self.is_stream() {
            let cause = || format!("cannot copy {} to a temporary file", self.name);
            self.bytes = Bytes::Copied(self.copy().with_context(cause)?);
        }
        let summary = self.summarize()?;
        Ok((self, summary))
    }

    fn summarize(&self) -> Result<Summary> {
        self.read()?.summarize().with_context(|| self.name.clone())
    }

    fn copy(&self) -> io::Result<File> {
        let mut copy = tempfile::tempfile()?;
        io::copy(&mut self.open()?, &mut copy)?;
        Ok(copy)
    }

    fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        if self.is_keyboard() {
            progress::say("Type or paste puzzles, and end with Ctrl-D.");
        }
        Ok(match &self.bytes {
            Bytes::Stdin => Box::new(io::stdin()),
            Bytes::Path(path) => Box::new(File::open(path)?),
            Bytes::Typed(text) => Box::new(Cursor::new(text.clone())),
            Bytes::Copied(file) => {
                let mut file = file.try_clone()?;
                file.rewind()?;
                Box::new(file)
            }
        })
    }
}

/// Whether an argument that names no file was meant as a puzzle, if perhaps a mistyped one.
fn looks_like_a_puzzle(text: &str) -> bool {
    /// Three quarters of the smallest grid, and more digits than most files' names have.
    const FEWEST_CELLS: usize = 12;
    let is_cell = |mark: &char| mark.is_ascii_digit() || "._-*xX".contains(*mark);
    let cells = text.chars().filter(is_cell).count();
    let is_extension =
        |end: &str| end.len() > 1 && end.bytes().all(|mark| mark.is_ascii_lowercase());
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    let is_mostly_cells = cells * 2 > text.len();
    let is_laid_out = text.contains(['\n', ' ', ',', '|', '{']) || text.contains("://");
    cells >= FEWEST_CELLS && !has_extension && (is_mostly_cells || is_laid_out)
}
