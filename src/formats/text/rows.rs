//! Puts rows together into grids, and never two grids' rows into one.

use std::collections::VecDeque;

use super::cells::{Cells, Style};
use crate::formats::grid_text::GridText;
use crate::grid::{Grid, MAX_SIZE, Variant};
use crate::pack::{Hints, ReadError, Record, StatedShape, is_layout_text};

/// Where nothing parts one grid from the next, a lost row shifts all later grids, and shows only
/// at the end. So up to this many are held back, to give an error rather than shifted grids.
const MAX_WAITING: usize = 1024;
/// The most rows that one grid can take: its own, and three lines of frame for each. Further
/// doubtful rows are dropped, so that a file of nothing else cannot fill the memory.
const MAX_ROWS: usize = 4 * MAX_SIZE;

/// Settles a layout that is in doubt: rows of different grids hardly ever make a puzzle. A test for
/// clashes would be cheaper, but such rows often have none, and a wrong grid would pass unseen.
pub(super) fn is_puzzle(grid: &Grid) -> bool {
    grid.solve().is_ok()
}

struct Row {
    line: u64,
    cells: Cells,
    after_gap: bool,
}

/// A grid with the line on which it starts, and its shape as far as it does not state that itself.
pub(super) struct Found(u64, GridText, StatedShape);

impl Found {
    pub(super) fn record(self) -> Result<Record, ReadError> {
        self.1.record(self.0, self.2).map_err(|cause| cause.at(self.0))
    }
}

#[derive(Default)]
pub(super) struct Rows {
    pub(super) hints: Hints,
    /// What the text has said of its next grid.
    pub(super) stated: StatedShape,
    pub(super) ready: VecDeque<Found>,
    /// Grids that are held back until a title, a gap or the end shows that no row was lost.
    waiting: VecDeque<Found>,
    /// Rows such as `---------` before the first row with digits. They may be blanks or a frame.
    leading: Vec<Row>,
    rows: Vec<Row>,
    in_gap: bool,
    /// Whether the last grid had gaps inside, so that a gap need not be the end of a grid.
    gaps_within: bool,
    has_layouts_below: bool,
}

impl Rows {
    pub(super) fn new(hints: Hints) -> Self {
        Self { hints, ..Self::default() }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.rows.is_empty()
    }

    /// Whether the last grid has no regions, though it is said to be a jigsaw or follows some.
    pub(super) fn expects_layout(&self) -> bool {
        self.ready.back().is_some_and(|Found(_, grid, shape)| {
            (self.has_layouts_below || shape.read_as().has(Variant::Jigsaw))
                && grid.layout.is_none()
                && !shape.fields.contains_key(&Variant::Jigsaw)
        })
    }

    pub(super) fn push_grid(&mut self, line: u64, grid: GridText) -> Result<(), ReadError> {
        self.end()?;
        let found = self.found(line, grid)?;
        self.ready.extend(found);
        Ok(())
    }

    pub(super) fn push_row(&mut self, line: u64, cells: Cells) -> Result<(), ReadError> {
        let row = Row { line, cells, after_gap: std::mem::take(&mut self.in_gap) };
        if self.rows.is_empty() && row.cells.is_doubtful() {
            self.leading.truncate(MAX_SIZE);
            self.leading.push(row);
            return Ok(());
        }
        if !row.cells.is_doubtful() {
            self.check_width(&row)?;
        } else if row.width() != self.rows[0].width() || self.rows.len() > MAX_ROWS {
            return Ok(());
        }
        self.rows.push(row);
        if self.own(&self.rows).count() >= self.rows[0].width() {
            self.complete()?;
        }
        Ok(())
    }

    /// A blank line, which may end a grid or lie between its rows of boxes.
    pub(super) fn gap(&mut self) -> Result<(), ReadError> {
        self.in_gap = true;
        if self.is_whole() {
            self.complete()?;
        }
        if self.rows.is_empty() && !self.gaps_within {
            self.ready.append(&mut self.waiting);
        }
        Ok(())
    }

    /// Ends the grid under way, at a title or at the end of the input.
    pub(super) fn end(&mut self) -> Result<(), ReadError> {
        if !self.rows.is_empty() {
            self.complete()?;
        }
        self.leading.clear();
        self.ready.append(&mut self.waiting);
        Ok(())
    }

    fn check_width(&self, row: &Row) -> Result<(), ReadError> {
        let mut sure = self.rows.iter().filter(|other| !other.cells.is_doubtful());
        let Some(other) = sure.find(|other| other.spans(row) != row.spans(other)) else {
            return Ok(());
        };
        // Of just two rows that differ, blame the one that has not 9 cells.
        let first_is_odd = self.rows.len() == 1 && row.spans(other) == 9;
        let (odd, usual) = if first_is_odd { (other, row) } else { (row, other) };
        let (found, wanted) = (odd.spans(usual), usual.spans(odd));
        let cause = format!("a row of {found} cells, but that on line {} has {wanted}", usual.line);
        Err(ReadError::new(odd.line, cause))
    }

