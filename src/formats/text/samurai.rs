//! A samurai as people type it: in 21 rows, or as five grids on a line each.

use std::sync::LazyLock;

use super::cells::is_separator;
use super::line::is_comment;
use super::rows::is_puzzle;
use crate::formats::lines::Lines;
use crate::grid::{Cell, Grid, Rules, Set, Shape, Variant};
use crate::pack::{Alphabet, BLANKS, Cause, ReadError};

static SHAPE: LazyLock<Shape> = LazyLock::new(|| Shape::fixed(9, Variant::Samurai.into()));
const SIDE: usize = 21;
/// With fewer givens in the shared boxes, five puzzles may agree there by chance.
const FEWEST_SHARED: usize = 4;
/// After so many rows that fit, a row that does not is a fault, and no sign of something else.
const TELLING_ROWS: usize = 4;

/// The 21x21 square of a samurai that starts with `first`, if one does. Its other lines are taken
/// from `lines`. `rules` are those that are stated.
pub(super) fn read(
    first: &str,
    lines: &mut Lines,
    rules: Option<Rules>,
    alphabet: &Alphabet,
) -> Option<Result<String, ReadError>> {
    let is_stated = rules.map(|rules| rules.has(Variant::Samurai));
    // No row is shorter than two grids side by side.
    if is_stated == Some(false) || first.len() < 18 || is_comment(first) {
        return None;
    }
    let line = lines.number;
    let of_five = of_five_lines(first, lines, is_stated.is_some(), alphabet);
    of_five
        .map(|cells| cells.map_err(|cause| cause.at(line)))
        .or_else(|| of_rows(first, lines, alphabet))
}

/// The symbols of a line, unless it has anything else than those and separators.
fn symbols(line: &str, alphabet: &Alphabet) -> Option<Vec<char>> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&it| line.split(it).count() == SIDE);
    if let Some(delimiter) = delimiter {
        let symbol =
            |field: &str| if field == "#" { Some('.') } else { alphabet.lone_symbol(field) };
        return line.split(delimiter).map(|field| symbol(field.trim())).collect();
    }
    let symbol = |mark| if mark == '#' { Some('.') } else { alphabet.symbol(mark) };
    let marks = line.chars().filter(|&mark| !is_separator(mark));
    marks.map(|mark| symbol(mark).filter(|it| !it.is_alphabetic())).collect()
}

fn of_rows(
    first: &str,
    lines: &mut Lines,
    alphabet: &Alphabet,
) -> Option<Result<String, ReadError>> {
    /// Room for a line of frame or a blank one above every row.
    const MOST_LINES: usize = 3 * SIDE;
    let is_frame = |line: &str| {
        line.chars().all(|mark| is_separator(mark) || mark == '-')
            && !line.contains([',', ';', '\t'])
    };
    let (gaps, mut square, mut taken) = (SHAPE.gaps(), String::new(), 0);
    (!is_frame(first)).then_some(())?;
    for row in 0..SIDE {
        while row > 0 && taken < MOST_LINES && lines.peek(taken).is_some_and(is_frame) {
            taken += 1;
        }
        let line = if row == 0 { Some(first) } else { lines.peek(taken) };
        taken += usize::from(row > 0);
        // A row of pencil marks may be as long, but has a digit more often than two grids can.
        let has_few_alike = |all: &Vec<char>| {
            ('1'..='9').all(|digit| all.iter().filter(|&&it| it == digit).count() <= 2)
        };
        let found = line.and_then(|line| symbols(line, alphabet));
        let found = found.filter(|all| row >= TELLING_ROWS || has_few_alike(all));
        let is_gap = |col| gaps.contains(Cell::at(row, col, SIDE));
        let wanted = (0..SIDE).filter(|&col| !is_gap(col)).count();
        match found {
            Some(all) if all.len() == SIDE => square.extend(all),
            Some(own) if own.len() == wanted => {
                let mut own = own.into_iter();
                square.extend(
                    (0..SIDE).filter_map(|col| if is_gap(col) { Some('#') } else { own.next() }),
                );
            }
            _ if row < TELLING_ROWS => return None,
            _ => {
                let cause =
                    format!("this is not row {} of a samurai, which has {wanted} cells", row + 1);
                return Some(Err(ReadError::new(lines.number + taken as u64, cause)));
            }
        }
    }
    lines.skip(taken);
    Some(Ok(square))
}

/// The grids come in reading order, so the middle one is the third.
fn of_five_lines(
    first: &str,
    lines: &mut Lines,
    is_stated: bool,
    alphabet: &Alphabet,
) -> Option<Result<String, Cause>> {
    let grid = |line: &str| {
        Some(line.trim()).filter(|it| it.len() == 81).and_then(|it| alphabet.cells(it).ok())
    };
    let mut grids = vec![grid(first)?];
    for ahead in 0..4 {
        let line = if is_stated { lines.peek(ahead) } else { lines.peek_arrived(ahead) };
        match line.and_then(grid) {
            Some(cells) => grids.push(cells),
            None => return is_stated.then(|| Err("a samurai takes five lines of 81 cells".into())),
        }
    }
    let (mut square, mut shared) = (['#'; SIDE * SIDE], 0);
    for (cells, &(top, left)) in grids.iter().zip(&SHAPE.board().corners) {
        for (place, symbol) in cells.chars().enumerate().take(81) {
            let cell = Cell::at(top + place / 9, left + place % 9, SIDE);
            let (own, symbol) =
                (&mut square[cell.index()], if BLANKS.contains(&symbol) { '.' } else { symbol });
            match (*own, symbol) {
                ('#', _) => *own = symbol,
                (one, other) if one == other => shared += usize::from(one != '.'),
                _ if !is_stated => return None,
                ('.', _) => *own = symbol,
                (_, '.') => {}
                _ => {
                    return Some(Err(format!(
                        "two grids of this samurai differ in {}",
                        cell.square(SIDE)
                    )
                    .into()));
                }
            }
        }
    }
    if !is_stated {
        let is_proper = |cells: &String| cells.parse::<Grid>().is_ok_and(|grid| is_puzzle(&grid));
        let is_telling = shared >= FEWEST_SHARED || is_proper(&String::from_iter(square));
        (grids[0] != grids[2] && is_telling).then_some(())?;
        if grids.iter().all(is_proper) {
            return Some(Err(
                "these five lines may be one samurai; name the variant as samurai or classic"
                    .into(),
            ));
        }
    }
    lines.skip(4);
    Some(Ok(String::from_iter(square)))
}
