//! How packs, tables and ids spell a rule's [`Constraint`]s.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Cell, Constraint, Digit, Shape, ShapeError, Variant};

/// The JSON field, the column and the caption that hold a rule's constraints.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    /// Such as `cages`.
    pub(crate) name: &'static str,
    /// What one constraint is called.
    pub(crate) noun: &'static str,
    pub(crate) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A symbol for each cell, for constraints that cut the grid into equal parts.
    Labels,
    /// A sum and some cells for each constraint.
    List,
}

/// What a field holds. It has not been checked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum FieldValue {
    Labels(String),
    List(Vec<Listed>),
}

/// An item of a list, with its cells counted from 0 in reading order. As text it is `15=2+3+4`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listed {
    pub(crate) sum: usize,
    pub(crate) cells: Vec<usize>,
}

impl Shape {
    /// The fields of those of its rules that have one.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (Variant, Field, FieldValue)> {
        self.rules().fields().map(|(rule, field)| {
            let (own, side) = (self.constraints_of(rule), self.side());
            let value = match field.form {
                Form::Labels => FieldValue::Labels(labels(own, side)),
                Form::List => FieldValue::List(own.iter().map(|it| Listed::of(it, side)).collect()),
            };
            (rule, field, value)
        })
    }

    /// The same shape with the rule, and with the constraints that its field holds.
    pub(crate) fn with_field(&self, rule: Variant, value: &FieldValue) -> Result<Self, ShapeError> {
        Self::check_size(self.size(), self.rules() + rule)?;
        let noun = rule.noun();
        let constraints = match value {
            FieldValue::Labels(text) => labelled(text, (rule, noun), self.side()),
            FieldValue::List(items) => (1..)
                .zip(items)
                .map(|(number, item)| {
                    let title = || Constraint::title(noun, number, Some(item.sum));
                    item.constraint(rule, self.side()).map_err(|it| format!("{} {it}", title()))
                })
                .collect(),
        };
        self.with_constraints(&constraints.map_err(ShapeError::Constraint)?)
    }
}

/// As a pack's entry has it: `size`, `variant`, and any fields of its rules, such as `cages`.
impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("size", &self.size())?;
        object.serialize_entry("variant", &self.rules())?;
        self.fields()
            .try_for_each(|(_, field, value)| object.serialize_entry(field.name, &value))?;
        object.end()
    }
}

impl Variant {
    /// What one of its constraints is called.
    pub(crate) fn noun(self) -> &'static str {
        self.rule().field().map_or("constraint", |field| field.noun)
    }

    /// The size of the grid that has one of the labels in each cell.
    pub(crate) fn size_of_labels(self, labels: &str) -> Result<usize, ShapeError> {
        let (count, noun) = (labels.chars().count(), self.noun());
        if count.isqrt().pow(2) != count {
            return Err(ShapeError::Constraint(format!("{noun}s of {count} cells make no square")));
        }
        Shape::check_size(count.isqrt(), self.into()).map(|()| count.isqrt())
    }
}

/// As in a table or a caption.
impl fmt::Display for FieldValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Labels(text) => f.write_str(text),
            Self::List(items) => {
                f.write_str(&Vec::from_iter(items.iter().map(Listed::to_string)).join(" "))
            }
        }
    }
}

/// The constraints are numbered from `1`, in their order.
fn labels(constraints: &[Constraint], side: usize) -> String {
    let mut labels = vec!['.'; side * side];
    for (number, constraint) in constraints.iter().enumerate() {
        for square in constraint.cells() {
            labels[square.cell(side).index()] = Digit::at(number).symbol();
        }
    }
    String::from_iter(labels)
}

/// Equal symbols make a constraint.
fn labelled(
    text: &str,
    (rule, noun): (Variant, &str),
    side: usize,
) -> Result<Vec<Constraint>, String> {
    let mut parts: Vec<(char, Vec<_>)> = Vec::new();
    for (cell, label) in (0..).map(Cell::new).zip(text.chars()) {
        match parts.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.push(cell.square(side)),
            None => parts.push((label, vec![cell.square(side)])),
        }
    }
    match parts.iter().find(|(_, cells)| cells.len() != side) {
        Some((label, cells)) => {
            Err(format!("{noun} `{label}` has {} cells, not {side}", cells.len()))
        }
        None => Ok(parts.iter().map(|(_, cells)| Constraint::new(rule, cells, None)).collect()),
    }
}

impl Listed {
    fn of(constraint: &Constraint, side: usize) -> Self {
        let cells = constraint.cells().iter().map(|square| square.cell(side).index());
        Self { sum: constraint.sum().unwrap_or_default(), cells: cells.collect() }
    }

    /// Reads the text that it prints as.
    #[cfg(feature = "formats")]
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (sum, cells) = text.split_once('=')?;
        let cells = cells.split('+').map(|cell| cell.parse().ok());
        Some(Self { sum: sum.parse().ok()?, cells: cells.collect::<Option<_>>()? })
    }

    fn constraint(&self, rule: Variant, side: usize) -> Result<Constraint, String> {
        let last = side * side - 1;
        if let Some(index) = self.cells.iter().find(|&&index| index > last) {
            return Err(format!(
                "has cell {index}, which is off the grid: cells count from 0 to {last}"
            ));
        }
        let cells = Vec::from_iter(self.cells.iter().map(|&index| Cell::new(index).square(side)));
        Ok(Constraint::new(rule, &cells, Some(self.sum)))
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<String> = self.cells.iter().map(usize::to_string).collect();
        write!(f, "{}={}", self.sum, cells.join("+"))
    }
}
