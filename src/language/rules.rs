//! How to play a shape, in words.

use super::Words;
use crate::grid::{Digit, House, HouseKind, Rules, Shape, Symbols, Variant, list};

impl Shape {
    /// How to play it, in a few English sentences.
    pub fn instructions(&self) -> String {
        Words::english().instructions(self, &Symbols::default())
    }
}

impl Words {
    /// Such as "Diagonal Killer".
    pub(crate) fn variants(&self, rules: Rules) -> String {
        let names: Vec<&str> = rules.variants().map(|variant| self.get(variant.name())).collect();
        names.join(self.get("between-variants"))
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

    fn digits(&self, shape: &Shape, symbols: &Symbols) -> String {
        let (own, size) = (symbols.to_string(), shape.size());
        if Symbols::default().to_string().starts_with(&own) {
            let key = match size {
                ..10 => "digits",
                10 => "digits-and-a",
                _ => "digits-and-letters",
            };
            return self.fill(key, &[("last", &Digit::at(size - 1))]);
        }
        let spaced = own.chars().map(String::from).collect::<Vec<_>>().join(" ");
        let key = if shape.rules().use_values() { "counting-symbols" } else { "symbols" };
        self.fill(key, &[("symbols", &spaced), ("last", &size)])
    }
}
