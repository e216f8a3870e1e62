//! Grids whose blanks are spaces, so that only the column in which a digit stands tells its cell.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::rows::is_puzzle;
use crate::formats::lines::Lines;
use crate::grid::MAX_SIZE;
use crate::pack::{Hints, StatedShape};

const BARS: [char; 5] = ['|', '!', '│', '┃', '║'];
/// No drawing is wider, nor a 9x9 grid on one line.
const WIDEST: usize = 81;

/// The cells of such a grid, if one starts with `first`. Its other rows are taken from `lines`.
pub(super) fn read(
    first: &str,
    lines: &mut Lines,
    stated: &StatedShape,
    hints: &Hints,
) -> Option<String> {
    let is_puzzle = |cells: &String| {
        stated.clone().or(&hints.shape).grid(cells).is_ok_and(|grid| is_puzzle(&grid))
    };
    let mut rows = vec![(0, row(first.trim_matches('"'), hints)?)];
    // An editor may have trimmed the last blanks.
    let on_one_line = format!("{:WIDEST$}", String::from_iter(&rows[0].1)).replace(' ', ".");
    if first.len() > WIDEST - 18 && first.contains(' ') && is_puzzle(&on_one_line) {
        return Some(on_one_line);
    }
    for ahead in 0..=2 * MAX_SIZE {
        let Some(line) = lines.peek(ahead) else { break };
        let is_frame =
            line.contains(['-', '=', '─', '━', '═']) && !line.contains(char::is_alphanumeric);
        match row(line, hints) {
            Some(row) => rows.push((ahead + 1, row)),
            None if is_frame || line.is_empty() => {}
            None => break,
        }
        // Full grids, whose rows are all alike, are read row by row.
        let is_alike =
            |(_, row): &(usize, Vec<char>)| digit_columns(row).eq(digit_columns(&rows[0].1));
        if rows.len() == 4 && rows.iter().all(is_alike) {
            return None;
        }
    }
    [9, 16, 12, 8, 6, 4].into_iter().find_map(|size| {
        let own: Vec<&[char]> = rows.get(..size)?.iter().map(|(_, row)| &row[..]).collect();
        let mut readings = readings(&own);
        // Bars show where the cells are. Without them, spaces may as well be a margin or lost rows.
        if readings.len() > 1 || rows.len() > size || !first.contains(BARS) {
            // A full grid with a stray space has one solution too, so three rows must have blanks.
            let is_open = |cells: &String| {
                cells.as_bytes().chunks(size).filter(|row| row.contains(&b'.')).count() > 2
            };
            readings.retain(|cells| is_open(cells) && is_puzzle(cells));
        }
        let is_sure = readings.len() == 1;
        is_sure.then(|| lines.skip(rows[size - 1].0)).and(readings.pop_first())
    })
}

/// A text that stood in quotes, with dots for its spaces if it is just a 9x9 grid or a row of one.
pub(super) fn dotted(quoted: &str) -> Cow<'_, str> {
    let is_spaced = matches!(quoted.len(), 9 | WIDEST)
        && quoted.bytes().all(|mark| matches!(mark, b' ' | b'1'..=b'9'));
    if is_spaced { quoted.replace(' ', ".").into() } else { quoted.into() }
}

/// The line in the usual symbols, if it has only digits, spaces and bars.
fn row(line: &str, hints: &Hints) -> Option<Vec<char>> {
    let digit = |mark| hints.alphabet.symbol(mark).filter(|&s| s != '0' && s.is_alphanumeric());
    let kept = |mark| if mark == ' ' || BARS.contains(&mark) { Some(mark) } else { digit(mark) };
    let row: Vec<char> = line.chars().take(WIDEST + 1).map(kept).collect::<Option<_>>()?;
    (1..=WIDEST).contains(&row.len()).then_some(row)
}

fn digit_columns(row: &[char]) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(|&column| row[column].is_alphanumeric())
}

/// Tries each margin, cell width and gap between boxes, and gives the grids of those that put every
/// digit in a cell and every bar between two boxes.
fn readings(rows: &[&[char]]) -> BTreeSet<String> {
    let (size, box_width) = (rows.len(), rows.len() / rows.len().isqrt());
    let used: BTreeSet<usize> = rows.iter().flat_map(|row| digit_columns(row)).collect();
    let at = |row: &[char], column: usize| row.get(column).copied().unwrap_or(' ');
    let is_bar = |column: usize| rows.iter().all(|row| BARS.contains(&at(row, column)));
    let has_bars = rows.iter().any(|row| row.iter().any(|mark| BARS.contains(mark)));
    let reading = |(start, step, gap): (usize, usize, usize)| {
        let columns: Vec<usize> =
            (0..size).map(|n| start + n * step + n / box_width * gap).collect();
        let walls: Vec<usize> =
            (1..size).filter(|&n| (columns[n - 1]..columns[n]).any(is_bar)).collect();
        // With `|` between all cells it is a Markdown table, which is read as fields.
        let is_ruled = walls.len() == size - 1 && !rows[0].contains(&'|');
        let fits = used.iter().all(|column| columns.contains(column))
            && (!has_bars
                || is_ruled
                || walls.into_iter().eq((box_width..size).step_by(box_width)));
        let cells = rows.iter().flat_map(|row| columns.iter().map(|&column| at(row, column)));
        fits.then(|| cells.collect::<String>().replace(' ', "."))
            .filter(|text| !text.contains(BARS))
    };
    let starts = used.first().into_iter().flat_map(|&first| 0..=first);
    let spacings = starts
        .flat_map(|start| (1..=4).flat_map(move |step| (0..=4).map(move |gap| (start, step, gap))));
    spacings.filter_map(reading).collect()
}