    /// The rows that belong to the grid: the sure ones, and doubtful ones that write their blanks
    /// as the sure ones do.
    fn own<'a>(&'a self, rows: &'a [Row]) -> impl DoubleEndedIterator<Item = &'a Row> + Clone {
        let sure = self.rows.iter().map(|row| &row.cells).filter(|cells| !cells.is_doubtful());
        rows.iter().filter(move |row| {
            let Cells { symbols, style } = &row.cells;
            let in_style = |other: &Cells| match style {
                Style::Stroke => other.symbols.contains(&symbols[..1]),
                Style::Empty => matches!(other.style, Style::Fields(_)),
                _ => true,
            };
            sure.clone().any(|other| other.symbols.len() == symbols.len() && in_style(other))
        })
    }

    fn are_small_grids(&self) -> bool {
        let mut sure = self.rows.iter().filter(|row| !row.cells.is_doubtful());
        let size = self.stated.size.or(self.hints.shape.size);
        size != Some(16) && sure.all(|row| row.cells.may_be_small_grid())
    }

    fn is_whole(&self) -> bool {
        let Some(first) = self.rows.first() else { return false };
        let count = self.own(&self.leading).chain(self.own(&self.rows)).count();
        count == first.width() || self.are_small_grids()
    }

    fn complete(&mut self) -> Result<(), ReadError> {
        if self.are_small_grids() {
            for row in std::mem::take(&mut self.rows).iter().filter(|row| !row.cells.is_doubtful())
            {
                let found = self.found(row.line, GridText::new(row.cells.symbols.clone()))?;
                self.ready.extend(self.waiting.drain(..).chain(found));
            }
        } else {
            let found = self.assemble()?;
            self.waiting.extend(found);
        }
        if self.waiting.len() > MAX_WAITING {
            self.ready.extend(self.waiting.pop_front());
        }
        self.leading.clear();
        self.rows.clear();
        Ok(())
    }

    fn assemble(&mut self) -> Result<Option<Found>, ReadError> {
        let size = self.rows[0].width();
        let mut rows: Vec<&Row> = self.own(&self.leading).chain(self.own(&self.rows)).collect();
        let (spare, had_leading) = (rows.len().saturating_sub(size), rows[0].cells.is_doubtful());
        rows.drain(..spare);
        let (line, count) = (rows[0].line, rows.len());
        if count < size {
            let (last, rows) = (rows[count - 1].line, if count == 1 { "row" } else { "rows" });
            let cause =
                format!("the grid ends on line {last} after {count} {rows} of {size} cells");
            return Err(ReadError::new(line, format!("{cause}, but needs {size}")));
        }
        let symbols: String = rows.iter().map(|row| row.cells.symbols.as_str()).collect();
        let spaced = |every: usize| (1..size).all(|row| rows[row].after_gap == (row % every == 0));
        let edge_is_blank = rows[0].cells.is_doubtful() || rows[size - 1].cells.is_doubtful();
        let bare = rows.iter().all(|row| row.cells.style == Style::Bare);
        let doubt = if ![size, size.isqrt(), 1].into_iter().any(spaced) {
            Some("blank lines cut this grid unevenly, as if its rows were of two")
        } else if had_leading && edge_is_blank {
            Some("an empty row may be part of this grid or not; write its blanks as 0")
        } else if size == 16 && bare && !symbols.contains(char::is_alphabetic) {
            Some("these lines are neither 4x4 puzzles nor the rows of a 16x16 one")
                .filter(|_| self.stated.size.or(self.hints.shape.size).is_none())
        } else {
            None
        };
        self.gaps_within = !spaced(size);
        let Some(found) = self.found(line, GridText::new(symbols))? else { return Ok(None) };
        if let Some(doubt) = doubt
            && !is_puzzle(&found.1.grid(found.2.clone()).map_err(|cause| cause.at(line))?)
        {
            return Err(ReadError::new(line, doubt));
        }
        Ok(Some(found))
    }

    /// `None` for a jigsaw's layout, which goes to the grid before it.
    fn found(&mut self, line: u64, grid: GridText) -> Result<Option<Found>, ReadError> {
        if !is_layout_text(&grid.cells) {
            let stated = std::mem::take(&mut self.stated);
            return Ok(Some(Found(line, grid, stated.or(&self.hints.shape))));
        }
        match self.waiting.back_mut().or(self.ready.back_mut()) {
            Some(Found(_, before, _)) if before.layout.is_none() => {
                before.layout = Some(grid.cells);
                self.has_layouts_below = true;
                Ok(None)
            }
            _ => {
                let cause = "a jigsaw's regions must follow its givens, and arrive with them unless the variant is named";
                Err(ReadError::new(line, cause))
            }
        }
    }
}

impl Row {
    fn width(&self) -> usize {
        self.cells.symbols.len()
    }

    /// Its width beside another row. Between rows of fields, spare empty columns count too.
    fn spans(&self, other: &Self) -> usize {
        match (self.cells.style, other.cells.style) {
            (Style::Fields(count), Style::Fields(_)) => count,
            _ => self.width(),
        }
    }
}
