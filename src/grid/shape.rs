//! A grid's size and the rules that it is played by.

use std::fmt;
use std::ops::Add;
use std::sync::Arc;

use super::rule_data::RuleData;
use super::{
    Cage, Cell, Cells256, Digit, House, HouseKind, Rules, Set, ShapeError, ShapeErrorKind, Square,
    Variant, cage, list,
};

/// A grid's size and rules, with a jigsaw's regions and a killer's cages. Cheap to clone.
///
/// ```
/// use sudokusmith::{Cage, Shape, Variant};
///
/// let shape = Shape::new(4, Variant::Diagonal)?.with_cages(&[Cage::new(3, &[0, 1])])?;
/// assert_eq!(shape.with(Variant::AntiKing)?.to_string(), "4x4 diagonal+killer+anti-king");
/// # Ok::<(), sudokusmith::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    size: u8,
    rules: Rules,
    /// `None` for a classic grid, so that the usual shape is a constant.
    data: Option<Arc<RuleData>>,
}

impl Shape {
    /// The classic 9x9 grid.
    pub const CLASSIC: Self = Self { size: 9, rules: Rules::CLASSIC, data: None };

    /// Any shape but a jigsaw or a killer, which come from [`Shape::jigsaw`] and
    /// [`Shape::with_cages`].
    pub fn new(size: usize, variant: Variant) -> Result<Self, ShapeError> {
        Self::check_size(size, variant.into())?;
        Self { size: size as u8, ..Self::CLASSIC }.with(variant)
    }

    /// The same shape with further rules. It must already have any regions and cages that they need.
    pub fn with(&self, more: impl Into<Rules>) -> Result<Self, ShapeError> {
        let rules = more.into().variants().fold(self.rules, Add::add);
        if rules == self.rules {
            return Ok(self.clone());
        }
        Self::check_size(self.size(), rules)?;
        if rules.has(Variant::Jigsaw) && self.region_numbers().is_none() {
            let message = "a jigsaw needs its regions, as a pack gives them";
            return Err(ShapeError::new(ShapeErrorKind::Regions, message));
        }
        if rules.has(Variant::Killer) && self.cages().is_empty() {
            let message = "a killer needs its cages, as a pack gives them";
            return Err(ShapeError::new(ShapeErrorKind::Cages, message));
        }
        Ok(Self::build(
            self.size(),
            rules,
            self.region_numbers().map(Into::into),
            self.cages().to_vec(),
        ))
    }

    /// The same shape as a killer with these cages, which need not cover the grid.
    pub fn with_cages(&self, cages: &[Cage]) -> Result<Self, ShapeError> {
        Self::check_size(self.size(), self.rules + Variant::Killer)?;
        let cages = cage::checked(cages, self.size())
            .map_err(|message| ShapeError::new(ShapeErrorKind::Cages, message))?;
        let (rules, regions) = (self.rules.without(Variant::Killer), self.region_numbers());
        Self::build(self.size(), rules, regions.map(Into::into), cages).with(Variant::Killer)
    }

    /// A jigsaw, from one symbol for each cell in reading order. Equal symbols make a region.
    pub fn jigsaw(regions: &str) -> Result<Self, ShapeError> {
        let symbols: Vec<char> = regions.chars().collect();
        let (count, size) = (symbols.len(), symbols.len().isqrt());
        if size * size != count {
            return Err(ShapeError::new(
                ShapeErrorKind::Regions,
                format!("regions of {count} cells make no square"),
            ));
        }
        Self::check_size(size, Variant::Jigsaw.into())?;
        for symbol in &symbols {
            let cells = symbols.iter().filter(|&other| other == symbol).count();
            if cells != size {
                let message = format!("region `{symbol}` has {cells} cells, not {size}");
                return Err(ShapeError::new(ShapeErrorKind::Regions, message));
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
        Self::build(labels.len().isqrt(), Variant::Jigsaw.into(), regions, Vec::new())
    }

    fn build(size: usize, rules: Rules, regions: Option<Box<[u8]>>, cages: Vec<Cage>) -> Self {
        let data = RuleData { regions, cages, ..RuleData::of(rules, size) };
        Self {
            size: size as u8,
            rules,
            data: (data != RuleData::default()).then(|| Arc::new(data)),
        }
    }

    pub(crate) fn check_size(size: usize, rules: Rules) -> Result<(), ShapeError> {
        if rules.sizes().any(|offered| offered == size) {
            return Ok(());
        }
        let message = format!("a {rules} grid has size {}, not {size}", list(rules.sizes(), "or"));
        Err(ShapeError::new(ShapeErrorKind::Size, message))
    }

    /// The number of rows, columns and digits.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The rules that the grid is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its variant. Of several it names one, a killer or a jigsaw if it can; [`Shape::rules`] has all.
    pub fn variant(&self) -> Variant {
        self.rules.leading()
    }

    /// A killer's cages, in the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        self.data.as_ref().map_or(&[], |data| &data.cages)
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
        let groups = groups.chain(self.cages().iter().map(|cage| cage.table().cells));
        let own = groups.filter(|cells| cells.contains(cell));
        self.squares(own.fold(Cells256::EMPTY, |all, cells| all | cells).without(cell))
    }

    fn squares(&self, cells: Cells256) -> Vec<Square> {
        cells.iter().map(|cell| Square::of(cell, self.size())).collect()
    }

    pub(crate) fn is_classic_9x9(&self) -> bool {
        self.size == 9 && self.data.is_none()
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
        usual.chain(self.data.iter().flat_map(|data| data.houses.iter().copied()))
    }

    /// The pairs of cells that must differ by a rule other than a house or a cage.
    pub(crate) fn peer_pairs(&self) -> &[[Cell; 2]] {
        self.data.as_ref().map_or(&[], |data| &data.peers)
    }

    /// The pairs of cells whose digits may not differ by one.
    pub(crate) fn neighbour_pairs(&self) -> &[[Cell; 2]] {
        self.data.as_ref().map_or(&[], |data| &data.neighbours)
    }

    fn region_numbers(&self) -> Option<&[u8]> {
        self.data.as_ref()?.regions.as_deref()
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
        write!(f, "{0}x{0} {1}", self.size, self.rules)
    }
}
