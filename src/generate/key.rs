//! The random key of a request and a seed.
//!
//! The request is spelt out here field by field. The text looks like a pack's JSON, but must stay
//! as it is when packs, settings or a JSON library change. A setting that is not set is not spelt,
//! so adding one moves no seed.

use std::fmt::Display;

use sha2::{Digest, Sha256};

use super::request::{Request, Span};
use crate::grade::Technique;
use crate::grid::{Rules, Symmetry, Variant};
use crate::solve::Random;

#[derive(Clone, Copy, Debug)]
pub(super) struct Key([u8; 32]);

impl Key {
    /// `number` is what a pack calls its `engine`.
    pub(super) fn new(number: u32, request: &Request, seed: &str) -> Self {
        let (lines, fields) = (further_lines(request), spelt(request));
        Self(Sha256::digest(format!("sudokusmith engine {number}\n{lines}{fields}\n{seed}")).into())
    }

    /// Each attempt at each puzzle has a stream of its own.
    pub(super) fn stream(self, index: u64, attempt: u64) -> Random {
        let key = Sha256::new().chain_update(self.0).chain_update(index.to_le_bytes()).finalize();
        Random::new(key.into(), attempt)
    }
}

/// Whether a key may have the number 1: the request is for one band of ratings, with at most one rule
/// that adds houses, and one of six symmetries. Seeds depend on these lists.
pub(super) fn is_plain(request: &Request) -> bool {
    use {
        Symmetry::*,
        Variant::{Classic, Jigsaw, Windoku},
    };
    [Classic, Variant::Diagonal, Windoku, Jigsaw].map(Rules::from).contains(&request.variant)
        && matches!(request.symmetry, None | Rotate180 | Rotate90 | Mirror | Flip | Diagonal)
        && further_lines(request).is_empty()
}

/// A line for each setting that [`spelt`] leaves out. A new setting goes at the end.
fn further_lines(request: &Request) -> String {
    let lines = [
        request.difficulty.as_ref().map(|cycle| format!("difficulty {cycle}\n")),
        request.level.as_ref().map(|cycle| format!("level {cycle}\n")),
        request.needs.map(|technique| format!("needs {technique}\n")),
        request.toolkit.map(|toolkit| format!("toolkit {} {}\n", toolkit.min, toolkit.max)),
        request.toolkit_steps.map(|steps| format!("toolkit steps {steps}\n")),
        request.cage_size.map(|sizes| format!("cage size {} {}\n", sizes.min, sizes.max)),
        request.pattern.map(|pattern| format!("pattern {pattern}\n")),
        request.givens.as_ref().map(|wish| format!("givens {wish}\n")),
        request.solution.as_ref().map(|wish| format!("solution {wish}\n")),
    ];
    lines.into_iter().flatten().collect()
}

fn spelt(request: &Request) -> String {
    let fields = [
        ("size", Some(request.size.to_string())),
        ("variant", Some(quoted(request.variant))),
        ("rating", Some(span(request.rating))),
        ("clues", request.clues.map(span)),
        ("symmetry", Some(quoted(request.symmetry))),
        ("minimal", Some(request.minimal.to_string())),
        ("require", names(&request.require)),
        ("forbid", names(&request.forbid)),
        ("hardest", request.hardest.map(quoted)),
        ("minutes", request.minutes.map(|m| span(Span { min: float(m.min), max: float(m.max) }))),
    ];
    let fields =
        fields.into_iter().filter_map(|(name, text)| Some(format!("\"{name}\":{}", text?)));
    format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
}

fn quoted(name: impl Display) -> String {
    format!("\"{name}\"")
}

fn span(Span { min, max }: Span<impl Display>) -> String {
    format!(r#"{{"min":{min},"max":{max}}}"#)
}

fn names(techniques: &[Technique]) -> Option<String> {
    let names: Vec<String> = techniques.iter().map(quoted).collect();
    (!names.is_empty()).then(|| format!("[{}]", names.join(",")))
}

/// The shortest digits that give the number back: `5.0`, `0.00001`, `1e-6`, `1e+16`.
fn float(number: f64) -> String {
    match number {
        1e16.. => format!("{number:e}").replace('e', "e+"),
        1e-5..1e-4 => number.to_string(),
        _ => format!("{number:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_and_every_size_of_number_keeps_its_spelling() {
        let texts = [
            r#"{"size":6,"variant":"jigsaw","rating":{"min":1.0,"max":20.0},"symmetry":"none","minimal":true}"#,
            r#"{"size":9,"variant":"classic","rating":{"min":2.6,"max":4.1},"clues":{"min":17,"max":31},"symmetry":"flip","minimal":false,"require":["pointing","x-wing"],"forbid":["claiming"],"hardest":"x-wing","minutes":{"min":0.0,"max":12.5}}"#,
        ];
        for text in texts {
            assert_eq!(spelt(&serde_json::from_str(text).unwrap()), text);
        }
        for text in ["1.234e-6", "0.00001", "0.000012", "0.0001", "9999999999999998.0", "1.5e+17"] {
            assert_eq!(float(text.parse().unwrap()), text);
        }
    }
}
