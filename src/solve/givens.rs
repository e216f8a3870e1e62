//! The written digits that break a rule by themselves.

use std::fmt;

use super::Flaw;
use crate::grid::{
    ByDigit, Candidate, Cell, Cells, Digit, DigitSet, Filter, FilterMarks, Geometry, Grid, Set,
    Shape, Square, Sum, Symbols, Table, list, with_geometry,
};

/// Written digits that break a rule as they stand. It prints as a sentence that names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    cells: Vec<Square>,
    /// The digit that two peers both hold.
    repeated: Option<Digit>,
    /// The end of the sentence if a digit is repeated, else all of it.
    words: String,
}

impl Conflict {
    /// The cells that hold those digits.
    pub fn cells(&self) -> &[Square] {
        &self.cells
    }

    /// The sentence, with any digit in these symbols.
    pub fn in_symbols(&self, symbols: &Symbols) -> String {
        match (self.repeated, &self.cells[..]) {
            (Some(digit), [one, other]) => {
                format!("{one} and {other} both hold {}, {}", symbols.spell(digit), self.words)
            }
            _ => self.words.clone(),
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_symbols(&Symbols::default()))
    }
}

impl Grid {
    /// The cells whose digits break a rule as they stand, in reading order: a digit twice among
    /// peers, digits that may not stand together, or that cannot make their sum.
    pub fn conflicts(&self) -> Vec<Square> {
        let all =
            with_geometry!(self.shape(), geometry => conflicts(geometry, self).collect::<Vec<_>>());
        let mut cells = Vec::from_iter(all.into_iter().flat_map(|conflict| conflict.cells));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// Names the first conflict.
pub(super) fn check_givens<G: Geometry>(geometry: G, grid: &Grid) -> Result<(), Flaw> {
    let mut written = ByDigit::<G::Cells, _>::filled(G::Cells::EMPTY);
    let repeats = grid.entries().fold(false, |repeats, Candidate { cell, digit }| {
        written[digit].insert(cell);
        repeats | written[digit].intersects(geometry.peers(cell))
    });
    // Nearly every grid passes that quick test, and has no other rules.
    if !repeats && geometry.valued_cells().is_empty() {
        return Ok(());
    }
    conflicts(geometry, grid).next().map_or(Ok(()), |conflict| Err(Flaw::Invalid(conflict)))
}

fn conflicts<G: Geometry>(geometry: G, grid: &Grid) -> impl Iterator<Item = Conflict> {
    let (shape, mut written) = (grid.shape(), Table::filled(G::Cells::EMPTY));
    let earlier_peers = move |Candidate { cell, digit }| {
        let written: &mut ByDigit<G::Cells, _> = &mut written;
        written[digit].insert(cell);
        let same = (written[digit] & geometry.peers(cell)).iter();
        same.map(move |other| repeat(shape, [other, cell], digit))
    };
    let board = shape.board();
    let barred = board.relations.iter().flat_map(move |relation| {
        relation.pairs.iter().filter_map(move |pair| {
            let [first, second] = [grid.digit(pair[0])?, grid.digit(pair[1])?];
            let cells @ [one, other] = pair.map(|cell| cell.square(board.side));
            relation.bars[first.index()].contains(second).then(|| {
                let words = format!("{one} and {other} {}", relation.fault);
                Conflict { cells: cells.into(), repeated: None, words }
            })
        })
    });
    let missed =
        (0..geometry.sums().len()).filter_map(move |it| missed(grid, &geometry.sums()[it]));
    let failed =
        (0..geometry.filters().len()).filter_map(move |it| failed(grid, &geometry.filters()[it]));
    grid.entries().flat_map(earlier_peers).chain(barred).chain(missed).chain(failed)
}

/// The written digits among a filter's cells, if no others can go with them. Those that have no
/// part in that are left out.
fn failed(grid: &Grid, filter: &Filter) -> Option<Conflict> {
    let (shape, any) = (grid.shape(), DigitSet::lowest(filter.size));
    let written = |&cell: &Cell| grid.digit(cell).map_or(any, DigitSet::single);
    let mut marks = FilterMarks::from_iter(filter.cells.iter().map(written));
    (!filter.allows(marks.clone())).then_some(())?;
    let mut cells = Vec::new();
    for (place, cell) in filter.cells.iter().enumerate() {
        let own = std::mem::replace(&mut marks[place], any);
        if filter.allows(marks.clone()) {
            marks[place] = own;
            cells.push(cell.square(shape.side()));
        }
    }
    let givens = format!(
        "the {} in {}",
        if cells.len() == 1 { "digit" } else { "digits" },
        list(&cells, "and")
    );
    let words = match filter.place.map(|place| shape.constraints_of(filter.rule)[place].name()) {
        Some(name) if cells.is_empty() => format!("no digits fit {name}"),
        Some(name) => format!("{name} cannot have {givens}"),
        None => format!("{givens} need a mark between them, as {} shows all", filter.rule),
    };
    Some(Conflict { cells, repeated: None, words })
}

fn repeat(shape: &Shape, pair: [Cell; 2], digit: Digit) -> Conflict {
    let board = shape.board();
    let has_both = |cells: Cells| pair.iter().all(|&cell| cells.contains(cell));
    let house = board.houses.iter().find(|house| has_both(house.cells));
    let sum = board.sums.iter().find(|sum| sum.all_differ && has_both(sum.cells));
    let peers = board.peers.iter().find(|peers| peers.pairs.contains(&pair));
    let words = match (house, sum) {
        (Some(house), _) => format!("in {house}"),
        (None, Some(sum)) => format!("in one {}", sum.rule.noun()),
        (None, None) => peers.map_or("and are peers", |peers| peers.fault).into(),
    };
    let cells = pair.map(|cell| cell.square(board.side)).into();
    Conflict { cells, repeated: Some(digit), words }
}

/// The written digits miss a sum if they fill its cells with another total, or if they leave
/// nothing for its empty cells.
fn missed(grid: &Grid, sum: &Sum<impl Set<Item = Cell>>) -> Option<Conflict> {
    let written = sum.cells.iter().filter_map(|cell| Some((cell, grid.digit(cell)?)));
    let term = |(cell, digit): (Cell, Digit)| {
        isize::from(digit.value()) * if sum.negative.contains(cell) { -1 } else { 1 }
    };
    let reached: isize = written.clone().map(term).sum();
    let is_missed = match written.clone().count() == sum.cells.len() {
        true => reached != sum.total,
        false => sum.negative.is_empty() && reached >= sum.total,
    };
    is_missed.then(|| {
        let (side, total, noun) = (grid.shape().side(), sum.total, sum.rule.noun());
        let place = sum.cells.first().unwrap_or_default().square(side);
        let words = format!("the givens of the {total} {noun} at {place} add up to {reached}");
        Conflict {
            cells: written.map(|(cell, _)| cell.square(side)).collect(),
            repeated: None,
            words,
        }
    })
}
