//! What `-o` names.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use same_file::Handle;

use super::draft::Existing;

#[derive(Clone)]
pub enum Destination {
    Stdout,
    /// A device, a named pipe or an open descriptor, which is written in place.
    Stream(PathBuf),
    File(PathBuf, Existing),
}

impl Destination {
    /// Also if the file is not there yet.
    pub fn is_named_like(&self, other: &Self) -> bool {
        std::path::absolute(self.name()).ok() == std::path::absolute(other.name()).ok()
    }

    pub fn at(path: &Path, existing: Existing) -> Result<Self> {
        if path == "-" || path == "/dev/stdout" {
            return Ok(Self::Stdout);
        }
        let is_descriptor =
            ["/dev/stderr", "/dev/fd", "/proc/self/fd"].map(|p| path.starts_with(p));
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            bail!("cannot write {}: give the name of a file, not a folder", path.display());
        }
        if is_descriptor.contains(&true) || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(Self::Stream(path.into()));
        }
        Ok(Self::File(path.into(), existing))
    }

    /// The same place, with no refusal if a file is there: for a draft that is never committed.
    pub fn even_if_taken(&self) -> Self {
        match self {
            Self::File(path, _) => Self::File(path.clone(), Existing::Replace),
            other => other.clone(),
        }
    }

    /// Whether this is the regular file that is read as `input`, under whatever name or by whatever
    /// redirection. `-` is standard input.
    pub fn is_same_file_as(&self, input: &Path) -> bool {
        let output = match self {
            Self::Stdout => regular(Handle::stdout()),
            Self::Stream(path) | Self::File(path, _) => regular_at(path),
        };
        let input = || if input == "-" { regular(Handle::stdin()) } else { regular_at(input) };
        output.is_some() && output == input()
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Stdout) && io::stdout().is_terminal()
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stdout => "standard output".into(),
            Self::Stream(path) | Self::File(path, _) => path.display().to_string(),
        }
    }
}

/// A terminal or a socket may well be both input and output, so only regular files are compared.
fn regular(handle: io::Result<Handle>) -> Option<Handle> {
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
}

/// It looks before it opens, since opening a named pipe would wait for the pipe's other end.
fn regular_at(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path))?.ok()
}
