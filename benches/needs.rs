//! How long one core takes to make ten puzzles that need each technique of the player's ladder.

mod common;

use common::seconds;
use sudokusmith::{Generator, Ladder, Profile};

const PUZZLES: u64 = 10;

fn main() {
    println!("| `--needs` | Ten puzzles |\n|---|---|");
    for technique in Ladder::Player.techniques(sudokusmith::Variant::Classic) {
        let request = Profile::new().needs(technique).resolve().expect("9x9 has every technique");
        let mut batch = Generator::new(&request, "needs").threads(1).batch(0..PUZZLES);
        let mut error = None;
        let time = seconds(|| error = batch.find_map(Result::err));
        let outcome = if error.is_some() { ", and gave up" } else { "" };
        println!("| `{technique}` | {time:.3} s{outcome} |");
    }
}
