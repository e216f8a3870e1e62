//! The digits that a setter wants among the givens, or in the solution.

use std::fmt;
use std::str::FromStr;

use super::{Checked, Request, Span, refuse};
use crate::grid::{
    Candidate, Cell, Cells, Constraint, Digit, Grid, SIZES, Set, Shape, Square, is_blank, list,
    serde_as_text,
};
use crate::solve::Flaw;

/// The settings that are wishes.
pub(super) const FIELDS: [&str; 2] = ["givens", "solution"];
/// Some tenths of a second. Wishes that take longer to refute are left to the search.
const GUESSES: u64 = 10_000;

/// Digits in some cells of a square. Unlike a [`Grid`], it has no rules: a jigsaw has no regions yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wish {
    side: usize,
    entries: Vec<Candidate>,
}

impl Wish {
    /// That of a square board with its side, if there is one.
    pub(super) fn size(&self) -> Option<usize> {
        SIZES.contains(&self.side).then_some(self.side)
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    fn cells(&self) -> Cells {
        Cells::of(self.entries.iter().map(|entry| entry.cell))
    }

    fn is_met_by(&self, grid: &Grid) -> bool {
        self.entries.iter().all(|entry| grid.digit(entry.cell) == Some(entry.digit))
    }
}

impl From<&Grid> for Wish {
    fn from(grid: &Grid) -> Self {
        Self { side: grid.shape().side(), entries: grid.entries().collect() }
    }
}

impl FromStr for Wish {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let symbols = Vec::from_iter(text.chars().filter(|symbol| !symbol.is_whitespace()));
        let (cells, side) = (symbols.len(), symbols.len().isqrt());
        if side * side != cells || !(SIZES.contains(&side) || Shape::with_gaps(cells).is_some()) {
            return Err(format!("there are {cells} cells; give a whole grid, with . for a blank"));
        }
        let written = (0..).map(Cell::new).zip(symbols);
        let written = written.filter(|&(_, it)| !is_blank(it) && !matches!(it, '#' | 'x' | 'X'));
        let entries = written.map(|(cell, symbol)| match Digit::from_symbol(symbol) {
            Some(digit) if digit.index() < side => Ok(Candidate::new(cell, digit)),
            _ => Err(format!(
                "{symbol:?} in {} is no digit of this grid; if it is a symbol, name them all",
                cell.square(side)
            )),
        });
        Ok(Self { side, entries: entries.collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = vec!['.'; self.side * self.side];
        self.entries.iter().for_each(|it| symbols[it.cell.index()] = it.digit.symbol());
        f.write_str(&String::from_iter(symbols))
    }
}

serde_as_text!(Wish);

impl Request {
    /// Whether its givens and its wishes for the solution leave just one solution, which all its
    /// puzzles then share.
    pub fn fixes_solution(&self) -> bool {
        self.has_wishes() && self.wished_grid().solve_within(GUESSES).is_ok()
    }

    pub(crate) fn has_wishes(&self) -> bool {
        self.givens.is_some() || self.solution.is_some()
    }

    /// Whether so many digits are wished that lines cannot be drawn first, as they usually are, but
    /// must be fitted to them. Few fit, and hardly any together with a mirror image.
    pub(in crate::generate) fn must_fit_lines(&self) -> bool {
        let mut scatters = self.variant.variants().filter_map(|variant| variant.rule().scatter());
        scatters.any(|it| it.is_sketched) && 2 * self.wished().len() > self.extent().cells
    }

    /// The digits that every solution has, in reading order.
    pub(crate) fn wished(&self) -> Vec<Candidate> {
        let wishes = self.givens.iter().chain(&self.solution);
        let mut entries = Vec::from_iter(wishes.flat_map(|wish| &wish.entries).copied());
        entries.sort_unstable();
        entries.dedup();
        entries
    }

    /// The cells that have a clue in every puzzle: the givens, and their images under the symmetry.
    pub(crate) fn kept<S: Set<Item = Cell>>(&self) -> S {
        let Some(cells) = self.givens.as_ref().map(Wish::cells) else { return S::EMPTY };
        let images = self.symmetry.images(cells, self.extent().side);
        S::of(images.fold(cells, |all, image| all | image).iter())
    }

    /// A usual range of clues, widened so that the givens leave room for the clues that are needed.
    pub(crate) fn with_room_for_givens(&self, usual: Span<usize>) -> Span<usize> {
        Span { max: usual.max.max(self.kept::<Cells>().len() + usual.max / 2), ..usual }
    }

