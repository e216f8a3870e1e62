//! The pack's JSON Schema.

use serde_json::{Map, Value, json};

use crate::generate::{Setting, SettingKind};
use crate::grade::{Difficulty, Ladder, Technique};
use crate::grid::Variant;

/// The JSON Schema of a pack, as text.
pub fn schema() -> String {
    // The fields of a pack are described in that file, by hand. The names and settings that the code
    // lists are filled in here, and a test holds the file to the result.
    let written = include_str!("../../docs/pack.schema.json");
    let mut schema: Value = written.parse().expect("the file is JSON");
    let parts = &mut schema["$defs"];
    parts["Difficulty"] = json!({ "enum": Difficulty::NAMES });
    parts["Ladder"] = json!({ "enum": Ladder::NAMES });
    parts["Technique"] = json!({ "enum": Technique::NAMES });
    parts["Rules"] = combination(Variant::NAMES);
    let settings = Setting::ALL.iter();
    let described = settings.clone().map(|each| (each.name().to_owned(), setting(each)));
    parts["Request"]["properties"] = Map::from_iter(described).into();
    let always = settings.filter(|each| each.is_always_stored);
    parts["Request"]["required"] = always.map(Setting::name).collect();
    format!("{schema:#}\n")
}

/// One or more names, with `+` between them.
fn combination(names: &[&str]) -> Value {
    json!({ "type": "string", "pattern": format!(r"^({0})(\+({0}))*$", names.join("|")) })
}

fn setting(setting: &Setting) -> Value {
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
        SettingKind::Cells => json!({ "type": "string", "pattern": "^[.x1-9A-P]+$" }),
        SettingKind::Range => range("number"),
        SettingKind::Name(names) => json!({ "enum": names }),
        SettingKind::Combination(names) => combination(names),
        SettingKind::Names(names) => json!({ "type": "array", "items": { "enum": names } }),
    };
    schema["description"] = setting.help().into();
    schema
}
