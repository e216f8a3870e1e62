//! Checks a user's language file against English, so that no hint comes out with a gap in it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use crate::grid::{UnknownName, list, shortened};

/// Why a text is not a [`Phrasebook`](super::Phrasebook).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct PhrasebookError {
    line: usize,
    cause: String,
}

/// The forms that any slot has, beside those that lists and attributes declare.
const OWN_FORMS: [&str; 5] = ["", "capital", "lower", "count", "id"];

pub(super) fn messages(file: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    file.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

/// Its text, and then its other forms.
pub(super) fn patterns<'a>(
    message: &'a Message<&str>,
) -> impl Iterator<Item = &'a Pattern<&'a str>> {
    message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value))
}

/// That of the file's language.
pub(super) fn code(file: &FluentResource) -> Option<&str> {
    let pattern = messages(file).find(|message| message.id.name == "language")?.value.as_ref()?;
    match pattern.elements[..] {
        [PatternElement::TextElement { value }] => Some(value),
        _ => None,
    }
}

/// `cells-or` is the slot `cells` in the form `or`.
pub(super) fn slot_and_form(variable: &str) -> (&str, &str) {
    variable.split_once('-').unwrap_or((variable, ""))
}

pub(super) fn variables<'a>(pattern: &'a Pattern<&str>, visit: &mut dyn FnMut(&'a str)) {
    placeables(pattern, &mut |placeable| {
        if let InlineExpression::VariableReference { id } = placeable {
            visit(id.name);
        }
    });
}

/// Whatever stands in braces, at any depth.
fn placeables<'a>(
    pattern: &'a Pattern<&str>,
    visit: &mut dyn FnMut(&'a InlineExpression<&'a str>),
) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => visit(inline),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                visit(selector);
                variants.iter().for_each(|variant| placeables(&variant.value, visit));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

/// The file, if each of its messages can stand in for that of the `usual` files.
pub(super) fn proofread(
    text: &str,
    usual: &[Arc<FluentResource>],
) -> Result<FluentResource, PhrasebookError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    check_depth(&text)?;
    let file = FluentResource::try_new(text).map_err(|(file, errors)| {
        fault(file.source(), errors[0].pos.start, errors[0].to_string())
    })?;
    let is_code = |code: &str| {
        let language = code.split(['-', '_']).next().unwrap_or_default();
        (2..=3).contains(&language.len()) && language.bytes().all(|it| it.is_ascii_alphabetic())
    };
    if !code(&file).is_some_and(is_code) {
        let cause = "the file must give its language's code, as in `language = sv`".into();
        return Err(PhrasebookError { line: 1, cause });
    }
    let english = || usual.iter().flat_map(|file| messages(file));
    let mut reader = Proofreader {
        english: english().map(|message| (message.id.name, message)).collect(),
        forms: OWN_FORMS.into(),
        seen: BTreeSet::new(),
    };
    for message in english().chain(messages(&file)) {
        reader.forms.extend(message.attributes.iter().map(|attribute| attribute.id.name));
        reader.forms.extend(message.id.name.strip_prefix("list-"));
    }
    for message in messages(&file) {
        // A message's key is a slice of the file's text.
        let offset = message.id.name.as_ptr().addr() - file.source().as_ptr().addr();
        reader.check(message).map_err(|cause| fault(file.source(), offset, cause))?;
    }
    Ok(file)
}

fn fault(text: &str, offset: usize, cause: String) -> PhrasebookError {
    let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    PhrasebookError { line, cause }
}

/// The parser goes one call deeper for each bracket that is open.
fn check_depth(text: &str) -> Result<(), PhrasebookError> {
    const DEEPEST: usize = 50;
    let mut depth = 0_usize;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => continue,
        }
        if depth > DEEPEST {
            return Err(fault(text, offset, format!("more than {DEEPEST} brackets are open")));
        }
    }
    Ok(())
}

struct Proofreader<'a> {
    english: BTreeMap<&'a str, &'a Message<&'a str>>,
    forms: BTreeSet<&'a str>,
    /// The keys so far.
    seen: BTreeSet<&'a str>,
}

impl<'a> Proofreader<'a> {
    fn check(&mut self, message: &'a Message<&'a str>) -> Result<(), String> {
        let key = message.id.name;
        let english = self.english.get(key).copied();
        if english.is_none() && !key.starts_with("list-") {
            let known = Vec::from_iter(self.english.keys().copied());
            let nearest =
                known.iter().min_by_key(|known| strsim::levenshtein(known, &shortened(key)));
            return Err(
                UnknownName::new("message", key, &Vec::from_iter(nearest.copied())).to_string()
            );
        }
        if !self.seen.insert(key) {
            return Err(format!("`{key}` comes twice"));
        }
        if message.value.is_none() {
            return Err(format!("`{key}` has no text"));
        }
        let mut slots = BTreeSet::new();
        for pattern in english.into_iter().flat_map(patterns) {
            variables(pattern, &mut |name| slots.extend([slot_and_form(name).0]));
        }
        let mut result = Ok(());
        for pattern in patterns(message) {
            placeables(pattern, &mut |placeable| {
                result = result.clone().and_then(|()| self.check_placeable(placeable, &slots));
            });
        }
        result.map_err(|cause| format!("`{key}` {cause}"))
    }

    fn check_placeable(
        &self,
        placeable: &InlineExpression<&str>,
        slots: &BTreeSet<&str>,
    ) -> Result<(), String> {
        let (slot, form) = match placeable {
            InlineExpression::VariableReference { id } => slot_and_form(id.name),
            InlineExpression::StringLiteral { .. } => return Ok(()),
            _ => return Err("has braces that hold neither a `$slot` nor text in quotes".into()),
        };
        if !slots.contains(slot) {
            let known = list(slots.iter().map(|slot| format!("${slot}")), "and");
            let known = if known.is_empty() { "none" } else { &known };
            return Err(format!("has no slot ${}; it has {known}", shortened(slot)));
        }
        if !self.forms.contains(&*form.to_ascii_lowercase()) {
            return Err(format!("asks for the form `{}`, which nothing has", shortened(form)));
        }
        Ok(())
    }
}
