//! What cannot be met is refused, naming the settings that clash.

use sudokusmith::{Grid, Shape, Variant};

use super::{generator, resolve};

#[test]
fn impossible_requests() {
    let cases = [
        ("rating=1.1", "no step has rating 1.1; try 1.0 or 1.2"),
        ("rating=1.8-1.9", "try 1.7 or 2.0"),
        ("rating=15", "no step has rating 15.0"),
        ("rating=4-3", "lower end first"),
        ("clues=16", "has 17 to 80"),
        ("clues=81", "has 17 to 80"),
        ("clues=30-20", "lower end first"),
        ("clues=27 symmetry=rotate90", "clues 27 clashes with symmetry rotate90; try 25 or 28"),
        ("size=8 clues=25 symmetry=rotate180", "try 24 or 26"),
        ("rating=6.6 clues=78-80", "clues 78-80 clashes with rating 6.6"),
        ("easy require=x-wing", "require x-wing (rated 3.2) clashes with rating 1.3-1.5"),
        ("require=bug forbid=bug", "both name bug"),
        ("require=direct-claiming", "an easier step"),
        ("forbid=full-house", "the last step"),
        ("rating=3.2 forbid=x-wing", "leaves no technique"),
        ("hard hardest=naked-single", "hardest naked-single"),
        ("size=4 hard", "the nearest difficulty that works is beginner"),
        (
            "size=4 variant=diagonal symmetry=none medium",
            "the nearest difficulty that works is easy",
        ),
        ("size=4 require=x-wing", "out of reach"),
        ("size=7", "not 7"),
        ("size=99999999999", "not 99999999999"),
        ("size=0 hard", "not 0"),
        ("size=12 variant=windoku", "has size 9"),
        ("size=6 minutes=1-2", "classic 9x9 only"),
        ("minutes=9-3", "lower first"),
        ("minutes=NaN", "not a range of times"),
        ("minutes=1-inf", "not a range of times"),
        ("minutes=500-600", "no estimate is above"),
    ];
    for (settings, cause) in cases {
        let message = resolve(settings).expect_err(settings).to_string();
        assert!(message.contains(cause), "{settings}: {message}");
    }
}

#[test]
#[ignore = "tries every puzzle of size 4, up to relabelling"]
fn no_puzzle_of_size_4_is_rated_above_what_the_refusal_says() {
    for (variant, grids, highest) in [(Variant::Classic, 12, 12), (Variant::Diagonal, 2, 15)] {
        let made = generator(&format!("size=4 variant={variant}"), "").batch(0..2000);
        let solutions = made.map(|made| made.unwrap().puzzle().solution().to_string());
        let solutions: std::collections::BTreeSet<_> =
            solutions.filter(|grid| grid.starts_with("1234")).collect();
        assert_eq!(solutions.len(), grids);
        let (shape, mut seen) = (Shape::new(4, variant).unwrap(), 0);
        for (solution, mask) in
            solutions.iter().flat_map(|grid| (0..=u16::MAX).map(move |mask| (grid, mask)))
        {
            let cells = solution
                .char_indices()
                .map(|(at, digit)| if mask >> at & 1 == 1 { digit } else { '.' });
            let grid = Grid::parse(&cells.collect::<String>(), &shape).unwrap();
            let rating = grid.solve().map_or(0, |puzzle| puzzle.grade().unwrap().rating().tenths());
            seen = seen.max(rating);
            // Only four clues without any symmetry get past 1.2.
            let is =
                |image: fn(u16) -> u16| (0..16).all(|at| mask >> at & 1 == mask >> image(at) & 1);
            let symmetric = is(|at| 15 - at)
                || is(|at| at ^ 3)
                || is(|at| at ^ 12)
                || is(|at| at % 4 * 4 + at / 4);
            assert!(rating <= 12 || !symmetric, "{grid}");
        }
        assert_eq!(seen, highest);
    }
}
