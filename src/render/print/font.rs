//! The font that a book is set in.

use krilla::Data;
use skrifa::{FontRef, MetadataProvider};

use super::error::{PrintError, PrintErrorKind};

/// A TrueType or OpenType font. The default is DejaVu Sans Condensed. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Font {
    pub(super) regular: Data,
    pub(super) bold: Option<Data>,
}

impl Font {
    /// Reads the bytes of a `.ttf` or `.otf` file, or the first font of a `.ttc` file.
    /// Bold type is made by thickening its outlines.
    pub fn new(bytes: Vec<u8>) -> Result<Self, PrintError> {
        let data = Data::from(bytes);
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

/// The font's tables for measuring, and its handle for embedding.
pub(super) fn open(data: &Data) -> Result<(FontRef<'_>, krilla::text::Font), PrintError> {
    let tables = FontRef::from_index(data.as_ref(), 0).ok();
    let outlined = tables.filter(|tables| tables.outline_glyphs().format().is_some());
    let embedded = krilla::text::Font::new(data.clone(), 0);
    outlined.zip(embedded.filter(|font| font.units_per_em() > 0.0)).ok_or_else(|| {
        let cause = "the font is not a whole TrueType or OpenType file (.ttf, .otf, .ttc)";
        PrintError::new(PrintErrorKind::Font, cause)
    })
}
