//! Peers that share no house reach the solver and every technique. The rule here is that cells a
//! knight's move apart differ.

use std::collections::BTreeSet;

use super::{Effect, Grader, Ladder, Technique};
use crate::generate::filler::unmetered_fill;
use crate::grid::*;
use crate::solve::{General, Random, Solver};

fn is_knights_move(one: Cell, other: Cell, size: usize) -> bool {
    one.row(size).abs_diff(other.row(size)) * one.col(size).abs_diff(other.col(size)) == 2
}

fn anti_knight(size: usize) -> Shape {
    Shape::new(size, Variant::AntiKnight).unwrap()
}

/// Puzzles from which no clue can go.
fn puzzles(shape: &Shape) -> impl Iterator<Item = Puzzle> {
    let tables = Tables::of(shape);
    (0..).filter_map(move |stream| {
        let random = &mut Random::new([3; 32], stream);
        let full = unmetered_fill::<General<_>>(&tables, random)?.to_grid(shape);
        let mut cells: Vec<Cell> = (0..shape.area()).map(Cell::new).collect();
        random.shuffle(&mut cells);
        let clues = cells.into_iter().fold(full.filled(), |clues: Cells256, cell| {
            Some(clues.without(cell))
                .filter(|&rest| full.keeping(rest).solve().is_ok())
                .unwrap_or(clues)
        });
        full.keeping(clues).solve().ok()
    })
}

/// The oracle, for 6x6: tries every digit in the first empty cell.
fn solutions(digits: &mut [u8]) -> usize {
    let Some(at) = digits.iter().position(|&digit| digit == 0) else { return 1 };
    let sees = |other: usize| {
        other / 6 == at / 6
            || other % 6 == at % 6
            || (other / 12, other % 6 / 3) == (at / 12, at % 6 / 3)
            || is_knights_move(Cell::new(at), Cell::new(other), 6)
    };
    let mut found = 0;
    for digit in 1..=6 {
        if !(0..36).any(|other| sees(other) && digits[other] == digit) {
            digits[at] = digit;
            found += solutions(digits);
            digits[at] = 0;
        }
    }
    found
}

#[test]
fn the_solver_agrees_with_plain_backtracking() {
    let shape = anti_knight(6);
    assert_eq!(shape.peers(Square::new(3, 3)).len(), 12 + 7);
    for puzzle in puzzles(&shape).take(30) {
        let mut digits = puzzle.givens().values();
        assert_eq!(solutions(&mut digits), 1, "{puzzle}");
        *digits.iter_mut().find(|digit| **digit > 0).unwrap() = 0;
        assert!(solutions(&mut digits) > 1, "{puzzle}");
    }
}

#[test]
fn steps_are_sound_and_chains_follow_knights_moves() {
    let mut by_knight = BTreeSet::new();
    let (small, large) = (anti_knight(6), anti_knight(9));
    let puzzles = puzzles(&small).take(100).chain(puzzles(&large).take(4));
    for (puzzle, ladder) in
        puzzles.flat_map(|each| Ladder::ALL.iter().map(move |&ladder| (each.clone(), ladder)))
    {
        let tables = &Tables::of(puzzle.shape());
        let is_true = |entry: &Candidate| puzzle.solution().digit(entry.cell) == Some(entry.digit);
        let mut grader =
            Grader::new(ladder, Position::from_grid(tables, puzzle.givens())).explaining();
        // The deepest chains take minutes, and follow the same links.
        grader.stop_above(Technique::DynamicPlusChain.base());
        for step in &mut grader {
            let account = step.account.unwrap();
            match &step.effect {
                Effect::Place(entry) => assert!(is_true(entry), "{puzzle}: {:?}", account.reason),
                Effect::Remove(gone) => {
                    assert!(!gone.iter().any(is_true), "{puzzle}: {:?}", account.reason)
                }
            }
            let mut links =
                account.links.iter().map(|(from, to)| (from.candidate().cell, to.candidate().cell));
            if links.any(|(from, to)| tables.houseless_peers(from).contains(to)) {
                by_knight.insert(step.technique);
            }
        }
        assert!(grader.position.is_solved() || *puzzle.shape() == large, "{puzzle}");
    }
    assert!(by_knight.contains(&Technique::XChain) && by_knight.len() > 2, "{by_knight:?}");
}

#[test]
fn a_swap_is_barred_by_a_peer_that_could_clash_with_it() {
    let rectangle = [0, 1, 12, 13].map(Cell::new);
    for (shape, allowed) in
        [(Shape::new(6, Variant::Classic).unwrap(), true), (anti_knight(6), false)]
    {
        let tables = &Tables::of(&shape);
        let at = Position::new(tables, [].into_iter());
        assert_eq!(at.allows_swap(Cells256::of(rectangle), DigitSet::lowest(2)), allowed);
    }
}
