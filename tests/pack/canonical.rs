//! Fingerprints against brute force over the symmetry group, and under random members of it.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use sudokusmith::pack::Fingerprint;
use sudokusmith::{Grid, Shape, Variant};

use crate::grids::{any_grid, at, grid_in, grid_of, seeded, shapes, variant_of};

/// For each cell of the image, the cell that it comes from.
type Mapping = Vec<usize>;

fn values(grid: &Grid) -> Vec<usize> {
    let size = grid.shape().size();
    let value =
        |cell| grid.get(at(cell / size + 1, cell % size + 1)).map_or(0, |it| it.value().into());
    (0..size * size).map(value).collect()
}

fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![vec![]], |shorter, item| {
        let insertions = |order: Vec<usize>| {
            (0..=item).map(move |place| [&order[..place], &[item], &order[place..]].concat())
        };
        shorter.into_iter().flat_map(insertions).collect()
    })
}

/// The orders of lines that keep groups of `group` neighbours together.
fn line_orders(size: usize, group: usize) -> Vec<Vec<usize>> {
    let together = |lines: &[usize]| lines.iter().all(|line| line / group == lines[0] / group);
    permutations(size).into_iter().filter(|order| order.chunks(group).all(together)).collect()
}

/// The mapping for these orders of rows and columns, and the same after transposition.
fn mappings(rows: &[usize], cols: &[usize]) -> [Mapping; 2] {
    let size = rows.len();
    let pairs = || (0..size * size).map(|cell| (rows[cell / size], cols[cell % size]));
    [pairs().map(|(r, c)| r * size + c).collect(), pairs().map(|(r, c)| c * size + r).collect()]
}

/// The boxes and the variant's own houses, written out independently of the library.
fn houses(shape: &Shape) -> [BTreeSet<BTreeSet<usize>>; 2] {
    let (size, height) = (shape.size(), crate::grids::box_height(shape.size()));
    let cells = |test: &dyn Fn(usize, usize) -> bool| {
        (0..size * size).filter(|cell| test(cell / size, cell % size)).collect()
    };
    let window =
        |top, left| cells(&|r, c| (top..top + 3).contains(&r) && (left..left + 3).contains(&c));
    let own = match variant_of(shape) {
        Variant::Diagonal => vec![cells(&|r, c| r == c), cells(&|r, c| r + c == size - 1)],
        Variant::Windoku => vec![window(1, 1), window(1, 5), window(5, 1), window(5, 5)],
        _ => vec![],
    };
    let boxes = (0..size).map(|n| cells(&|r, c| r / height * height + c / (size / height) == n));
    [boxes.collect(), own.into_iter().collect()]
}

/// Every rearrangement of lines that keeps the houses.
fn group(shape: &Shape) -> Vec<Mapping> {
    let (size, height) = (shape.size(), crate::grids::box_height(shape.size()));
    let houses = houses(shape);
    let keeps_houses = |mapping: &Mapping| {
        let image = |house: &BTreeSet<usize>| house.iter().map(|&cell| mapping[cell]).collect();
        houses.iter().rev().all(|kind| kind.iter().all(|house| kind.contains(&image(house))))
    };
    let (mut rows, mut cols) = (line_orders(size, height), line_orders(size, size / height));
    if size == 9 {
        // Diagonals and windows both pin the middle line, which shortens the search.
        rows.retain(|order| order[4] == 4);
        cols.clone_from(&rows);
    }
    let all = rows.iter().flat_map(|rows| cols.iter().flat_map(move |cols| mappings(rows, cols)));
    all.filter(keeps_houses).collect()
}

/// The least of all images, each relabelled in order of first appearance.
fn brute_force(values: &[usize], group: &[Mapping]) -> Vec<usize> {
    let relabelled = |mapping: &Mapping| {
        let mut labels = vec![0];
        let label = |&cell: &usize| {
            labels.iter().position(|&seen| seen == values[cell]).unwrap_or_else(|| {
                labels.push(values[cell]);
                labels.len() - 1
            })
        };
        mapping.iter().map(label).collect()
    };
    group.iter().map(relabelled).min().unwrap()
}

