//! Puzzles that need a technique, held to a player who only takes steps from the list of all steps.

use sudokusmith::{Grid, Ladder, Mark, Puzzle, Symmetry, Technique, Tutor};

use super::{make, oracle, resolve, shapes};
use crate::grids::{at, values};

/// Whether taking the easiest step on offer by `techniques`, again and again, fills the grid.
fn is_solved_by(puzzle: &Puzzle, techniques: &[Technique]) -> bool {
    let size = puzzle.shape().size();
    let tutor = Tutor::new().ladder(Ladder::Player);
    let mut position = puzzle.givens().clone();
    while position.clues() < size * size {
        let mut offers = techniques.iter().map(|&only| tutor.all_steps(puzzle, &position, &[only]));
        let Some(offer) = offers.find_map(|offer| offer.ok().filter(|all| !all.steps().is_empty()))
        else {
            return false;
        };
        let (before, step) = (offer.marks_before(0), &offer.steps()[0]);
        let candidates =
            |cell: usize| values(before.candidates(at(cell / size + 1, cell % size + 1)));
        let mut marks: Vec<Vec<u8>> = (0..size * size).map(candidates).collect();
        let mut digits = before.grid().values();
        let cell =
            |mark: &Mark| usize::from(mark.cell.row - 1) * size + usize::from(mark.cell.col - 1);
        for gone in step.remove() {
            marks[cell(gone)].retain(|&digit| digit != gone.digit.value());
        }
        step.place().iter().for_each(|placed| digits[cell(placed)] = placed.digit.value());
        position = Grid::from_values(puzzle.shape(), &digits).unwrap().with_marks(&marks).unwrap();
    }
    true
}

fn assert_needed(shape: &str, technique: Technique, count: u64) {
    let ladder: Vec<Technique> = Ladder::Player.techniques(sudokusmith::Variant::Classic).collect();
    let place = ladder.iter().position(|&each| each == technique).unwrap();
    for made in make(&format!("{shape} needs={technique}"), count) {
        let puzzle = made.puzzle();
        assert_eq!(oracle::solutions(puzzle.givens()), [oracle::digits(puzzle.solution())]);
        assert!(is_solved_by(puzzle, &ladder[..=place]), "{technique}: {puzzle}");
        assert!(!is_solved_by(puzzle, &ladder[..place]), "{technique}: {puzzle}");
        let marks = puzzle.position_needing(technique).unwrap().to_grid();
        assert_eq!(puzzle.hint(&marks).unwrap().steps()[0].technique(), technique);
    }
}

#[test]
fn the_ladder_up_to_a_technique_solves_and_the_ladder_below_does_not() {
    use Technique::*;
    let rare = [RemotePair, NakedQuad, HiddenQuad, Jellyfish, FinnedJellyfish, AlsXyWing];
    let common = Ladder::Player
        .techniques(sudokusmith::Variant::Classic)
        .take_while(|&technique| technique != Nishio);
    for technique in common.filter(|technique| !rare.contains(technique)) {
        assert_needed("", technique, 2);
    }
}

#[test]
#[ignore = "takes a minute"]
fn even_the_rarest_techniques_can_be_needed() {
    let ladder = Ladder::Player.techniques(sudokusmith::Variant::Classic);
    for technique in ladder.take_while(|&technique| technique != Technique::DynamicPlusChain) {
        assert_needed("", technique, 1);
    }
}

#[test]
#[ignore = "takes a minute"]
fn the_two_hardest_techniques_can_be_needed_too() {
    for technique in [Technique::DynamicPlusChain, Technique::NestedChain] {
        let made = make(&format!("needs={technique}"), 1);
        assert_eq!(made[0].puzzle().needs(), Ok(Some(technique)));
        assert_eq!(made[0].grade().hardest(), Some(technique));
    }
}

#[test]
fn only_the_two_hardest_techniques_drop_the_default_symmetry() {
    for (words, symmetry) in [
        ("needs=dynamic-chain", Symmetry::Rotate180),
        ("needs=dynamic-plus-chain", Symmetry::None),
        ("needs=nested-chain", Symmetry::None),
        ("needs=nested-chain symmetry=mirror", Symmetry::Mirror),
    ] {
        assert_eq!(resolve(words).unwrap().symmetry(), symmetry, "{words}");
    }
}

#[test]
fn every_shape_has_puzzles_that_need_a_technique() {
    for shape in shapes() {
        let is_tiny = shape.starts_with("size=4");
        assert_needed(
            &shape,
            if is_tiny { Technique::HiddenSingle } else { Technique::NakedPair },
            1,
        );
    }
}

#[test]
fn a_technique_that_cannot_be_needed_is_refused() {
    for (settings, words) in [
        ("needs=direct-pointing", "not on the player's ladder"),
        ("needs=forcing-chain", "not on the player's ladder"),
        ("needs=x-wing size=4", "at size 4"),
        ("needs=hidden-triple size=6", "at size 6"),
        ("needs=jellyfish size=6 variant=jigsaw", "at size 6"),
        ("needs=hidden-quad size=8", "at size 8"),
        ("needs=xy-wing easy", "clashes with rating"),
        ("needs=x-wing forbid=x-wing", "both name x-wing"),
        ("needs=skyscrapper", "did you mean `skyscraper`"),
    ] {
        let message = resolve(settings).expect_err(settings).to_string();
        assert!(message.contains(words), "{settings}: {message}");
    }
    assert_eq!(resolve("needs=simple-coloring"), resolve("needs=simple-colouring"));
}
