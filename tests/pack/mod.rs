//! Packs: their streams, merges, reports, verification and duplicates.

mod canonical;
mod merging;
mod reports;
mod schema;
mod streams;
mod verifying;

use std::io::Cursor;
use std::ops::Range;

use serde_json::Value;
use sudokusmith::pack::{Extra, Pack, Reader};
use sudokusmith::{Difficulty, Generator, Request};

fn easy(seed: &str, indices: Range<u64>, extras: &[Extra]) -> Pack {
    Pack::generate(&Generator::new(&Request::from(Difficulty::Easy), seed), indices, extras)
        .unwrap()
}

fn reader(json: impl ToString) -> Reader {
    Reader::new(Box::new(Cursor::new(json.to_string())))
}

/// Its keys are sorted, so that `puzzles` stands before `seed` and `version`.
fn parsed(pack: &Pack) -> Value {
    serde_json::from_str(&pack.to_json()).unwrap()
}
