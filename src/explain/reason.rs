//! Why a step holds, as data for an app that writes its own words.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grade::{self, Technique, Value};
use crate::grid::{Digit, House, HouseKind, Shape, Square};

/// Which sentence a step is, and what fills it in. It is the same in every language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    key: Cow<'static, str>,
    /// In the order of their names.
    #[serde(serialize_with = "as_object", deserialize_with = "from_object")]
    values: Values,
}

type Values = Vec<(Cow<'static, str>, ReasonValue)>;

fn as_object<S: Serializer>(values: &Values, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(name, value)| (name, value)))
}

fn from_object<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Values, D::Error> {
    Ok(BTreeMap::deserialize(deserializer)?.into_iter().collect())
}

/// What fills one slot of a [`Reason`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum ReasonValue {
    /// A digit's value, a sum or a count.
    Number(usize),
    /// Such as the pattern that a link of a chain rests on.
    Technique(Technique),
    /// Of any of these.
    List(Vec<ReasonValue>),
    /// A part of the sentence that has a key of its own.
    Reason(Box<Reason>),
    /// A link of a chain.
    Claim(Claim),
    /// A row, a column, a box or the like.
    House(HouseRef),
    /// One cell.
    Cell(Square),
}

/// That a cell is, or is not, a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Claim {
    /// From 1.
    pub row: u8,
    /// From 1.
    pub col: u8,
    /// The digit in question.
    pub digit: Digit,
    /// Whether the cell is that digit.
    pub holds: bool,
}

/// Names one of [`Shape::houses`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HouseRef {
    /// Its [`House::kind`].
    pub kind: HouseKind,
    /// Its [`House::number`].
    pub number: usize,
}

impl From<&House> for HouseRef {
    fn from(house: &House) -> Self {
        Self { kind: house.kind(), number: house.number() }
    }
}

impl Reason {
    pub(super) fn new(reason: &grade::Reason, shape: &Shape) -> Self {
        let empty =
            Self { key: reason.key.into(), values: Vec::with_capacity(reason.values.len()) };
        reason.values.iter().fold(empty, |all, (name, value)| all.with(name, value, shape))
    }

    pub(super) fn with(mut self, name: &'static str, value: &Value, shape: &Shape) -> Self {
        let place = self.values.partition_point(|(earlier, _)| **earlier < *name);
        self.values.insert(place, (name.into(), ReasonValue::new(value, shape)));
        self
    }

    /// That of its sentence in the files of the folder `languages`, such as `hidden-single-in-box`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// What fills each slot of that sentence.
    pub fn values(&self) -> impl Iterator<Item = (&str, &ReasonValue)> {
        self.values.iter().map(|(name, value)| (&**name, value))
    }

    /// Adds those that it names and the list lacks.
    pub(super) fn add_houses(&self, houses: &mut Vec<HouseRef>) {
        self.values.iter().for_each(|(_, value)| value.add_houses(houses));
    }
}

impl ReasonValue {
    fn new(value: &Value, shape: &Shape) -> Self {
        match value {
            Value::Cell(cell) => Self::Cell(cell.square(shape.side())),
            Value::Digit(digit) => Self::Number(digit.value().into()),
            Value::House(id) => Self::House((&shape.houses()[id.index()]).into()),
            Value::Number(number) => Self::Number(*number),
            Value::Technique(technique) => Self::Technique(*technique),
            Value::Statement(statement) => {
                let (candidate, holds) = (statement.candidate(), statement.is_on());
                let Square { row, col } = candidate.cell.square(shape.side());
                Self::Claim(Claim { row, col, digit: candidate.digit, holds })
            }
            Value::Reason(reason) => Self::Reason(Reason::new(reason, shape).into()),
            Value::List(items) => Self::List(items.iter().map(|it| Self::new(it, shape)).collect()),
        }
    }

    fn add_houses(&self, houses: &mut Vec<HouseRef>) {
        match self {
            Self::House(house) if !houses.contains(house) => houses.push(*house),
            Self::Reason(reason) => reason.add_houses(houses),
            Self::List(items) => items.iter().for_each(|item| item.add_houses(houses)),
            _ => {}
        }
    }
}
