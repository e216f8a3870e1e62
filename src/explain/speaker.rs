//! Puts reasons into words. `docs/languages.md` lists the forms that a message can ask a slot for.

use crate::grade::{Reason, Technique, Value, reason};
use crate::grid::{Candidate, Cell, HouseName, Shape, Symbols};
use crate::language::{Filler, Phrasebook};

pub(super) struct Speaker<'a> {
    pub(super) shape: &'a Shape,
    pub(super) symbols: Symbols,
    pub(super) phrasebook: &'a Phrasebook,
}

impl Phrasebook {
    /// What its players call the technique.
    pub fn name(&self, technique: Technique) -> String {
        self.technique(technique, "")
    }

    /// What the technique is, in a line.
    pub fn summary(&self, technique: Technique) -> String {
        self.technique(technique, "about")
    }

    pub(super) fn technique(&self, technique: Technique, form: &str) -> String {
        match form {
            "id" => technique.name().into(),
            _ => self.plain(&["technique", technique.name()].join("-"), form).unwrap_or_default(),
        }
    }

    fn plain(&self, key: &str, form: &str) -> Option<String> {
        self.try_say(key, form, &|_, _| Filler::Text(String::new()))
    }
}

impl Speaker<'_> {
    pub(super) fn say(&self, reason: &Reason) -> String {
        self.reason(reason, "")
    }

    /// Such as "rows 1 and 3", or "box 2 and row 3".
    pub(super) fn houses(&self, houses: &[HouseName], form: &str) -> String {
        let kinds = houses
            .chunk_by(|one, other| (one.noun, one.grid) == (other.noun, other.grid))
            .map(|alike| {
                let mut numbers = Vec::new();
                for number in alike.iter().map(|house| usize::from(house.label) + 1) {
                    numbers.insert(numbers.partition_point(|&lower| lower < number), number);
                }
                let numbers = Value::list(numbers);
                let houses = self
                    .phrasebook
                    .say(alike[0].noun, form, &|_, form| self.filler(&numbers, form));
                let grid = alike[0]
                    .grid
                    .and_then(|grid| self.phrasebook.plain(&["of", grid].join("-"), ""));
                [houses].into_iter().chain(grid).collect::<Vec<_>>().join(" ")
            });
        self.joined(kinds.collect(), form)
    }

    fn reason(&self, reason: &Reason, form: &str) -> String {
        self.phrasebook.say(reason.key, form, &|slot, form| {
            let filled = reason.values.iter().find(|(name, _)| *name == slot);
            self.filler(&filled.expect("a reason fills its message's slots").1, form)
        })
    }

    fn filler(&self, value: &Value, form: &str) -> Filler {
        match (value, form) {
            (Value::List(items), "count") => Filler::Number(items.len()),
            (_, "count") => Filler::Number(1),
            (&Value::Number(number), _) => Filler::Number(number),
            _ => Filler::Text(self.text(value, form)),
        }
    }

    fn text(&self, value: &Value, form: &str) -> String {
        match value {
            Value::Cell(cell) => cell.square(self.shape.side()).to_string(),
            Value::Digit(digit) => self.symbols.spell(*digit),
            Value::House(_) => self.list(std::slice::from_ref(value), form),
            Value::Number(number) => number.to_string(),
            Value::Technique(technique) => self.phrasebook.technique(*technique, form),
            Value::Statement(statement) => {
                let Candidate { cell, digit } = statement.candidate();
                let reason = match form {
                    "eureka" => reason!("eureka-candidate", cell, digit),
                    _ if statement.is_on() => reason!("is", cell, digit),
                    _ => reason!("is-not", cell, digit),
                };
                self.reason(&reason, form)
            }
            Value::Reason(reason) => self.reason(reason, form),
            Value::List(items) => self.list(items, form),
        }
    }

    fn list(&self, items: &[Value], form: &str) -> String {
        let house = |item: &Value| match item {
            Value::House(id) => Some(self.shape.houses()[id.index()].name),
            _ => None,
        };
        if let Some(houses) = items.iter().map(house).collect::<Option<Vec<_>>>() {
            return self.houses(&houses, form);
        }
        let short = (form == "eureka").then(|| self.along_a_line(items)).flatten();
        short.unwrap_or_else(|| {
            self.joined(items.iter().map(|it| self.text(it, form)).collect(), form)
        })
    }

    fn joined(&self, mut items: Vec<String>, form: &str) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let [joint, last_joint] = ["", "last"].map(|which| {
            let own = self.phrasebook.plain(&["list", form].join("-"), which);
            own.or_else(|| self.phrasebook.plain("list", which)).unwrap_or_default()
        });
        items.join(&joint) + &last_joint + &last
    }

    /// `r1c23` for cells of one row or column, if every line's number is one figure.
    fn along_a_line(&self, cells: &[Value]) -> Option<String> {
        let side = self.shape.side();
        let [rows, cols] = [Cell::row, Cell::col].map(|line| {
            let figure = |value: &Value| match value {
                Value::Cell(cell) => char::from_digit(line(*cell, side) as u32 + 1, 10),
                _ => None,
            };
            let mut figures = Vec::from_iter(cells.iter().filter_map(figure));
            figures.dedup();
            String::from_iter(figures)
        });
        (side <= 9 && (rows.len() == 1 || cols.len() == 1)).then(|| format!("r{rows}c{cols}"))
    }
}
