//! One language's messages, in the format of Project Fluent.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::proofreading::{PhrasebookError, proofread, slot_and_form, variables};

/// The messages that every language starts from, so that one which lacks some still works.
pub(super) static USUAL: LazyLock<[Arc<FluentResource>; 2]> = LazyLock::new(|| {
    [include_str!("../../languages/notation.ftl"), include_str!("../../languages/en.ftl")].map(read)
});

fn read(built_in: &str) -> Arc<FluentResource> {
    FluentResource::try_new(built_in.into()).expect("a built-in language is sound").into()
}

/// The words of steps and books in one [`Language`](super::Language), or from a file of your own.
/// The default is English, and the other languages are machine-made. Cheap to clone.
///
/// ```
/// use sudokusmith::{Language, Phrasebook, Technique};
///
/// assert_eq!(Phrasebook::from(Language::French).name(Technique::NakedPair), "Paire nue");
/// let swedish: Phrasebook = "language = sv\ntechnique-naked-pair = Naket par".parse()?;
/// assert_eq!(swedish.name(Technique::NakedPair), "Naket par");
/// # Ok::<(), sudokusmith::PhrasebookError>(())
/// ```
#[derive(Clone)]
pub struct Phrasebook {
    own: Arc<FluentResource>,
    bundle: Arc<FluentBundle<Arc<FluentResource>>>,
}

/// What fills a slot. A message can choose its words by a number.
pub(crate) enum Filler {
    Text(String),
    Number(usize),
}

impl Phrasebook {
    pub(super) fn built_in(text: &str) -> Self {
        Self::new(read(text))
    }

    fn new(own: Arc<FluentResource>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::new());
        // The marks that isolate a slot's direction show as boxes in terminals and pictures.
        bundle.set_use_isolating(false);
        USUAL.iter().chain([&own]).for_each(|each| bundle.add_resource_overriding(each.clone()));
        bundle.locales =
            super::proofreading::code(&own).and_then(|it| it.parse().ok()).into_iter().collect();
        Self { own, bundle: bundle.into() }
    }

    /// Such as `de`.
    pub fn code(&self) -> &str {
        super::proofreading::code(&self.own).unwrap_or_default()
    }

    /// The message with that key in the files of the folder `languages`, if there is one. Any slot
    /// shows as its name in braces, with `-capital` or `-lower` if its first letter is to change.
    pub fn get(&self, key: &str) -> Option<String> {
        self.try_say(key, "", &|slot, form| {
            Filler::Text(match CASES.contains(&form) {
                true => format!("{{{slot}-{form}}}"),
                false => format!("{{{slot}}}"),
            })
        })
    }

    /// A message in one of its forms, which are its attributes, or else as it stands. `fill` is
    /// asked for each slot in the form that the message wants, as `$house-in` wants `in`.
    pub(crate) fn say(&self, key: &str, form: &str, fill: &dyn Fn(&str, &str) -> Filler) -> String {
        self.try_say(key, form, fill).expect("English has every key")
    }

    pub(crate) fn try_say(
        &self,
        key: &str,
        form: &str,
        fill: &dyn Fn(&str, &str) -> Filler,
    ) -> Option<String> {
        let message = self.bundle.get_message(key)?;
        let pattern = message.get_attribute(form).map(|it| it.value()).or(message.value())?;
        let mut arguments = FluentArgs::new();
        variables(pattern, &mut |name| {
            if arguments.get(name).is_none() {
                arguments.set(name, filled(name, fill));
            }
        });
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }
}

/// A form that starts with a capital letter gives its text one too.
fn filled(variable: &str, fill: &dyn Fn(&str, &str) -> Filler) -> FluentValue<'static> {
    let (slot, form) = slot_and_form(variable);
    let is_capital = form.starts_with(|letter: char| letter.is_ascii_uppercase());
    let filler = if is_capital { fill(slot, &form.to_ascii_lowercase()) } else { fill(slot, form) };
    match filler {
        Filler::Number(number) => number.into(),
        Filler::Text(text) if is_capital => in_case("capital", &text).into(),
        Filler::Text(text) if form == "lower" => in_case(form, &text).into(),
        Filler::Text(text) => text.into(),
    }
}

