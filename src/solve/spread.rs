//! The cells that singles fill, on any shape.
//!
//! Knowing the answer spares the pencil marks: a single is where no *false* candidate is left.

use super::Singles;
use crate::grid::{ByDigit, CellSet, Digit, Geometry, Set};

/// [`Solver::spread`](super::Solver::spread), in sets of any width that has room for the grid.
/// `solution` has the cells of each digit.
pub(super) fn spread<G: Geometry, Cells: CellSet>(
    geometry: G,
    solution: &[G::Cells],
    clues: Cells,
    singles: Singles,
    goal: Cells,
) -> Cells {
    let all: Cells = geometry.cells().cast();
    let solution = || solution[..geometry.size()].iter().map(|cells| cells.cast::<Cells>());
    let mut empty = all - clues;
    // The filled cells whose peers have lost their digit, and each digit's false candidates.
    let mut heeded = Cells::EMPTY;
    let mut rivals = ByDigit::<G::Cells, _>::filled(all);
    // A digit has no new single while its false candidates are as they were at the last look.
    let mut looked_at = ByDigit::<G::Cells, _>::filled(all);
    loop {
        let (before, mut contested) = (empty, Cells::EMPTY);
        for relation in geometry.relations() {
            for (digit, truth) in (0..).map(Digit::at).zip(solution()) {
                let partners = (truth - empty).iter().map(|cell| relation.partners(cell).cast());
                let partners = partners.fold(Cells::EMPTY, |all, more| all | more);
                relation.bars(digit).iter().for_each(|barred| rivals[barred] -= partners);
            }
        }
        for ((truth, rivals), looked_at) in solution().zip(&mut *rivals).zip(&mut *looked_at) {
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
