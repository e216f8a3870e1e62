//! Trim sizes, and what Amazon KDP asks of a book in black ink on white paper.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::error::{PrintError, PrintErrorKind};
use crate::render::drawing::{Path, Point, point, rectangle};
use crate::render::length::{INCH, MILLIMETRE, split_unit};

const NAMED: [(&str, Paper); 4] =
    [("a4", Paper::A4), ("a5", Paper::A5), ("letter", Paper::LETTER), ("legal", Paper::LEGAL)];
/// From a card to a poster. A larger number was most likely meant as millimetres.
const SIDE_INCHES: RangeInclusive<f32> = 2.0..=48.0;

/// KDP's least outer margin.
const TRIM: f32 = 0.25 * INCH;
/// The white space beyond KDP's least margins, as a share of the paper's shorter side.
const EXTRA_MARGIN: f32 = 0.04;

// What KDP binds.
const FEWEST_PAGES: usize = 24;
const MOST_PAGES: usize = 828;
/// The sizes that take fewer: width and height in inches, and pages.
const THINNER: [(f32, f32, usize); 5] =
    [(8.25, 6.0, 800), (8.25, 8.25, 800), (8.27, 11.69, 780), (8.5, 8.5, 590), (8.5, 11.0, 590)];
const WIDTHS: RangeInclusive<f32> = 4.0..=8.5;
const HEIGHTS: RangeInclusive<f32> = 6.0..=11.69;

/// The size of a page.
///
/// Its text is `a4`, `a5`, `letter`, `legal`, or a width and height: `6x9` in inches, `170x240mm`, `17x24cm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self { width: 210.0 * MILLIMETRE, height: 297.0 * MILLIMETRE };
    /// 148 by 210 mm.
    pub const A5: Self = Self { width: 148.0 * MILLIMETRE, height: 210.0 * MILLIMETRE };
    /// 8.5 by 11 inches, the default.
    pub const LETTER: Self = Self { width: 8.5 * INCH, height: 11.0 * INCH };
    /// 8.5 by 14 inches.
    pub const LEGAL: Self = Self { width: 8.5 * INCH, height: 14.0 * INCH };

    pub(super) fn size(self) -> Point {
        point(self.width, self.height)
    }

    pub(super) fn shorter_side(self) -> f32 {
        self.width.min(self.height)
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::LETTER
    }
}

impl FromStr for Paper {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let typed = text.trim().to_lowercase();
        if let Some(&(_, paper)) = NAMED.iter().find(|(name, _)| *name == typed) {
            return Ok(paper);
        }
        let (sides, unit) = split_unit(&typed).unwrap_or((&typed, INCH));
        let length = |side: &str| Some(side.trim().parse::<f32>().ok()? * unit);
        let sides = sides.split_once(['x', '×']);
        let Some((width, height)) = sides.and_then(|(a, b)| length(a).zip(length(b))) else {
            return Err(PrintError::new(
                PrintErrorKind::Paper,
                format!(
                    "unknown paper `{text}`; choose a4, a5, letter, legal, or a width and height \
                 such as 6x9 (in inches) or 170x240mm"
                ),
            ));
        };
        if ![width, height].iter().all(|side| SIDE_INCHES.contains(&(side / INCH))) {
            let (least, most) = SIDE_INCHES.into_inner();
            return Err(PrintError::new(
                PrintErrorKind::Paper,
                format!(
                    "paper `{text}` needs sides of {least} to {most} inches; \
                 for millimetres, end it with mm"
                ),
            ));
        }
        Ok(Self { width, height })
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inches = |side: f32| (side / INCH * 1000.0).round() / 1000.0;
        match NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}", inches(self.width), inches(self.height)),
        }
    }
}

/// A rectangle on a page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// The point at these shares of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Point {
        point(self.left + across * self.width, self.top + down * self.height)
    }

    pub fn inset(self, by: f32) -> Self {
        Self { left: self.left + by, width: self.width - 2.0 * by, ..self.without(by, by) }
    }

    pub fn outline(self) -> Path {
        rectangle(self.at(0.0, 0.0), point(self.width, self.height))
    }

    pub fn without(self, above: f32, below: f32) -> Self {
        Self { top: self.top + above, height: self.height - above - below, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Margins {
    paper: Paper,
    /// The least margin on the side of the spine.
    gutter: f32,
}

impl Margins {
    /// The same on every side.
    pub fn loose(paper: Paper) -> Self {
        Self { paper, gutter: TRIM }
    }

    /// A thicker book loses more of each page to its spine. The widths are KDP's.
    pub fn bound(paper: Paper, pages: usize) -> Self {
        let inches = match pages {
            ..=150 => 0.375,
            151..=300 => 0.5,
            301..=500 => 0.625,
            501..=700 => 0.75,
            _ => 0.875,
        };
        Self { paper, gutter: inches * INCH }
    }

    /// What the margins leave of a page. Odd pages have the spine on their left.
    pub fn area(self, page: usize) -> Area {
        let extra = EXTRA_MARGIN * self.paper.shorter_side();
        let (inner, outer) = (self.gutter + extra, TRIM + extra);
        Area {
            left: if page.is_multiple_of(2) { outer } else { inner },
            top: outer,
            width: self.paper.width - inner - outer,
            height: self.paper.height - 2.0 * outer,
        }
    }
}

/// Why KDP would not take a book, if it would not.
pub(super) fn kdp_objection(paper: Paper, pages: usize) -> Option<String> {
    // KDP states sizes to a hundredth of an inch.
    let [width, height] =
        [paper.width, paper.height].map(|side| (side / INCH * 100.0).round() / 100.0);
    let trim = (!WIDTHS.contains(&width) || !HEIGHTS.contains(&height)).then(|| {
        let [(narrowest, widest), (lowest, highest)] = [WIDTHS, HEIGHTS].map(|it| it.into_inner());
        format!(
            "the paper is {width} by {height} inches, but Amazon KDP prints {narrowest} to {widest} \
             wide and {lowest} to {highest} high"
        )
    });
    // Within half a millimetre, as when an inch size is given in millimetres.
    let is_size = |(across, down, _): &&(f32, f32, usize)| {
        (across - width).abs() < 0.015 && (down - height).abs() < 0.025
    };
    let (most, on) = match THINNER.iter().find(is_size) {
        Some(&(.., most)) => (most, format!(" on {paper} paper")),
        None => (MOST_PAGES, String::new()),
    };
    let thickness = (!(FEWEST_PAGES..=most).contains(&pages)).then(|| {
        format!("the book has {pages} pages, but Amazon KDP binds {FEWEST_PAGES} to {most}{on}")
    });
    trim.into_iter().chain(thickness).reduce(|first, second| format!("{first}; {second}"))
}
