//! How a band's puzzles spread over hardest steps and clue counts, beside random puzzles that
//! happen to fall in the band. The random ones are the `sudoku` crate's, with half-turn symmetry.

use std::collections::BTreeMap;

use sudokusmith::{Difficulty, Generator, Grade, Grid, Puzzle, Request};

const RANDOM_PUZZLES: usize = 200_000;
const GENERATED_PUZZLES: u64 = 2_000;

type Sample = Vec<(Puzzle, Grade)>;
/// Something to count puzzles by, such as their rating.
type Fact = fn(&Puzzle, &Grade) -> String;

/// For each value of the fact, the percentage of our puzzles and of the random ones that have it.
/// Values under 1% on both sides are left out.
fn shares(samples: [&Sample; 2], fact: Fact) -> String {
    let mut shares: BTreeMap<String, [f64; 2]> = BTreeMap::new();
    for (side, sample) in samples.into_iter().enumerate() {
        for (puzzle, grade) in sample {
            shares.entry(fact(puzzle, grade)).or_default()[side] += 100.0 / sample.len() as f64;
        }
    }
    let visible = shares.iter().filter(|(_, [ours, random])| ours.max(*random) >= 1.0);
    let cells: Vec<String> = visible
        .map(|(value, [ours, random])| format!("{value}: **{ours:.0}** ({random:.0})"))
        .collect();
    cells.join(", ")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut random: BTreeMap<Difficulty, Sample> = BTreeMap::new();
    for _ in 0..RANDOM_PUZZLES {
        let text =
            sudoku::Sudoku::generate_with_symmetry(sudoku::Symmetry::HalfRotation).to_string();
        let puzzle = text.parse::<Grid>()?.solve()?;
        let grade = puzzle.grade()?;
        random.entry(grade.difficulty()).or_default().push((puzzle, grade));
    }
    let facts: [(&str, Fact); 3] = [
        ("Rating", |_, grade| grade.rating().to_string()),
        ("Hardest step", |_, grade| {
            grade.hardest().map(|technique| technique.to_string()).unwrap_or_default()
        }),
        ("Clues", |puzzle, _| puzzle.givens().clues().to_string()),
    ];
    println!("| Band | By | Percent of **ours** (of random puzzles) |\n|---|---|---|");
    for (band, random) in &random {
        let mut ours = Sample::new();
        for made in Generator::new(&Request::from(*band), "spread").batch(0..GENERATED_PUZZLES) {
            ours.push(made.map(|made| (made.puzzle().clone(), made.grade().clone()))?);
        }
        // Below medium a band has one rating and one technique, so only the clues can vary.
        for (name, fact) in &facts[if *band < Difficulty::Medium { 2 } else { 0 }..] {
            println!("| {band} | {name} | {} |", shares([&ours, random], *fact));
        }
    }
    Ok(())
}
