//! Which of a book's puzzles are the same, up to relabelling and the grid's symmetries.

use std::collections::{HashMap, HashSet};

use super::Fingerprint;

/// The rest are only counted.
const MOST_NAMED: usize = 5;

/// The puzzles met so far, and the repeats among them.
#[derive(Clone, Debug, Default)]
pub struct Repeats {
    /// Where each puzzle was first met.
    places: HashMap<Fingerprint, String>,
    excluded: HashSet<Fingerprint>,
    named: Vec<String>,
    count: usize,
}

impl Repeats {
    /// Takes a puzzle in. `place` is how a warning refers to it, such as `a.txt line 4`.
    pub fn note(&mut self, class: Fingerprint, place: String) {
        let excluded = || self.excluded.contains(&class).then_some("a puzzle of `without`");
        let Some(first) = self.places.get(&class).map(String::as_str).or_else(excluded) else {
            self.places.insert(class, place);
            return;
        };
        self.count += 1;
        self.named.extend((self.count <= MOST_NAMED).then(|| format!("{place} repeats {first}")));
    }

    /// A sentence for each of the first few repeats, and one that counts them if there are more.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let total = || format!("{} puzzles in all are repeats", self.count);
        self.named.iter().cloned().chain((self.count > MOST_NAMED).then(total))
    }
}

#[cfg(feature = "book-file")]
impl Repeats {
    pub(crate) fn has(&self, class: Fingerprint) -> bool {
        self.places.contains_key(&class) || self.excluded.contains(&class)
    }

    /// Takes in the puzzles of a book's `without`. They may be millions, so they have no places.
    pub(crate) fn exclude(&mut self, classes: impl Iterator<Item = Fingerprint>) {
        self.excluded.extend(classes);
    }
}
