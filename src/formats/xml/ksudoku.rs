//! A saved game of KSudoku. Only its givens are read. Its cells run down the columns.

use std::collections::BTreeSet;
use std::io::BufRead;

use quick_xml::events::Event;

use super::{Xml, attribute};
use crate::formats::grid_text::GridText;
use crate::formats::houses::{Area, shape_of_houses};
use crate::grid::{Cell, Digit, FieldValue, Listed, MAX_CELLS, SIZES, Variant, shortened};
use crate::pack::{Cause, ReadError, StatedShape, unknown_rule};

/// The elements that say which puzzle is meant.
const READ: [&str; 6] = ["graph", "sudokugroups", "clique", "cage", "values", "solution"];

struct Element {
    tag: quick_xml::events::BytesStart<'static>,
    text: String,
}

impl Element {
    fn number(&self, name: &str) -> Option<usize> {
        attribute(&self.tag, name)?.parse().ok()
    }
}

pub(in crate::formats) fn read(input: Box<dyn BufRead + Send>) -> Result<GridText, ReadError> {
    let (mut xml, mut buffer, mut game) = (Xml::new(input), Vec::new(), Game(Vec::new()));
    let mut is_open = false;
    loop {
        let (line, event) = xml.next(&mut buffer)?;
        let was_open = std::mem::take(&mut is_open);
        match (&event, game.0.last_mut()) {
            (Event::Start(tag) | Event::Empty(tag), _) if READ.contains(&tag.name().as_ref()) => {
                game.0.push(Element { tag: tag.clone().into_owned(), text: String::new() });
                is_open = matches!(event, Event::Start(_));
            }
            (Event::Text(text), Some(element)) if was_open => element.text = text.trim().into(),
            (Event::End(tag), _) if tag.name().as_ref() == "ksudoku" => {
                return game.grid().map_err(|cause| cause.at(1));
            }
            (Event::Eof, _) => {
                return Err(ReadError::new(line, "the input ends before its closing tag"));
            }
            _ => {}
        }
        if game.0.len() > MAX_CELLS {
            return Err(ReadError::new(line, "more houses and cages than a grid can have"));
        }
    }
}

struct Game(Vec<Element>);

impl Game {
    fn all(&self, name: &str) -> impl Iterator<Item = &Element> {
        self.0.iter().filter(move |element| element.tag.name().as_ref() == name)
    }

    fn only(&self, name: &str) -> Result<&Element, Cause> {
        match Vec::from_iter(self.all(name))[..] {
            [element] => Ok(element),
            _ => Err(format!("a game of KSudoku must have one <{name}>").into()),
        }
    }

    fn grid(&self) -> Result<GridText, Cause> {
        let shape = self.shape()?;
        let cells = by_rows(&self.only("values")?.text);
        let solution = self.all("solution").next().map(|it| by_rows(&it.text));
        Ok(GridText {
            cells,
            shape,
            solution: solution.filter(|it| !it.is_empty()),
            ..GridText::default()
        })
    }

    fn shape(&self) -> Result<StatedShape, Cause> {
        let graph = self.only("graph")?;
        let [form, kind] =
            ["type", "specific-type"].map(|it| attribute(&graph.tag, it).unwrap_or_default());
        let other_rules = |name: &str| unknown_rule(format!("KSudoku's {}", shortened(name)));
        let size = graph.number("order").filter(|size| SIZES.contains(size));
        let size = size.ok_or("the `order` of <graph> is no size of a grid")?;
        let is_square = graph.number("sizeX").is_none_or(|side| side == size)
            && graph.number("sizeZ").is_none_or(|layers| layers == 1);
        let plain = StatedShape { size: Some(size), ..StatedShape::default() };
        match (&form[..], &kind[..]) {
            ("sudoku", _) => return Ok(plain),
            ("custom", "Samurai") => return Ok(plain.under(Variant::Samurai.into())),
            ("custom", _) if is_square && kind != "Mathdoku" => {}
            ("custom", _) => return Err(other_rules(&kind)),
            _ => return Err(other_rules(&form)),
        }
        let area =
            |clique| Ok(cells(clique, size)?.into_iter().map(|it| it.square(size)).collect());
        let houses: BTreeSet<Area> = self.all("clique").map(area).collect::<Result<_, Cause>>()?;
        let has_boxes = self.all("sudokugroups").any(|it| it.number("withblocks") == Some(1));
        let mut shape =
            shape_of_houses(size, &houses, has_boxes).ok_or_else(|| other_rules(&kind))?;
        for cage in self.all("cage") {
            // 4 adds up, and 0 is for one cell.
            if !matches!(cage.number("operator"), Some(0 | 4)) {
                return Err(other_rules("cages that do not add up"));
            }
            let cells = cells(cage, size)?.into_iter().map(Cell::index).collect();
            let sum = Some(cage.number("value").ok_or("a <cage> has no `value`")?);
            shape.state(Variant::Killer, FieldValue::List(vec![Listed { kind: None, sum, cells }]));
        }
        Ok(shape.variant.into_iter().fold(shape, StatedShape::under))
    }
}

fn cells(element: &Element, size: usize) -> Result<Vec<Cell>, Cause> {
    let cell = |word: &str| match word.parse::<usize>() {
        Ok(number) if number < size * size => Ok(Cell::at(number % size, number / size, size)),
        _ => Err(format!("`{}` is no cell of the grid", shortened(word)).into()),
    };
    element.text.split_whitespace().map(cell).collect()
}

/// `_` is a blank, `b` is 1, and `.` is no cell.
fn by_rows(text: &str) -> String {
    let symbol = |mark| match mark {
        '_' => '.',
        '.' => '#',
        'b'..='z' => Digit::at(mark as usize - 'b' as usize).symbol(),
        _ => '!',
    };
    let symbols = Vec::from_iter(text.chars().map(symbol));
    let side = symbols.len().isqrt();
    let place = |it: usize| if it < side * side { it % side * side + it / side } else { it };
    (0..symbols.len()).map(|cell| symbols[place(cell)]).collect()
}
