//! How to play a shape, in words.

use super::{Digit, Shape, Symbols, Variant, list};

impl Shape {
    pub(crate) fn instructions(&self, symbols: &Symbols) -> String {
        let rules = self.rules();
        let houses = [
            Some("row"),
            Some("column"),
            Some(if rules.has(Variant::Jigsaw) { "outlined region" } else { "box" }),
            rules.has(Variant::Diagonal).then_some("shaded diagonal"),
            rules.has(Variant::Windoku).then_some("shaded window"),
        ];
        let opening = match rules.has(Variant::Classic) {
            true => "fill".to_owned(),
            false => format!("{}: fill", rules.to_string().replace('+', " ")),
        };
        let (initial, houses) = (opening[..1].to_uppercase(), list(houses.iter().flatten(), "and"));
        let further = rules.variants().filter_map(Variant::sentence).flat_map(|text| [" ", text]);
        let (digits, further) = (self.spell_digits(symbols), String::from_iter(further));
        format!("{initial}{} each {houses} with {digits}.{further}", &opening[1..])
    }

    fn spell_digits(&self, symbols: &Symbols) -> String {
        let own = symbols.to_string();
        if Symbols::default().to_string().starts_with(&own) {
            let letters = if self.size() > 9 { "9 and A to " } else { "" };
            return format!("1 to {letters}{}", Digit::new(self.size() - 1));
        }
        let spaced: String = own.chars().flat_map(|symbol| [' ', symbol]).collect();
        match self.rules().use_values() {
            true => format!("the symbols{spaced}, which count as 1 to {}", self.size()),
            false => format!("the symbols{spaced}"),
        }
    }
}
