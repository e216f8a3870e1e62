//! A samurai as five lines of cells, which would otherwise pass for five puzzles.

use super::lines::Lines;
use crate::pack::{Cause, unknown_rule};

/// For each corner grid: its line, and the first cell of the shared box in it and in the middle grid.
const OVERLAPS: [(usize, usize, usize); 4] = [(0, 60, 0), (1, 54, 6), (3, 6, 54), (4, 0, 60)];
const BOX: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];
/// With fewer givens in the shared boxes, five puzzles may agree there by chance.
const FEWEST_SHARED: usize = 4;

/// Refuses five grids, from `first` on, of which the third shares a corner with each of the others.
pub(super) fn check(first: &str, lines: &mut Lines) -> Result<(), Cause> {
    let mut grids = Vec::with_capacity(5);
    for place in 0..5 {
        let line = if place == 0 { Some(first) } else { lines.peek(place - 1) };
        match line.map(|line| <[u8; 81]>::try_from(line.trim().as_bytes())) {
            Some(Ok(cells)) => grids.push(cells),
            _ => return Ok(()),
        }
    }
    let pairs = OVERLAPS.into_iter().flat_map(|(line, own, middle)| {
        BOX.map(|cell| (grids[line][own + cell], grids[2][middle + cell]))
    });
    let is_samurai = pairs.clone().all(|(one, other)| one == other)
        && pairs.filter(|(cell, _)| matches!(cell, b'1'..=b'9')).count() >= FEWEST_SHARED
        && grids[0] != grids[2];
    if is_samurai { Err(unknown_rule("a samurai, which these five grids make")) } else { Ok(()) }
}
