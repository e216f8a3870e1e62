//! Refuses an input whose unread fields may hold a rule, since without it the grid is another puzzle.
//!
//! Most further fields, such as a title or an author, do no harm. One that holds cells is refused,
//! whatever it is called. The lists of words are for a rule that has no cells, as in
//! `"antiKnight": true` or `"type": "thermo"`: only its name tells it from `"published": true`.

use std::fmt::Display;

use serde_json::Value;

use super::cell_data::{holds_cells, is_layout, labels};
use super::error::{Cause, ReadErrorKind};
use crate::grid::{Grid, Rules, Variant, list, shortened};

/// These name a rule wherever they stand in a name, as in `hasThermos`.
const RULE_WORDS: &str = "antiking argyle asterisk betweenline blackdot cage consecutive disjoint \
    evenodd extraregion futoshiki girandola greaterthan inequalit killer knight kropki latinsquare \
    oddeven palindrom regionsum renban samurai sandwich skyscraper thermo whisper whitedot";

/// These name a rule only as a whole name, and only beside a list or a yes: `"ratio": 0.3` is none.
const RULE_NAMES: &str = "antidiagonal arrow clone difference dot even king line maximum minimum \
    odd parity quadruple ratio sum xsum xv zone";

/// Other tools' names for our variants. Such a name is fine if the grid is read as that variant.
const VARIANT_WORDS: [(&str, Variant); 11] = [
    ("diagonal", Variant::Diagonal),
    ("sudokux", Variant::Diagonal),
    ("windoku", Variant::Windoku),
    ("hyper", Variant::Windoku),
    ("jigsaw", Variant::Jigsaw),
    ("irregular", Variant::Jigsaw),
    ("killer", Variant::Killer),
    ("cage", Variant::Killer),
    ("knight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("consecutive", Variant::NonConsecutive),
];

/// If a field's name ends in one of these, as `gameMode` does, its value is searched for rules.
const DESCRIPTIONS: &str = "kind mode rule ruleset shape type variant variation";

/// If a field's name ends in one of these, as `userComment` does, it may mention cells.
const REMARKS: &str = "answer author candidate comment commandstack date description dimension \
    explanation hint history message move note pencilmark rating saved score seed size solution \
    solved tag time title version vote";

/// The same as whole names: `box` is a size, but `redBox` may be a rule.
const REMARK_NAMES: &str = "alphabet backdoor box cursor level mark name page position selected";

/// Checks the fields that a reader has not taken in, given as names and the text of values. `rules`
/// are what the puzzle is read as, and `grid` is the puzzle if it is known.
pub(crate) fn check_rules<'a>(
    fields: impl IntoIterator<Item = (&'a str, &'a str)>,
    rules: Rules,
    grid: Option<&Grid>,
) -> Result<(), Cause> {
    /// A message need not name more.
    const MOST_NAMED: usize = 3;
    let played = Played { rules, grid };
    let unknown = fields.into_iter().filter_map(|(name, text)| played.rule_in(name, text));
    match &unknown.take(MOST_NAMED).collect::<Vec<String>>()[..] {
        [] => Ok(()),
        names => Err(unknown_rule(list(names, "and"))),
    }
}

/// Refuses a title or a label that is just the name of a rule, such as `Anti-Knight Sudoku 12`.
#[cfg(feature = "formats")]
pub(crate) fn check_label(label: &str, rules: Rules) -> Result<(), Cause> {
    let key = letters_of(label).replace(char::is_numeric, "");
    let is_rule = |name: &str| {
        let bare = name.trim_start_matches("anti").trim_start_matches("non");
        Played { rules, grid: None }.other_rules().any(|word| word == name || word == bare)
    };
    // Collections sort their puzzles by technique, and this one is also the name of a rule.
    let is_technique = key == "skyscraper";
    if !is_technique && (is_rule(&key) || is_rule(&key.replace("sudoku", ""))) {
        return Err(unknown_rule(format!("`{}`", shortened(label.trim()))));
    }
    Ok(())
}

pub(crate) fn unknown_rule(name: impl Display) -> Cause {
    let known = list(Variant::ALL, "or");
    let cause = format!("cannot play by the rules of {name}; a puzzle's `variant` may be {known}");
    Cause::new(ReadErrorKind::UnknownRule, cause)
}

/// What the puzzle is read as.
#[derive(Clone, Copy)]
struct Played<'a> {
    rules: Rules,
    grid: Option<&'a Grid>,
}