/// The forms that change only a text's first letter.
pub(super) const CASES: [&str; 2] = ["capital", "lower"];

pub(super) fn in_case(form: &str, text: &str) -> String {
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    match form {
        "capital" => first.to_uppercase() + rest,
        "lower" => first.to_lowercase() + rest,
        _ => text.to_owned(),
    }
}

impl Default for Phrasebook {
    fn default() -> Self {
        static ENGLISH: LazyLock<Phrasebook> = LazyLock::new(|| Phrasebook::new(USUAL[1].clone()));
        ENGLISH.clone()
    }
}

/// Reads the text of a `.ftl` file. What it leaves out stays English.
impl FromStr for Phrasebook {
    type Err = PhrasebookError;

    fn from_str(text: &str) -> Result<Self, PhrasebookError> {
        Ok(Self::new(proofread(text, &*USUAL)?.into()))
    }
}

impl PartialEq for Phrasebook {
    fn eq(&self, other: &Self) -> bool {
        self.own.source() == other.own.source()
    }
}

impl Eq for Phrasebook {}

impl fmt::Debug for Phrasebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Phrasebook({})", self.code())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;
    use std::path::Path;

    use super::super::proofreading::{messages, patterns};
    use super::*;
    use crate::{Language, Technique};

    /// Each message's key, with the slots of each of its forms.
    fn outline(file: &FluentResource) -> BTreeMap<&str, Vec<BTreeSet<&str>>> {
        let slots = |pattern| {
            let mut slots = BTreeSet::new();
            variables(pattern, &mut |name| slots.extend([slot_and_form(name).0]));
            slots
        };
        messages(file).map(|it| (it.id.name, patterns(it).map(slots).collect())).collect()
    }

    #[test]
    fn every_language_has_every_message_and_fills_every_slot_in_every_form() {
        for &language in Language::ALL {
            let phrasebook = Phrasebook::from(language);
            assert_eq!(phrasebook.own.source().parse(), Ok(phrasebook.clone()));
            assert_eq!(phrasebook.code(), language.name());
            let own = outline(&phrasebook.own);
            for (key, english) in outline(&USUAL[1]) {
                let forms = own.get(key).unwrap_or_else(|| panic!("{language} lacks {key}"));
                assert!(forms.len() >= english.len(), "{language}: {key}");
                assert!(forms.iter().all(|slots| *slots == english[0]), "{language}: {key}");
                for count in 0..4 {
                    let fill = |_: &str, form: &str| match form {
                        "count" => Filler::Number(count),
                        _ => Filler::Text("x".into()),
                    };
                    let text = phrasebook.say(key, "", &fill);
                    let may_be_empty = (key, count) == ("facts", 0);
                    assert!(
                        (may_be_empty || !text.is_empty()) && !text.contains(['{', '$']),
                        "{language}: {key}: {text}"
                    );
                }
            }
        }
    }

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
    fn every_reason_has_a_message_with_the_same_slots_and_no_message_is_idle() {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let lines = source.lines().filter(|line| !line.trim().starts_with("//"));
        let code: String = lines.flat_map(|line| [line, "\n"]).collect();
        let usual = BTreeMap::from_iter(USUAL.iter().flat_map(|file| outline(file)));
        let calls = Vec::from_iter(code.split(concat!("reason", "!(")).skip(1).filter_map(call));
        assert!(calls.len() > 50);
        for (key, filled) in calls {
            assert_eq!(usual.get(key).map(|forms| &forms[0]), Some(&filled), "{key}");
        }
        for label in code.split(concat!('"', "label", "-")).skip(1) {
            let key = [concat!("label", "-"), label.split('"').next().unwrap()].concat();
            assert!(usual.contains_key(&*key), "{key}");
        }
        for technique in Technique::ALL.iter().chain([&Technique::Trial]) {
            assert_eq!(usual[&*format!("technique-{technique}")].len(), 3, "{technique}");
        }
        for key in usual.keys() {
            let is_used = match key.split_once('-') {
                Some(("technique", name)) => name.parse::<Technique>().is_ok(),
                Some(("book" | "list", _)) => true,
                Some(("of", grid)) => code.contains(&format!("{grid:?}")),
                _ => code.contains(&format!("{key:?}")),
            };
            assert!(is_used, "{key}");
        }
    }
}
