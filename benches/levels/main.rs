//! The estimated solving times of each level's puzzles, beside those of each band's.
//!
//! `cargo bench --bench levels [-- CHART.svg]`

mod chart;

use std::collections::BTreeSet;
use std::error::Error;

use sudokusmith::{Difficulty, Generator, Profile, Puzzle, Request};

const PUZZLES: u64 = 500;

struct Sample {
    name: String,
    /// In rising order.
    minutes: Vec<f64>,
    clue_counts: BTreeSet<usize>,
}

impl Sample {
    fn new(name: String, request: &Request) -> Self {
        let batch = Generator::new(request, "levels").batch(0..PUZZLES);
        let puzzles: Vec<Puzzle> = batch.map(|made| made.unwrap().puzzle().clone()).collect();
        let mut minutes: Vec<f64> = puzzles.iter().filter_map(Puzzle::minutes).collect();
        minutes.sort_by(f64::total_cmp);
        let clue_counts = puzzles.iter().map(|puzzle| puzzle.givens().clues()).collect();
        Self { name, minutes, clue_counts }
    }

    fn percentile(&self, percent: usize) -> f64 {
        self.minutes[self.minutes.len() * percent / 100]
    }

    /// Of all pairs of a puzzle from each, the percentage in which this sample's is the slower.
    fn percent_slower_than(&self, other: &Self) -> f64 {
        let quicker = |&ours: &f64| other.minutes.partition_point(|&theirs| theirs < ours);
        let pairs = self.minutes.len() * other.minutes.len();
        100.0 * self.minutes.iter().map(quicker).sum::<usize>() as f64 / pairs as f64
    }
}

fn print_table(samples: &[Sample]) {
    println!("| | Minutes: 10%, median, 90% | Slower than the one before | Clues |");
    println!("|---|---|---|---|");
    for (place, sample) in samples.iter().enumerate() {
        let [low, median, high] = [10, 50, 90].map(|percent| sample.percentile(percent));
        let slower = samples[..place].last().map(|before| sample.percent_slower_than(before));
        let slower = slower.map(|percent| format!("{percent:.0}%")).unwrap_or_default();
        let Sample { name, clue_counts, .. } = sample;
        let (fewest, most) = (clue_counts.first().unwrap(), clue_counts.last().unwrap());
        println!("| {name} | {low:.1}, {median:.1}, {high:.1} | {slower} | {fewest}-{most} |");
    }
    println!();
}

fn main() -> Result<(), Box<dyn Error>> {
    let level = |level: u8| {
        Sample::new(format!("level {level}"), &Profile::new().level(level).resolve().unwrap())
    };
    let band = |&band: &Difficulty| Sample::new(band.to_string(), &band.into());
    let groups: [Vec<Sample>; 2] =
        [(1..=8).map(level).collect(), Difficulty::ALL.iter().map(band).collect()];
    groups.iter().for_each(|samples| print_table(samples));
    if let Some(path) = std::env::args().find(|word| word.ends_with(".svg")) {
        std::fs::write(path, chart::svg(&groups))?;
    }
    Ok(())
}
