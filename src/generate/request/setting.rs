//! What one setting is, and how each type of value is read.

use std::str::FromStr;

use serde_json::Value as Json;

use super::{Cycle, RequestError, Span, Wish};
use crate::grade::{Difficulty, Rating, TOP_LEVEL, Technique};
use crate::grid::{Pattern, Rules, Symmetry, UnknownName, Variant, shortened};

/// A field of a [`Profile`](super::Profile), described so that a program can offer it as a flag or
/// in a form. [`Profile::set`](super::Profile::set) takes its value as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub(super) name: &'static str,
    pub(super) help: &'static str,
    pub(super) kind: SettingKind,
    /// Whether every stored request has it.
    pub(crate) is_always_stored: bool,
}

impl Setting {
    /// Its name in a profile file.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it means, in a line.
    pub fn help(&self) -> &'static str {
        self.help
    }

    /// The values that it takes.
    pub fn kind(&self) -> SettingKind {
        self.kind
    }
}

/// The values that a [`Setting`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingKind {
    /// `true` or `false`.
    Switch,
    /// A whole number.
    Number,
    /// A whole number, or a range of them such as `24-30`.
    WholeRange,
    /// A number, or a range of them such as `2.6-4.1`.
    Range,
    /// One of these names.
    Name(&'static [&'static str]),
    /// A whole number, or a list or range of them such as `2,2,3` or `1-5`.
    Numbers,
    /// Any of these names, with commas between them.
    Names(&'static [&'static str]),
    /// One or more of these names, with `+` between them.
    Combination(&'static [&'static str]),
    /// A symbol for each cell of a grid.
    Cells,
}

/// A type that a setting can have.
pub(super) trait Value: Sized {
    const KIND: SettingKind;

    /// Reads it from a profile file, or from text as it is typed.
    fn read(setting: &str, json: &Json) -> Result<Self, RequestError>;
}

/// Implements [`Value`] from a function that answers `None` to what it cannot read.
macro_rules! value {
    ($type:ty, $kind:ident, $read:expr, $expected:literal) => {
        impl Value for $type {
            const KIND: SettingKind = SettingKind::$kind;

            fn read(setting: &str, json: &Json) -> Result<Self, RequestError> {
                $read(json).ok_or_else(|| {
                    let text = plain_text(json);
                    let text = shortened(&text);
                    RequestError::unreadable(format!("{setting}: `{text}` is not {}", $expected))
                })
            }
        }
    };
}

value!(bool, Switch, parsed, "true or false");
value!(usize, Number, parsed, "a whole number");
value!(Span<usize>, WholeRange, Span::from_json, "a whole number or a range, such as 28 or 24-30");
value!(Span<u8>, WholeRange, Span::from_json, "a level or a range of them, such as 5 or 4-6");
value!(Span<f64>, Range, Span::from_json, "a range of minutes, such as 5-10");
value!(
    Span<Rating>,
    Range,
    Span::from_json,
    "a rating or a range, such as 4.2 or 2.6-4.1 (one decimal, up to 20)"
);

macro_rules! named_values {
    ($($type:ty: $names:ident),*) => {$(
        impl Value for $type {
            const KIND: SettingKind = SettingKind::Name(<$type>::$names);

            fn read(_: &str, json: &Json) -> Result<Self, RequestError> {
                named(&plain_text(json))
            }
        }
    )*};
}

named_values!(Symmetry: NAMES, Technique: NAMES);

impl Value for Rules {
    const KIND: SettingKind = SettingKind::Combination(Variant::NAMES);

    fn read(_: &str, json: &Json) -> Result<Self, RequestError> {
        named(&plain_text(json))
    }
}

macro_rules! grid_values {
    ($($type:ty),*) => {$(
        impl Value for $type {
            const KIND: SettingKind = SettingKind::Cells;

            fn read(setting: &str, json: &Json) -> Result<Self, RequestError> {
                let unreadable = |cause| RequestError::unreadable(format_args!("{setting}: {cause}"));
                rows(json).parse().map_err(unreadable)
            }
        }
    )*};
}

grid_values!(Pattern, Wish);

/// A file may give a grid as a list of rows.
pub(super) fn rows(json: &Json) -> String {
    match json {
        Json::Array(rows) => rows.iter().map(plain_text).collect::<Vec<_>>().join("\n"),
        _ => plain_text(json),
    }
}

impl Value for Cycle<Difficulty> {
    const KIND: SettingKind = SettingKind::Names(Difficulty::NAMES);

    fn read(_: &str, json: &Json) -> Result<Self, RequestError> {
        let parse = |name: &str| name.parse().map_err(|error: UnknownName| error.to_string());
        Self::from_json(json, Difficulty::ALL, parse).map_err(RequestError::unreadable)
    }
}

impl Value for Cycle<u8> {
    const KIND: SettingKind = SettingKind::Numbers;

    fn read(setting: &str, json: &Json) -> Result<Self, RequestError> {
        let levels: Vec<u8> = (1..=TOP_LEVEL).collect();
        let parse = |text: &str| {
            let level = text.parse().ok().filter(|level| levels.contains(level));
            level.ok_or_else(|| {
                format!("`{}` is not a number from 1 to {TOP_LEVEL}", shortened(text))
            })
        };
        Self::from_json(json, &levels, parse)
            .map_err(|cause| RequestError::unreadable(format_args!("{setting}: {cause}")))
    }
}

impl Value for Vec<Technique> {
    const KIND: SettingKind = SettingKind::Names(Technique::NAMES);

    fn read(_: &str, json: &Json) -> Result<Self, RequestError> {
        match json {
            Json::Array(names) => names.iter().map(|name| named(&plain_text(name))).collect(),
            _ => plain_text(json).split_terminator(',').map(named).collect(),
        }
    }
}

/// Reads the size of a grid as people write it: `6`, `6x6` or `6×6`.
pub fn parse_size(text: &str) -> Result<usize, RequestError> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let cause = match [rows, columns].map(|side| side.trim().parse::<usize>()) {
        [Ok(rows), Ok(columns)] if rows == columns => return Ok(rows),
        [Ok(_), Ok(_)] => "square: a grid has as many rows as columns, such as 6x6",
        _ => "a whole number or a square, such as 6 or 6x6",
    };
    Err(RequestError::unreadable(format_args!("size: `{}` is not {cause}", shortened(text))))
}

pub(super) fn plain_text(json: &Json) -> String {
    json.as_str().map_or_else(|| json.to_string(), |text| text.trim().to_owned())
}

fn parsed<T: FromStr>(json: &Json) -> Option<T> {
    plain_text(json).parse().ok()
}

fn named<T: FromStr<Err = UnknownName>>(text: &str) -> Result<T, RequestError> {
    text.parse().map_err(RequestError::unreadable)
}
