//! Pictures of grids.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use sudokusmith::render::{grid_svg, solution_svg};
use sudokusmith::{Shape, Variant};

use super::fixtures::every_shape;
use crate::grids::variant_of;

/// An SVG file, with places measured in cells from the top left corner of its grid.
pub struct Picture<'a> {
    document: Document<'a>,
    origin: f32,
    cell: f32,
}

pub fn number(node: Node, name: &str) -> f32 {
    node.attribute(name).unwrap().parse().unwrap()
}

fn outlines(path: Node) -> Vec<Vec<(f32, f32)>> {
    let points = |outline: &str| {
        let numbers = outline.split(['L', 'Q', 'Z', ' ']).filter(|text| !text.is_empty());
        let numbers: Vec<f32> = numbers.map(|text| text.parse().unwrap()).collect();
        numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
    };
    path.attribute("d").unwrap().split('M').skip(1).map(points).collect()
}

impl<'a> Picture<'a> {
    pub fn new(svg: &'a str, size: usize) -> Self {
        let document = Document::parse(svg).unwrap();
        assert!(document.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
        let black = document.descendants().find(|node| node.attribute("stroke") == Some("#000000"));
        let frame = outlines(black.unwrap()).pop().unwrap();
        Self { origin: frame[0].0, cell: (frame[2].0 - frame[0].0) / size as f32, document }
    }

    pub fn tagged(&self, name: &'a str) -> impl Iterator<Item = Node<'_, 'a>> {
        self.document.descendants().filter(move |node| node.has_tag_name(name))
    }

    /// The row and column of a point, from 0.
    fn place(&self, (x, y): (f32, f32)) -> (f32, f32) {
        ((y - self.origin) / self.cell, (x - self.origin) / self.cell)
    }

    /// Each text, with the place of its middle.
    pub fn texts(&self) -> impl Iterator<Item = ((f32, f32), Node<'_, 'a>)> {
        self.tagged("text").map(|text| {
            let middle = number(text, "y") - 0.36 * number(text, "font-size");
            (self.place((number(text, "x"), middle)), text)
        })
    }

    /// The points of each outline of the paths that have this colour as their `stroke` or `fill`.
    pub fn painted(&self, how: &str, colour: &str) -> Vec<Vec<(f32, f32)>> {
        let paths = self.tagged("path").filter(|path| path.attribute(how) == Some(colour));
        let places = |outline: Vec<_>| outline.into_iter().map(|at| self.place(at)).collect();
        paths.flat_map(outlines).map(places).collect()
    }

    /// The rows and columns, from 0, of the cells filled with a colour.
    pub fn tinted(&self, colour: &str) -> BTreeSet<(usize, usize)> {
        let corner = |(row, col): (f32, f32)| (row.round() as usize, col.round() as usize);
        self.painted("fill", colour).iter().map(|square| corner(square[0])).collect()
    }

    /// The grid that the chosen texts spell from the centres of their cells.
    fn grid(&self, size: usize, chosen: impl Fn(Node) -> bool) -> String {
        let mut cells = vec!["."; size * size];
        for ((row, col), text) in self.texts().filter(|&(_, text)| chosen(text)) {
            assert!((row.fract() - 0.5).abs().max((col.fract() - 0.5).abs()) < 0.01);
            cells[row as usize * size + col as usize] = text.text().unwrap();
        }
        cells.concat()
    }
}

pub fn cells(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size * size).map(move |index| (index / size, index % size))
}

fn region(shape: &Shape, (row, col): (usize, usize)) -> (usize, usize) {
    let size = shape.size();
    let (rows, cols) = match size {
        4..=8 | 10 => (2, size / 2),
        9 | 12 => (3, size / 3),
        _ => (4, 4),
    };
    let jigsaw = shape.regions().map(|regions| (0, regions.as_bytes()[row * size + col].into()));
    jigsaw.unwrap_or((row / rows, col / cols))
}

#[test]
fn digits_read_back_and_givens_are_bold_in_a_solution() {
    for puzzle in every_shape() {
        let (size, givens) = (puzzle.shape().size(), puzzle.givens().to_string());
        assert_eq!(Picture::new(&grid_svg(puzzle.givens()), size).grid(size, |_| true), givens);
        let svg = solution_svg(&puzzle);
        let solution = Picture::new(&svg, size);
        assert_eq!(solution.grid(size, |_| true), puzzle.solution().to_string());
        assert_eq!(solution.grid(size, |text| text.has_attribute("font-weight")), givens);
    }
}

#[test]
fn heavy_lines_part_exactly_the_boxes_or_regions() {
    for puzzle in every_shape() {
        let (shape, size, svg) = (puzzle.shape(), puzzle.shape().size(), grid_svg(puzzle.givens()));
        let mut lines = Picture::new(&svg, size).painted("stroke", "#000000");
        lines.pop();
        let neighbours = cells(size).flat_map(|a| [(a, (a.0 + 1, a.1)), (a, (a.0, a.1 + 1))]);
        for (a, b) in neighbours.filter(|(_, b)| b.0.max(b.1) < size) {
            let (row, col) = ((a.0 + b.0 + 1) as f32 / 2.0, (a.1 + b.1 + 1) as f32 / 2.0);
            let parted = lines.iter().any(|line| {
                (line[0].0..=line[1].0).contains(&row) && (line[0].1..=line[1].1).contains(&col)
            });
            assert_eq!(parted, region(shape, a) != region(shape, b), "{shape}: {a:?}, {b:?}");
        }
    }
}

#[test]
fn diagonals_and_windows_are_shaded() {
    for puzzle in every_shape() {
        let (shape, size, svg) = (puzzle.shape(), puzzle.shape().size(), grid_svg(puzzle.givens()));
        let shaded = cells(size).filter(|&(row, col)| match variant_of(shape) {
            Variant::Diagonal => row == col || row + col == size - 1,
            Variant::Windoku => row % 4 != 0 && col % 4 != 0,
            _ => false,
        });
        assert_eq!(Picture::new(&svg, size).tinted("#dcdcdc"), shaded.collect(), "{shape}");
    }
}
