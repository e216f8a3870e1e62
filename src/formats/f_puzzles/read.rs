//! Reads the JSON of f-puzzles. Whatever may be a rule is taken in or refused by its name.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Add;

use serde_json::Value;

use super::{DIRECTIONS, DRAWN_COPIES, Item, LISTS, SIGNS, SWITCHES};
use crate::formats::cages::cage;
use crate::formats::grid_text::GridText;
use crate::formats::houses::{Area, shape_of_houses};
use crate::grid::{
    Candidate, Cell, Digit, FieldValue, Listed, Rules, Shape, Square, Variant, shortened,
};
use crate::pack::{Cause, StatedShape, check_rules, is_set, labels, unknown_rule};

/// The keys that are neither in [`SWITCHES`] nor in [`LISTS`], but are read or are mere settings.
const OTHER_KEYS: &str = "grid solution extraregion negative line cage metadata \
                          highlightConflicts disabledlogic truecandidatesoptions";

/// `None` unless the object has a `size` and a `grid` whose cells are objects.
pub(in crate::formats) fn read(file: &Value) -> Option<Result<GridText, Cause>> {
    let side = number(&file["size"]).filter(|_| file["grid"][0][0].is_object())?;
    Some(File { json: file, side }.grid())
}

struct File<'a> {
    json: &'a Value,
    side: usize,
}

