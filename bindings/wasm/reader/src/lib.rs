//! The readers of all formats, as a module of their own. The page fetches it only for a paste.

use std::io::Cursor;

use sudokusmith::Rules;
use sudokusmith::formats::Input;
use sudokusmith::pack::givens_json;
use sudokusmith_calls::{Failure, only_grid};
use wasm_bindgen::prelude::wasm_bindgen;

/// The givens and the shape of the one puzzle in a text, as JSON. A text that states no rules has
/// those of `variant`. What is thrown is a sentence.
#[wasm_bindgen]
pub fn read(text: &str, variant: &str) -> Result<String, String> {
    let rules = variant.parse::<Rules>().map_err(|error| error.to_string())?;
    let read = |input: Input| only_grid(input.read(Box::new(Cursor::new(text.to_owned()))));
    let stated = read(Input::new());
    let has_own_rules = stated.as_ref().is_ok_and(|grid| grid.shape().rules() != Rules::default());
    let is_settled = has_own_rules || rules == Rules::default();
    let grid = if is_settled { stated } else { read(Input::new().rules(rules)) };
    grid.map(|grid| givens_json(&grid))
        .map_err(|(Failure::Input(cause) | Failure::Puzzle(cause) | Failure::Search(cause))| cause)
}
