//! Killer: the digits of a cage are all different, and add up to its sum.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Cells256, Set};

/// Cells whose digits are all different and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cage {
    sum: usize,
    cells: Vec<usize>,
}

/// A cage as solvers and techniques see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CageTable<Cells> {
    pub(crate) sum: usize,
    pub(crate) cells: Cells,
}

impl Cage {
    /// The cells are counted from 0, in reading order. [`Shape::with_cages`](super::Shape::with_cages)
    /// checks them.
    pub fn new(sum: usize, cells: &[usize]) -> Self {
        Self { sum, cells: cells.to_vec() }
    }

    /// What its digits add up to.
    pub fn sum(&self) -> usize {
        self.sum
    }

    /// Its cells, counted from 0 in reading order.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Reads the text that it prints as.
    #[cfg(feature = "formats")]
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (sum, cells) = text.split_once('=')?;
        let cells = cells.split('+').map(|cell| cell.parse().ok());
        Some(Self { sum: sum.parse().ok()?, cells: cells.collect::<Option<_>>()? })
    }

    /// Of a cage that has been checked.
    pub(crate) fn table<Cells: Set<Item = Cell>>(&self) -> CageTable<Cells> {
        CageTable { sum: self.sum, cells: Cells::of(self.cells.iter().copied().map(Cell::new)) }
    }

    fn check(&self, size: usize, taken: &mut Cells256) -> Result<(), String> {
        let (count, last) = (self.cells.len(), size * size - 1);
        if !(1..=size).contains(&count) {
            return Err(format!("has {count} cells, but a cage has 1 to {size}"));
        }
        let mut own = Cells256::EMPTY;
        for &index in &self.cells {
            if index > last {
                return Err(format!(
                    "has cell {index}, which is off the grid: cells count from 0 to {last}"
                ));
            }
            let cell = Cell::new(index);
            if (own | *taken).contains(cell) {
                let fault =
                    if own.contains(cell) { "twice" } else { "and so overlaps an earlier cage" };
                return Err(format!("has cell {index} ({}) {fault}", cell.name(size)));
            }
            own.insert(cell);
        }
        *taken |= own;
        // Different digits can make every sum between those of the lowest and the highest.
        let least = count * (count + 1) / 2;
        let most = least + count * (size - count);
        if !(least..=most).contains(&self.sum) {
            return Err(format!(
                "has an impossible sum: {count} different digits make {least} to {most}"
            ));
        }
        Ok(())
    }
}

/// Its sum and its cells: `15=2+3+4`.
impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<String> = self.cells.iter().map(usize::to_string).collect();
        write!(f, "{}={}", self.sum, cells.join("+"))
    }
}

/// The cages in their one order, or what is wrong with the first that is malformed.
pub(super) fn checked(cages: &[Cage], size: usize) -> Result<Vec<Cage>, String> {
    let mut taken = Cells256::EMPTY;
    for (number, cage) in (1..).zip(cages) {
        cage.check(size, &mut taken)
            .map_err(|fault| format!("cage {number} (sum {}) {fault}", cage.sum))?;
    }
    let mut cages = cages.to_vec();
    cages.iter_mut().for_each(|cage| cage.cells.sort_unstable());
    cages.sort_by_key(|cage| cage.cells[0]);
    Ok(cages)
}
