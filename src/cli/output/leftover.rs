//! What is left of a file that never became whole.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;

use super::draft::{UNFINISHED_NAME, behind_links, folder_and_prefix, unfinished_length};
use super::gzip;

/// A `.partial` file that an earlier run has kept, or has left when it was killed.
pub struct Leftover {
    pub path: PathBuf,
    pub(super) file: File,
    /// Where its last puzzle ends, once it is unpacked.
    pub(super) length: u64,
    /// If it is gzipped, how many of the file's bytes are sound.
    packed: Option<u64>,
}

impl Leftover {
    /// Those of an output whose format ends with `closing`, the longest first.
    pub fn all_beside(output: &Path, closing: &str) -> Vec<Self> {
        let target = behind_links(output);
        let (folder, prefix) = folder_and_prefix(&target);
        let is_ours = |name: &str| {
            let middle = name.strip_prefix(&prefix).and_then(|rest| rest.strip_suffix("partial"));
            middle.is_some_and(|middle| {
                middle.starts_with(UNFINISHED_NAME)
                    || middle.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit())
            })
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let open = |name| Self::open(target.with_file_name(name), closing, gzip::is_named(output));
        let mut all: Vec<_> = entries
            .filter(|entry| is_ours(&entry.file_name().to_string_lossy()))
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
            .filter_map(|entry| open(entry.file_name()))
            .collect();
        all.sort_by_key(|leftover| Reverse(leftover.length));
        all
    }

    fn open(path: PathBuf, closing: &str, is_gzipped: bool) -> Option<Self> {
        let file = File::options().read(true).write(true).open(&path).ok()?;
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return None;
        }
        let unfinished = unfinished_length(&file).ok()?;
        let length = unfinished.unwrap_or(file.metadata().ok()?.len());
        let mut leftover = Self { path, file, length, packed: is_gzipped.then_some(length) };
        let mut is_closed = unfinished.is_none();
        if is_gzipped {
            leftover.length = u64::MAX;
            let mut bytes = leftover.read().ok()?;
            is_closed = io::copy(&mut bytes, &mut io::sink()).is_ok();
            leftover.length -= bytes.limit();
        }
        leftover.length =
            leftover.length.checked_sub(if is_closed { closing.len() as u64 } else { 0 })?;
        (leftover.length > 0).then_some(leftover)
    }

    /// Its bytes from `offset` to the end of its last puzzle.
    fn read_from(&self, offset: u64) -> io::Result<io::Take<Box<dyn Read + Send>>> {
        let mut file = self.file.try_clone()?;
        file.seek(SeekFrom::Start(if self.packed.is_some() { 0 } else { offset }))?;
        let bytes: Box<dyn Read + Send> = match self.packed {
            Some(packed) => {
                let mut unpacked = GzDecoder::new(file.take(packed));
                io::copy(&mut unpacked.by_ref().take(offset), &mut io::sink())?;
                Box::new(unpacked)
            }
            None => Box::new(file),
        };
        Ok(bytes.take(self.length - offset))
    }

    pub fn read(&self) -> io::Result<io::Take<Box<dyn Read + Send>>> {
        self.read_from(0)
    }

    pub fn starts_with(&self, bytes: &[u8]) -> bool {
        self.has_at(0, bytes)
    }

    pub fn ends_with(&self, bytes: &[u8]) -> bool {
        self.has_at(self.length.saturating_sub(bytes.len() as u64), bytes)
    }

    fn has_at(&self, offset: u64, bytes: &[u8]) -> bool {
        let mut found = vec![0; bytes.len()];
        self.read_from(offset).and_then(|mut file| file.read_exact(&mut found)).is_ok()
            && found == bytes
    }
}
