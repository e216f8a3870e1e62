//! A file that takes its name only once it is whole.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tempfile::NamedTempFile;

const EXISTS: &str = "it exists; add --force to replace it";
/// File systems allow names of 255 bytes, and a draft adds its own ending to the file's name.
const LONGEST_NAME: usize = 200;
/// As many as Linux follows; more mean a circle.
const MOST_LINKS: usize = 40;

/// What to do about a file that is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

impl Existing {
    pub fn check(self, path: &Path) -> Result<()> {
        match path.try_exists()? {
            true if self == Self::Keep => bail!(EXISTS),
            _ => Ok(()),
        }
    }
}

/// It is named like `pack.json.k3Jd9x.partial`, in case the process is killed outright.
/// Dropping it deletes it.
pub(super) struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    existing: Existing,
}

impl Draft {
    pub(super) fn beside(path: &Path, existing: Existing) -> Result<Self> {
        existing.check(path)?;
        let target = behind_links(path);
        let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        if !folder.is_dir() {
            bail!("there is no folder {}", folder.display());
        }
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let file = tempfile::Builder::new()
            .prefix(&format!("{}.", &name[..name.floor_char_boundary(LONGEST_NAME)]))
            .suffix(".partial")
            // Unlike tempfile's own files, this one gets the usual permissions.
            .make_in(folder, |path| File::create_new(path))?;
        if let Ok(replaced) = fs::metadata(&target) {
            // Some file systems have no permissions to set.
            let _ = file.as_file().set_permissions(replaced.permissions());
        }
        Ok(Self { file, target, existing })
    }

    pub(super) fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.as_file().write_all(bytes)
    }

    /// Gives the file its name, or hands it back with the reason.
    pub(super) fn publish(self) -> Result<(), (Box<Self>, io::Error)> {
        if let Err(error) = self.file.as_file().sync_all() {
            return Err((self.into(), error));
        }
        let renamed = match self.existing {
            Existing::Keep => self.file.persist_noclobber(&self.target),
            Existing::Replace => self.file.persist(&self.target),
        };
        renamed
            .map(drop)
            .map_err(|failed| (Self { file: failed.file, ..self }.into(), failed.error))
    }

    /// Cuts the file back to `length` bytes, and adds `closing`.
    pub(super) fn close_at(&mut self, length: u64, closing: &str) -> io::Result<()> {
        let mut file = self.file.as_file();
        if file.metadata()?.len() < length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        file.set_len(length)?;
        file.seek(SeekFrom::Start(length))?;
        file.write_all(closing.as_bytes())?;
        file.sync_all()
    }

    /// Keeps the file as `pack.json.partial` or, if that is taken, under the name that it has.
    pub(super) fn keep_partial(self) -> io::Result<PathBuf> {
        let tidy = self.target.with_added_extension("partial");
        match self.file.persist_noclobber(&tidy) {
            Ok(_) => Ok(tidy),
            Err(taken) => {
                Ok(tidy.with_file_name(taken.file.keep()?.1.file_name().unwrap_or_default()))
            }
        }
    }
}

/// Writing to a symbolic link writes to the file that it points to, even one that is not there yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
