//! A range with both ends included, as flags and profile files write it.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::grade::Rating;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Span<T> {
    pub(crate) min: T,
    pub(crate) max: T,
}

impl<T: Copy + PartialOrd> Span<T> {
    pub(crate) fn contains(self, value: T) -> bool {
        self.min <= value && value <= self.max
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min <= other.max && other.min <= self.max
    }
}

impl Span<Rating> {
    pub(super) const ANY: Self = Self { min: Rating::from_tenths(10), max: Rating::TOP };
}

impl<T: FromStr> Span<T> {
    /// Reads `X`, `"X"`, `"LO-HI"`, `[LO, HI]` or `{"min": LO, "max": HI}`.
    pub(super) fn from_json(value: &Value) -> Option<Self> {
        let number = |value: &Value| value.as_f64()?.to_string().parse().ok();
        let (min, max) = match value {
            Value::String(text) => {
                let (min, max) = text.split_once(['-', '–']).unwrap_or((text, text));
                (min.trim().parse().ok(), max.trim().parse().ok())
            }
            Value::Array(ends) if ends.len() == 2 => (number(&ends[0]), number(&ends[1])),
            Value::Object(ends) if ends.len() == 2 => {
                (number(ends.get("min")?), number(ends.get("max")?))
            }
            _ => (number(value), number(value)),
        };
        Some(Self { min: min?, max: max? })
    }
}

impl<T> From<RangeInclusive<T>> for Span<T> {
    fn from(range: RangeInclusive<T>) -> Self {
        let (min, max) = range.into_inner();
        Self { min, max }
    }
}

impl<T> From<Span<T>> for RangeInclusive<T> {
    fn from(span: Span<T>) -> Self {
        span.min..=span.max
    }
}

impl<T: Display + PartialEq> Display for Span<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max { self.min.fmt(f) } else { write!(f, "{}-{}", self.min, self.max) }
    }
}
