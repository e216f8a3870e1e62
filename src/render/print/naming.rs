//! What a book calls its sections, its puzzles and their kinds.

use super::layout::Tile;
use super::page::Design;
use super::section::{Graded, Label, Section};
use crate::pack::Hardness;
use crate::{Date, Difficulty, Rules, Shape};

/// A size with its rules: what a reader would call a kind of puzzle.
pub(super) fn kind_of(shape: &Shape) -> (usize, Rules) {
    (shape.size(), shape.rules())
}

impl Design<'_> {
    pub fn puzzles(&self) -> impl Iterator<Item = &Graded> + Clone {
        self.book.sections.iter().flat_map(|section| &section.puzzles)
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.puzzles().map(|each| each.puzzle.shape())
    }

    pub fn heading(&self, section: &Section) -> String {
        match section.name.as_deref() {
            Some("") => self.book.title.clone(),
            Some(name) => name.to_owned(),
            None => self.heading_of(&section.puzzles),
        }
    }

    /// Such as "Easy", or "Level 1 to Level 4".
    pub fn difficulty_of<'p>(&self, puzzles: impl Iterator<Item = &'p Graded> + Clone) -> String {
        let grades = puzzles.map(|each| each.hardness);
        let [easiest, hardest] = [grades.clone().min(), grades.max()]
            .map(|end| self.hardness(end.expect("no section is empty")));
        match easiest == hardest {
            true => easiest,
            false => self.words.fill("range", &[("easiest", &easiest), ("hardest", &hardest)]),
        }
    }

    fn heading_of(&self, puzzles: &[Graded]) -> String {
        let difficulty = self.difficulty_of(puzzles.iter());
        let shape = puzzles[0].puzzle.shape();
        let is_mixed = puzzles.iter().any(|each| kind_of(each.puzzle.shape()) != kind_of(shape));
        if is_mixed || self.shapes().all(Shape::is_classic_9x9) {
            return difficulty;
        }
        self.words.fill("heading", &[("kind", &self.kind(shape)), ("difficulty", &difficulty)])
    }

    /// Such as "Killer Sudoku", with its size unless all the book's grids are 9x9.
    fn kind(&self, shape: &Shape) -> String {
        let kind = self.words.kind(shape.rules());
        if self.shapes().all(|shape| shape.size() == 9) {
            return kind;
        }
        self.words.fill("size", &[("kind", &kind), ("size", &shape.size())])
    }

    /// What stands above a puzzle on the left, and on the right.
    pub fn captions(&self, each: &Graded, number: usize, label: &Label) -> (String, String) {
        let name = match each.date.filter(|_| *label != Label::Date) {
            Some(date) => self.date(date),
            None => self.words.fill("puzzle", &[("number", &number)]),
        };
        let note = match label {
            Label::Difficulty => self.hardness(each.hardness),
            Label::Stars => self.words.get("star").repeat(stars(each.hardness)),
            Label::Date => each.date.map(|date| self.date(date)).unwrap_or_default(),
            Label::Text(text) => text.split_ascii_whitespace().collect::<Vec<_>>().join(" "),
        };
        (name, note)
    }

    pub fn rule(&self, tile: &Tile) -> String {
        self.words.instructions(tile.puzzle.shape(), &tile.symbols)
    }

    /// Such as "50 puzzles".
    pub fn count(&self, count: usize, are_solved: bool) -> String {
        let key = match (count, are_solved) {
            (1, true) => "one-puzzle-with-solution",
            (1, false) => "one-puzzle",
            (_, true) => "puzzles-with-solutions",
            (_, false) => "puzzles",
        };
        self.words.fill(key, &[("count", &count)])
    }

    pub fn hardness(&self, hardness: Hardness) -> String {
        match hardness {
            Hardness::Level(level) => self.words.fill("level", &[("number", &level)]),
            Hardness::Band(band) => self.words.get(band.name()).to_owned(),
        }
    }

    fn date(&self, date: Date) -> String {
        let text = date.to_string();
        let (year, month, day) = (&text[..4], &text[5..7], &text[8..]);
        self.words.fill("day", &[("year", &year), ("month", &month), ("day", &day)])
    }
}

fn stars(hardness: Hardness) -> usize {
    match hardness {
        Hardness::Level(level) => level.into(),
        Hardness::Band(band) => Difficulty::ALL.iter().filter(|&&other| other <= band).count(),
    }
}
