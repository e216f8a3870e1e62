//! Groups of empty cells, with all the digits that fit in them.

use crate::grid::{DigitSet, Geometry, Position, Set};

#[derive(Clone, Copy)]
pub(super) struct Group<G: Geometry> {
    pub(super) cells: G::Cells,
    pub(super) digits: DigitSet,
}

/// Visits each choice of the empty `cells` that stays within both limits.
pub(super) fn for_each_group<G: Geometry>(
    at: &Position<G>,
    cells: G::Cells,
    most_cells: usize,
    most_digits: usize,
    visit: &mut dyn FnMut(Group<G>),
) {
    let empty = Group::<G> { cells: G::Cells::EMPTY, digits: DigitSet::EMPTY };
    let mut waiting = vec![(empty, cells & at.empty_cells())];
    while let Some((group, mut later)) = waiting.pop() {
        for cell in later.iter() {
            later.remove(cell);
            let grown =
                Group { cells: group.cells.with(cell), digits: group.digits | at.candidates(cell) };
            if grown.digits.len() <= most_digits {
                visit(grown);
                waiting.extend((grown.cells.len() < most_cells).then_some((grown, later)));
            }
        }
    }
}
