//! How to play a shape, in words.

use std::collections::BTreeMap;

use super::{Phrasebook, Words};
use crate::grid::{Digit, House, HouseKind, Rules, Shape, Symbols, Variant, list};

impl Shape {
    /// How to play it, in a few English sentences.
    pub fn instructions(&self) -> String {
        Words::english().instructions(self, &Symbols::default())
    }
}

impl Phrasebook {
    /// How to play a shape, in a few sentences.
    pub fn instructions(&self, shape: &Shape) -> String {
        Words::of(self, &BTreeMap::new()).instructions(shape, &Symbols::default())
    }

    /// What its players call puzzles with these rules, such as "Killer Sudoku".
    pub fn kind(&self, rules: Rules) -> String {
        Words::of(self, &BTreeMap::new()).kind(rules)
    }
}

impl Words {
    /// Such as "Diagonal Killer".
    pub(crate) fn variants(&self, rules: Rules) -> String {
        let names: Vec<&str> = rules.variants().map(|variant| self.get(variant.name())).collect();
        names.join(self.get("between-variants"))
    }

    /// Such as "Killer Sudoku".
    pub(crate) fn kind(&self, rules: Rules) -> String {
        let (variants, name) = (Vec::from_iter(rules.variants()), self.variants(rules));
        let is_whole = matches!(variants[..], [only] if only.rule().has_whole_name());
        if is_whole { name } else { self.fill("variant", &[("variant", &name)]) }
    }

    /// The rules, after the name of any variant.
    pub(crate) fn instructions(&self, shape: &Shape, symbols: &Symbols) -> String {
        let key = if shape.rules().has(Variant::Classic) { "rule" } else { "variant-rule" };
        self.rules(key, shape, symbols)
    }

    /// `key` is that of the first sentence.
    pub(crate) fn rules(&self, key: &str, shape: &Shape, symbols: &Symbols) -> String {
        let rules = shape.rules();
        let mut houses = vec![self.get("row"), self.get("column")];
        for House { name, .. } in shape.houses().iter().filter(|house| house.number() == 1) {
            match name.kind {
                HouseKind::Box => houses.push(self.get(name.noun)),
                kind if kind.is_extra() => houses.push(self.get(&format!("shaded-{kind}"))),
                _ => {}
            }
        }
        let houses = list(houses, self.get("and"));
        let (variant, digits) = (self.variants(rules), self.digits(shape, symbols));
        let opening =
            self.fill(key, &[("variant", &variant), ("houses", &houses), ("digits", &digits)]);
        let further = rules.variants().filter(|&variant| {
            Rules::from(variant).go_beyond_houses() || variant.rule().extent().is_some()
        });
        further.fold(opening, |text, variant| text + " " + self.get(&format!("{variant}-rule")))
    }

    /// Such as "1 to 9".
    pub(crate) fn digits(&self, shape: &Shape, symbols: &Symbols) -> String {
        let (own, size) = (symbols.to_string(), shape.size());
        if symbols.are_usual() || Symbols::default().to_string().starts_with(&own) {
            let key = match size {
                _ if size < 10 || symbols.have_two_figures(size) => "digits",
                10 => "digits-and-a",
                _ => "digits-and-letters",
            };
            return self.fill(key, &[("last", &symbols.spell(Digit::at(size - 1)))]);
        }
        let spaced = own.chars().map(String::from).collect::<Vec<_>>().join(" ");
        let key = if shape.rules().use_values() { "counting-symbols" } else { "symbols" };
        self.fill(key, &[("symbols", &spaced), ("last", &size)])
    }
}
