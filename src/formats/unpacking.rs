//! Compressed input, and the limit on what it unpacks to.

use std::io::{self, BufRead, Read};

use flate2::bufread::MultiGzDecoder;

/// Puzzles with steps shrink to a twentieth. Only the same few bytes over and over shrink this much.
const MOST_RATIO: u64 = 200;
/// Up to this, the ratio does not matter.
const FREE_BYTES: u64 = 16 << 20;

/// The limit grows with the input, since a data set may be of any length.
pub(super) fn check_unpacked(unpacked: u64, packed: u64) -> io::Result<()> {
    if unpacked <= FREE_BYTES.max(packed.saturating_mul(MOST_RATIO)) {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "it unpacks to more than {} MiB and more than {MOST_RATIO} times its size, which is the limit",
        FREE_BYTES >> 20
    )))
}

pub(super) struct Gzip {
    /// What is left of the inner limit tells how much has been read.
    decoder: MultiGzDecoder<io::Take<Box<dyn BufRead + Send>>>,
    unpacked: u64,
}

impl Gzip {
    pub(super) fn new(input: Box<dyn BufRead + Send>) -> Self {
        Self { decoder: MultiGzDecoder::new(input.take(u64::MAX)), unpacked: 0 }
    }
}

impl Read for Gzip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.decoder.read(buffer).map_err(|error| match error.kind() {
            kind @ io::ErrorKind::UnexpectedEof => {
                io::Error::new(kind, "the gzip data is cut short")
            }
            _ => io::Error::other(format!("the gzip data cannot be read: {error}")),
        })?;
        self.unpacked += length as u64;
        check_unpacked(self.unpacked, u64::MAX - self.decoder.get_ref().limit())?;
        Ok(length)
    }
}
