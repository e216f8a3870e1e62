//! The words of printed pages, which a book file may replace one by one.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use super::Phrasebook;
use super::phrasebook::{USUAL, in_case};
use super::proofreading::{messages, slot_and_form};

/// A word may be a whole sentence, and may have slots such as `{number}`.
#[derive(Clone, Debug)]
pub(crate) struct Words(BTreeMap<String, String>);

impl Words {
    pub(crate) fn english() -> &'static Self {
        static WORDS: LazyLock<Words> =
            LazyLock::new(|| Words::of(&Phrasebook::default(), &BTreeMap::new()));
        &WORDS
    }

    /// The language's words, with the user's own in their place.
    pub(crate) fn of(phrasebook: &Phrasebook, own: &BTreeMap<String, String>) -> Self {
        let mut words = own.clone();
        for key in messages(&USUAL[1]).map(|message| message.id.name) {
            if let Some(word) = key.strip_prefix("book-") {
                words.entry(word.into()).or_insert_with(|| phrasebook.get(key).unwrap_or_default());
            }
        }
        Self(words)
    }

    pub(crate) fn get(&self, key: &str) -> &str {
        &self.0[key]
    }

    /// The word with its slots filled. What goes into a slot is not searched for further ones.
    pub(crate) fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let filled = |piece: &str| {
            let (slot, rest) = piece.split_once('}')?;
            let (slot, form) = slot_and_form(slot);
            let (_, value) = values.iter().find(|(name, _)| *name == slot)?;
            Some(in_case(form, &value.to_string()) + rest)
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
    text.split('{').skip(1).filter_map(|piece| Some(slot_and_form(piece.split_once('}')?.0).0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_stays_text_even_if_it_looks_like_a_slot() {
        let values: [(&str, &dyn Display); 2] = [("kind", &"{difficulty} {"), ("difficulty", &"}")];
        assert_eq!(Words::english().fill("heading", &values), "{difficulty} {: }");
    }
}
