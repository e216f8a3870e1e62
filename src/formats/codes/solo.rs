//! The game ids of Solo, from Simon Tatham's puzzle collection: `3x3:3b2a6f3_9b...`.

use std::iter;

use crate::formats::cages::{joined, labelled_cages};
use crate::formats::grid_text::GridText;
use crate::grid::{Rules, Shape, Variant, house_sum, shortened};
use crate::pack::{Cause, is_cell_count, unknown_rule};

/// What stands before the colon: `2x3` for boxes of two rows and three columns, or `9j` for a
/// jigsaw. Further letters set the rules, and a symmetry and a difficulty that do not matter here.
struct Parameters<'a> {
    box_rows: usize,
    size: usize,
    letters: &'a str,
}

pub(super) fn read(line: &str) -> Option<Result<GridText, Cause>> {
    let id = line.rsplit_once("solo.html#").map_or(line, |(_, id)| id).split(' ').next()?;
    let (head, body) = id.split_once([':', '#']).or_else(|| id.split_once("%3A"))?;
    let parameters = Parameters::parse(head)?;
    if id[head.len()..].starts_with('#') {
        let cause = "a random seed of Solo holds no cells; copy the game's specific id";
        // A title such as `4x4#12` has fewer digits.
        return (body.len() > 9).then(|| Err(cause.into()));
    }
    let is_id = body.bytes().all(|mark| matches!(mark, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','))
        && body.contains(|mark: char| mark.is_ascii_digit() || mark == ',')
        && body.contains(|mark: char| !mark.is_ascii_digit());
    let grid = is_id.then(|| grid(&parameters, body))?;
    // As in `4x4:1__2_3___4______`.
    let is_label_and_cells = is_cell_count(body.len())
        && !body.contains(',')
        && (body.contains("__") || body.contains("xx"));
    (grid.is_ok() || !is_label_and_cells).then_some(grid)
}

/// Each line of a saved game is a key, the value's length and the value, with colons between.
pub(in crate::formats) fn read_save(text: &str) -> Result<GridText, Cause> {
    let value = |key: &str| {
        let mut lines = text.split(['\r', '\n']).filter_map(|line| line.split_once(':'));
        let (length, value) = lines.find(|(own, _)| own.trim() == key)?.1.split_once(':')?;
        value.get(..length.parse().ok()?)
    };
    let part = |key| value(key).ok_or(format!("the saved game's {key} is missing or cut short"));
    match part("GAME")? {
        "Solo" => read(&format!("{}:{}", part("CPARAMS")?, part("DESC")?))
            .unwrap_or_else(|| Err("the saved game's DESC is damaged".into())),
        other => Err(format!("this is a saved game of {}, not of Solo", shortened(other)).into()),
    }
}

