//! A file that takes its name only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tempfile::NamedTempFile;

use super::Leftover;

/// A draft ends with this at all times, since a process that is killed cannot add it. No reader of
/// text takes the zero byte, so the file does not pass for a result under any name.
const UNFINISHED_MARK: &[u8] =
    b"\0\nUNFINISHED: the run that wrote this file was killed, or is still going.\n";
pub(super) const UNFINISHED_NAME: &str = "unfinished-";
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
        if path.try_exists()? && self == Self::Keep {
            bail!("it exists; add --force to replace it");
        }
        Ok(())
    }
}

/// It is named like `pack.json.unfinished-k3Jd9x.partial`. Dropping it deletes it.
pub(super) struct Draft {
    file: NamedTempFile,
    /// The bytes before the mark.
    length: u64,
    target: PathBuf,
    existing: Existing,
}

impl Draft {
    pub(super) fn beside(path: &Path, existing: Existing) -> Result<Self> {
        existing.check(path)?;
        let target = behind_links(path);
        let (folder, prefix) = folder_and_prefix(&target);
        if !folder.is_dir() {
            bail!("there is no folder {}", folder.display());
        }
        let file = tempfile::Builder::new()
            .prefix(&(prefix + UNFINISHED_NAME))
            .suffix(".partial")
            // Unlike tempfile's own files, this one gets the usual permissions.
            .make_in(folder, |path| File::create_new(path))?;
        // The lock keeps another run from taking it over. Some file systems have no locks, and
        // some no permissions.
        let _ = file.as_file().try_lock();
        if let Ok(replaced) = fs::metadata(&target) {
            let _ = file.as_file().set_permissions(replaced.permissions());
        }
        Ok(Self { file, length: 0, target, existing })
    }

    pub(super) fn length(&self) -> u64 {
        self.length
    }

    /// The first byte is written last, over the zero of the earlier mark. So whenever the process
    /// is killed, the file ends with a mark, and its first zero byte follows a whole append.
    pub(super) fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let Some((&first, rest)) = bytes.split_first() else { return Ok(()) };
        let end = self.length + bytes.len() as u64;
        self.write_at(end, UNFINISHED_MARK)?;
        self.write_at(self.length + 1, rest)?;
        self.write_at(self.length, &[first])?;
        self.length = end;
        Ok(())
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.file.as_file();
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(bytes)
    }

    /// Cuts the file back to `length` bytes and adds `closing`, or as much of it as there is room for.
    pub(super) fn close_at(&mut self, length: u64, closing: &[u8]) -> io::Result<()> {
        let file = self.file.as_file();
        if file.metadata()?.len() < length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        file.set_len(length)?;
        self.write_at(length, closing)?;
        file.sync_all()
    }

    pub(super) fn start_again(&mut self) -> io::Result<()> {
        self.length = 0;
        self.file.as_file().set_len(0)
    }

    /// Gives the file its name, or hands it back with the reason.
    pub(super) fn publish(mut self) -> Result<(), (Box<Self>, io::Error)> {
        if let Err(error) = self.close_at(self.length, b"") {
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

    /// Keeps the file as `pack.json.partial` or, if that is taken, `pack.json.2.partial` and so on.
    pub(super) fn keep_partial(mut self) -> PathBuf {
        let prefix = folder_and_prefix(&self.target).1;
        let mut path = self.target.with_file_name(format!("{prefix}partial"));
        self.file.disable_cleanup(true);
        for number in 2.. {
            let Err(failed) = self.file.persist_noclobber(&path) else { break };
            if failed.error.kind() != io::ErrorKind::AlreadyExists {
                return failed.file.path().into();
            }
            self.file = failed.file;
            path.set_file_name(format!("{prefix}{number}.partial"));
        }
        path
    }

    /// Puts the leftover in place of all that has been written.
    pub(super) fn take_over(&mut self, leftover: Leftover) -> io::Result<()> {
        fs::rename(&leftover.path, self.file.path())?;
        (*self.file.as_file_mut(), self.length) = (leftover.file, leftover.length);
        // Without room for the mark, the next append fails too, and says so.
        let _ = self.close_at(self.length, UNFINISHED_MARK);
        Ok(())
    }
}

/// If the file is the draft of a run that was killed or is still going, how many bytes are sound.
pub fn unfinished_length(mut file: &File) -> io::Result<Option<u64>> {
    let mut end = [0; UNFINISHED_MARK.len()];
    let Some(offset) = file.metadata()?.len().checked_sub(end.len() as u64) else {
        return Ok(None);
    };
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut end)?;
    if end != UNFINISHED_MARK {
        return Ok(None);
    }
    file.rewind()?;
    let mut bytes = BufReader::new(file);
    // Gzip has zero bytes of its own, and notices by itself where it breaks off.
    if bytes.fill_buf()?.starts_with(b"\x1f\x8b") {
        return Ok(Some(offset));
    }
    Ok(Some(bytes.skip_until(0)?.saturating_sub(1) as u64))
}

/// Where the drafts of a file lie, and how their names start.
pub(super) fn folder_and_prefix(target: &Path) -> (&Path, String) {
    let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    (folder, format!("{}.", &name[..name.floor_char_boundary(LONGEST_NAME)]))
}

/// Writing to a symbolic link writes to the file that it points to, even one that is not there yet.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
