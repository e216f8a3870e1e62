//! Turns text into a font's glyphs, and measures their ink.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use harfrust::font::Blob;
use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{BoundingBox, GlyphMetrics};
use skrifa::outline::{DrawSettings, OutlineGlyphFormat, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use unicode_bidi::{ParagraphBidiInfo, get_base_direction};

use super::error::{PrintError, PrintErrorKind};
use super::font::{Font, open};
use crate::render::drawing::{Align, Point, Style, Text, Weight, point};
use crate::render::wrapping::wrap;

/// A font without a bold face is made bold by a line this wide along its outlines, in ems.
const THICKENING: f32 = 0.033;

pub(super) struct Typesetter<'a> {
    regular: Face<'a>,
    bold: Face<'a>,
}

impl<'a> Typesetter<'a> {
    pub fn new(font: &'a Font) -> Result<Self, PrintError> {
        let bold = match &font.bold {
            Some(bold) => Face::new(bold)?,
            None => Face { thickening: Some(THICKENING), ..Face::new(&font.regular)? },
        };
        Ok(Self { regular: Face::new(&font.regular)?, bold })
    }

    pub fn face(&self, weight: Weight) -> &Face<'a> {
        match weight {
            Weight::Regular => &self.regular,
            Weight::Bold => &self.bold,
        }
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        let ink = &self.face(style.weight).set(text).ink;
        (ink.end - ink.start) * style.size
    }

    /// The style, made smaller where a word of the text would otherwise break, but not below `least`.
    pub fn unbreaking(&self, text: &str, style: Style, width: f32, least: f32) -> Style {
        /// From Thai on, scripts have no spaces and may break anywhere.
        const UNSPACED: std::ops::Range<char> = '\u{e00}'..'\u{1e00}';
        let breaks_anywhere = |it: char| UNSPACED.contains(&it) || it >= '\u{2e80}';
        let words = text.split_ascii_whitespace().flat_map(|word| word.split_inclusive('-'));
        let words = words.filter(|word| !word.contains(breaks_anywhere));
        let widest = words.map(|word| self.width(word, style)).fold(width, f32::max);
        let size = if widest > width { 0.999 * style.size * width / widest } else { style.size };
        Style { size: size.max(least.min(style.size)), ..style }
    }

    /// Lines as full as the width allows, for running text.
    pub fn fill(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        let lines = wrap(text, |line| self.width(line, style) <= width);
        lines.into_iter().map(|line| directed_like(text, line)).collect()
    }

    /// As few lines as fit the width, and of about equal length.
    pub fn wrap(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        let within = |width| wrap(text, |line| self.width(line, style) <= width);
        let mut lines = within(width);
        let widths = text.split_ascii_whitespace().map(|word| self.width(word, style));
        let longest_word = widths.fold(0.0, f32::max);
        for narrower in (10..20).rev().map(|twentieths| width * twentieths as f32 / 20.0) {
            if narrower >= longest_word {
                lines =
                    Some(within(narrower)).filter(|new| new.len() == lines.len()).unwrap_or(lines);
            }
        }
        lines.into_iter().map(|line| directed_like(text, line)).collect()
    }
}

/// Alone, a line would take its direction from its first letter. Where that is not the direction of
/// its paragraph, an invisible mark is put in front to correct it.
fn directed_like(paragraph: &str, line: String) -> String {
    let backwards = |text: &str| get_base_direction(text) == unicode_bidi::Direction::Rtl;
    match (backwards(paragraph), backwards(&line)) {
        (false, true) => format!("\u{200e}{line}"),
        (true, false) => format!("\u{200f}{line}"),
        _ => line,
    }
}

pub(super) struct Glyph {
    pub id: u32,
    /// From the start of its line's baseline, in ems.
    pub at: Point,
    /// The part of the text that it stands for, alone or with its neighbours.
    pub letters: Range<usize>,
}

/// A line of glyphs from left to right. Lengths are in ems.
pub(super) struct Line {
    pub glyphs: Vec<Glyph>,
    /// Where the outlines start and end. Aligning by ink centres a digit and lets nothing overhang.
    ink: Range<f32>,
    /// The first character that the font lacks.
    missing: Option<char>,
}

pub(super) struct Face<'a> {
    pub bytes: &'a [u8],
    pub tables: FontRef<'a>,
    /// In the font's own units.
    em: f32,
    /// How far the middle of a figure lies above the baseline, in ems.
    half_figure: f32,
    /// The width of a line to draw along the outlines, in ems.
    pub thickening: Option<f32>,
    metrics: GlyphMetrics<'a>,
    shaper: harfrust::Font,
    lines: RefCell<HashMap<String, Rc<Line>>>,
}

impl<'a> Face<'a> {
    fn new(data: &'a Blob) -> Result<Self, PrintError> {
        let (tables, shaper) = open(data)?;
        let (bytes, em) = (&data[..], f32::from(shaper.units_per_em()));
        let metrics = tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let eight = tables.charmap().map('8').and_then(|glyph| metrics.bounds(glyph));
        let BoundingBox { y_min, y_max, .. } = eight.unwrap_or_default();
        let half_figure = (y_min + y_max) / 2.0 / em;
        let lines = RefCell::default();
        Ok(Self { bytes, tables, em, half_figure, thickening: None, metrics, shaper, lines })
    }

