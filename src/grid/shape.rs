//! A grid's size and the rules that it is played by.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Add;
use std::sync::{Arc, OnceLock};

use super::board::box_sides;
use super::{
    Board, Cell, Cells, Constraint, Extent, Figure, Geometry, House, HouseKind, MAX_SIZE, Rules,
    Set, Square, Variant, list, with_geometry,
};

/// A grid's size and rules, with any [`Constraint`]s of its own. Cheap to clone.
///
/// ```
/// use sudokusmith::{Constraint, Shape, Square, Variant};
///
/// let cage = Constraint::new(Variant::Killer, &[Square::new(1, 1), Square::new(1, 2)], Some(3));
/// let shape = Shape::new(4, Variant::Diagonal)?.with_constraints(&[cage])?;
/// assert_eq!(shape.with(Variant::AntiKing)?.to_string(), "4x4 diagonal+killer+anti-king");
/// # Ok::<(), sudokusmith::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shape {
    size: u8,
    rules: Rules,
    /// `None` for a classic grid, so that the usual shape is a constant.
    own: Option<Arc<Own>>,
}

#[derive(Debug)]
struct Own {
    /// In the order of their rules.
    constraints: Vec<Constraint>,
    board: Board,
}

/// Why there is no such [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The rules do not come in that size.
    #[error("a {rules} grid has size {}, not {size}", list(.rules.sizes(), "or"))]
    #[non_exhaustive]
    Size {
        /// Those asked for.
        rules: Rules,
        /// Likewise.
        size: usize,
    },
    /// A rule's constraints are missing, or one is malformed.
    #[error("{0}")]
    Constraint(String),
}

impl Shape {
    /// The classic 9x9 grid.
    pub const CLASSIC: Self = Self { size: 9, rules: Rules::CLASSIC, own: None };

    /// With rules that are the same in every puzzle. [`Shape::with_constraints`] adds the others.
    pub fn new(size: usize, rules: impl Into<Rules>) -> Result<Self, ShapeError> {
        let rules = rules.into();
        Self::check_size(size, rules)?;
        Self::plain(size).with(rules)
    }

    /// With no rule as yet. Its boxes may need a rule to replace them.
    pub(crate) fn plain(size: usize) -> Self {
        Self { size: size as u8, ..Self::CLASSIC }
    }

    /// With those of the rules that are the same in every puzzle. The whole must come in the size.
    pub(crate) fn fixed(size: usize, rules: Rules) -> Self {
        Self::lowered(size, rules.fixed(), Vec::new())
    }

    /// The same shape with further rules. It must already have any constraints that they need.
    pub fn with(&self, more: impl Into<Rules>) -> Result<Self, ShapeError> {
        let rules = more.into().variants().fold(self.rules, Add::add);
        if rules == self.rules {
            return Ok(self.clone());
        }
        Self::check_size(self.size(), rules)?;
        let mut new =
            rules.variants().filter(|&it| !self.rules.has(it) && it.rule().needs_constraints());
        if let Some((rule, field)) = new.find_map(|it| Some((it, it.rule().field()?))) {
            let message =
                format!("{} needs its {}, as a pack gives them", rule.with_article(), field.name);
            return Err(ShapeError::Constraint(message));
        }
        Ok(Self::lowered(self.size(), rules, self.constraints().to_vec()))
    }

    /// The same shape with these constraints and their rules. They replace any that those rules had.
    pub fn with_constraints(&self, constraints: &[Constraint]) -> Result<Self, ShapeError> {
        let named = constraints.iter().map(Constraint::rule).fold(Rules::CLASSIC, Add::add);
        let rules = named.variants().fold(self.rules, Add::add);
        Self::check_size(self.size(), rules)?;
        let mut all = Vec::new();
        for rule in Variant::ALL.iter().copied() {
            let own: Vec<_> = constraints.iter().filter(|it| it.rule() == rule).cloned().collect();
            if own.is_empty() {
                all.extend_from_slice(self.constraints_of(rule));
            } else {
                all.extend(rule.rule().checked(own, self.size()).map_err(ShapeError::Constraint)?);
            }
        }
        Ok(Self::lowered(self.size(), rules, all))
    }

    fn lowered(size: usize, rules: Rules, constraints: Vec<Constraint>) -> Self {
        let own = (rules != Rules::CLASSIC).then(|| {
            let mut board = square(size).clone();
            for rule in rules.variants() {
                rule.rule().lower(&mut board, of_rule(&constraints, rule));
            }
            Arc::new(Own { constraints, board })
        });
        Self { size: size as u8, rules, own }
    }

    pub(crate) fn check_size(size: usize, rules: Rules) -> Result<(), ShapeError> {
        if let Some(rule) = rules.with_own_board().filter(|&rule| rules != rule.into()) {
            return Err(ShapeError::Constraint(format!("{rule} mixes with no other rule")));
        }
        let is_offered = rules.sizes().any(|offered| offered == size);
        if is_offered { Ok(()) } else { Err(ShapeError::Size { rules, size }) }
    }

    /// The number of digits, and of rows and columns in a grid.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The rules that the grid is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Such as its cages or regions: by rule, and within a rule by their first cells.
    pub fn constraints(&self) -> &[Constraint] {
        self.own.as_ref().map_or(&[], |own| &own.constraints)
    }

    /// Those of one rule.
    pub fn constraints_of(&self, rule: Variant) -> &[Constraint] {
        of_rule(self.constraints(), rule)
    }

