//! The font that a book is set in.

use std::fmt;

use harfrust::font::Blob;
use skrifa::{FontRef, MetadataProvider};

use super::error::{PrintError, PrintErrorKind};

/// A TrueType or OpenType font. The default is DejaVu Sans Condensed. Cheap to clone.
#[derive(Clone)]
pub struct Font {
    pub(super) regular: Blob,
    pub(super) bold: Option<Blob>,
}

impl Font {
    /// The size of the largest file that is read: room for a collection of Chinese, Japanese and
    /// Korean fonts in all their weights.
    pub const MOST_BYTES: usize = 200 << 20;

    /// Reads the bytes of a `.ttf` or `.otf` file, or the first font of a `.ttc` file.
    /// Bold type is made by thickening its outlines.
    pub fn new(bytes: Vec<u8>) -> Result<Self, PrintError> {
        if bytes.len() > Self::MOST_BYTES {
            let cause =
                format!("the font is larger than the limit of {} MiB", Self::MOST_BYTES >> 20);
            return Err(PrintError::new(PrintErrorKind::Font, cause));
        }
        let data = Blob::from(bytes);
        open(&data)?;
        Ok(Self { regular: data, bold: None })
    }
}

impl Default for Font {
    fn default() -> Self {
        use dejavu::sans_condensed::{bold, regular};
        Self { regular: regular().into(), bold: Some(bold().into()) }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} bytes)", self.regular.len())
    }
}

/// The font's tables for measuring, and its handle for shaping.
pub(super) fn open(data: &Blob) -> Result<(FontRef<'_>, harfrust::Font), PrintError> {
    let tables = FontRef::from_index(data, 0).ok();
    let outlined = tables.filter(|tables| tables.outline_glyphs().format().is_some());
    let shaper = harfrust::Font::new(data.clone(), 0);
    outlined.zip(shaper.filter(|font| font.units_per_em() > 0)).ok_or_else(|| {
        let cause = "the font is not a whole TrueType or OpenType file (.ttf, .otf, .ttc)";
        PrintError::new(PrintErrorKind::Font, cause)
    })
}
