//! What `profiles` and `techniques` share: a list, for people or as JSON.

use anyhow::Result;
use serde::Serialize;

use crate::cli::output::{Medium, Offer, OutputFlags, Sink};

pub struct Table;

impl Offer for Table {
    const PIPED: Medium = Medium::TEXT;

    fn media() -> Vec<Medium> {
        vec![Medium::TEXT, Medium::JSON, Medium::JSONL]
    }
}

/// Prints the rows under their titles, or the objects that stand for them.
pub fn print<const N: usize>(
    output: &OutputFlags<Table>,
    titles: [&str; N],
    rows: impl Iterator<Item = ([String; N], impl Serialize)>,
) -> Result<()> {
    let (medium, destination) = output.choose(&[])?;
    let (mut rows, objects): (Vec<_>, Vec<_>) = rows.unzip();
    let text = match medium {
        Medium::JSON => serde_json::to_string_pretty(&objects)? + "\n",
        Medium::JSONL => objects
            .iter()
            .map(|object| Ok(serde_json::to_string(object)? + "\n"))
            .collect::<Result<_>>()?,
        _ => {
            rows.insert(0, titles.map(str::to_owned));
            aligned(&rows)
        }
    };
    Sink::write_whole(&destination, text)
}

/// A column with nothing under its title is left out.
fn aligned<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|col| rows.iter().map(|row| row[col].len()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let shown = (0..N).filter(|&col| rows[1..].iter().any(|row| !row[col].is_empty()));
        let cells = Vec::from_iter(shown.map(|col| format!("{:1$}", row[col], widths[col])));
        format!("{}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

/// `4.2` or `4.5-4.9`.
pub fn range<T: std::fmt::Display + PartialEq>(range: &std::ops::RangeInclusive<T>) -> String {
    let (low, high) = (range.start(), range.end());
    if low == high { low.to_string() } else { format!("{low}-{high}") }
}
