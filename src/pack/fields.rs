//! The fields of one JSON object, each left as text until it is asked for.

use std::collections::HashSet;
use std::fmt;

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::ReadError;
use crate::grid::shortened;

pub(crate) struct Fields<'a> {
    json: &'a str,
    /// The line of the input on which `json` starts.
    line: u64,
    pairs: Pairs<'a>,
}

impl<'a> Fields<'a> {
    pub(super) fn parse(line: u64, json: &'a str) -> Result<Self, ReadError> {
        let pairs = serde_json::from_str(json).map_err(|error| ReadError::in_json(line, &error))?;
        Ok(Self { json, line, pairs })
    }

    /// Each name with the JSON text of its value, in the order of the input.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &'a str)> {
        self.pairs.0.iter().map(|&(ref name, value)| (name.as_str(), value.get()))
    }

    /// The value of a field, or `None` if it is absent or null.
    pub(crate) fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, ReadError> {
        let mut values = self.iter().filter(|&(other, _)| other == name).map(|(_, value)| value);
        let Some(value) = values.next() else { return Ok(None) };
        if let Some(second) = values.next() {
            return Err(ReadError::new(self.line_of(second), format!("duplicate field `{name}`")));
        }
        serde_json::from_str(value).map_err(|error| ReadError::in_json(self.line_of(value), &error))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.iter().any(|(other, _)| other == name)
    }

    #[cfg(feature = "formats")]
    pub(crate) fn doubled(&self) -> Vec<String> {
        doubled(self.json)
    }

    /// `value` is a slice of `self.json`.
    fn line_of(&self, value: &str) -> u64 {
        let offset = value.as_ptr().addr() - self.json.as_ptr().addr();
        self.line + self.json[..offset].matches('\n').count() as u64
    }
}

/// A sentence for each name that stands twice in one object, at any depth. Programs differ in which
/// of the two values they read.
pub(super) fn doubled(json: &str) -> Vec<String> {
    let mut paths = Vec::new();
    find_doubled(json, "", &mut paths);
    paths.into_iter().map(|path| format!("`{path}` stands twice")).collect()
}

fn find_doubled(json: &str, path: &str, paths: &mut Vec<String>) {
    if !json.contains('{') {
        return;
    }
    if let Ok(Pairs(pairs)) = serde_json::from_str(json) {
        let (mut seen, dot) = (HashSet::new(), if path.is_empty() { "" } else { "." });
        for (name, value) in &pairs {
            let path = format!("{path}{dot}{}", shortened(name).escape_debug());
            find_doubled(value.get(), &path, paths);
            paths.extend((!seen.insert(name)).then_some(path));
        }
    } else if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(json) {
        for (index, item) in items.into_iter().enumerate() {
            find_doubled(item.get(), &format!("{path}[{index}]"), paths);
        }
    }
}

/// Unlike a map, this keeps both values of a name that stands twice.
struct Pairs<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Pairs<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