/// Sparse grids of few digits fall into few classes, so both kinds of mistake would show.
#[test]
fn classes_are_those_of_brute_force() {
    use Variant::{Classic, Diagonal, Windoku};
    let cases = [
        (4, Classic, 128),
        (4, Diagonal, 16),
        (6, Classic, 3456),
        (9, Diagonal, 96),
        (9, Windoku, 128),
    ];
    for (size, variant, order) in cases {
        let shape = Shape::new(size, variant).unwrap();
        let group = group(&shape);
        assert_eq!(group.len(), order, "{shape}");
        let classes = std::cell::RefCell::new((HashMap::new(), HashMap::new()));
        let clues =
            prop::collection::vec((0..size * size, 1..=3usize), 0..if size == 4 { 8 } else { 5 });
        let count = 160_000 / order.max(400) as u32;
        proptest!(seeded(count), |(clues in clues)| {
            let mut values = vec![0; size * size];
            clues.iter().for_each(|&(cell, digit)| values[cell] = digit);
            let least = brute_force(&values, &group);
            let print = Fingerprint::of(&grid_of(values, &shape));
            let (prints, forms) = &mut *classes.borrow_mut();
            prop_assert_eq!(*prints.entry(least.clone()).or_insert(print), print);
            prop_assert_eq!(&*forms.entry(print).or_insert(least.clone()), &least);
        });
        assert!((20..count as usize).contains(&classes.borrow().0.len()), "{shape}");
    }
}

/// A random order of lines that keeps groups together, from sort keys.
fn shuffled(size: usize, group: usize, keys: &[u32]) -> Vec<usize> {
    let mut lines: Vec<usize> = (0..size).collect();
    lines.sort_by_key(|&line| (keys[16 + line / group], line / group, keys[line]));
    lines
}

fn scrambled(grid: &Grid, keys: &[u32]) -> Grid {
    let shape = grid.shape();
    let (size, height) = (shape.size(), crate::grids::box_height(shape.size()));
    let backwards: Vec<usize> = (0..size).rev().collect();
    let (rows, cols) = match variant_of(shape) {
        Variant::Classic => {
            (shuffled(size, height, keys), shuffled(size, size / height, &keys[32..]))
        }
        Variant::Jigsaw => (shuffled(size, 1, keys), shuffled(size, 1, &keys[32..])),
        _ => (backwards, (0..size).collect()),
    };
    let may_transpose = height * height == size || variant_of(shape) == Variant::Jigsaw;
    let mapping = &mappings(&rows, &cols)[keys[0] as usize & usize::from(may_transpose)];
    let shape = shape.regions().map_or(shape.clone(), |regions| {
        let moved: String = mapping.iter().map(|&cell| &regions[cell..=cell]).collect();
        Shape::jigsaw(&moved).unwrap()
    });
    let (values, labels) = (values(grid), shuffled(size, 1, &keys[64..]));
    let relabel = |value: usize| value.checked_sub(1).map_or(0, |digit| labels[digit] + 1);
    grid_of(mapping.iter().map(|&cell| relabel(values[cell])), &shape)
}

fn keys() -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(any::<u32>(), 96)
}

/// Grids with the most symmetry, on which colouring alone tells nothing apart.
fn regular_grid() -> impl Strategy<Value = Grid> {
    (prop::sample::select(shapes()), 0..3, 0..=16usize).prop_map(|(shape, pattern, digits)| {
        let (size, height) = (shape.size(), crate::grids::box_height(shape.size()));
        let value = |cell: usize| {
            let (row, col) = (cell / size, cell % size);
            let shift = row % height * (size / height) + row / height;
            let digit = match pattern {
                0 => (shift + col) % size,
                1 => (shift ^ col) % size,
                _ => (row + col) % size,
            };
            if digit < digits { digit + 1 } else { 0 }
        };
        grid_of((0..size * size).map(value), &shape)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn symmetries_keep_the_fingerprint(grid in prop_oneof![any_grid(), regular_grid()], keys in keys()) {
        prop_assert_eq!(Fingerprint::of(&scrambled(&grid, &keys)), Fingerprint::of(&grid));
    }

    #[test]
    fn a_swap_across_bands_changes_it(grid in grid_in(Shape::CLASSIC)) {
        prop_assume!(grid.clues() > 45);
        let mut swapped = values(&grid);
        (0..9).for_each(|col| swapped.swap(col, 27 + col));
        let swapped = grid_of(swapped, grid.shape());
        prop_assert_ne!(Fingerprint::of(&swapped), Fingerprint::of(&grid));
    }
}

#[test]
fn no_two_shapes_share_a_fingerprint() {
    let empty = |shape: &Shape| Fingerprint::of(&grid_of(vec![0; shape.size().pow(2)], shape));
    assert_eq!(shapes().iter().map(empty).collect::<BTreeSet<_>>().len(), shapes().len());
}
