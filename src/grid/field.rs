//! How packs, tables and ids spell a rule's [`Constraint`]s.

use std::fmt;
use std::ops::Add;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Cell, Constraint, Digit, Figure, Rules, Shape, ShapeError, Variant};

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
    /// A kind, some cells and perhaps a sum for each. Its kind tells its rule.
    Kinds,
}

/// The field that the rules share whose constraints have kinds.
pub(crate) const CONSTRAINTS: Field =
    Field { name: "constraints", noun: "constraint", form: Form::Kinds };

/// What a field holds. It has not been checked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum FieldValue {
    Labels(String),
    List(Vec<Listed>),
}

/// An item of a list, with its cells counted from 0 in reading order. As text it is `15=2+3+4`, or
/// with a kind `thermo:0+1+10`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listed {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sum: Option<usize>,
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
                Form::Kinds => {
                    let all = self.constraints().iter().filter(|it| !it.rule().kinds().is_empty());
                    let listed = |it: &Constraint| Listed {
                        kind: Some(it.kind().into()),
                        ..Listed::of(it, side)
                    };
                    FieldValue::List(all.map(listed).collect())
                }
            };
            (rule, field, value)
        })
    }

    /// The same shape with the constraints that the rule's field holds, and their rules. Of the
    /// rules that have a kind, one of those `stated` comes first.
    pub(crate) fn with_field(
        &self,
        rule: Variant,
        value: &FieldValue,
        stated: Rules,
    ) -> Result<Self, ShapeError> {
        Self::check_size(
            self.size(),
            value.rules(rule, stated).variants().fold(self.rules(), Add::add),
        )?;
        let noun = rule.noun();
        let constraint = |(number, item): (usize, &Listed)| {
            let title = || Constraint::title(noun, number, item.sum);
            let rule = item.rule(stated).unwrap_or(rule);
            let constraint =
                item.constraint(rule, self.side()).map_err(|it| format!("{} {it}", title()))?;
            if item.kind.is_some() {
                // Here its number is still known.
                let checked = rule.rule().checked(vec![constraint.clone()], self.size());
                checked.map_err(|fault| format!("{noun} {number}: {fault}"))?;
            }
            Ok(constraint)
        };
        let constraints = match value {
            FieldValue::Labels(text) => labelled(text, (rule, noun), self.side()),
            FieldValue::List(items) => (1..).zip(items).map(constraint).collect(),
        };
        self.with_constraints(&constraints.map_err(ShapeError::Constraint)?)
    }
}

impl FieldValue {
    /// Those of its constraints, if it is in the field of this `rule`.
    pub(crate) fn rules(&self, rule: Variant, stated: Rules) -> Rules {
        match self {
            Self::Labels(_) => rule.into(),
            Self::List(items) => items
                .iter()
                .map(|it| it.rule(stated).unwrap_or(rule))
                .fold(Rules::CLASSIC, Add::add),
        }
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

    /// The names of its kinds of constraint, if they stand in [`CONSTRAINTS`].
    pub(crate) fn kinds(self) -> &'static [&'static str] {
        self.rule().marked().map_or(&[], |marked| marked.kinds())
    }

    /// The form of those.
    pub(crate) fn figure(self) -> Option<Figure> {
        Some(self.rule().marked()?.figure())
    }

    /// Such as "an arrow".
    pub(crate) fn with_article(self) -> String {
        format!("{} {self}", if self.name().starts_with(['a', 'o', 'x']) { "an" } else { "a" })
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
        Self { kind: None, sum: constraint.sum(), cells: cells.collect() }
    }

    /// Reads the text that it prints as.
    #[cfg(feature = "formats")]
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (kind, rest) =
            text.split_once(':').map_or((None, text), |(kind, rest)| (Some(kind), rest));
        let (sum, cells) = match rest.split_once('=') {
            Some((sum, cells)) => (Some(sum.parse().ok()?), cells),
            None => (None, rest),
        };
        let cells = cells.split('+').map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
        Some(Self { kind: kind.map(String::from), sum, cells })
    }

    /// Whether it is what a field of this form lists.
    pub(crate) fn suits(&self, form: Form) -> bool {
        match form {
            Form::Kinds => self.rule(Rules::CLASSIC).is_some(),
            _ => self.kind.is_none() && self.sum.is_some(),
        }
    }

    /// The rule of its kind. Unless another is `stated`, that is the last, which says nothing of
    /// the cells that have no such constraint.
    fn rule(&self, stated: Rules) -> Option<Variant> {
        let kind = self.kind.as_deref()?;
        let has_kind = |rule: &Variant| rule.kinds().contains(&kind);
        stated.variants().find(has_kind).or_else(|| Variant::ALL.iter().copied().rfind(has_kind))
    }

    fn constraint(&self, rule: Variant, side: usize) -> Result<Constraint, String> {
        let last = side * side - 1;
        if let Some(index) = self.cells.iter().find(|&&index| index > last) {
            return Err(format!(
                "has cell {index}, which is off the grid: cells count from 0 to {last}"
            ));
        }
        let cells = Vec::from_iter(self.cells.iter().map(|&index| Cell::new(index).square(side)));
        let first = Constraint::new(rule, &cells, self.sum);
        Ok(self.kind.as_deref().and_then(|kind| first.clone().of_kind(kind)).unwrap_or(first))
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<String> = self.cells.iter().map(usize::to_string).collect();
        self.kind.iter().try_for_each(|kind| write!(f, "{kind}:"))?;
        self.sum.iter().try_for_each(|sum| write!(f, "{sum}="))?;
        f.write_str(&cells.join("+"))
    }
}
