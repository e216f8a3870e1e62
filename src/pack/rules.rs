//! Refuses a puzzle that states a rule which its grid would not be played by.
//!
//! An input may have any further fields, such as a title or an author, so a rule can only be told
//! by its name. Without this check, a killer would be graded as a classic and lose its cages.

use std::fmt::Display;

use serde_json::Value;

use super::error::{Cause, ReadErrorKind};
use crate::grid::{Rules, Variant, list, shortened};

/// The fields of our own entries, reports and tables, but for `variant`. None of them is a rule.
pub(crate) const OWN_FIELDS: [&str; 14] = [
    "index",
    "id",
    "puzzle",
    "solution",
    "clues",
    "rating",
    "difficulty",
    "hardest",
    "techniques",
    "minutes",
    "steps",
    "size",
    "regions",
    "status",
];

/// These mean a rule wherever they stand in a name, as in `killerCages` or `anti_knight`.
const RULE_WORDS: &[&str] = &[
    "antiking",
    "argyle",
    "asterisk",
    "betweenline",
    "blackdot",
    "cage",
    "consecutive",
    "disjoint",
    "evenodd",
    "extraregion",
    "futoshiki",
    "girandola",
    "greaterthan",
    "inequalit",
    "killer",
    "knight",
    "kropki",
    "latinsquare",
    "littlekiller",
    "oddeven",
    "palindrom",
    "regionsum",
    "renban",
    "samurai",
    "sandwich",
    "skyscraper",
    "thermo",
    "whisper",
    "whitedot",
];

/// These mean a rule only as a whole name, and only beside a list or a yes: `"ratio": 0.3` is none.
const RULE_NAMES: &[&str] = &[
    "antidiagonal",
    "arrow",
    "clone",
    "difference",
    "dot",
    "even",
    "king",
    "line",
    "maximum",
    "minimum",
    "odd",
    "parity",
    "quadruple",
    "ratio",
    "sum",
    "xsum",
    "xv",
    "zone",
];

/// Other tools' names for our variants. They are in order if the grid is read as that variant.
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

/// Fields whose value names the rules, or tells them in words.
const DESCRIPTIONS: [&str; 7] = ["kind", "link", "rule", "ruleset", "shape", "type", "variant"];

/// Checks the fields of a JSON object or of a table's row, given as names and the text of values.
/// `rules` are what the grid is read as.
pub(crate) fn check_rules<'a>(
    fields: impl Iterator<Item = (&'a str, &'a str)>,
    rules: Rules,
) -> Result<(), Cause> {
    /// A message need not name more.
    const MOST_NAMED: usize = 3;
    let foreign = fields.filter(|(name, _)| !OWN_FIELDS.contains(name));
    let unknown = foreign.filter_map(|(name, value)| rule_in(name, value, rules));
    match &unknown.take(MOST_NAMED).collect::<Vec<String>>()[..] {
        [] => Ok(()),
        names => Err(unknown_rule(list(names, "and"))),
    }
}

pub(crate) fn unknown_rule(name: impl Display) -> Cause {
    let known = list(Rules::VARIANTS, "or");
    let cause = format!("cannot play by the rules of {name}; a puzzle's `variant` may be {known}");
    Cause::new(ReadErrorKind::UnknownRule, cause)
}

/// What a message calls the rule that the field states, if it states one.
fn rule_in(name: &str, value: &str, rules: Rules) -> Option<String> {
    let key = letters_of(name);
    let singular = key.strip_suffix('s').unwrap_or(&key);
    let other_variants = VARIANT_WORDS.iter().filter(|&&(_, named)| !rules.has(named));
    let mut other_variants = other_variants.map(|&(word, _)| word);
    let is_played = |word| VARIANT_WORDS.iter().any(|&(it, named)| it == word && rules.has(named));
    let other_rules = || RULE_WORDS.iter().copied().filter(|&word| !is_played(word));
    let is_yes = || ["true", "yes", "1"].contains(&letters_of(value).as_str());
    let is_rule = if DESCRIPTIONS.contains(&singular) {
        let text = letters_of(value);
        let mut words = other_rules().chain(["arrow"]).chain(other_variants);
        if words.any(|word| text.contains(word)) && is_set(value) {
            return Some(format!("`{name}` ({})", shortened(value.trim())));
        }
        singular == "rule" && value.contains('{')
    } else if RULE_NAMES.contains(&singular)
        || (other_variants.any(|word| word == singular) && !RULE_WORDS.contains(&singular))
    {
        value.starts_with(['[', '{']) || is_yes()
    } else if is_yes() {
        key.contains("constraint") || other_rules().any(|word| key.contains(word))
    } else {
        key.contains("constraint") || RULE_WORDS.iter().any(|word| key.contains(word))
    };
    (is_rule && is_set(value)).then(|| format!("`{}`", shortened(name)))
}

/// Makes `anti-knight`, `Anti Knight` and `antiKnight` the same.
fn letters_of(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a value is more than an empty list, a no, or a word for the usual rules.
fn is_set(text: &str) -> bool {
    const UNSET: [&str; 12] = [
        "", "0", "false", "no", "none", "null", "na", "nan", "classic", "normal", "standard",
        "sudoku",
    ];
    fn is_value_set(value: &Value) -> bool {
        match value {
            Value::Array(items) => items.iter().any(is_value_set),
            Value::Object(fields) => fields.values().any(is_value_set),
            scalar => !UNSET.contains(&letters_of(&scalar.to_string()).as_str()),
        }
    }
    is_value_set(&text.parse().unwrap_or_else(|_| Value::from(text)))
}