impl Played<'_> {
    /// If the field may state a rule, its name as a message shows it.
    fn rule_in(self, name: &str, text: &str) -> Option<String> {
        const OWN_FACTS: [&str; 9] = [
            "index",
            "id",
            "canonical",
            "solution",
            "rating",
            "difficulty",
            "hardest",
            "minutes",
            "status",
        ];
        let is_nested = text.starts_with(['[', '{']);
        if (OWN_FACTS.contains(&name) && !is_nested) || name == "clash" || is_about_solving(name) {
            return None;
        }
        let value = parsed(text);
        if self.is_named(name, &value, false) {
            let told = is_description(&singular(name)).then(|| format!(" ({})", shortened(text)));
            return Some(format!("`{}`{}", shortened(name), told.unwrap_or_default()));
        }
        self.path_to_rule(name, &value, false).map(|path| format!("`{}`", shortened(&path)))
    }

    /// The path, such as `options.antiKing`, to cells or to a named rule within a value.
    fn path_to_rule(self, name: &str, value: &Value, in_remark: bool) -> Option<String> {
        if !is_set(value) || is_about_solving(name) {
            return None;
        }
        let key = singular(name);
        let is_remark = in_remark
            || REMARK_NAMES.split(' ').any(|word| word == key)
            || REMARKS.split(' ').any(|word| key.ends_with(word));
        let is_rule = if is_remark {
            labels(value, self.grid).is_some_and(|labels| is_layout(&labels))
                || (value.get("sum").is_some() && value.get("cells").is_some())
        } else {
            holds_cells(value, self.grid)
        };
        match value {
            _ if is_rule => Some(name.into()),
            Value::String(text) if text.starts_with(['[', '{']) => {
                let inner = Some(parsed(text)).filter(|inner| !inner.is_string())?;
                self.path_to_rule(name, &inner, is_remark)
            }
            Value::Array(items) => items.iter().find_map(|item| {
                let has_fields = item.is_object() || item.get(0).is_some_and(Value::is_object);
                has_fields.then(|| self.path_to_rule(name, item, is_remark))?
            }),
            Value::Object(fields) => fields.iter().find_map(|(inner, value)| {
                let named = self.is_named(inner, value, true).then(|| inner.clone());
                let path = named.or_else(|| self.path_to_rule(inner, value, is_remark))?;
                Some(format!("{name}.{path}"))
            }),
            _ => None,
        }
    }

    /// Whether the field switches on a rule by its name. Inside another field, a number is only a
    /// count, as in `"stats": {"skyscraper": 1}`.
    fn is_named(self, name: &str, value: &Value, is_inner: bool) -> bool {
        if !is_set(value) || is_about_solving(name) || (is_inner && value.is_number()) {
            return false;
        }
        let (key, text) = (singular(name), letters_of(&value.to_string()));
        let is_yes = ["true", "yes", "1"].contains(&&text[..]);
        let is_variant = |word: &str| VARIANT_WORDS.iter().any(|&(known, _)| known == word);
        let mut rule_words = RULE_WORDS.split(' ').filter(|word| key.contains(word));
        if is_description(&key) {
            self.other_rules().any(|word| text.contains(word))
                || (text.contains("arrow") && !self.plays("arrow"))
                || (key == "rule" && value.to_string().contains('{'))
                || rule_words.any(|word| !self.plays(word))
        } else if rule_words.clone().next().is_some() || key.contains("constraint") {
            let is_switch = is_yes || (is_inner && value.is_string());
            key.contains("constraint") || rule_words.any(|word| !(is_switch && self.plays(word)))
        } else {
            (RULE_NAMES.split(' ').any(|word| word == key) || is_variant(&key) && !self.plays(&key))
                && (is_yes || value.is_array() || value.is_object())
        }
    }

    fn plays(self, word: &str) -> bool {
        let is_named = |variant: Variant| {
            letters_of(variant.name()).contains(word) || VARIANT_WORDS.contains(&(word, variant))
        };
        self.rules.variants().any(is_named)
    }

    /// The words for every rule that the puzzle is not read with.
    fn other_rules(self) -> impl Iterator<Item = &'static str> {
        let words = RULE_WORDS.split(' ').chain(VARIANT_WORDS.map(|(word, _)| word));
        words.chain(["littlekiller"]).filter(move |word| !self.plays(word))
    }
}

fn is_description(key: &str) -> bool {
    key == "link" || DESCRIPTIONS.split(' ').any(|word| key.ends_with(word))
}

/// Steps name cells, a technique may be a skyscraper, and a symmetry diagonal. None of that is a rule.
fn is_about_solving(name: &str) -> bool {
    let starts_with =
        |start: &str| name.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    ["steps", "technique", "strateg", "symmetr"].into_iter().any(starts_with)
}

/// A table's field is bare text, JSON, or a list as Python prints it.
fn parsed(text: &str) -> Value {
    let from_python = || {
        text.replace('\\', "").replace('\'', "\"").replace('(', "[").replace(')', "]").parse().ok()
    };
    let listed = || text.starts_with(['[', '{', '(']).then(from_python)?;
    // A grid of digits is no number.
    let json = text.parse().ok().filter(|value: &Value| !value.is_number() || text.len() < 16);
    json.or_else(listed).unwrap_or_else(|| text.into())
}

fn singular(name: &str) -> String {
    let key = letters_of(name);
    key.strip_suffix('s').unwrap_or(&key).into()
}

/// Makes `anti-knight`, `Anti Knight` and `antiKnight` the same.
fn letters_of(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a value is more than an empty list, a no, or a word for the usual rules.
pub(crate) fn is_set(value: &Value) -> bool {
    const UNSET: &str = "0 false no none null na nan classic normal standard sudoku";
    match value {
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(fields) => fields.values().any(is_set),
        Value::String(text) if text.contains(['<', '>', '^']) => true,
        scalar => {
            let text = letters_of(&scalar.to_string());
            !text.is_empty() && !UNSET.split(' ').any(|word| word == text)
        }
    }
}
