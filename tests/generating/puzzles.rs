//! Every puzzle is what was asked for.

use std::collections::BTreeSet;

use sudokusmith::{Difficulty, Flaw, Generated, Grid, Symmetry, Technique};

use super::{make, oracle, resolve, shapes};

/// A cell, and all that the symmetry ties to it.
fn orbit(symmetry: Symmetry, cell: usize, size: usize) -> Vec<usize> {
    let (row, col) = (cell / size, cell % size);
    let (up, back) = (size - 1 - row, size - 1 - col);
    let images = match symmetry.name() {
        "none" => vec![],
        "rotate180" => vec![(up, back)],
        "rotate90" => vec![(back, row), (up, back), (col, up)],
        "mirror" => vec![(row, back)],
        "flip" => vec![(up, col)],
        "diagonal" => vec![(col, row)],
        "anti-diagonal" => vec![(back, up)],
        "double-mirror" => vec![(row, back), (up, col), (up, back)],
        "dihedral" => {
            vec![(row, back), (up, col), (up, back), (col, row), (col, up), (back, row), (back, up)]
        }
        other => panic!("{other}"),
    };
    images.into_iter().map(|(row, col)| row * size + col).chain([cell]).collect()
}

/// Makes puzzles, and checks what every request promises.
pub fn checked(settings: &str, count: u64) -> Vec<Generated> {
    let (request, made) = (resolve(settings).unwrap(), make(settings, count));
    for each in &made {
        let (puzzle, givens) = (each.puzzle(), each.puzzle().givens());
        let context = format!("{settings}: {givens:?}");
        assert_eq!(
            (puzzle.shape().size(), puzzle.shape().rules()),
            (request.size(), request.rules())
        );
        if *puzzle.shape() == sudokusmith::Shape::CLASSIC {
            let solution = sudoku::Sudoku::from_str_line(&givens.to_string()).unwrap().solution();
            assert_eq!(
                solution.map(|grid| grid.to_string()),
                Some(puzzle.solution().to_string()),
                "{context}"
            );
        } else {
            assert_eq!(oracle::solutions(givens), [oracle::digits(puzzle.solution())], "{context}");
        }
        assert_eq!(puzzle.grade().as_ref(), Ok(each.grade()), "{context}");
        assert!(request.rating().contains(&each.grade().rating()), "{context}");
        assert!(request.clues().is_none_or(|range| range.contains(&givens.clues())), "{context}");
        let digits = oracle::digits(givens);
        let is_blank = |cell: usize| digits[cell] == 0;
        for cell in 0..digits.len() {
            let orbit = orbit(request.symmetry(), cell, request.size());
            assert!(orbit.iter().all(|&image| is_blank(image) == is_blank(cell)), "{context}");
        }
    }
    made
}

fn uses(made: &Generated, technique: Technique) -> bool {
    made.grade().techniques().any(|(used, _)| used == technique)
}

/// The grid without a cell and its images.
fn without_orbit(grid: &Grid, cell: usize, symmetry: Symmetry) -> Grid {
    let mut cells = grid.to_string().into_bytes();
    orbit(symmetry, cell, grid.shape().size()).into_iter().for_each(|cell| cells[cell] = b'.');
    Grid::parse(str::from_utf8(&cells).unwrap(), grid.shape()).unwrap()
}

#[test]
fn every_profile_with_every_symmetry() {
    for difficulty in Difficulty::ALL {
        for symmetry in super::USUAL_SYMMETRIES {
            let count = if *difficulty == Difficulty::Extreme { 1 } else { 8 };
            checked(&format!("{difficulty} symmetry={symmetry}"), count);
        }
    }
}

#[test]
fn the_further_symmetries() {
    for symmetry in ["anti-diagonal", "double-mirror", "dihedral"] {
        for request in ["beginner", "expert", "level=4", "medium size=8", "easy variant=diagonal"] {
            checked(&format!("{request} symmetry={symmetry}"), 2);
        }
    }
}

#[test]
fn every_shape() {
    for (shape, symmetry) in shapes().zip(super::USUAL_SYMMETRIES.iter().cycle()) {
        checked(&format!("beginner {shape} symmetry={symmetry}"), 3);
        for difficulty in
            ["easy", "medium", "hard", "master"].iter().filter(|_| !shape.starts_with("size=4"))
        {
            checked(&format!("{difficulty} {shape}"), 1);
        }
    }
}

