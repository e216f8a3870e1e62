//! A killer as CodinGame has it: each row's givens, a space and its cages' letters, and then a line
//! of sums such as `a=12 b=17`.

use std::collections::HashMap;

use crate::formats::cages::labelled_cages;
use crate::formats::grid_text::GridText;
use crate::formats::lines::Lines;
use crate::grid::{Variant, shortened};
use crate::pack::Cause;

/// The killer that starts with `first`, if one does. Its other lines are taken from `lines`.
pub(super) fn read(first: &str, lines: &mut Lines) -> Option<Result<GridText, Cause>> {
    let (mut cells, mut letters) = row(first).map(|(a, b)| (a.to_owned(), b.to_owned()))?;
    let (size, mut taken) = (cells.len(), 0);
    let sums = loop {
        let line = lines.peek(taken).filter(|_| taken <= 2 * size + 2)?;
        taken += 1;
        match row(line) {
            _ if line.trim().is_empty() => {}
            Some((givens, own)) => (cells, letters) = (cells + givens, letters + own),
            None => break line.contains('=').then(|| line.to_owned())?,
        }
    };
    lines.skip(taken);
    Some(killer(cells, &letters, &sums, size))
}

fn row(line: &str) -> Option<(&str, &str)> {
    let (givens, letters) = line.trim().split_once([' ', '\t'])?;
    let letters = letters.trim_start();
    let is_row = givens.len() == letters.len()
        && Variant::Killer.sizes().contains(&givens.len())
        && givens.bytes().all(|mark| mark.is_ascii_digit() || mark == b'.')
        && letters.bytes().all(|mark| mark.is_ascii_alphabetic());
    is_row.then_some((givens, letters))
}

fn killer(cells: String, letters: &str, sums: &str, size: usize) -> Result<GridText, Cause> {
    if cells.len() != size * size {
        return Err(
            format!("this killer's rows have {} cells, not {}", cells.len(), size * size).into()
        );
    }
    let mut known = HashMap::new();
    for word in sums.split_whitespace() {
        let pair = word
            .split_once('=')
            .and_then(|(it, sum)| it.parse::<char>().ok().zip(sum.parse().ok()));
        let fault = || format!("`{}` is not the one sum of a cage, such as a=12", shortened(word));
        let (letter, sum) = pair
            .filter(|(it, _)| letters.contains(*it) && !known.contains_key(it))
            .ok_or_else(fault)?;
        known.insert(letter, sum);
    }
    let sum = |letter| known.get(&letter).copied().ok_or(format!("cage `{letter}` has no sum"));
    let sums: Vec<usize> = letters.chars().map(sum).collect::<Result<_, _>>()?;
    let labels = Vec::from_iter(letters.bytes().map(usize::from));
    Ok(GridText::new(cells).with_cages(labelled_cages(&labels, &sums)?))
}
