//! The cells that singles fill, on any shape.
//!
//! Knowing the answer spares the pencil marks: a single is where no *false* candidate is left.

use super::Singles;
use crate::grid::{CellSet, Digit, Geometry, MAX_SIZE, Set};

/// [`Board::spread`](super::Board::spread), in sets of any width that has room for the grid.
/// `solution` has the cells of each digit.
pub(super) fn spread<G: Geometry, Cells: CellSet>(
    geometry: G,
    solution: &[G::Cells; MAX_SIZE],
    clues: Cells,
    singles: Singles,
    goal: Cells,
) -> Cells {
    let all: Cells = geometry.cells().cast();
    let solution = || solution[..geometry.size()].iter().map(|cells| cells.cast::<Cells>());
    let mut empty = all - clues;
    // The filled cells whose peers have lost their digit, and each digit's false candidates.
    let mut heeded = Cells::EMPTY;
    let mut rivals = [all; MAX_SIZE];
    // A digit has no new single while its false candidates are as they were at the last look.
    let mut looked_at = [all; MAX_SIZE];
    loop {
        let (before, mut contested) = (empty, Cells::EMPTY);
        for (digit, truth) in solution().enumerate().take_while(|_| geometry.has_neighbours()) {
            let beside = (truth - empty).iter().map(|cell| geometry.neighbours(cell).cast());
            let beside = beside.fold(Cells::EMPTY, |all, more| all | more);
            Digit::new(digit).adjacent().iter().for_each(|barred| rivals[barred.index()] -= beside);
        }
        for ((truth, rivals), looked_at) in solution().zip(&mut rivals).zip(&mut looked_at) {
            let news = truth - empty - heeded;
            let left = (*rivals & empty) - truth;
            *rivals = news.iter().fold(left, |left, cell| left - geometry.peers(cell).cast());
            heeded |= news;
            contested |= *rivals;
            if std::mem::replace(looked_at, *rivals) == *rivals && singles != Singles::InBoxes {
                continue;
            }
            // With box singles alone, another house yields only its very last empty cell.
            let beyond_box = if singles == Singles::InBoxes { empty - truth } else { *rivals };
            for cell in (truth & empty).iter() {
                let seats = geometry.seats(cell).iter().enumerate();
                let is_free = seats.fold(false, |is_free, (place, seat)| {
                    let rivals = if place == 0 { *rivals } else { beyond_box };
                    is_free | !rivals.intersects(geometry.house(seat.house).cells.cast())
                });
                if is_free {
                    empty.remove(cell);
                }
            }
            if !empty.intersects(goal) {
                return all - empty;
            }
        }
        if singles == Singles::HiddenAndNaked {
            empty &= contested;
        }
        if empty == before {
            return all - empty;
        }
    }
}
