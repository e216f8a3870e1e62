//! What the rules share that are marked on cells, such as by lines, dots, or numbers outside the grid.
//!
//! Such a rule says what form its constraints have, how one narrows its cells' marks, and how to
//! word and draw it. That makes it a [`Rule`].

pub(super) mod ink;
pub(super) mod pairs;
pub(super) mod sums;

use super::{Rule, Variant};
use crate::generate::{Checked, Laying, Marking, Request, Scatter, refuse};
use crate::grade::{Measures, Reason, Rung, Technique};
use crate::grid::{
    Board, CONSTRAINTS, Cell, Constraint, Digit, DigitSet, Field, Figure, Filter, Geometry, Look,
    MAX_FILTER_CELLS, Narrow, Primitive, Set, Square,
};
use crate::render::{Diagram, Drawing};

/// A rung on which a [`Scan`](crate::grade::Scan) of the rule's filters is worth so many tenths.
macro_rules! rung {
    ($rule:ident, $scan:ident: $tenths:literal, $($technique:ident),+) => {
        $crate::grade::Rung::new(&[$(($crate::grade::Technique::$technique, $tenths..=$tenths)),+], |at, finds| {
            $crate::grade::filters::find($crate::rules::Variant::$rule, $crate::grade::Scan::$scan, at, finds)
        })
    };
}
pub(super) use rung;

pub(crate) trait Marked: Sync {
    fn variant(&self) -> Variant;

    /// The names of its constraints in a pack. The first is the most common.
    fn kinds(&self) -> &'static [&'static str];

    fn aliases(&self) -> &'static [&'static str];

    fn own_sizes(&self) -> &'static [usize] {
        &[4, 6, 8, 9]
    }

    fn figure(&self) -> Figure {
        self.layout().figure
    }

    /// How a setter lays its constraints.
    fn layout(&self) -> Scatter;

    /// Whether a constraint means something else if its cells are in reverse order.
    fn is_directed(&self) -> bool {
        false
    }

    /// Whether the cells of a constraint are peers.
    fn all_differ(&self) -> bool {
        false
    }

    /// Whether a line may come back to a cell.
    fn may_loop(&self) -> bool {
        false
    }

    /// The sum of a constraint whose cells hold these values, if its constraints have sums.
    fn sum_of(&self, _values: &[usize]) -> Option<usize> {
        None
    }

    /// Refuses a constraint of the right form that no digits could keep.
    fn check(&self, _: &Constraint, _size: usize) -> Result<(), String> {
        Ok(())
    }

    /// Where every possible constraint is shown, an edge without one gets a filter too. Its kind
    /// is the one after the last.
    fn narrow(&self) -> Narrow;

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>>
    where
        Self: Sized;

    fn technique(&self, filter: &Filter, look: Look) -> Technique;

    /// What the filter demands of cells with these `marks`. `facts` lists them, and goes at the end.
    fn reason(&self, filter: &Filter, marks: &[DigitSet], facts: Reason) -> Reason;

    fn reverse(&self, constraint: &Constraint, size: usize) -> Option<Constraint>;

    fn draw_one(&self, constraint: &Constraint, diagram: &Diagram, drawing: &mut Drawing);

    /// For a terminal: the characters for a step up and left, up, and so on in reading order, and
    /// any brackets for the first cell. Numbers outside the grid need none.
    #[cfg(feature = "formats")]
    fn signs(&self, _kind: usize) -> (&'static str, Option<[char; 2]>) {
        ("", None)
    }

    /// For a book's example: digits, as a row, a column and a value, and which of them are in
    /// the cells of a constraint. The second digit must follow from the others.
    #[cfg(feature = "pdf")]
    fn specimen(&self, size: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>);
}

impl Filter {
    pub(crate) fn marked(&self) -> &'static dyn Marked {
        self.rule.rule().marked().expect("only a marked rule has filters")
    }
}

// The work is done by functions that are not generic, so that it is compiled once and not for each rule.
impl<T: Marked> Rule for T {
    fn lower(&self, board: &mut Board, own: &[Constraint]) {
        lower(self, board, own);
    }

    fn primitive(&self) -> Primitive {
        Primitive::Filter
    }

