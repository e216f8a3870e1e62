//! Puts reasons into words, by filling the slots of their sentences.
//!
//! | Slot | Gives |
//! |---|---|
//! | `{cell}`, `{cells}` | `r1c1`; `r1c1, r1c2 and r1c3` |
//! | `{cells:or}` | `r1c1, r1c2 or r1c3` |
//! | `{cells/ + }` | `r1c1 + r1c2 + r1c3`: whatever follows the slash goes between the items |
//! | `{cells#is\|are}` | The first form for one item, the second for two, and so on. The last stands for any more |
//! | `{cells:eureka}` | `r1c123` |

use std::fmt::Write;

use super::sentences::sentence;
use crate::grade::{Reason, Value, reason};
use crate::grid::{Candidate, Cell, HouseName, Shape, Symbols};

pub(super) struct Words {
    side: usize,
    houses: Vec<HouseName>,
    symbols: Symbols,
}

impl Words {
    pub(super) fn new(shape: &Shape, symbols: Symbols) -> Self {
        Self {
            side: shape.side(),
            houses: shape.houses().iter().map(|house| house.name).collect(),
            symbols,
        }
    }

    pub(super) fn say(&self, reason: &Reason) -> String {
        let mut text = String::new();
        self.reason(reason, &mut text);
        text
    }

    fn reason(&self, reason: &Reason, text: &mut String) {
        let mut rest = sentence(reason.key);
        while let Some((before, after)) = rest.split_once('{') {
            let slot;
            (slot, rest) = after.split_once('}').expect("a slot is closed");
            let (name, style) = slot.split_at(slot.find([':', '/', '#']).unwrap_or(slot.len()));
            let filled = reason.values.iter().find(|(filled, _)| *filled == name);
            text.push_str(before);
            self.value(&filled.expect("a reason fills its sentence's slots").1, style, text);
        }
        text.push_str(rest);
    }

    fn value(&self, value: &Value, style: &str, text: &mut String) {
        let _ = match value {
            Value::Cell(cell) => write!(text, "{}", cell.square(self.side)),
            Value::Digit(digit) => text.write_char(self.symbols.symbol(*digit)),
            Value::House(house) => write!(text, "{}", self.houses[house.index()]),
            Value::Number(number) => write!(text, "{number}"),
            Value::Technique(technique) => text.write_str(technique.name()),
            Value::Statement(statement) => {
                let Candidate { cell, digit } = statement.candidate();
                let reason = match style {
                    ":eureka" => reason!("eureka-candidate", cell, digit),
                    _ if statement.is_on() => reason!("is", cell, digit),
                    _ => reason!("is-not", cell, digit),
                };
                return self.reason(&reason, text);
            }
            Value::Reason(reason) => return self.reason(reason, text),
            Value::List(items) => return self.list(items, style, text),
        };
    }

    fn list(&self, items: &[Value], style: &str, text: &mut String) {
        let (joint, last_joint) = match style.split_at_checked(1) {
            Some(("#", forms)) => {
                return text.extend(forms.split('|').take(items.len().max(1)).last());
            }
            Some(("/", joint)) => (joint, joint),
            Some((_, "eureka")) => match self.along_a_line(items) {
                Some(short) => return text.push_str(&short),
                None => (",", ","),
            },
            Some((_, "or")) => (", ", sentence("or")),
            _ => (", ", sentence("and")),
        };
        for (place, item) in items.iter().enumerate() {
            if place > 0 {
                text.push_str(if place + 1 < items.len() { joint } else { last_joint });
            }
            self.value(item, "", text);
        }
    }

    /// `r1c23` for cells of one row or column, if every line's number is one figure.
    fn along_a_line(&self, cells: &[Value]) -> Option<String> {
        let [rows, cols] = [Cell::row, Cell::col].map(|line| {
            let figure = |value: &Value| match value {
                Value::Cell(cell) => char::from_digit(line(*cell, self.side) as u32 + 1, 10),
                _ => None,
            };
            let mut figures = Vec::from_iter(cells.iter().filter_map(figure));
            figures.dedup();
            String::from_iter(figures)
        });
        (self.side <= 9 && (rows.len() == 1 || cols.len() == 1)).then(|| format!("r{rows}c{cols}"))
    }
}
