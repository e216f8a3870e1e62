//! The tables of reference puzzles.

use sudokusmith::{Grid, Puzzle, Rating};

/// Random puzzles at nearly every rating up to 9.1, rated by running Sudoku Explainer 1.2.1.
const FIXTURES: &str = include_str!("rated.tsv");

/// A puzzle with Explainer's rating, and those of its steps that are worth more than 1.5.
pub struct Rated {
    pub puzzle: Puzzle,
    pub rating: Rating,
    pub steps: String,
}

pub fn puzzle(text: &str) -> Puzzle {
    text.parse::<Grid>().unwrap().solve().unwrap()
}

/// The columns of each line below the header.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

pub fn rated(table: &str) -> Vec<Rated> {
    let rated = |row: Vec<&str>| Rated {
        puzzle: puzzle(row[0]),
        rating: row[1].parse().unwrap(),
        steps: row.get(2).copied().unwrap_or_default().to_owned(),
    };
    rows(table).map(rated).collect()
}

/// In order of rating.
pub fn fixtures() -> Vec<Rated> {
    rated(FIXTURES)
}
