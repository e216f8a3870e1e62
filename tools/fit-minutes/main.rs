//! Fits the prices in `src/grade/minutes` to players' times, and cross-validates them.
//!
//! `cargo run --release --example fit-minutes -- TIMES.tsv`; see `docs/solving-time.md`.

mod timings;

use std::error::Error;
use std::{env, fs};

use sudokusmith::Grid;

const FOLDS: usize = 10;
/// Errors in the logarithm well beyond this weigh by their size and not its square, because one
/// forgotten game can multiply a puzzle's mean time.
const TYPICAL_ERROR: f64 = 0.15;

#[derive(Clone, Copy)]
struct Sample {
    effort: [f64; 3],
    seconds: f64,
}

impl Sample {
    fn priced(&self, prices: [f64; 3]) -> f64 {
        self.effort.iter().zip(prices).map(|(units, price)| units * price).sum()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: fit-minutes TIMES.tsv")?;
    let table = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let mut samples = Vec::new();
    for (puzzle, seconds) in timings::parse(&table)? {
        let puzzle = puzzle.parse::<Grid>()?.solve()?;
        let effort = puzzle.effort().ok_or(format!("{puzzle} is beyond the model"))?;
        samples.push(Sample { effort, seconds });
    }
    if samples.len() < FOLDS {
        return Err(format!("{path}: {FOLDS} folds need as many puzzles").into());
    }
    println!("seconds for writing, searching and reasoning: {:.2?}", fit(&samples));

    let fit_without = |fold| {
        let others = samples.iter().enumerate().filter(|(row, _)| row % FOLDS != fold);
        fit(&others.map(|(_, &sample)| sample).collect::<Vec<_>>())
    };
    let prices: [_; FOLDS] = std::array::from_fn(fit_without);
    let pairs: Vec<(f64, f64)> = (samples.iter().zip(prices.iter().cycle()))
        .map(|(sample, &prices)| (sample.priced(prices), sample.seconds))
        .collect();
    report("all puzzles, cross-validated", &pairs);
    // The form of the model was chosen without these rows.
    report("every third puzzle", &pairs.iter().copied().skip(2).step_by(3).collect::<Vec<_>>());
    Ok(())
}

/// Scales one price at a time while that lowers the loss, in ever finer steps.
fn fit(samples: &[Sample]) -> [f64; 3] {
    let loss = |prices| -> f64 {
        let error = |sample: &Sample| (sample.priced(prices) / sample.seconds).ln();
        samples.iter().map(|sample| error(sample).hypot(TYPICAL_ERROR)).sum()
    };
    let (mut prices, mut factor) = ([1.0; 3], 2.0_f64);
    while factor > 1.0001 {
        let moves = (0..3).flat_map(|index| [(index, factor), (index, 1.0 / factor)]);
        let mut neighbours = moves.map(|(index, factor)| {
            let mut moved = prices;
            moved[index] *= factor;
            moved
        });
        let current = loss(prices);
        match neighbours.find(|&moved| loss(moved) < current) {
            Some(better) => prices = better,
            None => factor = factor.sqrt(),
        }
    }
    prices
}

fn report(title: &str, pairs: &[(f64, f64)]) {
    let mut factors: Vec<f64> = pairs.iter().map(|(a, b)| (a / b).max(b / a)).collect();
    factors.sort_by(f64::total_cmp);
    let [half, most] = [50, 90].map(|percent| factors[factors.len() * percent / 100]);
    println!(
        "{title} ({}): rank correlation {:.3}; half within a factor of {half:.2}, 90% of {most:.2}",
        pairs.len(),
        timings::rank_correlation(pairs),
    );
}