#[test]
fn the_counter_agrees_with_the_oracle_on_every_shape() {
    let mut ambiguous = 0;
    for shape in shapes() {
        let givens = make(&format!("rating=1.0-1.5 {shape}"), 1)[0].puzzle().givens().clone();
        let clues = givens
            .to_string()
            .match_indices(|symbol| symbol != '.')
            .map(|(cell, _)| cell)
            .collect::<Vec<_>>();
        for &cell in clues.iter().take(4) {
            let grid = without_orbit(&givens, cell, Symmetry::Rotate180);
            let is_multiple = matches!(grid.solve(), Err(Flaw::Multiple(_)));
            assert_eq!(oracle::solutions(&grid).len(), 1 + usize::from(is_multiple), "{grid:?}");
            ambiguous += usize::from(is_multiple);
        }
    }
    assert!((20..80).contains(&ambiguous), "{ambiguous}");
}

#[test]
fn clue_counts_from_few_to_many() {
    let requests = [
        "clues=24",
        "easy clues=22 symmetry=none",
        "beginner clues=80",
        "beginner clues=41",
        "hard clues=29 symmetry=rotate90",
        "expert clues=42-46",
        "medium clues=34-36",
        "rating=1.0",
    ];
    for settings in requests {
        checked(settings, 3);
    }
}

#[test]
#[ignore = "slow"]
fn minimal_puzzles_of_size_16_are_found_in_the_easy_bands_too() {
    for settings in ["symmetry=rotate90", "easy", "hard symmetry=none", "master variant=diagonal"] {
        let settings = format!("size=16 minimal=true {settings}");
        let symmetry = resolve(&settings).unwrap().symmetry();
        let made = make(&settings, 1);
        let givens = made[0].puzzle().givens();
        assert_eq!(givens.solve().as_ref(), Ok(made[0].puzzle()));
        for (cell, _) in givens.to_string().match_indices(|symbol| symbol != '.') {
            let flaw = without_orbit(givens, cell, symmetry).solve();
            assert!(matches!(flaw, Err(Flaw::Multiple(_))), "{givens:?}");
        }
    }
}

#[test]
fn minimal_puzzles_need_every_orbit() {
    for settings in [
        "medium symmetry=none",
        "beginner",
        "hard symmetry=rotate90",
        "easy size=6 variant=jigsaw symmetry=mirror",
    ] {
        let settings = format!("{settings} minimal=true");
        let symmetry = resolve(&settings).unwrap().symmetry();
        for made in checked(&settings, 2) {
            let givens = made.puzzle().givens();
            for (cell, _) in givens.to_string().match_indices(|symbol| symbol != '.') {
                assert_eq!(
                    oracle::solutions(&without_orbit(givens, cell, symmetry)).len(),
                    2,
                    "{givens:?}"
                );
            }
        }
    }
}

#[test]
fn required_and_forbidden_techniques() {
    use Technique::*;
    for technique in
        [HiddenSingle, NakedSingle, XWing, UniqueRectangle, Bug, Skyscraper, ForcingChain]
    {
        for made in checked(&format!("require={technique}"), 3) {
            assert_eq!(made.grade().hardest(), Some(technique));
        }
    }
    for made in checked("expert require=pointing,naked-pair forbid=xy-wing,claiming", 5) {
        assert!(uses(&made, Pointing) && uses(&made, NakedPair));
        assert!(!uses(&made, XyWing) && !uses(&made, Claiming));
    }
}

#[test]
fn solving_times() {
    for (settings, range) in [
        ("minutes=1-2", 1.0..=2.0),
        ("minutes=14-20", 14.0..=20.0),
        ("easy minutes=5-5.5", 5.0..=5.5),
    ] {
        for made in checked(settings, 2) {
            assert!(range.contains(&made.puzzle().minutes().unwrap()), "{settings}");
        }
    }
}

#[test]
fn a_band_is_covered_by_puzzles_from_grids_of_their_own() {
    for (settings, ratings, counts) in
        [("beginner", 1, 10), ("medium", 4, 8), ("hard", 6, 7), ("expert", 6, 7)]
    {
        let made = make(settings, 300);
        let distinct = |fact: &dyn Fn(&Generated) -> String| {
            made.iter().map(fact).collect::<BTreeSet<_>>().len()
        };
        // A full grid's fingerprint is slow to work out.
        let class = |each: &Generated| sudokusmith::pack::Fingerprint::of(each.puzzle().solution());
        assert_eq!(made[..30].iter().map(class).collect::<BTreeSet<_>>().len(), 30);
        assert!(distinct(&|each| each.grade().rating().to_string()) >= ratings, "{settings}");
        assert!(
            distinct(&|each| each.puzzle().givens().clues().to_string()) >= counts,
            "{settings}"
        );
    }
}
