//! Positions with far more steps on offer than any list can hold. The benchmark of hints has them too.

use sudokusmith::{Difficulty, Generator, Grid, Ladder, Profile, Puzzle, Technique, Variant};

pub const QUESTIONS: [(Ladder, &[Technique]); 3] = [
    (Ladder::Player, &[]),
    (Ladder::Explainer, &[]),
    (Ladder::Explainer, &[Technique::NestedChain]),
];

fn made(profile: Profile, seed: &str) -> Puzzle {
    Generator::new(&profile.resolve().unwrap(), seed).puzzle(0).unwrap().puzzle().clone()
}

pub fn killer(seed: &str) -> Puzzle {
    made(Profile::new().variant(Variant::Killer), seed)
}

/// Each empty cell has its true digit, and up to so many others that are scattered evenly.
fn with_others(puzzle: &Puzzle, others: usize) -> Grid {
    let size = puzzle.shape().size();
    let cells = puzzle.givens().values().into_iter().zip(puzzle.solution().values()).enumerate();
    let marks = cells.map(|(cell, (given, own))| {
        let others = (0..if given == 0 { others } else { 0 }).map(|n| (cell * cell / 7 + n) % size);
        others.map(|index| index as u8 + 1).filter(|&digit| digit != own).chain([own]).collect()
    });
    puzzle.givens().with_marks(&Vec::from_iter(marks)).unwrap()
}

/// Sparse marks make the most patterns, and full ones the longest chains.
pub fn positions() -> Vec<(String, Puzzle, Grid)> {
    let puzzles = [
        ("classic", made(Profile::new().difficulty(Difficulty::Master), "1")),
        ("killer", killer("1")),
        ("16x16", made(Profile::new().size(16).difficulty(Difficulty::Hard), "1")),
    ];
    let marked = puzzles.iter().flat_map(|(name, puzzle)| {
        [("sparse", 2), ("full", puzzle.shape().size())].map(|(marks, others)| {
            (format!("{marks} {name}"), puzzle.clone(), with_others(puzzle, others))
        })
    });
    marked.collect()
}
