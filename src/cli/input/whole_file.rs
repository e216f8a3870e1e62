//! Files that are read into memory whole: profiles and fonts.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The file's bytes. The limit makes a file without end, such as `/dev/zero`, an error.
pub fn read_at_most(mebibytes: u64, path: &Path) -> Result<Vec<u8>> {
    let (limit, mut bytes) = (mebibytes << 20, Vec::new());
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        bail!("it is larger than the limit of {mebibytes} MiB");
    }
    Ok(bytes)
}

/// A profile, a pattern or a book file, in UTF-8 or as its byte order mark says.
pub fn read_text(path: &Path) -> Result<String> {
    /// Far more than any of those, so that the wrong file is refused at once.
    const LARGEST_MIB: u64 = 1;
    let bytes = read_at_most(LARGEST_MIB, path)?;
    Ok(std::io::read_to_string(DecodeReaderBytesBuilder::new().build(&bytes[..]))?)
}
