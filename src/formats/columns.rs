//! Writes tables with a row for each puzzle.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::WriteError;
use super::facts::Facts;
use crate::grid::{Form, Rules};
use crate::pack::Extra;

/// Every column in order, with whether a table has it only where it is called for. The columns of
/// a shape are always there, since any later row may need them.
static COLUMNS: LazyLock<Vec<(&str, bool)>> = LazyLock::new(|| {
    let of_form = |form| fields(form).map(|name| (name, false));
    let of_rules = of_form(Form::Labels)
        .chain([("status", false)])
        .chain(of_form(Form::List))
        .chain(of_form(Form::Kinds));
    FIRST_COLUMNS.into_iter().chain(of_rules).collect()
});

const FIRST_COLUMNS: [(&str, bool); 18] = [
    ("index", false),
    ("date", true),
    ("id", false),
    ("puzzle", false),
    ("solution", false),
    ("clues", false),
    ("rating", false),
    ("difficulty", false),
    ("hardest", false),
    ("techniques", false),
    ("minutes", true),
    ("level", true),
    ("pearl", true),
    ("diamond", true),
    ("needs", true),
    ("position", true),
    ("size", false),
    ("variant", false),
];

fn fields(form: Form) -> impl Iterator<Item = &'static str> {
    Rules::ALL.fields().filter(move |(_, field)| field.form == form).map(|(_, field)| field.name)
}

/// Whether a spreadsheet would take the column for numbers, and round them.
fn is_digits(name: &str) -> bool {
    ["id", "puzzle", "solution", "position"]
        .into_iter()
        .chain(fields(Form::Labels))
        .any(|it| it == name)
}

/// Which columns a written table has, and how its digits are stored.
#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    called_for: BTreeSet<&'static str>,
    /// Whether grids and ids are written as `="..."`, which a spreadsheet keeps as text.
    pub(super) spreadsheet: bool,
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
        let filled = COLUMNS
            .iter()
            .copied()
            .filter(|&(name, is_optional)| is_optional && field(name, 0, facts).is_some());
        filled.for_each(|(name, _)| self.add(name));
    }

    fn has(&self, (name, is_optional): (&str, bool)) -> bool {
        !is_optional || self.called_for.contains(name)
    }

    pub(super) fn header(&self) -> String {
        let names =
            COLUMNS.iter().copied().filter(|&column| self.has(column)).map(|(name, _)| name);
        Vec::from_iter(names).join(",") + "\n"
    }

    pub(super) fn row(&self, index: u64, facts: &Facts) -> Result<String, WriteError> {
        let mut fields = Vec::new();
        for &column @ (name, _) in &*COLUMNS {
            match (field(name, index, facts), self.has(column)) {
                (Some(text), true) => fields.push(self.as_text(name, text)),
                (None, true) => fields.push(String::new()),
                (None, false) => {}
                (Some(_), false) => {
                    let cause = format!("the table has begun without a column for `{name}`");
                    return Err(WriteError::Refused(cause));
                }
            }
        }
        Ok(fields.join(",") + "\n")
    }

    /// A field may have come from a user's file. After a `'`, no spreadsheet runs it as a formula.
    fn as_text(&self, name: &str, text: String) -> String {
        let is_cell = |mark: char| mark.is_ascii_alphanumeric() || mark == '.';
        if self.spreadsheet && is_digits(name) && text.chars().all(is_cell) {
            return format!(r#""=""{text}""""#);
        }
        let mut safe = String::with_capacity(text.len());
        // A spreadsheet may be set to start a new cell after any of these, even within quotes.
        for piece in text.split_inclusive([';', '\t', '\r', '\n']) {
            safe.extend([if piece.starts_with(is_cell) { "" } else { "'" }, piece]);
        }
        let needs_quotes = safe.contains([',', '"', ';', '\t', '\r', '\n']);
        if needs_quotes { format!("\"{}\"", safe.replace('"', "\"\"")) } else { safe }
    }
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
        "size" => grid.shape().size().to_string(),
        "variant" => grid.shape().rules().to_string(),
        "status" => facts.status?.to_string(),
        _ => grid.shape().fields().find(|(_, field, _)| field.name == name)?.2.to_string(),
    })
}
