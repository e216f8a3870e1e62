//! A plain exact-cover counter that shares nothing with the crate, not even its houses or its moves.

use std::collections::BTreeSet;

use sudokusmith::{Grid, Variant};

use super::demands::{Demand, demands};
use crate::grids::{at, cages_of, cells_of};

fn houses(grid: &Grid) -> Vec<Vec<usize>> {
    let size = grid.shape().size();
    if grid.shape().rules().has(Variant::Samurai) {
        let classic = houses(&".".repeat(81).parse().unwrap());
        let moved = |first: usize, house: &Vec<usize>| {
            house.iter().map(|it| first + it / 9 * 21 + it % 9).collect()
        };
        let firsts = [0, 12, 6 * 21 + 6, 12 * 21, 12 * 21 + 12];
        return firsts
            .iter()
            .flat_map(|&first| classic.iter().map(move |it| moved(first, it)))
            .collect();
    }
    let (tall, wide) = match size {
        4..=8 | 10 => (2, size / 2),
        9 | 12 => (3, size / 3),
        _ => (size.isqrt(), size.isqrt()),
    };
    let regions = grid.shape().regions();
    let cells = |test: &dyn Fn(usize, usize) -> bool| -> Vec<usize> {
        (0..size * size).filter(|cell| test(cell / size, cell % size)).collect()
    };
    let mut houses = Vec::new();
    for n in 0..size {
        houses.push(cells(&|row, _| row == n));
        houses.push(cells(&|_, col| col == n));
        houses.push(match &regions {
            Some(regions) => {
                cells(&|row, col| regions.as_bytes()[row * size + col] == b'1' + n as u8)
            }
            None => cells(&|row, col| (row / tall, col / wide) == (n % wide, n / wide)),
        });
    }
    if grid.shape().rules().has(Variant::Diagonal) {
        houses.extend([cells(&|r, c| r == c), cells(&|r, c| r + c == size - 1)])
    }
    if grid.shape().rules().has(Variant::Windoku) {
        houses.extend([(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| {
            cells(&|row, col| (top..top + 3).contains(&row) && (left..left + 3).contains(&col))
        }))
    }
    assert!(houses.iter().all(|house| house.len() == size));
    houses
}

/// The pairs of choices that a rule other than a house rules out.
fn clashes(grid: &Grid) -> Vec<(usize, usize)> {
    let (size, rules, cages) = (grid.shape().size(), grid.shape().rules(), cages_of(grid.shape()));
    let renbans = Vec::from_iter(
        grid.shape().constraints_of(Variant::Renban).iter().map(|it| cells_of(it, size)),
    );
    let mut clashes = Vec::new();
    for (one, other) in (0..size * size).flat_map(|a| (0..size * size).map(move |b| (a, b))) {
        let apart = [(one / size).abs_diff(other / size), (one % size).abs_diff(other % size)];
        let differ = (rules.has(Variant::AntiKnight) && apart[0] * apart[1] == 2)
            || (rules.has(Variant::AntiKing) && apart == [1, 1])
            || cages.iter().any(|(_, cage)| [one, other].iter().all(|it| cage.contains(it)))
            || renbans.iter().any(|line| line.contains(&one) && line.contains(&other));
        let are_neighbours = rules.has(Variant::NonConsecutive) && apart[0] + apart[1] == 1;
        for digit in (0..size).filter(|_| one != other) {
            let (own, same) = (one * size + digit, other * size + digit);
            clashes.extend(differ.then_some((own, same)));
            if are_neighbours && digit > 0 {
                clashes.extend([(own, same - 1), (same - 1, own)]);
            }
        }
    }
    clashes
}

/// Up to two solutions, as digits from 1 in reading order.
pub fn solutions(grid: &Grid) -> Vec<Vec<u8>> {
    let (size, houses) = (grid.shape().size(), houses(grid));
    // A choice is `cell * size + digit`. Exactly one choice of each group must be made.
    let (cells, places) = (BTreeSet::from_iter(houses.concat()), digits(grid).len());
    let mut groups: Vec<Vec<usize>> =
        cells.iter().map(|cell| (cell * size..(cell + 1) * size).collect()).collect();
    for (house, digit) in houses.iter().flat_map(|house| (0..size).map(move |digit| (house, digit)))
    {
        groups.push(house.iter().map(|cell| cell * size + digit).collect());
    }
    let mut rivals = vec![Vec::new(); places * size];
    for (group, &choice) in
        groups.iter().flat_map(|group| group.iter().map(move |choice| (group, choice)))
    {
        rivals[choice].extend(group.iter().filter(|&&other| other != choice));
    }
    clashes(grid).into_iter().for_each(|(choice, rival)| rivals[choice].push(rival));
    let demands = demands(grid.shape());
    let mut open = vec![true; rivals.len()];
    for (cell, digit) in digits(grid).into_iter().enumerate().filter(|&(_, digit)| digit > 0) {
        rivals[cell * size + usize::from(digit) - 1]
            .iter()
            .for_each(|&rival: &usize| open[rival] = false);
    }
    let mut found = Vec::new();
    search(&groups, &rivals, &demands, open, &mut found);
    let as_digits = |open: Vec<bool>| {
        let digit =
            |cell: usize| (0..size).position(|digit| open[cell * size + digit]).unwrap() as u8 + 1;
        (0..places).map(|cell| if cells.contains(&cell) { digit(cell) } else { 0 }).collect()
    };
    found.into_iter().map(as_digits).collect()
}

fn search(
    groups: &[Vec<usize>],
    rivals: &[Vec<usize>],
    demands: &[Demand],
    mut open: Vec<bool>,
    found: &mut Vec<Vec<bool>>,
) {
    let narrowest = loop {
        let before = open.clone();
        let mut narrowest: Option<Vec<usize>> = None;
        for group in groups {
            let options: Vec<usize> =
                group.iter().copied().filter(|&choice| open[choice]).collect();
            match options[..] {
                [] => return,
                [forced] => rivals[forced].iter().for_each(|&rival| open[rival] = false),
                _ if narrowest.as_ref().is_none_or(|other| options.len() < other.len()) => {
                    narrowest = Some(options)
                }
                _ => {}
            }
        }
        demands.iter().for_each(|demand| demand.narrow(&mut open));
        if open == before {
            break narrowest;
        }
    };
    let Some(options) = narrowest else { return found.push(open) };
    for choice in options {
        if found.len() < 2 {
            let mut open = open.clone();
            rivals[choice].iter().for_each(|&rival| open[rival] = false);
            search(groups, rivals, demands, open, found);
        }
    }
}

/// In reading order, with 0 for a blank.
pub fn digits(grid: &Grid) -> Vec<u8> {
    let side = grid.shape().side();
    (0..side * side)
        .map(|cell| grid.get(at(cell / side + 1, cell % side + 1)).map_or(0, |it| it.value()))
        .collect()
}
