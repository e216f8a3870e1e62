//! One language's words, by key.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

const ENGLISH: &str = include_str!("../../languages/en.json");

/// A word may be a whole sentence, and may have slots such as `{number}`.
#[derive(Clone, Debug)]
pub(crate) struct Words(BTreeMap<String, String>);

impl Words {
    pub(crate) fn english() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(|| Words::parse(ENGLISH));
        &WORDS
    }

    fn parse(json: &str) -> Self {
        Self(serde_json::from_str(json).expect("a language's file is an object of texts"))
    }

    pub(crate) fn get(&self, key: &str) -> &str {
        &self.0[key]
    }

    /// The word with its slots filled. What goes into a slot is not searched for further ones.
    pub(crate) fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let filled = |piece: &str| {
            let (slot, rest) = piece.split_once('}')?;
            let (_, value) = values.iter().find(|(name, _)| *name == slot)?;
            Some(format!("{value}{rest}"))
        };
        let mut pieces = self.get(key).split('{');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| {
            text + &filled(piece).unwrap_or_else(|| format!("{{{piece}"))
        })
    }
}

#[cfg(feature = "pdf")]
impl Words {
    /// The language's words, with the user's own in their place.
    pub(crate) fn of(language: super::Language, own: &BTreeMap<String, String>) -> Self {
        use super::Language::{Dutch, English, French, German, Italian, Portuguese, Spanish};
        let mut words = Self::parse(match language {
            English => ENGLISH,
            German => include_str!("../../languages/de.json"),
            French => include_str!("../../languages/fr.json"),
            Spanish => include_str!("../../languages/es.json"),
            Italian => include_str!("../../languages/it.json"),
            Portuguese => include_str!("../../languages/pt.json"),
            Dutch => include_str!("../../languages/nl.json"),
        });
        words.0.extend(own.clone());
        words
    }

    /// Refuses a key that no word has, and a slot that its word would not fill.
    pub(crate) fn check(key: &str, text: &str) -> Result<(), String> {
        let english = &Self::english().0;
        let Some(usual) = english.get(key) else {
            let keys: Vec<&str> = english.keys().map(String::as_str).collect();
            return Err(crate::grid::UnknownName::new("word", key, &keys).to_string());
        };
        match slots(text).find(|slot| !slots(usual).any(|known| known == *slot)) {
            Some(slot) => {
                Err(format!("the word `{key}` has no {{{slot}}}; in English it is {usual:?}"))
            }
            None => Ok(()),
        }
    }
}

#[cfg(feature = "pdf")]
fn slots(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
}

#[cfg(all(test, feature = "pdf"))]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Language;

    #[test]
    fn every_language_has_every_word_with_the_same_slots() {
        let outline = |words: &Words| -> Vec<(String, BTreeSet<String>)> {
            let words = words.0.iter();
            words
                .map(|(key, text)| (key.clone(), slots(text).map(String::from).collect()))
                .collect()
        };
        for &language in Language::ALL {
            assert_eq!(outline(&Words::of(language, &BTreeMap::new())), outline(Words::english()));
        }
    }

    #[test]
    fn a_value_stays_text_even_if_it_looks_like_a_slot() {
        let values: [(&str, &dyn Display); 2] = [("kind", &"{difficulty} {"), ("difficulty", &"}")];
        assert_eq!(Words::english().fill("heading", &values), "{difficulty} {: }");
    }
}