impl<'a> Parameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        /// Solo's own limit on the size. `9x9:` is therefore a label, not an id.
        const LARGEST: usize = 31;
        let (box_rows, rest) = split_number(text)?;
        let (size, letters) = match rest.strip_prefix('x').and_then(split_number) {
            Some((box_columns, letters)) => (box_rows.checked_mul(box_columns)?, letters),
            None => (box_rows, Some(rest).filter(|letters| letters.contains('j'))?),
        };
        let is_known = |mark: char| "jxkrmadtbieu248".contains(mark);
        (size <= LARGEST && letters.chars().all(is_known)).then_some(Self {
            box_rows,
            size,
            letters,
        })
    }
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let end = text.find(|mark: char| !mark.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

fn grid(
    &Parameters { box_rows, size, letters }: &Parameters,
    body: &str,
) -> Result<GridText, Cause> {
    let named = [('x', Variant::Diagonal), ('j', Variant::Jigsaw), ('k', Variant::Killer)];
    let named = named.into_iter().filter(|&(letter, _)| letters.contains(letter));
    let mut rules = named.fold(Rules::CLASSIC, |rules, (_, variant)| rules + variant);
    Shape::check_size(size, rules)?;
    let mut parts = body.split(',');
    let mut next_part = || parts.next().unwrap_or_default();
    let digits = numbers(next_part(), size, size)?.into_iter();
    let regions = if rules.has(Variant::Jigsaw) {
        let areas = areas(next_part(), size).ok_or("the walls of Solo's jigsaw are damaged")?;
        Some(areas.into_iter().map(label).collect())
    } else if box_rows == Shape::new(size, Variant::Classic)?.box_sides().0 {
        None
    } else {
        rules = rules + Variant::Jigsaw;
        Some(upright_boxes(box_rows, size)?)
    };
    let mut grid = GridText::of_digits(digits, Some(rules), regions);
    if rules.has(Variant::Killer) {
        let areas = areas(next_part(), size).ok_or("the walls of Solo's killer are damaged")?;
        let sums = numbers(next_part(), size, house_sum(size))?;
        grid = grid.with_cages(labelled_cages(&areas, &sums)?);
    }
    if !next_part().is_empty() {
        return Err("Solo's id has more parts than its letters call for".into());
    }
    Ok(grid)
}

/// Boxes that stand upright are not ours, but make a jigsaw with every cell in its place.
fn upright_boxes(box_rows: usize, size: usize) -> Result<String, Cause> {
    let box_columns = size / box_rows;
    if !Variant::Jigsaw.sizes().contains(&size) {
        return Err(unknown_rule(format!("boxes of {box_rows} rows and {box_columns} columns")));
    }
    let region = |cell: usize| label(cell / size / box_rows * box_rows + cell % size / box_columns);
    Ok((0..size * size).map(region).collect())
}

/// A number up to `most` for each cell. A letter is a run of 1 to 26 blanks, and `_` parts two numbers.
fn numbers(text: &str, size: usize, most: usize) -> Result<Vec<usize>, Cause> {
    let (mut numbers, mut rest) = (Vec::new(), text);
    while let Some(mark) = rest.bytes().next() {
        let (number, count, after) = match (mark, split_number(rest)) {
            (b'_', _) => (0, 0, &rest[1..]),
            (b'a'..=b'z', _) => (0, run_length(mark), &rest[1..]),
            (_, Some((number, after))) if (1..=most).contains(&number) => (number, 1, after),
            _ => return Err(format!("Solo's id has a number outside 1 to {most}").into()),
        };
        numbers.extend(iter::repeat_n(number, count));
        rest = after;
    }
    match (numbers.len(), size * size) {
        (found, wanted) if found == wanted => Ok(numbers),
        (found, wanted) => Err(format!("Solo's id has {found} cells in place of {wanted}").into()),
    }
}

/// The text goes along the borders between neighbouring cells, first row by row and then column by
/// column. `_` is a wall, and a letter is a run of open borders and then a wall. One last wall
/// stands for the end.
fn areas(text: &str, size: usize) -> Option<Vec<usize>> {
    let in_lines = |line_step: usize, step: usize| {
        let firsts =
            (0..size).flat_map(move |line| (0..size - 1).map(move |n| line * line_step + n * step));
        firsts.map(move |cell| (cell, cell + step))
    };
    let mut borders = in_lines(size, 1).chain(in_lines(1, size)).chain([(0, 0)]);
    let mut joins = Vec::new();
    for mark in text.bytes() {
        let open = match mark {
            b'_' => 0,
            b'a'..=b'z' => run_length(mark),
            _ => return None,
        };
        for _ in 0..open {
            joins.push(borders.next()?);
        }
        borders.next()?;
    }
    borders.next().is_none().then(|| joined(size * size, joins))
}

fn run_length(letter: u8) -> usize {
    usize::from(letter - b'a') + 1
}

/// A character of its own for each number below 81.
fn label(region: usize) -> char {
    char::from(b'!' + region as u8)
}
