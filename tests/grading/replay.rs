//! Plays an explanation on pencil marks that are kept here, by the rules alone.

use std::collections::{BTreeMap, BTreeSet};

use sudokusmith::{Explanation, Grid, Ladder, Mark, Puzzle, Shape, Step, Tutor, Variant};

use super::tables::fixtures;
use crate::grids::{at, values, variant_of};

/// A row and a column, from 1.
type Square = (usize, usize);

fn square(mark: &Mark) -> Square {
    (mark.cell.row.into(), mark.cell.col.into())
}

/// The cell's house of each kind: row, column, box, the two diagonals and window.
fn houses(shape: &Shape, (row, col): Square) -> [Option<usize>; 6] {
    let (size, variant, row, col) = (shape.size(), variant_of(shape), row - 1, col - 1);
    let (height, width) = (crate::grids::box_height(size), size / crate::grids::box_height(size));
    let region = shape.regions().map(|regions| regions.as_bytes()[row * size + col].into());
    let (pitch, diagonal) = (height + 1, variant == Variant::Diagonal);
    let in_window = variant == Variant::Windoku && row % pitch > 0 && col % pitch > 0;
    [
        Some(row),
        Some(col),
        region.or(Some(row / height * size + col / width)),
        (diagonal && row == col).then_some(0),
        (diagonal && row + col == size - 1).then_some(0),
        in_window.then_some(row / pitch * size + col / pitch),
    ]
}

/// The empty cells, with their houses and candidates.
#[derive(Clone)]
pub struct Sheet(BTreeMap<Square, ([Option<usize>; 6], BTreeSet<u8>)>);

impl Sheet {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.shape().size();
        let squares = || (1..=size).flat_map(|row| (1..=size).map(move |col| (row, col)));
        let blank = |square| (square, (houses(grid.shape(), square), (1..=size as u8).collect()));
        let mut sheet = Self(squares().map(blank).collect());
        for (row, col) in squares() {
            values(grid.get(at(row, col)))
                .into_iter()
                .for_each(|digit| sheet.write((row, col), digit));
        }
        sheet
    }

    /// The grid as an app would send it: every cell's marks, and nothing else.
    pub fn as_marks(&self, solution: &Grid) -> Grid {
        let size = solution.shape().size();
        let squares = (1..=size).flat_map(|row| (1..=size).map(move |col| (row, col)));
        let marks = squares.map(|(row, col)| match self.candidates((row, col)) {
            none if none.is_empty() => values(solution.get(at(row, col))),
            marks => marks,
        });
        Grid::from_marks(solution.shape(), &marks.collect::<Vec<_>>()).unwrap()
    }

    /// The empty cells' marks beside the written digits, as a player has them.
    pub fn as_position(&self, solution: &Grid) -> Grid {
        let size = solution.shape().size();
        let squares = || (1..=size).flat_map(|row| (1..=size).map(move |col| (row, col)));
        let written = squares()
            .zip(solution.values())
            .map(|(at, digit)| if self.0.contains_key(&at) { 0 } else { digit });
        let grid = Grid::from_values(solution.shape(), &written.collect::<Vec<_>>()).unwrap();
        grid.with_marks(&squares().map(|square| self.candidates(square)).collect::<Vec<_>>())
            .unwrap()
    }

    pub fn is_full(&self) -> bool {
        self.0.is_empty()
    }

    pub fn candidates(&self, square: Square) -> Vec<u8> {
        self.0.get(&square).into_iter().flat_map(|(_, digits)| digits.iter().copied()).collect()
    }

    fn write(&mut self, square: Square, digit: u8) {
        let (houses, _) = self.0.remove(&square).unwrap();
        for (others, candidates) in self.0.values_mut() {
            if houses.iter().zip(&*others).any(|(house, other)| house.is_some() && house == other) {
                candidates.remove(&digit);
            }
        }
    }

    /// Takes the step, which must be sound and must change something.
    pub fn take(&mut self, puzzle: &Puzzle, step: &Step) {
        let context = format!("{} {puzzle}: {}", puzzle.shape(), step.text());
        let is_true = |mark: &Mark| puzzle.solution().get(mark.cell) == Some(mark.digit);
        let linked = step.chain().iter().flat_map(|link| [&link.from, &link.to]);
        for mark in
            [step.place(), step.remove(), step.candidates()].into_iter().flatten().chain(linked)
        {
            assert!(
                self.candidates(square(mark)).contains(&mark.digit.value()),
                "{mark:?} in {context}"
            );
        }
        assert_ne!(step.place().is_empty(), step.remove().is_empty(), "{context}");
        assert!(
            step.place().iter().all(is_true) && !step.remove().iter().any(is_true),
            "{context}"
        );
        let mut ratings = Ladder::ALL.iter().filter_map(|ladder| ladder.ratings(step.technique()));
        assert!(ratings.any(|ratings| ratings.contains(&step.rating())), "{context}");
        assert!(!step.cells().is_empty() && step.text().ends_with('.'), "{context}");
        for mark in step.remove() {
            self.0.get_mut(&square(mark)).unwrap().1.remove(&mark.digit.value());
        }
        step.place().iter().for_each(|mark| self.write(square(mark), mark.digit.value()));
    }
}

/// The puzzle's explanation, once its steps have proved sound and have finished the grid.
pub fn replay(puzzle: &Puzzle) -> Explanation {
    replay_on(Ladder::Explainer, puzzle)
}

pub fn replay_on(ladder: Ladder, puzzle: &Puzzle) -> Explanation {
    let explanation = Tutor::new().ladder(ladder).explain(puzzle).unwrap();
    let mut sheet = Sheet::new(puzzle.givens());
    for (index, step) in explanation.steps().iter().enumerate() {
        if index % 16 == 0 {
            let marks = explanation.marks_before(index);
            for &(row, col) in sheet.0.keys() {
                assert_eq!(
                    values(marks.candidates(at(row, col))),
                    sheet.candidates((row, col)),
                    "{puzzle}"
                );
            }
        }
        sheet.take(puzzle, step);
    }
    assert!(sheet.0.is_empty(), "{puzzle}");
    assert_eq!(explanation.marks_before(explanation.steps().len()).grid(), puzzle.solution());
    explanation
}

#[test]
fn the_steps_of_every_fixture_are_sound_finish_the_grid_and_add_up_to_its_grade() {
    for row in fixtures() {
        let (explanation, grade) = (replay(&row.puzzle), row.puzzle.grade().unwrap());
        let mut counts = BTreeMap::new();
        explanation
            .steps()
            .iter()
            .for_each(|step| *counts.entry(step.technique()).or_insert(0) += 1);
        assert!(grade.techniques().eq(counts), "{}", row.puzzle);
        let hardest =
            explanation.steps().iter().map(|step| (step.rating(), step.technique())).max();
        assert_eq!(hardest, grade.hardest().map(|technique| (grade.rating(), technique)));
        assert!(grade.difficulty().ratings().contains(&grade.rating()));
    }
}
