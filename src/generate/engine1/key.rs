//! The random key of a request and a seed.
//!
//! The request is spelt out here field by field. The text looks like a pack's JSON, but must stay
//! as it is when packs, settings or a JSON library change.

use std::fmt::Display;

use sha2::{Digest, Sha256};

use crate::generate::request::{Request, Span};
use crate::grade::Technique;
use crate::solve::Random;

#[derive(Clone, Copy, Debug)]
pub(in crate::generate) struct Key([u8; 32]);

impl Key {
    pub(super) fn new(request: &Request, seed: &str) -> Self {
        Self::hashing(&format!("sudokusmith engine 1\n{}\n{seed}", spelt(request)))
    }

    pub(in crate::generate) fn hashing(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }

    /// Each attempt at each puzzle has a stream of its own.
    pub(in crate::generate) fn stream(self, index: u64, attempt: u64) -> Random {
        let key = Sha256::new().chain_update(self.0).chain_update(index.to_le_bytes()).finalize();
        Random::new(key.into(), attempt)
    }
}

pub(in crate::generate) fn spelt(request: &Request) -> String {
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

    /// The texts are the first release's.
    #[test]
    fn every_setting_and_every_size_of_number_is_spelt_as_ever() {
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
