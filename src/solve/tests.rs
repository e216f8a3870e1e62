use super::count::count;
use super::*;
use crate::generate::filler::unmetered_fill;
use crate::grid::*;

fn random(stream: u64) -> Random {
    Random::new([7; 32], stream)
}

fn random_cells(count: usize, random: &mut Random) -> Cells128 {
    let mut cells: Vec<Cell> = Classic.cells().iter().collect();
    random.shuffle(&mut cells);
    Cells128::of(cells[..count].iter().copied())
}

/// The oracle: tries every digit in the first empty cell, and counts to two.
fn backtrack(cells: &mut [u8]) -> usize {
    let Some(at) = cells.iter().position(|&cell| cell == b'.') else { return 1 };
    let sees = |other: usize| {
        other / 9 == at / 9
            || other % 9 == at % 9
            || (other / 27, other % 9 / 3) == (at / 27, at % 9 / 3)
    };
    let seen: Vec<u8> = (0..81).filter(|&other| sees(other)).map(|other| cells[other]).collect();
    let mut found = 0;
    for digit in (b'1'..=b'9').filter(|digit| !seen.contains(digit)) {
        if found < 2 {
            cells[at] = digit;
            found += backtrack(cells);
            cells[at] = b'.';
        }
    }
    found.min(2)
}

fn solution_count<B: Solver>(geometry: B::Geometry, grid: &Grid) -> usize {
    match count::<B>(geometry, grid, u64::MAX).unwrap() {
        Ok(_) => 1,
        Err(Flaw::Multiple(two)) if two[0] != two[1] => 2,
        Err(flaw) => {
            assert_eq!(flaw, Flaw::NoSolution);
            0
        }
    }
}

#[test]
fn both_counters_agree_with_plain_backtracking() {
    let tables = &Tables::of(&Shape::CLASSIC);
    let mut seen = [0; 3];
    for stream in 0..900 {
        let random = &mut random(stream);
        let full = unmetered_fill::<Tuned>(Classic, random).unwrap().to_grid(&Shape::CLASSIC);
        let mut grid = full.keeping(random_cells(30 + random.below(15), random));
        if stream % 3 == 0 {
            // One more given that clashes with none, and is often wrong.
            let position = Position::from_grid(Classic, &grid);
            let cell = random.pick(position.empty_cells()).unwrap();
            let digit = random.pick(position.candidates(cell));
            grid =
                Grid::from_fn(Shape::CLASSIC, |at| if at == cell { digit } else { grid.digit(at) });
        }
        let expected = backtrack(&mut grid.to_string().into_bytes());
        assert_eq!(solution_count::<Tuned>(Classic, &grid), expected, "{grid}");
        assert_eq!(solution_count::<General<_>>(tables, &grid), expected, "{grid}");
        seen[expected] += 1;
    }
    assert!(seen.iter().all(|&cases| cases > 50), "{seen:?}");
}

/// Each kind of further rule, alone and with others, on 9x9.
fn further_rules() -> impl Iterator<Item = (Shape, Tables)> {
    let names = "diagonal windoku anti-knight anti-king non-consecutive diagonal+windoku \
        diagonal+anti-king diagonal+non-consecutive";
    names.split_whitespace().map(|name| {
        let shape = Shape::new(9, name.parse::<Rules>().unwrap()).unwrap();
        let tables = Tables::of(&shape);
        assert!(Tuned::suits(&tables), "{name}");
        (shape, tables)
    })
}

/// Tells how many of the fills reached a full grid.
fn fill_and_spread_alike<G: Geometry>(
    geometry: G,
    shape: &Shape,
    fills: u64,
    fewest_clues: usize,
) -> usize {
    let is_filled = |&stream: &u64| {
        let tuned = unmetered_fill::<Tuned<G>>(geometry, &mut random(stream));
        let general = unmetered_fill::<General<G>>(geometry, &mut random(stream));
        assert_eq!(
            tuned.as_ref().map(|it| it.to_grid(shape)),
            general.as_ref().map(|it| it.to_grid(shape))
        );
        let Some((tuned, general)) = tuned.zip(general) else { return false };
        let clues =
            random_cells(fewest_clues + stream as usize % (44 - fewest_clues), &mut random(stream))
                .cast();
        for singles in [Singles::InBoxes, Singles::Hidden, Singles::HiddenAndNaked] {
            let all = geometry.cells();
            assert_eq!(tuned.spread(clues, singles, all), general.spread(clues, singles, all));
        }
        true
    };
    (0..fills).filter(is_filled).count()
}

#[test]
fn both_bodies_fill_the_same_grids_and_spread_the_same_singles() {
    assert_eq!(fill_and_spread_alike(Classic, &Shape::CLASSIC, 1500, 24), 1500);
    let filled =
        further_rules().map(|(shape, tables)| fill_and_spread_alike(&tables, &shape, 60, 12));
    assert!(filled.sum::<usize>() > 150);
}

fn assert_settle_alike<G: Geometry>(geometry: G, walks: u64) {
    for stream in 0..walks {
        let random = &mut random(stream);
        let mut tuned = Tuned::new(geometry, [].into_iter());
        let mut general = General::new(geometry, [].into_iter());
        loop {
            let cell = random.pick(general.position.empty_cells()).unwrap();
            let guess = Candidate::new(cell, random.pick(general.candidates(cell)).unwrap());
            tuned.assign(guess);
            general.assign(guess);
            let settled = general.settle();
            assert_eq!(tuned.settle(), settled);
            if settled != Settled::Open {
                break;
            }
            assert!(
                geometry.cells().iter().all(|at| tuned.candidates(at) == general.candidates(at))
            );
            assert_eq!(tuned.narrowest_cells(), general.narrowest_cells());
        }
    }
}

#[test]
fn both_bodies_settle_alike_on_the_way_to_a_contradiction() {
    assert_settle_alike(Classic, 1500);
    further_rules().for_each(|(_, tables)| assert_settle_alike(&tables, 400));
}
