//! The WebAssembly module: JSON text in and out, and failures thrown as JSON too. The TypeScript
//! in `api/` turns them into typed objects and exceptions.

use std::io::Cursor;

use serde_json::json;
use sudokusmith::pack::Reader;
use sudokusmith::{Difficulty, Grid, Profile, Setting, Symbols, Variant};
use sudokusmith_calls::{Failure, Reading, Run, answer, only_grid, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn generate(options: &str) -> Result<String, String> {
    Run::from_json(options).and_then(Run::make_pack).map_err(|failure| to_json(&failure))
}

#[wasm_bindgen]
pub fn ask(givens: String, question: &str) -> Result<String, String> {
    answer(&Givens(givens), question).map_err(|failure| to_json(&failure))
}

#[wasm_bindgen]
pub fn techniques(ladder: &str, variant: &str) -> Result<String, String> {
    sudokusmith_calls::techniques(ladder, variant).map_err(|failure| to_json(&failure))
}

#[wasm_bindgen]
pub fn choices() -> String {
    let difficulty = |name: &Difficulty| json!({ "name": name, "description": name.description() });
    let level = |level: u8| {
        let description = Profile::new().level(level).resolve().ok()?.level_description();
        Some(json!({ "level": level, "description": description }))
    };
    let variant = |name: &Variant| json!({ "name": name, "sizes": name.sizes() });
    let setting = |each: &Setting| json!({ "name": each.name(), "description": each.help() });
    to_json(&json!({
        "difficulties": Difficulty::ALL.iter().map(difficulty).collect::<Vec<_>>(),
        "levels": (1..).map_while(level).collect::<Vec<_>>(),
        "variants": Variant::ALL.iter().map(variant).collect::<Vec<_>>(),
        "settings": Setting::ALL.iter().map(setting).collect::<Vec<_>>(),
    }))
}

/// A grid as a JSON object. Readers for other formats would make the module much larger.
struct Givens(String);

impl Reading for Givens {
    fn puzzle(&self, symbols: Symbols) -> Result<Grid, Failure> {
        only_grid(Reader::new(Box::new(Cursor::new(self.0.clone()))).symbols(symbols))
    }

    fn position(&self, text: &str, symbols: Symbols) -> Result<Grid, Failure> {
        let object =
            if text.starts_with('{') { text.into() } else { to_json(&json!({ "puzzle": text })) };
        Self(object).puzzle(symbols)
    }
}
