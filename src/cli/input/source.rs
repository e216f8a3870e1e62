//! One input, and the passes over it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use sudokusmith::Symbols;
use sudokusmith::formats::{Input, Reader};
use sudokusmith::pack::{Record, Summary};

use super::tee::Tee;
use super::typed::looks_like_a_puzzle;
use crate::cli::output::{gzip, unfinished_length};
use crate::cli::progress;
use crate::cli::words::counted;

/// How to read an input.
#[derive(Clone, Default)]
pub struct Reading {
    pub input: Input,
    pub symbols: Symbols,
}

pub struct Source {
    /// What messages call it.
    pub name: String,
    bytes: Bytes,
    reading: Reading,
    rescues: bool,
    is_cut_short: bool,
}

enum Bytes {
    Stdin,
    Path(PathBuf),
    /// The draft of a run that was killed, with the number of bytes that are sound.
    Unfinished(PathBuf, u64),
    Typed(String),
    /// A temporary file with all that a stream held.
    Copied(File),
}

impl Bytes {
    fn at(path: &Path) -> Self {
        let file = (!is_stream(path)).then(|| File::open(path).ok()).flatten();
        match file.and_then(|file| unfinished_length(&file).ok()?) {
            Some(length) => Self::Unfinished(path.into(), length),
            None => Self::Path(path.into()),
        }
    }
}

fn is_stream(path: &Path) -> bool {
    // On some systems, each opening of these two goes on where the last one stopped.
    path.starts_with("/dev/fd") || path == "/dev/stdin" || !path.is_file()
}

impl Source {
    pub fn new(argument: &OsStr, reading: Reading) -> Result<Self> {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        let (name, bytes) = match fs::metadata(path) {
            _ if argument == "-" => ("standard input".into(), Bytes::Stdin),
            Ok(found) if found.is_dir() => bail!("cannot read {text}: it is a folder"),
            Ok(_) => (text.into(), Bytes::at(path)),
            Err(_) if looks_like_a_puzzle(&text, &reading.symbols) => {
                ("the typed puzzle".into(), Bytes::Typed(text.into()))
            }
            Err(error) => return Err(error).context(format!("cannot read {text}")),
        };
        Ok(Self { name, bytes, reading, rescues: false, is_cut_short: false })
    }

    /// Takes the whole puzzles of a file that ends too early. [`Source::surveyed`] says if it did.
    pub fn rescuing(mut self) -> Self {
        self.reading.input = self.reading.input.rescuing();
        self.rescues = true;
        self
    }

    /// Whether [`Source::surveyed`] found that it ends too early.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// The name of its file, without folder and extension.
    pub fn stem(&self) -> Option<String> {
        let Bytes::Path(path) = &self.bytes else { return None };
        Some(gzip::inner_name(path).file_stem()?.to_string_lossy().into())
    }

    /// A message on one of its puzzles.
    pub fn fault_in(&self, record: &Record, fault: &str) -> String {
        match &self.bytes {
            Bytes::Typed(text) if !text.contains('\n') => format!("{}: {fault}", self.name),
            _ => format!("{}: line {}: {fault}", self.name, record.line()),
        }
    }

    /// Refuses a grid that states a size for which the symbols are too few or too many.
    pub fn check_symbols(&self, record: &Record) -> Result<()> {
        let checked = self.reading.symbols.check(record.grid().shape().size());
        checked.map_err(|error| anyhow!(self.fault_in(record, &error.to_string())))
    }

    /// Whether it can be read only once, and may keep its reader waiting.
    pub fn is_stream(&self) -> bool {
        match &self.bytes {
            Bytes::Stdin => true,
            Bytes::Path(path) => is_stream(path),
            Bytes::Unfinished(..) | Bytes::Typed(_) | Bytes::Copied(_) => false,
        }
    }

    pub(super) fn is_keyboard(&self) -> bool {
        matches!(self.bytes, Bytes::Stdin) && io::stdin().is_terminal()
    }

    pub fn read(&self) -> Result<Reader> {
        Ok(self.read_from(self.open()?))
    }

    fn read_from(&self, bytes: Box<dyn Read + Send>) -> Reader {
        self.reading.input.clone().symbols(self.reading.symbols).read(bytes)
    }

    /// Makes a first pass, which finds any fault, and leaves the source ready for more.
    pub fn surveyed(mut self) -> Result<(Self, Summary)> {
        let mut bytes = self.open()?;
        if self.is_stream() {
            // It is copied only as it is read, so a fault ends even a stream that has no end.
            let cause = || format!("cannot copy {} to a temporary file", self.name);
            let copy = tempfile::tempfile().with_context(cause)?;
            bytes = Box::new(Tee { stream: bytes, copy: copy.try_clone().with_context(cause)? });
            self.bytes = Bytes::Copied(copy);
        }
        let summary = self.read_from(bytes).summarize().with_context(|| self.name.clone())?;
        for &(size, _) in summary.shapes() {
            self.reading.symbols.check(size).with_context(|| self.name.clone())?;
        }
        self.is_cut_short = summary.cut_short() || matches!(self.bytes, Bytes::Unfinished(..));
        if self.is_cut_short {
            let (name, whole) = (&self.name, counted(summary.count(), "whole puzzle"));
            progress::say(format_args!("warning: {name} is cut short; rescued its {whole}"));
        }
        Ok((self, summary))
    }

    fn open(&self) -> Result<Box<dyn Read + Send>> {
        if self.is_keyboard() {
            progress::say("Type or paste puzzles, and end with Ctrl-D.");
        }
        let cause = || format!("cannot read {}", self.name);
        Ok(match &self.bytes {
            Bytes::Stdin => Box::new(io::stdin()),
            Bytes::Path(path) => Box::new(File::open(path).with_context(cause)?),
            Bytes::Unfinished(path, length) if self.rescues => {
                Box::new(File::open(path).with_context(cause)?.take(*length))
            }
            Bytes::Unfinished(..) => bail!(
                "{} is unfinished: the run that wrote it was killed, or is still going; \
                 `convert` rescues its puzzles",
                self.name
            ),
            Bytes::Typed(text) => Box::new(Cursor::new(text.clone())),
            Bytes::Copied(file) => {
                let mut file = file.try_clone().with_context(cause)?;
                file.rewind().with_context(cause)?;
                Box::new(file)
            }
        })
    }
}

/// Makes a first pass over each source, and starts to show the progress of a second.
pub fn survey(sources: impl IntoIterator<Item = Source>) -> Result<Vec<(Source, Summary)>> {
    let surveys: Vec<_> = sources.into_iter().map(Source::surveyed).collect::<Result<_>>()?;
    progress::expect(surveys.iter().map(|(_, summary)| summary.count()).sum());
    progress::start();
    Ok(surveys)
}