impl File<'_> {
    fn grid(&self) -> Result<GridText, Cause> {
        self.check_keys()?;
        let cells = self.cells()?;
        let shape = self.shape(&cells)?;
        self.check_drawings(shape.read_as())?;
        self.check_ruleset(shape.read_as())?;
        let size = shape.size.unwrap_or(self.side);
        let mut grid = GridText { shape, ..GridText::default() };
        for (cell, fields) in (0..).map(Cell::new).zip(cells) {
            let (given, square) = (&fields["value"], cell.square(self.side));
            let is_given = fields["given"] == true && is_set(given);
            let fault = || format!("{} in {square} is no digit", shortened(&given.to_string()));
            grid.cells.push(if is_given { digit(given).ok_or_else(fault)?.symbol() } else { '.' });
            let allowed = Vec::from_iter(items(&fields["givenPencilMarks"]).iter().map(digit));
            let barred = (0..size).map(Digit::at).filter(|&it| !allowed.contains(&Some(it)));
            let barred = barred.filter(|_| !allowed.is_empty() && !is_given);
            grid.removed.extend(barred.map(|digit| Candidate::new(cell, digit)));
        }
        let solution = items(&self.json["solution"]).iter().map(digit);
        let solution = String::from_iter(solution.flatten().map(Digit::symbol));
        grid.solution = (solution.len() == grid.cells.len()).then_some(solution);
        Ok(grid)
    }

    fn list(&self, key: &str) -> &[Value] {
        items(&self.json[key])
    }

    fn check_keys(&self) -> Result<(), Cause> {
        let is_list = |key: &str| LISTS.iter().any(|(_, list, _)| *list == key);
        let is_known = |key: &str| {
            SWITCHES.iter().any(|(_, keys)| keys.contains(&key))
                || OTHER_KEYS.split(' ').any(|other| other == key)
        };
        for (key, value) in self.json.as_object().into_iter().flatten() {
            let is_remark = value.is_string() || value.is_number();
            let is_read = if is_list(key) { value.is_array() } else { is_known(key) || is_remark };
            if is_set(value) && !is_read {
                return Err(unknown_rule(format!("`{}`", shortened(key))));
            }
        }
        Ok(())
    }

    fn cells(&self) -> Result<Vec<&Value>, Cause> {
        let (rows, side) = (self.list("grid"), self.side);
        if rows.len() != side {
            return Err(format!("`grid` has {} rows, but `size` is {side}", rows.len()).into());
        }
        if let Some(row) = rows.iter().position(|row| items(row).len() != side) {
            return Err(format!("row {} of `grid` does not have {side} cells", row + 1).into());
        }
        Ok(rows.iter().flat_map(items).collect())
    }

    fn shape(&self, cells: &[&Value]) -> Result<StatedShape, Cause> {
        let mut shape = self.houses(cells)?;
        for (kind, list, form) in LISTS {
            for (number, item) in (1..).zip(self.list(list)) {
                let placed = |cause: Cause| cause.within(format!("item {number} of `{list}`"));
                let listed = self.constraints(kind, form, item).map_err(placed)?;
                // All marked rules share the field of the first.
                let rule = if let Item::Cage = form { Variant::Killer } else { Variant::Thermo };
                shape.state(rule, FieldValue::List(listed));
            }
        }
        let rules = self.switches()?.variants().fold(shape.variant.unwrap_or_default(), Add::add);
        Ok(shape.under(rules))
    }

    fn houses(&self, cells: &[&Value]) -> Result<StatedShape, Cause> {
        let is_gap = |cell: &&Value| cell.get("region").is_some_and(Value::is_null);
        if cells.iter().any(is_gap) {
            let regions = self.areas_of(cells.iter().map(|cell| number(&cell["region"])));
            let lines = self.list("cage").iter().filter(|cage| cage["type"] == "rowcol");
            let houses = &regions | &self.areas(lines)?;
            let fits = |shape: &Shape| {
                houses == shape.houses().iter().map(|it| Area::from_iter(it.cells())).collect()
            };
            let shape = Shape::with_gaps(cells.len()).filter(fits);
            let shape = shape.ok_or_else(|| unknown_rule("cells whose `region` is null"))?;
            let (size, variant) = (Some(shape.size()), Some(shape.rules()));
            return Ok(StatedShape { size, variant, ..StatedShape::default() });
        }
        let side = self.side;
        Shape::check_size(side, Variant::Jigsaw.into())
            .or_else(|_| Shape::check_size(side, Rules::CLASSIC))?;
        let further = self.areas(self.list("extraregion").iter())?;
        let mut shape = shape_of_houses(side, &further, true)
            .ok_or_else(|| unknown_rule("these cells of `extraregion`"))?;
        let region = |(index, cell): (usize, &&Value)| {
            number(&cell["region"]).or_else(|| Shape::plain(side).box_of(Cell::new(index)))
        };
        if cells.iter().any(|cell| cell.get("region").is_some())
            && let Some(regions) =
                labels(Variant::Jigsaw, &cells.iter().enumerate().map(region).collect())?
        {
            shape.state(Variant::Jigsaw, regions);
        }
        Ok(shape)
    }

    fn areas<'a>(&self, all: impl Iterator<Item = &'a Value>) -> Result<BTreeSet<Area>, Cause> {
        all.map(|item| Ok(Area::from_iter(self.squares(&item["cells"])?))).collect()
    }

    /// Equal labels make an area.
    fn areas_of(&self, labels: impl Iterator<Item = Option<usize>>) -> BTreeSet<Area> {
        let mut areas = BTreeMap::<usize, Area>::new();
        for (cell, label) in labels.enumerate().filter_map(|(cell, it)| Some((cell, it?))) {
            areas.entry(label).or_default().insert(Cell::new(cell).square(self.side));
        }
        areas.into_values().collect()
    }

    fn switches(&self) -> Result<Rules, Cause> {
        let mut rules = Rules::CLASSIC;
        for (rule, keys) in SWITCHES {
            match Vec::from_iter(keys.iter().filter(|&key| is_set(&self.json[key])))[..] {
                [] => {}
                [key] if keys.len() > 1 => return Err(unknown_rule(format!("`{key}` alone"))),
                _ => rules = rules + rule,
            }
        }
        // Beside dots, `nonconsecutive` says that all the white ones are shown.
        let shows_white = rules.has(Variant::NonConsecutive);
        for name in self.list("negative") {
            rules = match name.as_str() {
                Some("xv") => rules + Variant::Xv,
                Some("ratio") if shows_white => {
                    rules.without(Variant::NonConsecutive) + Variant::Kropki
                }
                Some("ratio") => return Err(unknown_rule("`negative` for black dots alone")),
                _ => return Err(unknown_rule(format!("`negative`: {name}"))),
            };
        }
        let has_dots = !(self.list("difference").is_empty() && self.list("ratio").is_empty());
        match has_dots && rules.has(Variant::NonConsecutive) {
            true => Err(unknown_rule("`nonconsecutive` beside dots, without `negative`")),
            false => Ok(rules),
        }
    }

    /// What one item of a list stands for.
    fn constraints(&self, kind: &str, form: Item, item: &Value) -> Result<Vec<Listed>, Cause> {
        let (value, side) = (&item["value"], self.side);
        let other_value = || unknown_rule(format!("the value {}", shortened(&value.to_string())));
        let is_usual =
            |usual: usize| value.is_null() || value == "" || number(value) == Some(usual);
        let cells = || self.squares(&item["cells"]);
        let indices = |cells: &[Square]| cells.iter().map(|it| it.cell(side).index()).collect();
        let lines = || -> Result<Vec<Vec<Square>>, Cause> {
            let lines = item["lines"].as_array().ok_or("it has no `lines`")?.iter();
            // The editor leaves a line of one cell wherever one was begun.
            lines.filter(|line| items(line).len() != 1).map(|line| self.squares(line)).collect()
        };
        let mut sum = None;
        let all = match form {
            Item::Cage if number(value).is_none() && is_set(value) => return Err(other_value()),
            Item::Cage => {
                return Ok(Vec::from_iter(cage(number(value), indices(&cells()?), side)?));
            }
            Item::Line if kind == "whisper" && !is_usual(5) => return Err(other_value()),
            Item::Line if kind == "renban" => lines()?.into_iter().map(without_closing).collect(),
            Item::Line => lines()?,
            Item::Arrow => match (cells()?, lines()?) {
                (circle, lines) if lines.iter().all(|line| line.get(..1) == Some(&circle)) => lines,
                _ => return Err(unknown_rule("an arrow whose circle is not just its first cell")),
            },
            Item::Dot(usual) if !is_usual(usual) => return Err(other_value()),
            Item::Dot(_) => vec![cells()?],
            Item::Letter => match value.as_str().map(str::to_lowercase).as_deref() {
                Some(letter @ ("x" | "v")) => Vec::from_iter((letter == kind).then_some(cells()?)),
                _ => return Err(other_value()),
            },
            Item::Sign => vec![self.sign(item).ok_or_else(|| {
                unknown_rule(format!("the drawn text {}", shortened(&value.to_string())))
            })?],
            Item::Cell => vec![self.squares(&Value::from(vec![item["cell"].clone()]))?],
            Item::Row | Item::Diagonal => {
                sum = Some(number(value).ok_or_else(other_value)?);
                vec![
                    self.ray(form, item)
                        .ok_or("it does not point from the margin into the grid")?,
                ]
            }
        };
        let listed =
            |cells: &Vec<Square>| Listed { kind: Some(kind.into()), sum, cells: indices(cells) };
        Ok(all.iter().map(listed).collect())
    }

    fn squares(&self, names: &Value) -> Result<Vec<Square>, Cause> {
        let on_grid = |name: &Value| {
            let square = square(name).filter(|square| square.within(self.side).is_some());
            square.ok_or(format!("{} is no cell of the grid", shortened(&name.to_string())).into())
        };
        names
            .as_array()
            .ok_or("its cells must be a list, such as [\"R1C1\"]")?
            .iter()
            .map(on_grid)
            .collect()
    }

    /// The greater cell and the lesser. Only its `angle` turns a sign, not the order of its cells.
    fn sign(&self, text: &Value) -> Option<Vec<Square>> {
        let [one, other] = self.squares(&text["cells"]).ok()?[..] else { return None };
        let upright = SIGNS.iter().position(|(sign, _)| text["value"] == *sign)?;
        let angle = text["angle"].as_f64().or_else(|| text["angle"].as_str()?.parse().ok());
        let turns =
            Some(angle.unwrap_or(0.0).rem_euclid(360.0) / 90.0).filter(|it| it.fract() == 0.0)?;
        let (_, step) = SIGNS[(upright + turns as usize) % SIGNS.len()];
        [vec![one, other], vec![other, one]].into_iter().find(|pair| pair[0].moved(step) == pair[1])
    }

    /// The cells that a number in the margin points at.
    fn ray(&self, form: Item, item: &Value) -> Option<Vec<Square>> {
        let outside = square(&item["cell"]).filter(|it| it.within(self.side).is_none())?;
        let steps = match form {
            Item::Row => &SIGNS[..],
            _ => &[*DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name)?],
        };
        let mut rays = steps.iter().map(|&(_, step)| outside.moved(step).ray(step, self.side));
        rays.find(|cells| !cells.is_empty())
    }

    /// A drawing may carry a rule that only `ruleset` explains, unless it copies one that is stated.
    fn check_drawings(&self, rules: Rules) -> Result<(), Cause> {
        let paths = |list| self.list(list).iter().flat_map(|item| items(&item["lines"]));
        let stated = DRAWN_COPIES.iter().flat_map(|copy| paths(copy.0)).map(Value::to_string);
        let stated = BTreeSet::from_iter(stated);
        if !paths("line").all(|path| stated.contains(&path.to_string())) {
            return Err(unknown_rule("the drawing `line`"));
        }
        let has_gaps = rules.with_own_board().is_some();
        // SudokuPad keeps its notes on a puzzle in cages without cells.
        let is_plain =
            |cage: &Value| !is_set(&cage["cells"]) || (has_gaps && cage["type"] == "rowcol");
        if !self.list("cage").iter().all(is_plain) {
            return Err(unknown_rule("the drawing `cage`"));
        }
        let mut notes = self.json["metadata"].as_object().into_iter().flatten();
        match notes.find(|(key, value)| **value == true && !(has_gaps && *key == "norowcol")) {
            Some((key, _)) => Err(unknown_rule(format!("`metadata.{}`", shortened(key)))),
            None => Ok(()),
        }
    }

    /// A setter may state a rule in words alone. Those for a variant mention too much to tell, such
    /// as "consecutive" for a line, so there only the chess moves count.
    fn check_ruleset(&self, rules: Rules) -> Result<(), Cause> {
        let text = self.json["ruleset"].as_str().unwrap_or_default();
        if rules == Rules::CLASSIC {
            return check_rules([("ruleset", text)], rules, None);
        }
        let words = text.to_lowercase();
        let words = Vec::from_iter(words.split(|mark: char| !mark.is_alphabetic()));
        let pieces = [("knight", Variant::AntiKnight), ("king", Variant::AntiKing)];
        match pieces.iter().find(|(piece, rule)| words.contains(piece) && !rules.has(*rule)) {
            Some((piece, _)) => {
                Err(unknown_rule(format!("`ruleset`, which alone names a {piece}")))
            }
            None => Ok(()),
        }
    }
}

/// A ring ends in its first cell again.
fn without_closing(mut line: Vec<Square>) -> Vec<Square> {
    if line.first() == line.last() {
        line.pop();
    }
    line
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The format has numbers as such and as text.
fn number(value: &Value) -> Option<usize> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

fn digit(value: &Value) -> Option<Digit> {
    match number(value) {
        Some(number) => Digit::new(number.try_into().ok()?),
        None => Digit::from_symbol(value.as_str()?.parse().ok()?),
    }
}

fn square(name: &Value) -> Option<Square> {
    Square::parse(name.as_str()?)
}
