//! This build beside another build of the command, to see whether a change made it slower.

use crate::common::{ROUNDS, generation_seconds};
use crate::workloads::{CLASSIC, COMMAND, LEVELS, OTHER_SHAPES};

/// Prints a table. Both builds get the same seeds, so they make the same puzzles.
pub fn compare(other: &str) {
    println!("| Puzzles a second | This build | The other | Ratio | Ratios of single rounds |");
    println!("|---|---|---|---|---|");
    for (request, count) in CLASSIC.into_iter().chain(LEVELS).chain(OTHER_SHAPES) {
        // The other build may be much slower at a level.
        let count = count / if request.contains("level") { 5 } else { 2 };
        let (mut our_seconds, mut their_seconds, mut ratios) = (0.0, 0.0, Vec::new());
        for seed in 0..ROUNDS {
            // In this order, a machine that is speeding up or slowing down favours neither.
            let [first, second, third, fourth] = [COMMAND, other, other, COMMAND]
                .map(|program| generation_seconds(program, request, count, 1, seed));
            our_seconds += first + fourth;
            their_seconds += second + third;
            ratios.push((second + third) / (first + fourth));
        }
        let puzzles = (2 * count * ROUNDS) as f64;
        let (ours, theirs) = (puzzles / our_seconds, puzzles / their_seconds);
        ratios.sort_by(f64::total_cmp);
        let (ratio, lowest, highest) = (ours / theirs, ratios[0], ratios[ROUNDS - 1]);
        println!(
            "| `{request}` | {ours:.1} | {theirs:.1} | {ratio:.2}x | {lowest:.2} to {highest:.2} |"
        );
    }
}
