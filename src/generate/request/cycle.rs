//! A list of values that a run's puzzles take in turn.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};
use serde_json::Value as Json;

/// Never empty. A single value is a cycle of one, and is stored bare.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cycle<T>(Vec<T>);

impl<T: Copy + PartialEq> Cycle<T> {
    /// An entry for each day of a year is the most that anyone would spell out.
    const LONGEST: usize = 366;

    pub(super) fn new(values: &[T]) -> Option<Self> {
        (!values.is_empty()).then(|| Self(values.to_vec()))
    }

    pub(super) fn values(&self) -> &[T] {
        &self.0
    }

    /// The value, if there is just one.
    pub(super) fn only(&self) -> Option<T> {
        if let [only] = self.0[..] { Some(only) } else { None }
    }

    /// Reads a value, a range or a list of both, such as `1-3,5`. `all` has the values in order.
    pub(super) fn from_json(
        json: &Json,
        all: &[T],
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Self, String> {
        let place = |name| parse(name).map(|value| all.iter().take_while(|&&v| v != value).count());
        let mut values = Vec::new();
        for item in listed(json).split(',').map(str::trim) {
            let ends = item.split_once(['-', '–']).filter(|(first, _)| !first.is_empty());
            let (first, last) = ends.unwrap_or((item, item));
            let (first, last) = (place(first.trim())?, place(last.trim())?);
            if first > last {
                return Err(format!("the range {item} is empty: put the lower end first"));
            }
            values.extend_from_slice(&all[first..=last]);
            if values.len() > Self::LONGEST {
                return Err(format!("a cycle has at most {} entries", Self::LONGEST));
            }
        }
        Ok(Self(values))
    }
}

/// A value or a list of them as it would be typed, with commas.
pub(super) fn listed(json: &Json) -> String {
    let text = |json: &Json| json.as_str().map_or_else(|| json.to_string(), str::to_owned);
    match json {
        Json::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
        _ => text(json),
    }
}

impl<T: Serialize> Serialize for Cycle<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [only] => only.serialize(serializer),
            several => several.serialize(serializer),
        }
    }
}

impl<T: Display> Display for Cycle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(T::to_string).collect::<Vec<_>>().join(","))
    }
}
