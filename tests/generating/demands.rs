//! What cages and marked rules demand, for the oracle. It is written from the rules as players know
//! them, and shares nothing with the crate.

use std::ops::RangeInclusive;

use sudokusmith::{Shape, Variant};

use crate::grids::cells_of;

/// Bit `d` stands for the digit `d`.
type Digits = u32;

pub struct Demand {
    size: usize,
    cells: Vec<usize>,
    kind: Kind,
}

enum Kind {
    /// For each way to meet it, the digits that each cell may then hold.
    Ways(Vec<Vec<Digits>>),
    Total(usize),
}

impl Demand {
    /// Closes the choices that cannot meet it. A choice is `cell * size + digit - 1`.
    pub fn narrow(&self, open: &mut [bool]) {
        let size = self.size;
        let marks_of = |cell: &usize| set((1..=size).filter(|digit| open[cell * size + digit - 1]));
        let marks = Vec::from_iter(self.cells.iter().map(marks_of));
        let mut fits = vec![0; marks.len()];
        match &self.kind {
            Kind::Ways(ways) => {
                for way in ways.iter().filter(|way| way.iter().zip(&marks).all(|(a, b)| a & b != 0))
                {
                    fits.iter_mut().zip(way).for_each(|(all, more)| *all |= more);
                }
            }
            Kind::Total(total) => {
                for (place, fit) in fits.iter_mut().enumerate() {
                    let others = marks.iter().enumerate().filter(|&(other, _)| other != place);
                    let sums = others.fold(1_u128, |sums, (_, marks)| {
                        (1..=size)
                            .filter(|it| marks >> it & 1 == 1)
                            .fold(0, |all, it| all | sums << it)
                    });
                    *fit = set((1..=size.min(*total)).filter(|it| sums >> (total - it) & 1 == 1));
                }
            }
        }
        for (cell, fit) in self.cells.iter().zip(fits) {
            (1..=size).for_each(|digit| open[cell * size + digit - 1] &= fit >> digit & 1 == 1);
        }
    }
}

fn set(digits: impl IntoIterator<Item = usize>) -> Digits {
    digits.into_iter().fold(0, |all, digit| all | 1 << digit)
}

/// Every list of so many digits that passes the test.
fn lists(count: usize, size: usize, test: impl Fn(&[usize]) -> bool) -> Kind {
    let list = |code: usize| {
        Vec::from_iter((0..count).map(|place| code / size.pow(place as u32) % size + 1))
    };
    let passing = (0..size.pow(count as u32)).map(list).filter(|digits| test(digits));
    Kind::Ways(passing.map(|digits| digits.into_iter().map(|it| 1 << it).collect()).collect())
}

fn sets_making(sum: usize, from: RangeInclusive<usize>) -> impl Iterator<Item = Digits> {
    let all = set(from.clone());
    let total =
        move |digits: Digits| from.clone().filter(|it| digits >> it & 1 == 1).sum::<usize>();
    (0..=all).filter(move |&digits| digits & !all == 0 && total(digits) == sum)
}

fn sandwiches(sum: usize, size: usize) -> Kind {
    let mut ways = Vec::new();
    for filling in sets_making(sum, 2..=size - 1) {
        let (count, rest) = (filling.count_ones() as usize, set(2..size) & !filling);
        for (before, [one, other]) in
            (0..size - 1 - count).flat_map(|it| [(it, [1, size]), (it, [size, 1])])
        {
            let after = vec![rest; size - 2 - count - before];
            ways.push(
                [vec![rest; before], vec![1 << one], vec![filling; count], vec![1 << other], after]
                    .concat(),
            );
        }
    }
    Kind::Ways(ways)
}

fn pair_keeps(kind: &str, one: usize, other: usize) -> bool {
    match kind {
        "thermo" => one < other,
        "greater" => one > other,
        "whisper" => one.abs_diff(other) >= 5,
        "white-dot" => one.abs_diff(other) == 1,
        "black-dot" => one == 2 * other || other == 2 * one,
        "x" => one + other == 10,
        "v" => one + other == 5,
        _ => panic!("the oracle knows no {kind}"),
    }
}

/// That the digits of a cage or a renban line differ is left to the caller.
pub fn demands(shape: &Shape) -> Vec<Demand> {
    let (size, mut all) = (shape.size(), Vec::new());
    let mut add = |cells: &[usize], kind| all.push(Demand { size, cells: cells.to_vec(), kind });
    for constraint in shape.constraints() {
        let (cells, sum) = (cells_of(constraint, size), constraint.sum().unwrap_or_default());
        let each_from = |sets: Vec<Digits>| {
            Kind::Ways(sets.into_iter().map(|it| vec![it; cells.len()]).collect())
        };
        match constraint.kind() {
            "region" => {}
            "cage" => {
                let sets =
                    sets_making(sum, 1..=size).filter(|it| it.count_ones() as usize == cells.len());
                add(&cells, each_from(sets.collect()));
                add(&cells, Kind::Total(sum));
            }
            "little-killer" => add(&cells, Kind::Total(sum)),
            "sandwich" => add(&cells, sandwiches(sum, size)),
            "odd" => add(&cells, lists(1, size, |it| it[0] % 2 == 1)),
            "even" => add(&cells, lists(1, size, |it| it[0] % 2 == 0)),
            "arrow" => {
                add(&cells, lists(cells.len(), size, |it| it[0] == it[1..].iter().sum::<usize>()))
            }
            "renban" => add(
                &cells,
                each_from(
                    (1..=size + 1 - cells.len()).map(|it| set(it..it + cells.len())).collect(),
                ),
            ),
            kind => cells
                .windows(2)
                .for_each(|pair| add(pair, lists(2, size, |it| pair_keeps(kind, it[0], it[1])))),
        }
    }
    for (rule, kinds) in [(Variant::Kropki, ["white-dot", "black-dot"]), (Variant::Xv, ["x", "v"])]
    {
        let shown = Vec::from_iter(shape.constraints_of(rule).iter().map(|it| cells_of(it, size)));
        let edges = (0..size * size).flat_map(|cell| [[cell, cell + 1], [cell, cell + size]]);
        let is_edge =
            |[one, other]: &[usize; 2]| *other < size * size && (one % size <= other % size);
        for edge in edges
            .filter(|it| shape.rules().has(rule) && is_edge(it) && !shown.contains(&it.to_vec()))
        {
            add(
                &edge,
                lists(2, size, |it| !kinds.iter().any(|kind| pair_keeps(kind, it[0], it[1]))),
            );
        }
    }
    all
}