    /// Says which wish a puzzle does not meet, if any.
    pub(super) fn check_wishes(&self, givens: &Grid, solution: &Grid) -> Result<(), String> {
        if self.givens.as_ref().is_some_and(|wish| !wish.is_met_by(givens)) {
            return Err("it lacks some of the givens that were asked for".into());
        }
        if self.solution.as_ref().is_some_and(|wish| !wish.is_met_by(solution)) {
            return Err("its solution lacks some of the digits that were asked for".into());
        }
        Ok(())
    }

    /// Under the rules that hold before any constraints are drawn. Rows stand in for regions, which
    /// may take any form.
    fn wished_grid(&self) -> Grid {
        let (size, rules) = (self.size as u8, self.variant.before_laying());
        let row = |row| Vec::from_iter((1..=size).map(|col| Square::new(row, col)));
        let drawn = rules.variants().filter(|variant| variant.rule().drawer().is_some());
        let rows =
            drawn.flat_map(|rule| (1..=size).map(move |it| Constraint::new(rule, &row(it), None)));
        let shape = Shape::fixed(self.size, rules).with_constraints(&Vec::from_iter(rows));
        Grid::from_entries(shape.expect("rows are sound regions"), self.wished().into_iter())
    }

    /// Refuses wishes that do not fit the board, or that no solution can meet.
    pub(super) fn refuse_wishes(&self) -> Checked {
        if !self.has_wishes() {
            return Ok(());
        }
        let (size, rules, side) = (self.size, self.variant, self.extent().side);
        let gaps = Shape::fixed(size, rules).gaps();
        for (name, wish) in FIELDS.iter().zip([&self.givens, &self.solution]) {
            let Some(wish) = wish else { continue };
            if wish.side != side {
                let [has, needs] = [wish.side, side].map(|it| it * it);
                refuse!("{name}: there are {has} cells, but {size}x{size} {rules} has {needs}");
            }
            let is_unfit = |it: &&Candidate| it.digit.index() >= size || gaps.contains(it.cell);
            if let Some(Candidate { cell, digit }) = wish.entries.iter().find(is_unfit) {
                refuse!("{name}: {size}x{size} {rules} has no {digit} in {}", cell.square(side));
            }
        }
        let wished = self.wished();
        let twice = wished.windows(2).filter(|pair| pair[0].cell == pair[1].cell);
        let twice = Vec::from_iter(twice.map(|pair| pair[0].cell.square(side)));
        if !twice.is_empty() {
            refuse!("givens and solution clash: they differ in {}", list(twice, "and"));
        }
        let grid = self.wished_grid();
        let cells = match grid.solve_within(GUESSES) {
            Err(Flaw::Invalid(conflict)) => conflict.cells().to_vec(),
            Err(Flaw::NoSolution) => {
                let clash = grid.clash().unwrap_or(grid);
                clash.entries().map(|entry| entry.cell.square(side)).collect()
            }
            _ => return Ok(()),
        };
        refuse!(
            "the wishes for {} clash: no {size}x{size} {rules} solution has them all",
            list(cells, "and")
        )
    }

    /// Refuses wishes that the pattern or the number of clues leaves no room for.
    pub(super) fn refuse_clues_of_wishes(&self) -> Checked {
        let (kept, side) = (self.kept::<Cells>(), self.extent().side);
        if let Some(pattern) = self.pattern.filter(|_| self.has_wishes()) {
            let outside = Vec::from_iter(kept.iter().filter(|&it| !pattern.cells().contains(it)));
            if !outside.is_empty() {
                let cells = list(outside.iter().map(|cell| cell.square(side)), "and");
                refuse!("givens and pattern clash: the pattern has no clue in {cells}");
            }
            let has_rules_to_come = self.variant != self.variant.fixed();
            if !has_rules_to_come
                && let Ok(whole) = self.wished_grid().solve_within(GUESSES)
                && whole.solution().keeping(pattern.cells()).solve_within(GUESSES).is_err()
            {
                refuse!(
                    "pattern and solution clash: with those digits, it has other solutions too"
                );
            }
        }
        match (kept.len(), self.clue_span().max) {
            (kept, _) if kept >= self.extent().cells => {
                refuse!("the givens leave no cell empty; for a full grid, set the solution instead")
            }
            (kept, most) if kept > most => refuse!(
                "the givens take {kept} cells under symmetry {}, but at most {most} clues are allowed",
                self.symmetry
            ),
            _ => Ok(()),
        }
    }
}
