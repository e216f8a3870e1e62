//! A font in a PDF: the glyphs that its pages use, and the letters that each stands for.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};
use sha2::{Digest, Sha256};
use skrifa::instance::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::error::{PrintError, PrintErrorKind};
use super::objects::Objects;
use super::typesetter::{Face, Glyph};

/// A PDF measures glyphs in thousandths of an em.
const EM: f32 = 1000.0;
/// Says that glyphs go by their numbers, and not by a known character set.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Embedding<'a> {
    face: &'a Face<'a>,
    /// Numbers the glyphs anew, in the order of their first use.
    numbers: GlyphRemapper,
    /// For each of those numbers, what a reader gets who copies the glyph.
    letters: Vec<String>,
}

impl<'a> Embedding<'a> {
    pub fn new(face: &'a Face<'a>) -> Self {
        Self { face, numbers: GlyphRemapper::new(), letters: Vec::new() }
    }

    pub fn is_used(&self) -> bool {
        !self.letters.is_empty()
    }

    /// Shows the glyphs that together stand for `letters`, each where `place` says.
    pub fn show(
        &mut self,
        content: &mut Content,
        glyphs: &[Glyph],
        letters: &str,
        place: impl Fn(&Glyph) -> [f32; 2],
    ) {
        // A glyph can stand for one text only. Any other is spelt out where it is shown.
        let first = self.number(&glyphs[0], letters);
        let is_spelt_out = glyphs.len() > 1 || self.letters[usize::from(first)] != letters;
        if is_spelt_out {
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(letters));
        }
        for glyph in glyphs {
            let ([x, y], number) = (place(glyph), self.number(glyph, letters));
            content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show(Str(&number.to_be_bytes()));
        }
        if is_spelt_out {
            content.end_marked_content();
        }
    }

    fn number(&mut self, glyph: &Glyph, letters: &str) -> u16 {
        let number = self.numbers.remap(glyph.id as u16);
        if self.letters.len() <= number.into() {
            self.letters.resize(usize::from(number) + 1, letters.to_owned());
        }
        number
    }

    /// Writes the font, with only the glyphs that were shown.
    pub fn write(&self, objects: &mut Objects) -> Result<Ref, PrintError> {
        let subset = subsetter::subset(self.face.bytes, 0, &self.numbers).map_err(|error| {
            PrintError::new(PrintErrorKind::Font, format!("the font cannot be embedded: {error}"))
        })?;
        // Of a font with PostScript outlines, a PDF takes that table alone.
        let postscript = FontRef::new(&subset).ok().and_then(|it| it.table_data(Tag::new(b"CFF ")));
        let file = objects.stream(postscript.map_or(&subset[..], |it| it.as_bytes()), |stream| {
            if postscript.is_some() {
                stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            }
        });
        let to_letters = objects.stream(&self.to_letters(), |_| {});
        let [font, glyphs, descriptor] = [(); 3].map(|()| objects.next_ref());
        let name = self.name(&subset);
        let (name, size, location) = (Name(&name), Size::new(EM), LocationRef::default());

        let metrics = self.face.tables.metrics(size, location);
        let bounds = metrics.bounds.unwrap_or_default();
        (objects.pdf.font_descriptor(descriptor).name(name).flags(FontFlags::SYMBOLIC))
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(metrics.italic_angle)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            // The width of a stem is required, and 0 stands for an unknown one.
            .stem_v(0.0)
            .pair(Name(if postscript.is_some() { b"FontFile3" } else { b"FontFile2" }), file);

        let mut set = objects.pdf.cid_font(glyphs);
        match postscript {
            Some(_) => set.subtype(CidFontType::Type0),
            None => set.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        set.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        let widths = self.face.tables.glyph_metrics(size, location);
        let width = |id: u16| widths.advance_width(id.into()).unwrap_or_default();
        set.widths().consecutive(0, self.numbers.remapped_gids().map(width));
        drop(set);

        (objects.pdf.type0_font(font).base_font(name).encoding_predefined(Name(b"Identity-H")))
            .descendant_font(glyphs)
            .to_unicode(to_letters);
        Ok(font)
    }

    fn to_letters(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::<u16>::new(Name(b"Letters"), IDENTITY);
        // Number 0 is the glyph for a missing character, which is never shown.
        for (number, letters) in (0..).zip(&self.letters).skip(1) {
            map.pair_with_multiple(number, letters.chars());
        }
        map.finish().into_vec()
    }

    /// Such as `KXWQJB+DejaVuSans`: the six capitals tell a font's subsets apart.
    fn name(&self, subset: &[u8]) -> Vec<u8> {
        let tag = Sha256::digest(subset).into_iter().take(6).map(|byte| b'A' + byte % 26);
        let own = self.face.tables.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let own = own.map_or("Font".into(), |name| name.to_string());
        tag.chain([b'+']).chain(own.bytes().filter(u8::is_ascii_graphic).take(100)).collect()
    }
}
