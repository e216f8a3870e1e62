//! Writes tables with a row for each puzzle.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::WriteError;
use super::facts::Facts;
use crate::grid::{Form, Rules};
use crate::pack::Extra;

#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) name: &'static str,
    pub(super) content: Content,
    /// Whether a table has it only where it is called for.
    is_optional: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Number,
    Word,
    /// A grid, an id or a list.
    Long,
}

/// Every column in order. Those of a shape are always there, since any later row may need them.
static COLUMNS: LazyLock<Vec<Column>> = LazyLock::new(|| {
    use Content::{Long, Number, Word};
    let first = [
        ("index", Number, false),
        ("date", Word, true),
        ("id", Long, false),
        ("puzzle", Long, false),
        ("solution", Long, false),
        ("clues", Number, false),
        ("rating", Number, false),
        ("difficulty", Word, false),
        ("hardest", Word, false),
        ("techniques", Long, false),
        ("minutes", Number, true),
        ("level", Number, true),
        ("pearl", Number, true),
        ("diamond", Number, true),
        ("needs", Word, true),
        ("position", Long, true),
        ("canonical", Long, true),
        ("size", Number, false),
        ("variant", Word, false),
    ];
    let of_form = |form| {
        let fields = Rules::ALL.fields().filter(move |(_, field)| field.form == form);
        fields.map(|(_, field)| (field.name, Word, false))
    };
    let of_rules = of_form(Form::Labels)
        .chain([("status", Word, false)])
        .chain(of_form(Form::List))
        .chain(of_form(Form::Kinds));
    let all = first.into_iter().chain(of_rules);
    all.map(|(name, content, is_optional)| Column { name, content, is_optional }).collect()
});

/// Which columns a written table has.
#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    called_for: BTreeSet<&'static str>,
}

impl Columns {
    pub(super) fn add(&mut self, name: &'static str) {
        self.called_for.insert(name);
        if name == Extra::Position.name() {
            self.called_for.insert("needs");
        }
    }

    /// Adds a column for each field that the first row has.
    pub(super) fn fit(&mut self, facts: &Facts) {
        let filled =
            COLUMNS.iter().filter(|it| it.is_optional && field(it.name, 0, facts).is_some());
        filled.for_each(|column| self.add(column.name));
    }

    fn has(&self, column: &Column) -> bool {
        !column.is_optional || self.called_for.contains(column.name)
    }

    pub(super) fn all(&self) -> Vec<Column> {
        COLUMNS.iter().copied().filter(|column| self.has(column)).collect()
    }

    /// Each column with its field in this row, if that is known.
    pub(super) fn row(
        &self,
        index: u64,
        facts: &Facts,
    ) -> Result<Vec<(Column, Option<String>)>, WriteError> {
        let mut fields = Vec::new();
        for column @ Column { name, .. } in &*COLUMNS {
            match (field(name, index, facts), self.has(column)) {
                (text, true) => fields.push((*column, text)),
                (None, false) => {}
                (Some(_), false) => {
                    let cause = format!("the table has begun without a column for `{name}`");
                    return Err(WriteError::Refused(cause));
                }
            }
        }
        Ok(fields)
    }
}

pub(super) fn csv_line(fields: impl Iterator<Item = Option<String>>) -> String {
    let fields = fields.map(|field| quoted(without_formulas(&field.unwrap_or_default())));
    Vec::from_iter(fields).join(",") + "\n"
}

/// A field may have come from a user's file. After a `'`, no spreadsheet runs it as a formula.
fn without_formulas(text: &str) -> String {
    let is_cell = |mark: char| mark.is_ascii_alphanumeric() || mark == '.';
    // A spreadsheet may be set to start a new cell after any of these, even within quotes.
    let pieces = text.split_inclusive([';', '\t', '\r', '\n']);
    pieces.flat_map(|piece| [if piece.starts_with(is_cell) { "" } else { "'" }, piece]).collect()
}

/// As a field of CSV.
pub(super) fn quoted(text: String) -> String {
    let needs_quotes = text.contains([',', '"', ';', '\t', '\r', '\n']);
    if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn field(name: &str, index: u64, facts: &Facts) -> Option<String> {
    let Facts { grid, solution, grading, .. } = *facts;
    Some(match name {
        "index" => index.to_string(),
        "date" => facts.date?.to_string(),
        "id" => grid.id(),
        "puzzle" => grid.to_string(),
        "solution" => solution?.to_string(),
        "clues" => grid.clues().to_string(),
        "rating" => grading?.rating.to_string(),
        "difficulty" => grading?.difficulty.to_string(),
        "hardest" => grading?.hardest?.to_string(),
        "techniques" => {
            let uses = grading?.techniques.iter().map(|(name, steps)| format!("{name}:{steps}"));
            Vec::from_iter(uses).join(" ")
        }
        "minutes" => format!("{:.1}", grading?.minutes?),
        "level" => grading?.level?.to_string(),
        "pearl" => grading?.pearl?.to_string(),
        "diamond" => grading?.diamond?.to_string(),
        "needs" => grading?.needs?.to_string(),
        "position" => grading?.position.clone()?,
        "canonical" => grading?.canonical.clone()?,
        "size" => grid.shape().size().to_string(),
        "variant" => grid.shape().rules().to_string(),
        "status" => facts.status?.to_string(),
        _ => grid.shape().fields().find(|(_, field, _)| field.name == name)?.2.to_string(),
    })
}