    /// The rows and columns of a rectangular box, if the size has one. Pencil marks lie in a cell in
    /// the same way.
    pub fn box_sides(&self) -> (usize, usize) {
        box_sides(self.size())
    }

    /// The boxes or regions, the columns, the rows, and then those of its rules.
    pub fn houses(&self) -> &[House] {
        &self.board().houses
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Square> + use<> {
        let side = self.side();
        self.board().cells().iter().map(move |cell| cell.square(side))
    }

    /// The cells that may not repeat the digit of one, in reading order. A square off the grid has
    /// none.
    ///
    /// ```
    /// use sudokusmith::{Shape, Square};
    ///
    /// assert_eq!(Shape::CLASSIC.peers(Square::new(5, 5)).len(), 20);
    /// ```
    pub fn peers(&self, square: Square) -> Vec<Square> {
        let Some(cell) = self.cell(square) else { return Vec::new() };
        with_geometry!(self, geometry => {
            geometry.peers(cell).iter().map(|peer| peer.square(self.side())).collect()
        })
    }

    pub(crate) fn board(&self) -> &Board {
        self.own.as_ref().map_or_else(|| square(self.size()), |own| &own.board)
    }

    pub(crate) fn is_classic_9x9(&self) -> bool {
        self.size == 9 && self.own.is_none()
    }

    /// The rows and columns of the square in which its cells are counted: its size, or 21 for a
    /// samurai, whose square has gaps.
    pub fn side(&self) -> usize {
        self.own.as_ref().map_or(self.size(), |own| own.board.side)
    }

    /// The number of symbols in the text of its grids.
    pub(crate) fn area(&self) -> usize {
        self.side() * self.side()
    }

    pub(crate) fn extent(&self) -> Extent {
        self.rules.extent(self.size())
    }

    /// The shape of a rule whose square has gaps, and so many places with them.
    pub(crate) fn with_gaps(places: usize) -> Option<Self> {
        let fits =
            |it: &&Variant| it.rule().extent().is_some_and(|extent| extent.side.pow(2) == places);
        Variant::ALL.iter().find(fits).and_then(|&rule| Self::new(rule.sizes()[0], rule).ok())
    }

    /// Such as "a 9x9 grid".
    pub(super) fn described(&self) -> String {
        let square = || format!("a {0}x{0} grid", self.size);
        self.rules.with_own_board().map_or_else(square, Variant::with_article)
    }

    /// The places in its square that are no cells.
    pub(crate) fn gaps(&self) -> Cells {
        match self.side() == self.size() {
            true => Cells::EMPTY,
            false => Cells::lowest(self.area()) - self.board().cells(),
        }
    }

    /// `None` if the square is off the grid.
    pub(crate) fn cell(&self, square: Square) -> Option<Cell> {
        square
            .within(self.side())
            .filter(|&cell| self.side() == self.size() || self.box_of(cell).is_some())
    }

    /// The number of the cell's box or region.
    pub(crate) fn box_of(&self, cell: Cell) -> Option<usize> {
        let mut boxes = self.houses().iter().take_while(|house| house.kind() == HouseKind::Box);
        boxes.position(|house| house.cells.contains(cell))
    }

    /// The cells of the houses that its rules add.
    pub(crate) fn shaded(&self) -> Cells {
        let extra = self.houses().iter().filter(|house| house.kind().is_extra());
        extra.fold(Cells::EMPTY, |shaded, house| shaded | house.cells)
    }

    /// The constraints that are drawn as an outline within their cells, with a sum in the corner.
    pub(crate) fn outlined(&self) -> impl Iterator<Item = &Constraint> {
        self.constraints().iter().filter(|constraint| constraint.rule().rule().is_outlined())
    }

    pub(crate) fn has_outlines(&self) -> bool {
        self.outlined().next().is_some()
    }

    /// The same size and boxes or regions, without any other rule.
    #[cfg(feature = "pdf")]
    pub(crate) fn boxes_alone(&self) -> Self {
        let is_region = |it: &&Constraint| it.rule().rule().primitive() == super::Primitive::House;
        let regions = Vec::from_iter(self.constraints().iter().filter(is_region).cloned());
        Self::lowered(
            self.size(),
            regions.iter().map(Constraint::rule).fold(Rules::CLASSIC, Add::add),
            regions,
        )
    }

    /// The cells of room that numbers outside the grid take on each side.
    pub(crate) fn margin(&self) -> usize {
        usize::from(self.rules.variants().filter_map(Variant::figure).any(Figure::is_outside))
    }

    /// The cells across its picture, with the margins.
    pub(crate) fn span(&self) -> usize {
        self.side() + 2 * self.margin()
    }

    /// Whether a rule has put other houses in the place of the rectangular boxes.
    #[cfg(feature = "formats")]
    pub(crate) fn has_irregular_boxes(&self) -> bool {
        self.side() == self.size()
            && self.houses()[..self.size()] != square(self.size()).houses[..self.size()]
    }
}

fn of_rule(constraints: &[Constraint], rule: Variant) -> &[Constraint] {
    let up_to = &constraints[..constraints.partition_point(|it| it.rule() <= rule)];
    &up_to[up_to.partition_point(|it| it.rule() < rule)..]
}

/// The classic board of a size.
fn square(size: usize) -> &'static Board {
    static BOARDS: [OnceLock<Board>; MAX_SIZE] = [const { OnceLock::new() }; _];
    BOARDS[size].get_or_init(|| Board::square(size))
}

/// The board follows from the rest.
impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.rules, self.constraints())
            == (other.size, other.rules, other.constraints())
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.rules, self.constraints()).hash(state);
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
