//! A PDF as poppler-utils and qpdf see it.

use std::fs;
use std::process::Command;

use roxmltree::{Document, Node, ParsingOptions};
use sudokusmith::render::{Book, Pdf};
use tempfile::NamedTempFile;

pub struct Printed(NamedTempFile);

/// In points from the top left corner of the page.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Bounds {
    pub fn centre(self) -> (f32, f32) {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn holds(self, other: Self) -> bool {
        let (x, y) = other.centre();
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn join(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

pub struct Page {
    pub width: f32,
    pub height: f32,
    pub words: Vec<(String, Bounds)>,
}

/// Pixels that touch and are not white.
pub struct Blot {
    pub bounds: Bounds,
    /// The darkest of them, from 0 for black.
    pub lightness: u8,
}

impl Printed {
    pub fn new(book: &Book) -> Self {
        Self::of(&book.to_pdf().unwrap())
    }

    pub fn of(pdf: &Pdf) -> Self {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, pdf.bytes()).unwrap();
        Self(file)
    }

    /// Runs a command line, with the file in place of `FILE`. It must not even warn.
    pub fn run(&self, line: &str) -> Vec<u8> {
        let path = self.0.path().to_str().unwrap();
        let mut words = line.split(' ').map(|word| if word == "FILE" { path } else { word });
        let output = Command::new(words.next().unwrap()).args(words).output().expect(line);
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && complaint.is_empty(), "{line}: {complaint}");
        output.stdout
    }

    pub fn read(&self, line: &str) -> String {
        String::from_utf8_lossy(&self.run(line)).into_owned()
    }

    /// The words of a page in the order drawn, one space apart.
    pub fn text(&self, page: usize) -> String {
        let text = self.read(&format!("pdftotext -raw -f {page} -l {page} FILE -"));
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn pages(&self) -> Vec<Page> {
        let xml = self.read("pdftotext -bbox FILE -");
        let options = ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = Document::parse_with_options(&xml, options).unwrap();
        let number = |node: Node, name| node.attribute(name).unwrap().parse().unwrap();
        let word = |node: Node| {
            let [left, top, right, bottom] =
                ["xMin", "yMin", "xMax", "yMax"].map(|name| number(node, name));
            (node.text().unwrap().to_owned(), Bounds { left, top, right, bottom })
        };
        let page = |node: Node| Page {
            width: number(node, "width"),
            height: number(node, "height"),
            words: node.children().filter(Node::is_element).map(word).collect(),
        };
        document.descendants().filter(|node| node.has_tag_name("page")).map(page).collect()
    }

    /// A page's blots, from the top down, with pixels lighter than `lightest` taken for white.
    pub fn blots(&self, page: usize, dpi: usize, lightest: u8) -> Vec<Blot> {
        let image = self.run(&format!("pdftoppm -gray -r {dpi} -f {page} -l {page} FILE"));
        let fields: Vec<_> = image.splitn(5, u8::is_ascii_whitespace).collect();
        let width: usize = str::from_utf8(fields[1]).unwrap().parse().unwrap();
        let mut pixels = fields[4].to_vec();
        let pixel = |index: usize| {
            let dot = 72.0 / dpi as f32;
            let (left, top) = ((index % width) as f32 * dot, (index / width) as f32 * dot);
            Bounds { left, top, right: left + dot, bottom: top + dot }
        };
        let mut blots = Vec::new();
        for start in 0..pixels.len() {
            if pixels[start] > lightest {
                continue;
            }
            let (mut bounds, mut lightness, mut open) = (pixel(start), u8::MAX, vec![start]);
            while let Some(index) = open.pop() {
                if let Some(ink) = pixels.get_mut(index).filter(|ink| **ink <= lightest) {
                    lightness = lightness.min(std::mem::replace(ink, u8::MAX));
                    bounds = bounds.join(pixel(index));
                    open.extend([index - 1, index + 1, index - width, index + width]);
                }
            }
            blots.push(Blot { bounds, lightness });
        }
        blots
    }

    /// The frames of a page's grids in reading order: no letter is nearly as large.
    pub fn frames(&self, page: usize, dpi: usize) -> Vec<Bounds> {
        let blots = self.blots(page, dpi, 200).into_iter().map(|blot| blot.bounds);
        blots.filter(|blot| blot.width().min(blot.bottom - blot.top) > 60.0).collect()
    }
}
