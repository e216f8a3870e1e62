//! Names the fields in which claimed JSON differs from the truth.

use std::fmt::Display;

use serde_json::Value;

use crate::grid::{MAX_CELLS, shortened};

/// The fields that a step of pack version 1 or 2 lacks.
const SINCE_VERSION_3: [&str; 4] = ["houses", "cages", "reason", "nudge"];

/// A value as a finding shows it: whole if it can be a grid in quotes, and else shortened.
pub(super) fn quoted(value: impl Display) -> String {
    let text = value.to_string().replace(char::is_control, " ");
    if text.len() <= MAX_CELLS + 2 { text } else { shortened(&text).into() }
}

/// Whether the field at this path holds a sentence for people. Another release may word it
/// differently, so any text will do there.
fn is_sentence(path: &str) -> bool {
    let is_of_step = |field| path.starts_with("steps[") && path.ends_with(field);
    path == "message" || is_of_step("].text") || is_of_step("].nudge")
}

/// One sentence for each field that is altered, missing or unknown.
pub(super) fn differences(claimed: &Value, actual: &Value) -> Vec<String> {
    let mut found = Vec::new();
    compare(&mut String::new(), Some(claimed), Some(actual), &mut found);
    found
}

fn compare(
    path: &mut String,
    claimed: Option<&Value>,
    actual: Option<&Value>,
    found: &mut Vec<String>,
) {
    let parent = path.len();
    match (claimed, actual) {
        (claimed, actual) if claimed == actual => {}
        (Some(Value::Object(claimed)), Some(Value::Object(actual))) => {
            let unknown = claimed.keys().filter(|&key| !actual.contains_key(key));
            // Such a step may stand in a later pack too, once it has been converted.
            let is_early_step = path.starts_with("steps[")
                && claimed.contains_key("technique")
                && !SINCE_VERSION_3.iter().any(|&key| claimed.contains_key(key));
            let is_due =
                |key: &&String| !(is_early_step && SINCE_VERSION_3.contains(&key.as_str()));
            for key in actual.keys().filter(is_due).chain(unknown) {
                path.extend(
                    (parent > 0).then_some('.').into_iter().chain(shortened(key).escape_debug()),
                );
                compare(path, claimed.get(key), actual.get(key), found);
                path.truncate(parent);
            }
        }
        (Some(Value::Array(claimed)), Some(Value::Array(actual))) => {
            // One item lost shifts all the rest, so only the first that differs is named.
            let before = found.len();
            for index in 0..claimed.len().max(actual.len()) {
                if found.len() == before {
                    path.push_str(&format!("[{index}]"));
                    compare(path, claimed.get(index), actual.get(index), found);
                    path.truncate(parent);
                }
            }
        }
        (Some(Value::String(_)), Some(_)) if is_sentence(path) => {}
        (Some(claimed), Some(_)) if is_sentence(path) => {
            found.push(format!("`{path}` is {}, but should be text", quoted(claimed)));
        }
        // jq writes 2.0 as 2.
        (Some(claimed), Some(actual)) if actual.is_f64() && claimed.as_f64() == actual.as_f64() => {
        }
        (Some(claimed), Some(actual)) => {
            found.push(format!(
                "`{path}` is {}, but should be {}",
                quoted(claimed),
                quoted(actual)
            ));
        }
        (None, _) => found.push(format!("`{path}` is missing")),
        (_, None) => found.push(format!("`{path}` does not belong")),
    }
}
