//! Files that are read into memory whole: profiles and fonts.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};

/// The file's bytes. The limit makes a file without end, such as `/dev/zero`, an error.
pub fn read_at_most(mebibytes: u64, path: &Path) -> Result<Vec<u8>> {
    let (limit, mut bytes) = (mebibytes << 20, Vec::new());
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        bail!("it is larger than the limit of {mebibytes} MiB");
    }
    Ok(bytes)
}
