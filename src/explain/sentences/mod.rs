//! The English of every reason, label and technique, by key. [`words`](super::words) says how the
//! slots in braces are filled.

mod chains;
mod patterns;
mod techniques;

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::grade::Technique;
use crate::grid::Variant;

/// Keys with their sentences.
pub(crate) type Sentences = &'static [(&'static str, &'static str)];

/// The parts that any step may use.
const COMMON: Sentences = &[
    ("step", "{reason}, so {effect/; }.{notes/}"),
    ("note", "\n{note}."),
    ("and", " and "),
    ("or", " or "),
    ("is", "{cell} is {digit}"),
    ("is-not", "{cell} is not {digit}"),
    ("cannot-be", "{cells} cannot be {digits:or}"),
    (
        "one-of",
        "Hence one of {cells} is {digit}, and a cell that sees {cells#them all|both|them all} is not",
    ),
    ("label-one-of", "one of these is true"),
];

fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    let usual = [COMMON, techniques::SENTENCES, patterns::SENTENCES, chains::SENTENCES];
    let of_rules = Variant::ALL.iter().map(|variant| variant.rule().sentences());
    usual.into_iter().chain(of_rules).flatten().copied()
}

pub(super) fn sentence(key: &str) -> &'static str {
    static BY_KEY: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| all().collect());
    BY_KEY.get(key).expect("every key has a sentence")
}

impl Technique {
    /// What the technique is, in a line.
    pub fn summary(self) -> &'static str {
        sentence(&format!("about-{self}"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    fn source(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(folder) => folder.map(|entry| source(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap_or_default(),
        }
    }

    /// The key of a call of the macro, and the names of its slots.
    fn call(arguments: &str) -> Option<(&str, BTreeSet<&str>)> {
        let (key, mut rest) = arguments.trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut slots, mut depth) = (BTreeSet::new(), 0);
        while depth >= 0 {
            let sign = rest.find(['(', '[', '{', ')', ']', '}', ','])?;
            let (found, after) = rest[sign..].split_at(1);
            match found {
                "," if depth == 0 => {
                    slots.extend(after.trim_start().split([' ', ',', ')', '\n']).next())
                }
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            rest = after;
        }
        slots.remove("");
        Some((key, slots))
    }

    /// Some reasons are too rare for any sample of puzzles, so this reads the source.
    #[test]
    fn every_reason_has_a_sentence_with_the_same_slots_and_no_sentence_is_idle() {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let code: String = source
            .lines()
            .filter(|line| !line.trim().starts_with("//"))
            .flat_map(|line| [line, "\n"])
            .collect();
        let calls = Vec::from_iter(code.split(concat!("reason", "!(")).skip(1).filter_map(call));
        assert!(calls.len() > 50);
        for (key, filled) in calls {
            let slots = sentence(key).split('{').skip(1);
            let names = slots.filter_map(|slot| slot.split(['}', ':', '/', '#']).next());
            assert_eq!(BTreeSet::from_iter(names), filled, "{key}");
        }
        for label in code.split(concat!('"', "label", "-")).skip(1) {
            let key = [concat!("label", "-"), label.split('"').next().unwrap()].concat();
            assert!(!sentence(&key).is_empty());
        }
        let mut keys = BTreeSet::new();
        for (key, _) in all() {
            assert!(keys.insert(key), "{key} comes twice");
            let is_used = match key.strip_prefix("about-") {
                Some(name) => name.parse::<Technique>().is_ok(),
                None => code.matches(&format!("{key:?}")).count() > 1,
            };
            assert!(is_used, "{key}");
        }
    }

    #[test]
    fn every_technique_has_a_summary() {
        for technique in Technique::ALL.iter().chain([&Technique::Trial]) {
            assert!(technique.summary().starts_with(char::is_uppercase), "{technique}");
        }
    }
}