    fn sizes(&self) -> &'static [usize] {
        self.own_sizes()
    }

    fn other_names(&self) -> &'static [&'static str] {
        self.aliases()
    }

    fn field(&self) -> Option<Field> {
        Some(CONSTRAINTS)
    }

    fn needs_constraints(&self) -> bool {
        !self.layout().shows_all
    }

    fn marked(&self) -> Option<&dyn Marked> {
        Some(self)
    }

    fn checked(&self, own: Vec<Constraint>, size: usize) -> Result<Vec<Constraint>, String> {
        checked(self, own, size)
    }

    fn rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        self.own_rungs()
    }

    fn measures(&self) -> Measures {
        Measures { more_blanks: 10, fewest_clues: Some(0), ..Measures::USUAL }
    }

    fn laying(&self) -> Option<&'static dyn Laying> {
        Some(&Marking)
    }

    fn scatter(&self) -> Option<Scatter> {
        Some(self.layout())
    }

    fn fitted(&self, cells: &[Square], digits: &[Digit], size: usize) -> Option<Constraint> {
        fitted(self, cells, digits, size)
    }

    fn reversed(&self, constraint: &Constraint, size: usize) -> Option<Constraint> {
        self.reverse(constraint, size)
    }

    fn refuse(&self, request: &Request) -> Checked {
        refuse_twin(self.variant(), request)
    }

    fn draw(&self, diagram: &Diagram, drawing: &mut Drawing) {
        draw(self, false, diagram, drawing);
    }

    fn draw_beneath(&self, diagram: &Diagram, drawing: &mut Drawing) {
        draw(self, true, diagram, drawing);
    }

    fn caption(&self, constraint: &Constraint) -> Option<String> {
        Some(caption(constraint))
    }

    #[cfg(feature = "pdf")]
    fn example(&self, full: &crate::Grid) -> Option<crate::render::Example> {
        example(self, full.shape())
    }
}

#[inline(never)]
fn lower(marked: &dyn Marked, board: &mut Board, own: &[Constraint]) {
    let (rule, size, narrow) = (marked.variant(), board.size, marked.narrow());
    for (place, constraint) in own.iter().enumerate() {
        let cells = Vec::from_iter(constraint.cells().iter().map(|square| square.cell(size)));
        // The pieces of a long line overlap, so that every cell has both its neighbours in one.
        for first in (0..cells.len().saturating_sub(2).max(1)).step_by(MAX_FILTER_CELLS - 2) {
            let mut filter = Filter::new(
                rule,
                size,
                &cells[first..cells.len().min(first + MAX_FILTER_CELLS)],
                narrow,
            );
            (filter.kind, filter.place) = (constraint.kind_place(), Some(place));
            filter.sum = constraint.sum().unwrap_or_default();
            board.filters.push(filter);
        }
        if marked.all_differ() {
            let pairs = (0..cells.len()).flat_map(|last| (0..last).map(move |first| [first, last]));
            let in_order = |[one, other]: [Cell; 2]| [one.min(other), one.max(other)];
            board.keep_apart(
                pairs.map(|pair| in_order(pair.map(|it| cells[it]))).collect(),
                "on one line",
            );
        }
    }
    if marked.layout().shows_all {
        let spot = |[one, other]: [Square; 2]| crate::grid::Spot::between(one, other).as_cell(size);
        let shown =
            crate::grid::Cells::of(own.iter().map(|it| spot([it.cells()[0], it.cells()[1]])));
        for pair in Figure::edges(size).filter(|&pair| !shown.contains(spot(pair))) {
            let mut filter = Filter::new(rule, size, &pair.map(|it| it.cell(size)), narrow);
            filter.kind = marked.kinds().len();
            board.filters.push(filter);
        }
    }
}

#[inline(never)]
fn checked(
    marked: &dyn Marked,
    own: Vec<Constraint>,
    size: usize,
) -> Result<Vec<Constraint>, String> {
    /// Enough for a sign on every edge, and it bounds the work on any input.
    const MOST: usize = 200;
    if own.len() > MOST {
        return Err(format!(
            "{} has {} constraints, and the limit is {MOST}",
            marked.variant(),
            own.len()
        ));
    }
    let mut all: Vec<Constraint> = Vec::new();
    for constraint in own {
        check(marked, &constraint, size)
            .map_err(|fault| format!("{} {fault}", constraint.name()))?;
        let constraint = oriented(marked, constraint);
        if let Err(place) = all.binary_search_by(|other| other.rank().cmp(&constraint.rank())) {
            all.insert(place, constraint);
        }
    }
    Ok(all)
}

fn check(marked: &dyn Marked, constraint: &Constraint, size: usize) -> Result<(), String> {
    let (cells, figure) = (constraint.cells(), marked.figure());
    if let Some(cell) = cells.iter().find(|cell| cell.within(size).is_none()) {
        return Err(format!("has cell {cell}, which is off the grid"));
    }
    if cells.len() > 2 * size * size {
        return Err(format!("has {} cells, more than twice those of the grid", cells.len()));
    }
    let repeated = (1..cells.len()).find(|&place| cells[..place].contains(&cells[place]));
    if let Some(place) = repeated.filter(|_| !marked.may_loop()) {
        return Err(format!("has cell {} twice", cells[place]));
    }
    figure.check(cells, size)?;
    match (constraint.sum(), figure.is_outside()) {
        (None, true) => Err("has no sum".into()),
        (Some(_), false) => Err("cannot have a sum".into()),
        _ if marked.all_differ() && cells.len() > size => {
            Err(format!("has {} cells, but there are only {size} digits", cells.len()))
        }
        _ => marked.check(constraint, size),
    }
}

