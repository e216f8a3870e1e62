//! Shapes, grids and their solutions.

use sudokusmith::{Flaw, Grid, GridError, Puzzle, Shape, ShapeError, Variant};

use super::samples::{GIVENS, ID, Outcome, SOLUTION, starting_with};

#[test]
fn shapes() -> Outcome {
    const CLASSIC: Shape = Shape::CLASSIC;
    assert_eq!([Shape::new(9, Variant::Classic)?, Shape::default()], [CLASSIC; 2]);
    assert_eq!((CLASSIC.size(), CLASSIC.variant()), (9_usize, Variant::Classic));
    assert_eq!((CLASSIC.regions(), CLASSIC.to_string()), (None, "9x9 classic".to_owned()));

    let jigsaw = Shape::jigsaw("aaaabbccaadbcddddbccdefbceeefbeeffff")?;
    assert_eq!((jigsaw.size(), jigsaw.variant()), (6, Variant::Jigsaw));
    assert_eq!(jigsaw.regions(), Some("111122331142344442334562355562556666".to_owned()));

    let refused: [Result<Shape, ShapeError>; 2] =
        [Shape::new(6, Variant::Windoku), Shape::new(9, Variant::Jigsaw)];
    assert!(refused.iter().all(Result::is_err));
    Ok(())
}

#[test]
fn grids() -> Outcome {
    let grid = Grid::parse(&GIVENS.replace('.', "0"), &Shape::CLASSIC)?;
    assert_eq!(grid, GIVENS.parse()?);
    assert_eq!((grid.to_string(), grid.id()), (GIVENS.to_owned(), ID.to_owned()));
    assert_eq!((grid.shape(), grid.clues()), (&Shape::CLASSIC, 30_usize));
    assert_eq!([grid.get(1_usize, 2), grid.get(1, 3), grid.get(0, 10)], [Some(3_u8), None, None]);

    let short: Result<Grid, GridError> = GIVENS[1..].parse();
    assert!(short.is_err());
    Ok(())
}

#[test]
fn puzzles() -> Outcome {
    let grid: Grid = GIVENS.parse()?;
    let puzzle: Puzzle = grid.solve()?;
    assert_eq!((puzzle.givens(), puzzle.solution()), (&grid, &SOLUTION.parse()?));
    assert_eq!((puzzle.shape(), puzzle.to_string()), (&Shape::CLASSIC, GIVENS.to_owned()));
    Ok(())
}

#[test]
fn grids_that_are_no_puzzles() -> Outcome {
    assert_eq!(starting_with("531").solve(), Err(Flaw::NoSolution));
    let Err(Flaw::Invalid(clash)) = starting_with("55").solve() else { panic!("5 is doubled") };
    assert!(clash.contains("r1c2"));
    let Err(Flaw::Multiple(two)) = ".".repeat(81).parse::<Grid>()?.solve() else {
        panic!("an empty grid has many solutions")
    };
    let two: Box<[Grid; 2]> = two;
    assert_ne!(two[0], two[1]);

    let flaws = [Flaw::Invalid(clash), Flaw::NoSolution, Flaw::Multiple(two), Flaw::Undecided];
    let statuses: [&'static str; 4] = flaws.map(|flaw| flaw.status());
    assert_eq!(statuses, ["invalid", "none", "multiple", "undecided"]);
    Ok(())
}
