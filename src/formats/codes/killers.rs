//! The codes of one word in which forums pass killers around.

use crate::formats::cages::{joined, labelled_cages};
use crate::formats::grid_text::GridText;
use crate::grid::{Cell, Rules, Variant, shortened};
use crate::pack::{Cause, is_cell_count};

fn check_count(count: usize, code: &str) -> Result<usize, Cause> {
    match is_cell_count(count) {
        true => Ok(count.isqrt()),
        false => Err(format!("{code} has {count} cells, but a 9x9 grid has 81").into()),
    }
}

fn diagonal_if(has_diagonals: bool) -> Option<Rules> {
    has_diagonals.then_some(Variant::Diagonal.into())
}

/// JSudoku's `3x3::k:`, or `3x3:d:k:` with diagonals. Then each cell has 256 times its cage's sum,
/// plus the cage's id.
pub(super) fn jsudoku(word: &str) -> Option<Result<GridText, Cause>> {
    let (head, body) = word.split_once(":k:")?;
    let (boxes, letter @ ("" | "d")) = head.split_once(':')? else { return None };
    let (rows, cols) = boxes.split_once('x')?;
    let size = usize::from(rows.parse::<u8>().ok()?) * usize::from(cols.parse::<u8>().ok()?);
    let read = || {
        let number = |text: &str| {
            text.parse()
                .map_err(|_| format!("`{}` in JSudoku's code is no number", shortened(text)))
        };
        let numbers: Vec<usize> =
            body.split_terminator(':').map(number).collect::<Result<_, _>>()?;
        if check_count(numbers.len(), "JSudoku's code")? != size {
            return Err(
                format!("JSudoku's code has {} cells for size {size}", numbers.len()).into()
            );
        }
        let sums = Vec::from_iter(numbers.iter().map(|number| number / 256));
        // A cell without a sum is in no cage, whatever its id.
        let label = |cell: usize| {
            if sums[cell] == 0 { cell } else { numbers[cell].saturating_add(sums.len()) }
        };
        let cages = labelled_cages(&Vec::from_iter((0..sums.len()).map(label)), &sums)?;
        Ok(GridText::blank(size, diagonal_if(letter == "d"), None).with_cages(cages))
    };
    Some(read())
}

/// SumoCue's code has an entry for each cell: `=15` starts a cage, `+3` joins that of cell 3, and
/// a `J` adds its region. If no cell joins another, the sums are givens.
pub(super) fn sumocue(word: &str) -> Option<Result<GridText, Cause>> {
    let body = word.strip_prefix("SumoCueV1")?;
    let (rules, body) = (diagonal_if(body.starts_with('D')), body.trim_start_matches('D'));
    let read = || {
        let signs = Vec::from_iter(body.matches(['=', '+']));
        let size = check_count(signs.len(), "SumoCue's code")?;
        let (mut sums, mut joins, mut regions) = (Vec::new(), Vec::new(), String::new());
        for (cell, entry) in body.split(['=', '+']).skip(1).enumerate() {
            let damaged =
                || format!("SumoCue's code is damaged in {}", Cell::new(cell).square(size));
            let (number, region) = entry.split_once('J').unwrap_or((entry, ""));
            let number = number.parse().ok().filter(|&it| signs[cell] == "=" || it < signs.len());
            let number: usize = number.filter(|_| region.len() <= 1).ok_or_else(damaged)?;
            sums.push(if signs[cell] == "=" { number } else { 0 });
            joins.extend((signs[cell] == "+").then_some((number, cell)));
            regions += region;
        }
        let regions = Some(regions).filter(|regions| !regions.is_empty());
        if joins.is_empty() {
            return Ok(GridText::of_digits(sums.into_iter(), rules, regions));
        }
        let cages = labelled_cages(&joined(sums.len(), joins), &sums)?;
        Ok(GridText::blank(size, rules, regions).with_cages(cages))
    };
    Some(read())
}

/// One cell of each cage has its sum as one character. Each other cell points at a neighbour.
pub(super) fn arrows(word: &str) -> Option<Result<GridText, Cause>> {
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    /// The neighbours in reading order, with the cell itself in the middle.
    const ARROWS: &str = "`^'< >,v.";
    let is_code = word.len() >= 16
        && word.contains(['<', '>', '^'])
        && word.matches(['<', '>', '^', 'v']).count() * 4 >= word.len()
        && word.contains(|mark| SUMS.contains(mark))
        && word.chars().all(|mark| SUMS.contains(mark) || ARROWS.contains(mark));
    is_code.then(|| {
        let size = check_count(word.len(), "this killer")?;
        let join = |(cell, mark)| {
            let (from, way) = (Cell::new(cell).square(size), ARROWS.find(mark)? as i8);
            let to = from.moved((way / 3 - 1, way % 3 - 1)).within(size);
            Some(to.map(|to| (cell, to.index())).ok_or(format!("{from} points off the grid")))
        };
        let joins: Vec<_> = word.chars().enumerate().filter_map(join).collect::<Result<_, _>>()?;
        let sums = Vec::from_iter(word.chars().map(|mark| SUMS.find(mark).unwrap_or(0)));
        let cages = labelled_cages(&joined(word.len(), joins), &sums)?;
        Ok(GridText::blank(size, None, None).with_cages(cages))
    })
}
