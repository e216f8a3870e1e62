//! Reads the puzzle in one row of a table, and what the row claims of it.

use std::iter;

use csv::StringRecord;

use super::grid_text::GridText;
use super::spreadsheet::{bare, check_not_rounded, unquoted};
use super::{caption, codes};
use crate::grid::{Form, Grid, Rules};
use crate::pack::{Cause, Claim, Hints, ReadError, Record, StatedShape, check_rules};

pub(super) const PUZZLE_COLUMNS: [&str; 5] = ["puzzle", "quizzes", "quiz", "question", "puzzles"];
const SOLUTION_COLUMNS: [&str; 4] = ["solution", "solutions", "answer", "answers"];
const OWN_COLUMNS: &str = "index id puzzle solution clues rating difficulty hardest techniques \
                           minutes steps size regions status";
/// The other columns of our own table that say something of the puzzle.
const OWN_CLAIMS: [&str; 16] = [
    "date",
    "id",
    "clues",
    "rating",
    "difficulty",
    "hardest",
    "techniques",
    "minutes",
    "level",
    "pearl",
    "diamond",
    "needs",
    "position",
    "canonical",
    "size",
    "status",
];

fn columns_of_rules<'a>() -> impl Iterator<Item = &'a str> {
    Rules::ALL.fields().map(|(_, field)| field.name)
}

/// A table's column names.
#[derive(Default)]
pub(super) struct Names {
    names: Vec<String>,
    /// Whether we wrote the table, even if a few columns have since been removed or added.
    are_ours: bool,
}

impl Names {
    pub(super) fn new(header: &StringRecord) -> Self {
        let names: Vec<String> = header.iter().map(|name| bare(name).to_owned()).collect();
        let has = |own: &&str| names.iter().any(|name| name.eq_ignore_ascii_case(own));
        // Other tools have an `id`, `clues`, a `rating` and a `difficulty` too, on other scales.
        let are_ours = OWN_COLUMNS.split(' ').filter(has).count() >= 8
            && ["hardest", "techniques"].iter().any(has);
        Self { names, are_ours }
    }

    pub(super) fn count(&self) -> usize {
        self.names.len()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) names: &'a Names,
    pub(super) fields: &'a StringRecord,
}

impl<'a> Row<'a> {
    /// The name of the column of puzzles, and this row's field in it.
    pub(super) fn puzzle(self) -> Option<(&'static str, &'a str)> {
        PUZZLE_COLUMNS.into_iter().find_map(|name| Some((name, self.named(name).next()?)))
    }

    pub(super) fn record(self, line: u64, hints: &Hints) -> Result<Record, ReadError> {
        let (grid, hints) = self.grid(hints).map_err(|cause| cause.at(line))?;
        let claims = self.claims(&grid, &hints);
        Ok(Record::new(line, grid).claiming(claims))
    }

    fn named(self, name: &str) -> impl Iterator<Item = &'a str> {
        let pairs = self.names.names.iter().zip(self.fields);
        pairs.filter(move |&(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, field)| field)
    }

    fn filled(self, name: &str) -> impl Iterator<Item = &'a str> {
        self.named(name).map(bare).filter(|field| !field.is_empty())
    }

    /// The grid, and the hints that were used for it. Our own tables need none.
    fn grid(self, hints: &Hints) -> Result<(Grid, Hints), Cause> {
        let (column, field) = self
            .puzzle()
            .filter(|(_, field)| !bare(field).is_empty())
            .ok_or("no puzzle in this row")?;
        let is_doubled = |name: &&str| {
            let first = self.named(name).next().map(bare);
            self.named(name).any(|other| Some(bare(other)) != first)
        };
        if let Some(name) =
            [column, "variant"].into_iter().chain(columns_of_rules()).find(is_doubled)
        {
            return Err(format!("two columns are named `{name}`").into());
        }
        check_not_rounded(bare(field))?;
        let shape = self.shape(hints)?;
        let rules = shape.read_as();
        let hints = if self.names.are_ours { Hints::default() } else { hints.clone() };
        let text = codes::read(bare(field), shape.read_as(), hints.is_position)
            .unwrap_or_else(|| hints.alphabet.cells(unquoted(field)).map(GridText::new));
        let grid = text.and_then(|text| text.grid(shape));
        // An unknown rule is named first, since it may be why the grid could not be read.
        self.check_others(column, rules, grid.as_ref().ok())?;
        self.filled("variant").next().map(str::parse::<Rules>).transpose()?;
        let grid = grid.map_err(|cause| cause.within(format_args!("column `{column}`")));
        Ok((grid?, hints))
    }

    /// Refuses a field that may be a rule, even where the header has no name for it.
    fn check_others(self, column: &str, rules: Rules, grid: Option<&Grid>) -> Result<(), Cause> {
        let names = self.names.names.iter().map(String::as_str).chain(iter::repeat(""));
        let names = names.map(|name| if name.is_empty() { "unnamed column" } else { name });
        let is_taken = |name: &str| {
            columns_of_rules().chain([column]).any(|own| own.eq_ignore_ascii_case(name))
                || (self.names.are_ours && name == "position")
        };
        let fields = names.zip(self.fields.iter().map(bare));
        check_rules(
            fields.filter(|(name, field)| !field.is_empty() && !is_taken(name)),
            rules,
            grid,
        )
    }

    fn shape(self, hints: &Hints) -> Result<StatedShape, Cause> {
        let variant = self.filled("variant").next().map(str::parse::<Rules>).transpose();
        // Without `variant`, a `size` is another tool's, and may count cells or bytes.
        let size = self.filled("size").next().filter(|_| variant != Ok(None));
        let size = size.and_then(|size| size.parse().ok());
        let variant = variant.unwrap_or_default();
        let mut stated = StatedShape { size, variant, ..StatedShape::default() };
        for (rule, field) in Rules::ALL.fields() {
            let Some(text) = self.filled(field.name).next() else { continue };
            if field.form == Form::Labels {
                check_not_rounded(text)?;
            }
            stated.state(rule, caption::read_field(field, text)?);
        }
        Ok(stated.or(&hints.shape))
    }

    /// A solution is checked in any table. The other columns are checked only in our own, since other
    /// tools rate on scales of their own.
    fn claims(self, grid: &Grid, hints: &Hints) -> Vec<Claim> {
        let has_our_id = || self.filled("id").any(|id| id.len() == 32 && id == grid.id());
        let is_ours = self.names.are_ours || has_our_id();
        let solutions = SOLUTION_COLUMNS.into_iter().flat_map(|name| self.filled(name));
        let solution = |field: &str| {
            if let Err(rounded) = check_not_rounded(field) {
                return Some(Claim::solution(Err(rounded.into())));
            }
            // Another tool may mean a number of solutions, or a page in a book.
            let cells = field.chars().filter_map(|mark| hints.alphabet.symbol(mark)).count();
            let is_grid = cells * 2 > grid.shape().area().max(field.chars().count());
            (is_ours || is_grid).then(|| Claim::solution(hints.alphabet.cells(field)))
        };
        let own = OWN_CLAIMS.into_iter().filter(|_| is_ours).flat_map(|name| {
            self.filled(name).map(move |value| Claim::Field(name, value.to_owned()))
        });
        solutions.filter_map(solution).chain(own).collect()
    }
}
