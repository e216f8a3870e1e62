//! What the other files start from.

use std::io::{Cursor, Read};

use sudokusmith::{Difficulty, Generator, Grid, Puzzle, Request};

pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// The puzzle that Wikipedia's article on Sudoku solves.
pub const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const ID: &str = "acbede908ef17f035b169c7b8a2e7aaf";

/// Three hard puzzles of seed 42.
pub const PACK: &str = include_str!("../files/classic.json");

pub fn puzzle() -> Puzzle {
    GIVENS.parse::<Grid>().unwrap().solve().unwrap()
}

/// The sample with these cells in place of its first ones.
pub fn starting_with(cells: &str) -> Grid {
    format!("{cells}{}", &GIVENS[cells.len()..]).parse().unwrap()
}

/// The generator of [`PACK`].
pub fn generator() -> Generator {
    Generator::new(&Request::from(Difficulty::Hard), "42")
}

pub fn stream(text: &str) -> Box<dyn Read + Send> {
    Box::new(Cursor::new(text.to_owned()))
}
