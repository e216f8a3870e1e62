//! A quick test that spares most searches for fish and subsets.
//!
//! A digit's final places pair each row with a column. A fish removes just those places that are
//! part of no such pairing, so where every place is part of one, there is no fish of any size.
//! The same holds for subsets, with the digits and cells of a house as the rows and columns.

use crate::grid::{MAX_SIZE, Set, SlotSet};

/// Whether some option is part of no way to give each of the `rows` one of `size` columns for
/// its own. Rows without options are left out.
#[inline]
pub(super) fn has_useless_option(size: usize, rows: impl Iterator<Item = SlotSet>) -> bool {
    let mut pairing = Pairing { owners: [SlotSet::EMPTY; MAX_SIZE], taken: SlotSet::EMPTY };
    let mut rows = rows.filter(|options| !options.is_empty());
    if !rows.all(|options| pairing.add(options, &mut { SlotSet::EMPTY })) {
        return true;
    }
    // A row can move to another column if a ring of such moves leads back to its own.
    let Pairing { owners: mut reach, taken: mut left } = pairing;
    for column in left.iter() {
        let onward = reach[column];
        for columns in &mut reach[..size.next_multiple_of(4)] {
            *columns |= if columns.contains(column) { onward } else { SlotSet::EMPTY };
        }
    }
    while let Some(column) = left.first() {
        if reach[column].iter().any(|other| reach[other] != reach[column]) {
            return true;
        }
        left -= reach[column];
    }
    false
}

struct Pairing {
    /// For each column, the options of the row that has it.
    owners: [SlotSet; MAX_SIZE],
    taken: SlotSet,
}

impl Pairing {
    /// Gives a row a column, moving others aside if it must.
    fn add(&mut self, options: SlotSet, tried: &mut SlotSet) -> bool {
        let column = (options - self.taken).first().or_else(|| {
            let untried = options - *tried;
            *tried |= options;
            untried.iter().find(|&column| self.add(self.owners[column], tried))
        });
        let Some(column) = column else { return false };
        self.owners[column] = options;
        self.taken.insert(column);
        true
    }
}
