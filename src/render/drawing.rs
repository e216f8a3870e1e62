//! A picture as a list of opaque fills, strokes and texts: all that SVG, PNG and PDF are told.

use std::ops::{Add, Mul, Sub};

/// The thinnest line that a press is sure to hold, in points.
pub(super) const HAIRLINE: f32 = 0.75;

/// A place or an offset. `y` grows downwards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 3]);

#[cfg(feature = "pdf")]
impl Colour {
    /// From 0 for black to 255, by the weights of ITU-R BT.601.
    pub fn lightness(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }
}

impl Colour {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([0xff; 3]);
    /// For what should stand back: thin lines, answers and notes.
    pub const GREY: Self = Self([0x5c; 3]);
    /// For a narrow line or an outline that digits stand on.
    pub const MIDDLE: Self = Self([0xa4; 3]);
    /// For what digits and pencil marks must be read against. It still shows on a shaded cell.
    pub const LIGHT: Self = Self([0xc6; 3]);
    /// The inside of an outline.
    pub const PALE: Self = Self([0xe4; 3]);
    /// A 14% tint. Presses lose anything below 10%.
    pub const SHADE: Self = Self([0xdc; 3]);
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve, by its control point and its end.
    Curve(Point, Point),
    /// A curve with two control points, as some fonts have.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    Cubic(Point, Point, Point),
    Close,
}

pub(crate) type Path = Vec<Segment>;

pub(crate) fn polygon(first: Point, others: &[Point]) -> Path {
    let sides = others.iter().copied().map(Segment::Line);
    [Segment::Move(first)].into_iter().chain(sides).chain([Segment::Close]).collect()
}

#[cfg(feature = "pdf")]
pub(super) fn line(from: Point, to: Point) -> Path {
    vec![Segment::Move(from), Segment::Line(to)]
}

pub(crate) fn rectangle(corner: Point, size: Point) -> Path {
    polygon(corner, &[corner + point(size.x, 0.0), corner + size, corner + point(0.0, size.y)])
}

/// A quarter turn to the left.
pub(crate) fn turned(offset: Point) -> Point {
    point(offset.y, -offset.x)
}

pub(super) fn length(offset: Point) -> f32 {
    (offset.x * offset.x + offset.y * offset.y).sqrt()
}

pub(crate) fn unit(offset: Point) -> Point {
    offset * length(offset).max(f32::EPSILON).recip()
}

/// Eight curves, each controlled by a corner of the octagon around the circle.
pub(crate) fn disc(centre: Point, radius: f32) -> Path {
    use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};
    let mut spoke = point(radius, 0.0);
    let mut path = vec![Segment::Move(centre + spoke)];
    for _ in 0..8 {
        let control = spoke + turned(spoke) * (SQRT_2 - 1.0);
        spoke = (spoke + turned(spoke)) * FRAC_1_SQRT_2;
        path.push(Segment::Curve(centre + control, centre + spoke));
    }
    path
}

/// Lines end square, half their width past their last point, so that they meet in clean corners.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub width: f32,
    pub colour: Colour,
    /// The lengths of a dash and a gap.
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub const fn solid(width: f32, colour: Colour) -> Self {
        Self { width, colour, dashes: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
}

impl Style {
    pub const fn plain(size: f32) -> Self {
        Self { size, weight: Weight::Regular, colour: Colour::BLACK }
    }

    pub const fn strong(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size) }
    }

    pub const fn faint(size: f32) -> Self {
        Self { colour: Colour::GREY, ..Self::plain(size) }
    }

    /// The distance from one line to the next.
    pub const fn leading(self) -> f32 {
        self.size * 1.4
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub content: String,
    /// Halfway up the figures, whatever the font, so that a digit is centred on its cell's centre.
    pub at: Point,
    pub align: Align,
    pub style: Style,
}

#[derive(Clone, Debug)]
pub(crate) enum Element {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
}

/// Later elements cover earlier ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub elements: Vec<Element>,
}

impl Drawing {
    pub fn fill(&mut self, path: Path, colour: Colour) {
        if !path.is_empty() {
            self.elements.push(Element::Fill(path, colour));
        }
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        self.elements.push(Element::Stroke(path, pen));
    }

    pub fn text(&mut self, content: impl Into<String>, at: Point, align: Align, style: Style) {
        self.elements.push(Element::Text(Text { content: content.into(), at, align, style }));
    }

    /// The same drawing, with black in place of the grey of thin lines and answers.
    pub(super) fn in_black(mut self) -> Self {
        for element in &mut self.elements {
            let (Element::Fill(_, colour)
            | Element::Stroke(_, Pen { colour, .. })
            | Element::Text(Text { style: Style { colour, .. }, .. })) = element;
            if *colour == Colour::GREY {
                *colour = Colour::BLACK;
            }
        }
        self
    }

    /// Writes lines downwards from the top edge of the first, and returns their height.
    pub fn lines(&mut self, lines: &[String], top: Point, align: Align, style: Style) -> f32 {
        for (row, line) in lines.iter().enumerate() {
            self.text(line, top + point(0.0, (row as f32 + 0.5) * style.leading()), align, style);
        }
        lines.len() as f32 * style.leading()
    }
}
