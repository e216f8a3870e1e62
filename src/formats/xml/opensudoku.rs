//! The XML collections of the OpenSudoku app. Version 1 is written. Its exports of saved games are
//! read too, and so are the like files of its fork and of One Gravity's apps.

use std::io::BufRead;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use serde_json::Value;

use super::{Xml, escaped, with_causes};
use crate::grid::shortened;
use crate::pack::{
    Header, MAX_NESTING, ReadError, Record, StatedShape, check_rules, is_layout_text, unknown_rule,
};

const ROOTS: [&str; 3] = ["opensudoku", "opensudoku2", "onegravitysudoku"];

pub(in crate::formats) const FOOTER: &str = "</opensudoku>\n";

pub(in crate::formats) fn header(header: &Header) -> String {
    let name =
        header.origin().map_or("Sudoku".into(), |it| format!("Sudoku {}", escaped(it.seed())));
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>{name}</name>\n")
}

pub(in crate::formats) fn game(digits: &str) -> String {
    format!("  <game data=\"{digits}\"/>\n")
}

pub(in crate::formats) fn read(
    input: Box<dyn BufRead + Send>,
    hint: StatedShape,
) -> impl Iterator<Item = Result<Record, ReadError>> + Send {
    let xml = Xml::new(input);
    let mut games =
        Games { xml, hint, depth: 0, has_root: false, element: String::new(), game: None };
    std::iter::from_fn(move || games.next().transpose())
}

struct Games {
    xml: Xml<'static>,
    hint: StatedShape,
    depth: usize,
    has_root: bool,
    /// The name of the element that was opened last.
    element: String,
    /// The game that is open, with its depth. An element within it may still be a rule.
    game: Option<(Record, usize)>,
}

impl Games {
    fn next(&mut self) -> Result<Option<Record>, ReadError> {
        let mut buffer = Vec::new();
        loop {
            let (line, event) = self.xml.next(&mut buffer)?;
            let fault = |cause: &str| ReadError::new(line, cause);
            match &event {
                Event::Start(tag) | Event::Empty(tag) => self.open(line, tag)?,
                Event::Text(text) if text.contains("data=\"") => {
                    return Err(fault("the next <game> has lost its `<`"));
                }
                Event::Text(text) => self.check(line, [(&self.element[..], text.trim())])?,
                Event::CData(text) => self.check(line, [(&self.element[..], text.trim())])?,
                Event::Eof if self.has_root && self.depth == 0 => return Ok(None),
                Event::Eof => return Err(fault("the input ends before its closing tag")),
                _ => {}
            }
            match event {
                Event::Start(_) => self.depth += 1,
                Event::End(_) => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if let Some((record, _)) = self.game.take_if(|(_, depth)| *depth == self.depth) {
                return Ok(Some(record));
            }
        }
    }

    fn open(&mut self, line: u64, tag: &BytesStart) -> Result<(), ReadError> {
        let cells = self.cells(tag).map_err(|cause| ReadError::new(line, cause))?;
        self.element = tag.local_name().as_ref().into();
        if let Some(cells) = &cells {
            if self.game.is_some() || is_layout_text(cells) {
                let name = shortened(&self.element);
                return Err(unknown_rule(format!("the `data` of <{name}>")).at(line));
            }
            let grid = self.hint.grid(cells.trim()).map_err(|cause| cause.at(line))?;
            self.game = Some((Record::new(line, grid), self.depth));
        }
        let attributes = tag.attributes().flatten();
        let attributes = attributes.filter(|it| !["data", "cells_data"].contains(&it.key.as_ref()));
        let attributes: Vec<(String, String)> =
            attributes.map(|it| (it.key.as_ref().into(), it.value.into())).collect();
        self.check(line, attributes.iter().map(|(name, value)| (&name[..], &value[..])))?;
        // Such as `<cell row="1" col="2"/>` or `<cage sum="3"/>`.
        let as_json = |text: &String| text.parse().unwrap_or_else(|_| Value::from(&text[..]));
        let fields: Value = attributes.iter().map(|(name, value)| (name, as_json(value))).collect();
        let is_inner = cells.is_none() && self.depth > 0;
        self.check(line, is_inner.then_some((&self.element[..], &fields.to_string()[..])))
    }

    fn check<'a>(
        &self,
        line: u64,
        fields: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<(), ReadError> {
        let grid = self.game.as_ref().map(|(record, _)| record.grid());
        check_rules(fields, self.hint.read_as(), grid).map_err(|cause| cause.at(line))
    }

    /// The cells of the element, if it is a game.
    fn cells(&mut self, tag: &BytesStart) -> Result<Option<String>, String> {
        let is_named = |name: &str| tag.local_name().as_ref().eq_ignore_ascii_case(name);
        if self.depth == 0 && !ROOTS.into_iter().any(is_named) {
            return Err(format!(
                "XML that starts with <{}>, not <opensudoku>",
                shortened(tag.name().as_ref())
            ));
        }
        if self.depth == MAX_NESTING {
            return Err(format!("elements nested more than {MAX_NESTING} deep"));
        }
        if tag.contains('<') {
            return Err("a tag is not closed before the next".into());
        }
        self.has_root = true;
        let attribute = |name| tag.try_get_attribute(name).map_err(|error| error.to_string());
        match attribute("data")?.or(attribute("cells_data")?) {
            Some(data) => match data.normalized_value(XmlVersion::Implicit1_0) {
                Ok(data) => givens(&data).map(Some),
                Err(error) => Err(with_causes(&error)),
            },
            None if is_named("game") || is_named("sudoku") || tag.contains("data=") => {
                Err("a <game> without `data`".into())
            }
            None => Ok(None),
        }
    }
}

/// A game that has never been opened is just its cells. Any other is `version: N` and then, for
/// each cell, its digit, the player's notes and whether it can be edited, each ended by a bar. The
/// givens are the cells that cannot.
fn givens(data: &str) -> Result<String, String> {
    let Some(saved) = data.trim_start().strip_prefix("version:") else { return Ok(data.into()) };
    // Version 2 may have two bars in a row.
    let mut fields = saved.split(['|', ' ', '\n', '\r']).filter(|field| !field.is_empty());
    let per_cell = match fields.next().unwrap_or_default() {
        "1" | "2" | "3" => 3,
        // The fork adds a second kind of notes, and then a colour.
        "4" => 4,
        "5" => 5,
        other => return Err(format!("a game of the unknown version {}", shortened(other))),
    };
    let given = |cell: &[&str]| match *cell {
        [digit, .., "0"] if cell.len() == per_cell && digit.len() == 1 => digit.chars().next(),
        [digit, .., "1"] if cell.len() == per_cell && digit.len() == 1 => Some('0'),
        _ => None,
    };
    let cells: Option<String> = fields.collect::<Vec<_>>().chunks(per_cell).map(given).collect();
    cells.ok_or_else(|| "the cells of this saved game are damaged".into())
}
