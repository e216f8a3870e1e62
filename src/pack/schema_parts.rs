//! The schemas of types from other modules, which thus need not know of the `schemars` crate.

#![expect(dead_code, reason = "these types exist for their schemas")]

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use crate::generate::{Setting, SettingKind};
use crate::grade::{Difficulty, Ladder, Technique};
use crate::grid::Variant;

/// One of an enum's names.
pub(super) struct Name<T>(PhantomData<T>);

macro_rules! names {
    ($($type:ident: $names:ident),*) => {$(
        impl JsonSchema for Name<$type> {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "enum": $type::$names })
            }
        }
    )*};
}
names!(Difficulty: NAMES, Ladder: NAMES, Technique: NAMES);

/// One or more variants.
pub(super) struct Rules;

impl JsonSchema for Rules {
    fn schema_name() -> Cow<'static, str> {
        "Rules".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        combination(Variant::NAMES)
    }
}

fn combination(names: &[&str]) -> Schema {
    json_schema!({ "type": "string", "pattern": format!(r"^({0})(\+({0}))*$", names.join("|")) })
}

/// Cells whose digits all differ, and add up to a sum.
#[derive(JsonSchema)]
pub(super) struct Cage {
    sum: usize,
    /// Counted from 0 in reading order.
    cells: Vec<usize>,
}

/// A day, as YYYY-MM-DD.
#[derive(JsonSchema)]
pub(super) struct Date(#[schemars(pattern("^[0-9]{4}-[0-9]{2}-[0-9]{2}$"))] String);

/// A pack's `request`.
pub(super) struct Request;

impl JsonSchema for Request {
    fn schema_name() -> Cow<'static, str> {
        "Request".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let settings = Setting::ALL.iter();
        let properties: Map<_, _> =
            settings.clone().map(|each| (each.name().into(), of(each))).collect();
        let always = settings.filter(|setting| setting.is_always_stored);
        json_schema!({
            "description": "A profile's fields, fully resolved. One difficulty is stored as its rating and clues.",
            "type": "object",
            "properties": properties,
            "required": always.map(Setting::name).collect::<Vec<_>>(),
        })
    }
}

fn of(setting: &Setting) -> Value {
    let range = |end: &str| {
        let ends = json!({ "min": { "type": end }, "max": { "type": end } });
        json!({ "type": "object", "properties": ends, "required": ["min", "max"] })
    };
    let mut schema = match setting.kind() {
        SettingKind::Switch => json!({ "type": "boolean" }),
        SettingKind::Number => json!({ "type": "integer" }),
        SettingKind::Numbers => {
            json!({ "type": ["integer", "array"], "items": { "type": "integer" } })
        }
        SettingKind::WholeRange => range("integer"),
        SettingKind::Cells => json!({ "type": "string", "pattern": "^[.x]+$" }),
        SettingKind::Range => range("number"),
        SettingKind::Name(names) => json!({ "enum": names }),
        SettingKind::Combination(names) => combination(names).into(),
        SettingKind::Names(names) => json!({ "type": "array", "items": { "enum": names } }),
    };
    schema["description"] = setting.help().into();
    schema
}

/// One deduction of the human solve.
#[derive(JsonSchema)]
pub(super) struct Step {
    technique: Name<Technique>,
    rating: f64,
    /// The digits that it writes.
    place: Vec<Mark>,
    /// The candidates that it rules out.
    remove: Vec<Mark>,
    /// The cells of its pattern.
    cells: Vec<Square>,
    /// The candidates of its pattern.
    candidates: Vec<Mark>,
    /// The links of its chain.
    chain: Vec<Link>,
    /// The deduction in words.
    text: String,
}

/// A cell, counted from 1.
#[derive(JsonSchema)]
struct Square {
    row: u8,
    col: u8,
}

/// A digit in a cell, all counted from 1.
#[derive(JsonSchema)]
struct Mark {
    #[serde(flatten)]
    square: Square,
    digit: u8,
}

/// One inference of a chain.
#[derive(JsonSchema)]
struct Link {
    from: Mark,
    to: Mark,
    /// If true, `from` being false makes `to` true; else `from` being true makes `to` false.
    strong: bool,
}
