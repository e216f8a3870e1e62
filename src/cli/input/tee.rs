//! Keeps what a stream held, for a second pass.

use std::fs::File;
use std::io::{self, Read, Write};

/// Reads a stream, and writes all that it reads to a file.
pub(super) struct Tee {
    pub stream: Box<dyn Read + Send>,
    pub copy: File,
}

impl Read for Tee {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.stream.read(buffer)?;
        self.copy.write_all(&buffer[..length]).map_err(|error| {
            io::Error::other(format!("cannot copy it to a temporary file: {error}"))
        })?;
        Ok(length)
    }
}