    /// A PDF has no place for the newer kinds of outlines, which variable fonts may have.
    pub fn can_be_embedded(&self) -> bool {
        use OutlineGlyphFormat::{Cff, Glyf};
        matches!(self.tables.outline_glyphs().format(), Some(Glyf | Cff))
    }

    /// The text's glyphs, and where their baseline starts. Fails if the font lacks a character.
    pub fn place(&self, text: &Text) -> Result<(Rc<Line>, Point), PrintError> {
        let Text { content, at, align, style } = text;
        let line = self.set(content);
        if let Some(letter) = line.missing {
            let code = u32::from(letter);
            let cause = format!("the font has no {letter:?} (U+{code:04X}) for {content:?}");
            return Err(PrintError::new(PrintErrorKind::MissingCharacter, cause));
        }
        let anchor = match align {
            Align::Left => line.ink.start,
            Align::Centre => line.ink.start.midpoint(line.ink.end),
            Align::Right => line.ink.end,
        };
        Ok((line, *at + point(-anchor, self.half_figure) * style.size))
    }

    pub fn trace(
        &self,
        glyph: &Glyph,
        size: f32,
        pen: &mut impl OutlinePen,
    ) -> Result<(), PrintError> {
        let settings = DrawSettings::unhinted(Size::new(size), LocationRef::default());
        let outline = self.tables.outline_glyphs().get(glyph.id.into());
        let drawn = outline.and_then(|outline| outline.draw(settings, pen).ok());
        drawn.map(drop).ok_or_else(|| PrintError::new(PrintErrorKind::Font, "the font is damaged"))
    }

    /// A book has a hundred thousand texts, but few different ones, so each is shaped once.
    fn set(&self, text: &str) -> Rc<Line> {
        let mut lines = self.lines.borrow_mut();
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        let glyphs = self.shape(text);
        let (ink, missing) = (self.ink(&glyphs), self.missing(text, &glyphs));
        lines.entry(text.to_owned()).or_insert(Rc::new(Line { glyphs, ink, missing })).clone()
    }

    fn shape(&self, text: &str) -> Vec<Glyph> {
        if text.is_empty() {
            return Vec::new();
        }
        let bidi = ParagraphBidiInfo::new(text, None);
        let (levels, runs) = bidi.visual_runs(0..text.len());
        let (mut glyphs, mut pen) = (Vec::new(), 0.0);
        for run in runs {
            let shaped = self.shape_run(&text[run.clone()], levels[run.start].is_rtl());
            let infos = shaped.glyph_infos();
            let mut starts: Vec<_> =
                infos.iter().map(|info| run.start + info.cluster as usize).collect();
            starts.sort_unstable();
            for (info, place) in infos.iter().zip(shaped.glyph_positions()) {
                let start = run.start + info.cluster as usize;
                let next = starts.get(starts.partition_point(|&other| other <= start));
                let letters = start..next.copied().unwrap_or(run.end);
                let at = point(pen + place.x_offset as f32, -place.y_offset as f32);
                glyphs.push(Glyph { id: info.glyph_id, at: at * self.em.recip(), letters });
                pen += place.x_advance as f32;
            }
        }
        glyphs
    }

    /// `text` runs in one direction.
    fn shape_run(&self, text: &str, is_backwards: bool) -> Buffer {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        // Old-style figures would sit at different heights in their cells.
        let features = [Feature::new(Tag::new(b"lnum"), 1, ..)];
        let options = ShapeOptions::new().features(&features);
        let shaped = harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options);
        shaped.expect("the buffer is new, and has a direction");
        buffer
    }

    fn ink(&self, glyphs: &[Glyph]) -> Range<f32> {
        let spans = glyphs.iter().map(|glyph| {
            let bounds = self.metrics.bounds(glyph.id.into()).unwrap_or_default();
            glyph.at.x + bounds.x_min / self.em..glyph.at.x + bounds.x_max / self.em
        });
        spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
    }

    fn missing(&self, text: &str, glyphs: &[Glyph]) -> Option<char> {
        // Glyph 0 stands for whatever the font lacks; a damaged font may point past its last.
        let real = 1..self.metrics.glyph_count();
        // An emoji may have layers of colour and no outline of its own, and would leave a blank.
        let is_only_in_colour = |id: u32| {
            let bounds = self.metrics.bounds(id.into()).unwrap_or_default();
            bounds.x_min == bounds.x_max && self.tables.color_glyphs().get(id.into()).is_some()
        };
        let glyph = glyphs.iter().find(|it| !real.contains(&it.id) || is_only_in_colour(it.id))?;
        let letters = text[glyph.letters.clone()].chars();
        letters.min_by_key(|&letter| self.tables.charmap().map(letter).is_some())
    }
}