/// With its cells in their one order.
fn oriented(marked: &dyn Marked, constraint: Constraint) -> Constraint {
    let backwards = || constraint.cells().iter().rev();
    match !marked.is_directed() && backwards().lt(constraint.cells()) {
        true => constraint.on(backwards().copied().collect()),
        false => constraint,
    }
}

#[inline(never)]
fn fitted(
    marked: &dyn Marked,
    cells: &[Square],
    digits: &[Digit],
    size: usize,
) -> Option<Constraint> {
    let values = Vec::from_iter(digits.iter().map(|digit| usize::from(digit.value())));
    let (rule, sum) = (marked.variant(), marked.sum_of(&values));
    if marked.all_differ() && DigitSet::of(digits.iter().copied()).len() < digits.len() {
        return None;
    }
    let mut filter = Filter::new(
        rule,
        size,
        &Vec::from_iter(cells.iter().map(|it| it.cell(size))),
        marked.narrow(),
    );
    let mut marks =
        crate::grid::FilterMarks::from_iter(digits.iter().map(|&it| DigitSet::single(it)));
    let mut cells = cells.to_vec();
    filter.sum = sum.unwrap_or_default();
    for _ in ["forwards", "backwards"] {
        for kind in 0..marked.kinds().len() {
            filter.kind = kind;
            if filter.allows(marks.clone()) {
                return Some(oriented(
                    marked,
                    Constraint::new(rule, &cells, sum).with_kind_at(kind),
                ));
            }
        }
        cells.reverse();
        marks.reverse();
    }
    None
}

/// Two rules cannot share their kinds of constraint in one puzzle.
#[inline(never)]
fn refuse_twin(rule: Variant, request: &Request) -> Checked {
    let mut twins =
        request.rules().variants().filter(|it| *it > rule && it.kinds() == rule.kinds());
    match twins.next().filter(|_| request.rules().has(rule)) {
        Some(twin) => {
            refuse!("{rule} shows all its marks and {twin} only some, so they do not mix")
        }
        None => Ok(()),
    }
}

#[inline(never)]
fn draw(marked: &dyn Marked, is_beneath: bool, diagram: &Diagram, drawing: &mut Drawing) {
    if diagram.label_size.is_some()
        && is_beneath == matches!(marked.figure(), Figure::Cell | Figure::Line)
    {
        let own = diagram.shape().constraints_of(marked.variant());
        own.iter().for_each(|constraint| marked.draw_one(constraint, diagram, drawing));
    }
}

#[inline(never)]
fn caption(constraint: &Constraint) -> String {
    let (kind, cells) = (constraint.kind().replace('-', " "), constraint.cells());
    let sum = constraint.sum().map(|sum| format!(" {sum}")).unwrap_or_default();
    match cells {
        [_] if sum.is_empty() => kind,
        _ => format!("{kind}{sum} from {} to {}", cells[0], cells[cells.len() - 1]),
    }
}

/// Those values in row 2, from its first cell on.
#[cfg(feature = "pdf")]
pub(super) fn in_a_row(values: impl IntoIterator<Item = u8>) -> Vec<[u8; 3]> {
    (1..).zip(values).map(|(col, value)| [2, col, value]).collect()
}

#[cfg(feature = "pdf")]
#[inline(never)]
fn example(marked: &dyn Marked, shape: &crate::Shape) -> Option<crate::render::Example> {
    use crate::grid::{Candidate, Cells, Grid};
    // One constraint alone is no example of a rule that shows them all.
    let is_partial = |it: &&Variant| it.kinds() == marked.kinds() && it.rule().needs_constraints();
    let (marked, size) = (Variant::ALL.iter().find(is_partial)?.rule().marked()?, shape.size());
    let (listed, within) = marked.specimen(size as u8);
    let entry = |[row, col, value]: [u8; 3]| {
        Some(Candidate::new(Square::new(row, col).cell(size), Digit::new(value)?))
    };
    let mut entries: Vec<Candidate> = listed.into_iter().map(entry).collect::<Option<_>>()?;
    let (cells, digits): (Vec<_>, Vec<_>) =
        entries[within].iter().map(|it| (it.cell.square(size), it.digit)).unzip();
    let shape =
        shape.boxes_alone().with_constraints(&[fitted(marked, &cells, &digits, size)?]).ok()?;
    let answer = entries.remove(1);
    // The last digit of a whole row would follow without the rule.
    entries.pop_if(|_| marked.variant().figure() == Some(Figure::Row));
    let givens = Grid::from_entries(shape, entries.into_iter());
    Some(crate::render::Example {
        givens,
        answer,
        relevant: Cells::EMPTY,
        reasoning: crate::render::Reasoning::ByRule,
    })
}
