//! The counter and the filler beside the `sudoku` crate's, and the grader by band.

mod common;

use std::hint::black_box;

use common::{ROUNDS, median, seconds};
use sudoku::Sudoku;
use sudokusmith::{Difficulty, Generator, Grid, Profile, Puzzle, Request};

const COUNT: usize = 10_000;

fn microseconds_each<T>(count: usize, work: impl Fn(usize) -> T) -> f64 {
    seconds(|| (0..count).for_each(|index| drop(black_box(work(index))))) * 1e6 / count as f64
}

fn compare<A, B>(job: &str, ours: impl Fn(usize) -> A, theirs: impl Fn(usize) -> B) {
    let round = |_| (microseconds_each(COUNT, &ours), microseconds_each(COUNT, &theirs));
    let rounds: Vec<(f64, f64)> = (0..ROUNDS).map(round).collect();
    let speedup = median(rounds.iter().map(|(ours, theirs)| theirs / ours).collect());
    let (ours, theirs) = rounds.into_iter().unzip();
    println!("| {job} | {:.1} µs | {:.1} µs | {speedup:.1}x |", median(ours), median(theirs));
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let minimal: Vec<Sudoku> =
        (0..COUNT).map(|_| Sudoku::generate_with_symmetry(sudoku::Symmetry::None)).collect();
    let grids: Vec<Grid> =
        minimal.iter().map(|puzzle| puzzle.to_string().parse()).collect::<Result<_, _>>()?;
    println!("| Job | sudokusmith | `sudoku` crate | Ratio |\n|---|---|---|---|");
    compare(
        "Count a minimal puzzle's solutions",
        |at| grids[at].solve(),
        |at| minimal[at].solutions_count_up_to(2),
    );
    // A puzzle with one blank costs little more than its full grid.
    let one_blank = Profile::new().set("rating", "1.0")?.clues(80..=80).resolve()?;
    let one_blank = Generator::new(&one_blank, "filling");
    compare("Fill a grid", |at| one_blank.puzzle(at as u64), |_| Sudoku::generate_solved());

    println!("\n| Band | Grading a puzzle |\n|---|---|");
    for &band in Difficulty::ALL {
        let made = Generator::new(&Request::from(band), "grading").batch(0..300);
        let puzzles: Vec<Puzzle> = made
            .map(|made| Ok(made?.puzzle().clone()))
            .collect::<Result<_, sudokusmith::GenerateError>>()?;
        let round = |_| microseconds_each(puzzles.len(), |at| puzzles[at].grade());
        println!("| {band} | {:.0} µs |", median((0..ROUNDS).map(round).collect()));
    }
    Ok(())
}
