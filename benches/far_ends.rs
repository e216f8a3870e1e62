//! Clue patterns, the fewest clues and the highest ratings, on one core.
//!
//! `cargo bench --bench far_ends [-- PATTERN.txt...]` takes about three minutes.

mod common;

use std::error::Error;

use common::seconds;
use sudokusmith::{Generator, Profile};

const HEART: &str =
    ".xx...xx. x..x.x..x x...x...x x.......x x..x.x..x .x.....x. ..x.x.x.. ...x.x... ....x....";

/// Each with the number of puzzles to make.
const FAR_ENDS: [(&str, u64); 6] = [
    (r#"{"clues": 18}"#, 100),
    (r#"{"difficulty": "hard", "clues": 20}"#, 100),
    (r#"{"clues": 17}"#, 40),
    (r#"{"rating": "9.5-12"}"#, 10),
    (r#"{"rating": "10-12"}"#, 5),
    (r#"{"rating": "10.6-12"}"#, 10),
];

fn seconds_each(profile: &Profile, count: u64) -> Result<f64, Box<dyn Error>> {
    let mut batch = Generator::new(&profile.resolve()?, "far").threads(1).batch(0..count);
    let mut error = None;
    let time = seconds(|| error = batch.find_map(Result::err));
    error.map_or(Ok(time / count as f64), |error| Err(error.into()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut patterns = vec![("heart".to_owned(), HEART.to_owned())];
    for path in std::env::args().filter(|word| word.ends_with(".txt")) {
        patterns.push((path.clone(), std::fs::read_to_string(path)?));
    }
    println!("| Puzzles a second | medium | hard | expert |\n|---|---|---|---|");
    for (name, cells) in patterns {
        print!("| {name} |");
        for band in ["medium", "hard", "expert"] {
            let profile = Profile::new().pattern(cells.parse()?).set("difficulty", band)?;
            print!(" {:.0} |", 1.0 / seconds_each(&profile, 500)?);
        }
        println!();
    }
    println!("\n| Request | Mean | Puzzles |\n|---|---|---|");
    for (request, count) in FAR_ENDS {
        let time = seconds_each(&Profile::from_json(request)?, count)?;
        println!("| `{request}` | {time:.2} s | {count} |");
    }
    Ok(())
}
