//! The pack's JSON Schema.

use schemars::JsonSchema;

use super::entry::EntryFields;
use super::header::HeaderFields;

/// The JSON Schema of a pack, as text.
pub fn schema() -> String {
    format!("{:#}\n", schemars::schema_for!(Pack).as_value())
}

/// Sudoku puzzles with their solutions and grades, and what it takes to make them again.
#[derive(JsonSchema)]
#[schemars(title = "sudokusmith pack", deny_unknown_fields)]
#[expect(dead_code, reason = "it exists for its schema")]
struct Pack<'a> {
    #[serde(flatten)]
    header: HeaderFields<'a>,
    puzzles: Vec<EntryFields>,
}
