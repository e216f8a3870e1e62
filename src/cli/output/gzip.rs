//! A file whose name ends in `.gz` is gzipped.

use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

pub type Encoder = GzEncoder<Vec<u8>>;

pub fn is_named(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// The name that tells the format of what is inside.
pub fn inner_name(path: &Path) -> PathBuf {
    if is_named(path) { path.with_extension("") } else { path.into() }
}

/// The usual level packs a tenth tighter, but would make the easiest puzzles wait for it.
pub fn encoder() -> Encoder {
    GzEncoder::new(Vec::new(), Compression::new(2))
}
