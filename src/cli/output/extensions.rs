//! Extensions that promise a format which no command writes.

use std::ffi::OsStr;

/// An extension that is not listed, such as `.out` or `.bak`, promises nothing.
const FOREIGN: &[&str] = &[
    // Pictures
    "ai avif bmp emf eps gif heic ico jpe jpeg jpg jxl ps psd svgz tif tiff webp wmf",
    // Documents
    "azw3 doc docx epub htm html idml indd md mobi odg odp odt pages ppt pptx rtf tex typ xhtml xps",
    // Tables and data
    "arrow db feather h5 npy npz numbers ods parquet pickle pkl sql sqlite toml tsv xls xlsm",
    "yaml yml",
    // Archives
    "7z br bz2 gz rar tar tgz xz zip zst",
    // Other puzzle programs
    "hsol puz sdx ss",
];

pub(super) fn is_foreign(extension: &OsStr) -> bool {
    let mut known = FOREIGN.iter().flat_map(|group| group.split(' '));
    known.any(|name| extension.eq_ignore_ascii_case(name))
}
