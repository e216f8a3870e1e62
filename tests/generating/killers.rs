//! A killer's cages, its band and its givens.

use std::collections::BTreeSet;

use sudokusmith::{Difficulty, Grid, Puzzle, Shape, Status, Technique};

use super::{make, resolve};
use crate::grids::{cages_of, with_cages};

fn is_connected(cage: &[usize], size: usize) -> bool {
    let touches =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) <= 1;
    let grow = |reached: Vec<usize>, _| {
        cage.iter().copied().filter(|&it| reached.iter().any(|&to| touches(it, to))).collect()
    };
    (0..size).fold(cage[..1].to_vec(), grow) == cage
}

/// The sizes of its cages, once they are checked.
fn cage_sizes(puzzle: &Puzzle) -> Vec<usize> {
    let (cages, size) = (cages_of(puzzle.shape()), puzzle.shape().size());
    let digits = puzzle.solution().values();
    for (sum, cage) in &cages {
        let own: BTreeSet<_> = cage.iter().map(|&cell| usize::from(digits[cell])).collect();
        assert_eq!((own.len(), own.iter().sum()), (cage.len(), *sum));
        assert!(is_connected(cage, size), "{cage:?}");
    }
    let covered: BTreeSet<_> = cages.iter().flat_map(|(_, cells)| cells).collect();
    assert_eq!(covered.len(), size * size);
    cages.iter().map(|(_, cage)| cage.len()).collect()
}

#[test]
fn cages_look_like_a_newspapers_and_only_the_easy_bands_have_givens() {
    for (size, bands) in [(4, 3), (6, 5), (8, 5), (9, 5)] {
        for &band in &Difficulty::ALL[..bands] {
            for made in make(&format!("variant=killer size={size} {band}"), 3) {
                let (puzzle, sizes) = (made.puzzle(), cage_sizes(made.puzzle()));
                assert!(sizes.iter().all(|&cells| cells <= 5));
                assert!(sizes.iter().filter(|&&cells| cells == 1).count() <= size / 3);
                assert_eq!(puzzle.grade().as_ref(), Ok(made.grade()));
                assert_eq!(made.grade().difficulty(), band);
                assert_eq!(puzzle.givens().clues() == 0, band >= Difficulty::Medium);
            }
        }
    }
}

#[test]
fn cages_have_the_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let symmetries: [(&str, Image); 5] = [
        ("rotate180", |row, col| (8 - row, 8 - col)),
        ("rotate90", |row, col| (col, 8 - row)),
        ("mirror", |row, col| (row, 8 - col)),
        ("flip", |row, col| (8 - row, col)),
        ("diagonal", |row, col| (col, row)),
    ];
    for (name, image) in symmetries {
        for made in make(&format!("variant=killer easy,hard symmetry={name}"), 2) {
            cage_sizes(made.puzzle());
            let layout = |image: Image| -> BTreeSet<BTreeSet<_>> {
                let cages = cages_of(made.puzzle().shape()).into_iter();
                cages
                    .map(|(_, cage)| cage.iter().map(|it| image(it / 9, it % 9)).collect())
                    .collect()
            };
            assert_eq!(layout(image), layout(|row, col| (row, col)), "{name}");
        }
    }
}

#[test]
fn a_killer_combines_with_other_settings() {
    let each = |settings: &str, holds: fn(&Puzzle) -> bool| {
        for made in make(&format!("variant=killer {settings}"), 2) {
            assert!(holds(made.puzzle()), "{settings}");
        }
    };
    each("cage-size=2-3", |puzzle| cage_sizes(puzzle).iter().all(|cells| (2..=3).contains(cells)));
    each("hard cage-size=3-7", |puzzle| cage_sizes(puzzle).iter().all(|&cells| cells >= 3));
    each("size=6 medium cage-size=2", |puzzle| cage_sizes(puzzle) == [2; 18]);
    each("hard clues=4-6", |puzzle| (4..=6).contains(&puzzle.givens().clues()));
    each("rating=1.0-1.5", |puzzle| puzzle.givens().clues() > 0);
    each("require=outie", |puzzle| puzzle.grade().unwrap().hardest() == Some(Technique::Outie));
    each("needs=cage-digit", |puzzle| puzzle.needs() == Ok(Some(Technique::CageDigit)));
}

#[test]
fn what_the_rules_cannot_give_is_refused_by_name() {
    for (settings, words) in [
        ("variant=killer size=12", "has size 4, 6, 8 or 9"),
        ("variant=anti-king size=4", "no full grid"),
        ("variant=killer+non-consecutive size=4", "no full grid"),
        ("variant=killer+skyscrapers", "skyscrapers"),
        ("cage-size=2-4", "is for variant killer"),
        ("variant=killer cage-size=5-2", "lower end first"),
        ("variant=killer cage-size=1", "cannot be met"),
        ("variant=killer cage-size=10-12", "1 to 9 cells"),
        ("variant=killer cage-size=2", "add up to 81"),
        ("variant=anti-knight needs=innie", "never occurs"),
        ("require=cage-digit", "never occurs"),
        ("rating=2.4", "no step has rating"),
    ] {
        let message = resolve(settings).expect_err(settings).to_string();
        assert!(message.contains(words), "{settings}: {message}");
    }
}

#[test]
fn givens_that_break_a_further_rule_are_named() {
    let cages = [(5, vec![0, 1]), (10, vec![2, 12])];
    let shape = with_cages(&Shape::CLASSIC, &cages);
    let shape =
        shape.with("anti-knight+non-consecutive".parse::<sudokusmith::Rules>().unwrap()).unwrap();
    for (givens, words) in [
        ([(0, 1), (1, 3)], "the 5 cage at r1c1 add up to 4"),
        ([(2, 5), (12, 5)], "r1c3 and r2c4 both hold 5, in one cage"),
        ([(20, 7), (31, 7)], "a knight's move apart"),
        ([(40, 7), (49, 8)], "r5c5 and r6c5 share an edge"),
    ] {
        let mut digits = [0; 81];
        givens.into_iter().for_each(|(cell, digit)| digits[cell] = digit);
        let flaw = Grid::from_values(&shape, &digits).unwrap().solve().unwrap_err();
        assert!(flaw.status() == Status::Invalid && flaw.to_string().contains(words), "{flaw}");
    }
}
