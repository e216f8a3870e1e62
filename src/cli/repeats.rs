//! Which of a book's puzzles are the same, up to relabelling and the grid's symmetries.

use std::collections::HashMap;

use sudokusmith::pack::Fingerprint;

use super::progress;

/// The rest are only counted.
const MOST_NAMED: usize = 5;

#[derive(Default)]
pub struct Repeats {
    /// Where each puzzle was first met.
    places: HashMap<Fingerprint, String>,
    count: usize,
}

impl Repeats {
    pub fn has(&self, class: &Fingerprint) -> bool {
        self.places.contains_key(class)
    }

    /// Takes a puzzle in, with a warning if it has been met.
    pub fn note(&mut self, class: Fingerprint, place: String) {
        let Some(first) = self.places.get(&class) else {
            self.places.insert(class, place);
            return;
        };
        self.count += 1;
        if self.count <= MOST_NAMED {
            progress::say(format_args!("warning: {place} repeats {first}"));
        }
    }

    pub fn conclude(&self) {
        if self.count > MOST_NAMED {
            progress::say(format_args!("warning: {} puzzles in all are repeats", self.count));
        }
    }
}
