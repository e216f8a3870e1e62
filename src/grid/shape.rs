//! A grid's size and the rules that it is played by.

use std::fmt;
use std::sync::Arc;

use super::rules::Rules;
use super::{Cell, Cells256, Digit, House, HouseKind, Set, Square, Variant};

/// Why there is no such [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ShapeError {
    kind: ShapeErrorKind,
    message: String,
}

/// What a [`ShapeError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeErrorKind {
    /// The variant does not come in that size.
    Size,
    /// A jigsaw's regions are missing, or do not cut a square into equal parts.
    Regions,
}

impl ShapeError {
    /// What is wrong.
    pub fn kind(&self) -> ShapeErrorKind {
        self.kind
    }

    fn regions(message: String) -> Self {
        Self { kind: ShapeErrorKind::Regions, message }
    }
}

/// A grid's size and variant and, for a jigsaw, its regions. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    size: u8,
    variant: Variant,
    /// `None` for a classic grid, so that the usual shape is a constant.
    rules: Option<Arc<Rules>>,
}

impl Shape {
    /// The classic 9x9 grid.
    pub const CLASSIC: Self = Self { size: 9, variant: Variant::Classic, rules: None };

    /// Any shape but a jigsaw, which comes from [`Shape::jigsaw`].
    pub fn new(size: usize, variant: Variant) -> Result<Self, ShapeError> {
        Self::check_size(size, variant)?;
        if variant == Variant::Jigsaw {
            let message = "a jigsaw needs its regions, as a pack gives them";
            return Err(ShapeError::regions(message.into()));
        }
        Ok(Self::with_rules(size, variant, variant.rules(size)))
    }

    /// A jigsaw, from one symbol for each cell in reading order. Equal symbols make a region.
    pub fn jigsaw(regions: &str) -> Result<Self, ShapeError> {
        let symbols: Vec<char> = regions.chars().collect();
        let (count, size) = (symbols.len(), symbols.len().isqrt());
        if size * size != count {
            return Err(ShapeError::regions(format!("regions of {count} cells make no square")));
        }
        Self::check_size(size, Variant::Jigsaw)?;
        for symbol in &symbols {
            let cells = symbols.iter().filter(|&other| other == symbol).count();
            if cells != size {
                let message = format!("region `{symbol}` has {cells} cells, not {size}");
                return Err(ShapeError::regions(message));
            }
        }
        Ok(Self::from_regions(&symbols))
    }

    /// A jigsaw from labels that are known to cut a square into equal regions.
    pub(crate) fn from_regions<T: PartialEq>(labels: &[T]) -> Self {
        let mut seen = Vec::new();
        let number = |label| {
            let known = seen.iter().position(|&other| other == label);
            known.unwrap_or_else(|| {
                seen.push(label);
                seen.len() - 1
            }) as u8
        };
        let regions = Some(labels.iter().map(number).collect());
        let (size, variant) = (labels.len().isqrt(), Variant::Jigsaw);
        Self::with_rules(size, variant, Rules { regions, ..variant.rules(size) })
    }

    fn with_rules(size: usize, variant: Variant, rules: Rules) -> Self {
        let rules = (rules != Rules::default()).then(|| Arc::new(rules));
        Self { size: size as u8, variant, rules }
    }

    /// The same shape, in which these pairs of cells must differ too.
    #[cfg(test)]
    pub(crate) fn with_peers(&self, peers: Vec<[Cell; 2]>) -> Self {
        let rules = self.rules.as_deref().cloned().unwrap_or_default();
        Self::with_rules(self.size(), self.variant, Rules { peers, ..rules })
    }

    pub(crate) fn check_size(size: usize, variant: Variant) -> Result<(), ShapeError> {
        if variant.sizes().contains(&size) {
            return Ok(());
        }
        let sizes: Vec<String> = variant.sizes().iter().map(usize::to_string).collect();
        let message = format!("a {variant} grid has size {}, not {size}", sizes.join(", "));
        Err(ShapeError { kind: ShapeErrorKind::Size, message })
    }

    /// The number of rows, columns and digits.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The rules that the grid is played by.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// A jigsaw's regions, one symbol a cell, numbered from `1` in order of first appearance.
    pub fn regions(&self) -> Option<String> {
        let regions = self.region_numbers()?;
        Some(regions.iter().map(|&region| Digit::new(region.into()).symbol()).collect())
    }

