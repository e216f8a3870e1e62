//! The WebAssembly module: JSON text in and out, and failures thrown as JSON too. The TypeScript
//! in `api/` turns them into typed objects and exceptions.

use std::io::Cursor;

use serde_json::json;
use sudokusmith::pack::{Reader, givens_json};
use sudokusmith::{Difficulty, Grid, Phrasebook, Profile, Rules, Setting, Shape, Symbols, Variant};
use sudokusmith_calls::{Failure, Reading, Run, answer, only_grid, phrasebook, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

/// Here and below, `language` is the text of a language's file. Only English is in the module.
#[wasm_bindgen]
pub fn generate(options: &str, language: Option<String>) -> Result<String, String> {
    thrown(|| Run::from_json(options)?.make_pack(phrasebook(language)?))
}

#[wasm_bindgen]
pub fn ask(givens: String, question: &str, language: Option<String>) -> Result<String, String> {
    thrown(|| answer(&Givens(givens), question, phrasebook(language)?))
}

#[wasm_bindgen]
pub fn techniques(ladder: &str, variant: &str, language: Option<String>) -> Result<String, String> {
    thrown(|| sudokusmith_calls::techniques(ladder, variant, phrasebook(language)?))
}

/// The code that a language's file gives itself.
#[wasm_bindgen]
pub fn proofread(language: String) -> Result<String, String> {
    thrown(|| Ok(phrasebook(Some(language))?.unwrap_or_default().code().into()))
}

fn thrown(call: impl FnOnce() -> Result<String, Failure>) -> Result<String, String> {
    call().map_err(|failure| to_json(&failure))
}

#[wasm_bindgen]
pub fn choices(language: Option<String>) -> Result<String, String> {
    thrown(|| Ok(listed(&phrasebook(language)?.unwrap_or_default())))
}

fn listed(phrasebook: &Phrasebook) -> String {
    let word = |key: String| phrasebook.get(&format!("book-{key}"));
    let difficulty = |name: &Difficulty| json!({ "name": name, "title": word(name.to_string()), "description": name.description() });
    let level = |level: u8| {
        let description = Profile::new().level(level).resolve().ok()?.level_description();
        Some(json!({ "level": level, "description": description }))
    };
    let variant = |&name: &Variant| {
        let (title, rule) = (phrasebook.kind(name.into()), word(format!("{name}-rule")));
        json!({ "name": name, "title": title, "rule": rule.unwrap_or_default(), "sizes": name.sizes() })
    };
    let setting = |each: &Setting| json!({ "name": each.name(), "description": each.help() });
    to_json(&json!({
        "difficulties": Difficulty::ALL.iter().map(difficulty).collect::<Vec<_>>(),
        "levels": (1..).map_while(level).collect::<Vec<_>>(),
        "variants": Variant::ALL.iter().map(variant).collect::<Vec<_>>(),
        "settings": Setting::ALL.iter().map(setting).collect::<Vec<_>>(),
    }))
}

#[wasm_bindgen]
pub fn empty_grid(size: usize, variant: &str) -> Result<String, String> {
    thrown(|| {
        let rules: Rules = variant.parse().map_err(Failure::input)?;
        let shape = Shape::new(size, rules).map_err(Failure::input)?;
        let grid = Grid::from_values(&shape, &vec![0; shape.side().pow(2)]);
        Ok(givens_json(&grid.map_err(Failure::input)?))
    })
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