    /// The rows and columns of a rectangular box. For a jigsaw, they still suit its pencil marks.
    pub fn box_sides(&self) -> (usize, usize) {
        let rows = self.size().isqrt();
        (rows, self.size() / rows)
    }

    /// The boxes or regions, the columns, the rows, and then the variant's own houses.
    pub fn houses(&self) -> Vec<House> {
        let house = |(kind, number, cells)| House {
            kind,
            noun: self.noun(kind),
            number: number + 1,
            cells: self.squares(cells),
        };
        self.house_sets().map(house).collect()
    }

    /// The cells that may not repeat the digit at a row and column, counted from 1, in reading
    /// order. A place off the grid has none.
    ///
    /// ```
    /// assert_eq!(sudokusmith::Shape::CLASSIC.peers(5, 5).len(), 20);
    /// ```
    pub fn peers(&self, row: usize, col: usize) -> Vec<Square> {
        let Some(cell) = self.cell(row, col) else { return Vec::new() };
        let groups = self.house_sets().map(|(.., cells)| cells);
        let groups = groups.chain(self.peer_pairs().iter().copied().map(Cells256::of));
        let own = groups.filter(|cells| cells.contains(cell));
        self.squares(own.fold(Cells256::EMPTY, |all, cells| all | cells).without(cell))
    }

    fn squares(&self, cells: Cells256) -> Vec<Square> {
        cells.iter().map(|cell| Square::of(cell, self.size())).collect()
    }

    pub(crate) fn is_classic_9x9(&self) -> bool {
        self.size == 9 && self.rules.is_none()
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    /// The cell at a row and column counted from 1, if there is one.
    pub(crate) fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        let inside = [row, col].iter().all(|number| (1..=self.size()).contains(number));
        inside.then(|| Cell::at(row - 1, col - 1, self.size()))
    }

    /// The number of the cell's box or jigsaw region.
    pub(crate) fn box_of(&self, cell: Cell) -> usize {
        if let Some(regions) = self.region_numbers() {
            return regions[cell.index()].into();
        }
        let (rows, cols) = self.box_sides();
        cell.row(self.size()) / rows * rows + cell.col(self.size()) / cols
    }

    /// What players call a house of this kind.
    pub(super) fn noun(&self, kind: HouseKind) -> &'static str {
        if kind == HouseKind::Box && self.region_numbers().is_some() {
            "region"
        } else {
            kind.name()
        }
    }

    /// Each house's kind, number from 0 and cells, in the order of [`Shape::houses`].
    pub(crate) fn house_sets(&self) -> impl Iterator<Item = (HouseKind, usize, Cells256)> {
        let usual = [HouseKind::Box, HouseKind::Column, HouseKind::Row].into_iter();
        let usual = usual.flat_map(move |kind| {
            (0..self.size()).map(move |number| (kind, number, self.usual_house(kind, number)))
        });
        usual.chain(self.rules.iter().flat_map(|rules| rules.houses.iter().copied()))
    }

    /// The pairs of cells that must differ by a rule other than a house.
    pub(super) fn peer_pairs(&self) -> &[[Cell; 2]] {
        self.rules.as_ref().map_or(&[], |rules| &rules.peers)
    }

    fn region_numbers(&self) -> Option<&[u8]> {
        self.rules.as_ref()?.regions.as_deref()
    }

    fn usual_house(&self, kind: HouseKind, number: usize) -> Cells256 {
        if kind == HouseKind::Box && self.region_numbers().is_some() {
            let cells = (0..self.cell_count()).map(Cell::new);
            return Cells256::of(cells.filter(|&cell| self.box_of(cell) == number));
        }
        let (size, (rows, cols)) = (self.size(), self.box_sides());
        Cells256::of((0..size).map(|slot| match kind {
            HouseKind::Row => Cell::at(number, slot, size),
            HouseKind::Column => Cell::at(slot, number, size),
            _ => {
                let (top, left) = (number / rows * rows, number % rows * cols);
                Cell::at(top + slot / cols, left + slot % cols, size)
            }
        }))
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0} {1}", self.size, self.variant)
    }
}
