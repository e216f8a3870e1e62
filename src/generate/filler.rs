//! The filler: randomized backtracking to a full grid.

use arrayvec::ArrayVec;

use super::meter::{Meter, Task};
use crate::grid::{Board, Candidate, Cell, Classic, Digit, Geometry, HouseKind, MAX_SIZE, Set};
use crate::solve::{CellsOf, Random, Settled, Solver, Tuned};

/// A bad early guess can take ages to refute; starting again is quicker.
const GUESSES_PER_CELL: usize = 3;
/// Full grids are so rare under some further rules that no search so short would reach one.
const GUESSES_PER_CELL_WITH_FURTHER_RULES: usize = 30;
/// A hopeless start seldom takes more.
const GUESSES_TO_REFUTE: u64 = 100;

/// The digits that are written before the search starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    /// Random ones, in all boxes that do not see each other.
    FreeBoxes,
    /// Under peers that share no house, the digits of several can seldom be completed. But the seeds
    /// of bands and ratings stand on `FreeBoxes`.
    FirstBox,
    /// A setter's, which do not clash.
    Wished(Vec<Candidate>),
}

impl Opening {
    pub(super) fn wished(&self) -> &[Candidate] {
        if let Self::Wished(entries) = self { entries } else { &[] }
    }
}

/// A random full grid, or `None` after bounded work: a jigsaw may have no full grid at all.
pub(super) fn fill<B: Solver>(
    geometry: B::Geometry,
    opening: &Opening,
    random: &mut Random,
    meter: &Meter,
) -> Option<B> {
    let board = B::new(geometry, first_entries::<B>(geometry, opening, random).into_iter());
    let per_cell = match geometry.rules().go_beyond_houses() {
        true => GUESSES_PER_CELL_WITH_FURTHER_RULES,
        false => GUESSES_PER_CELL,
    };
    // With further peers and further houses, nearly every start is hopeless. The solver sees that sooner.
    if geometry.has_houseless_peers() && geometry.houses().len() > 3 * geometry.size() {
        let mut left = GUESSES_TO_REFUTE;
        let is_hopeless = board.clone().solutions::<1>(&mut left).is_ok_and(|all| all.is_empty());
        meter.charge(Task::Fill, 1 + GUESSES_TO_REFUTE - left);
        (!is_hopeless).then_some(())?;
    }
    let allowed = per_cell * geometry.area();
    let mut left = allowed;
    let full = complete(board, random, &mut left);
    meter.charge(Task::Fill, 1 + (allowed - left) as u64);
    full
}

/// The digits of a board of several 9x9 grids. Each is filled by itself, which is many times
/// quicker. The middle one goes first, so that every other starts from just one box.
pub(super) fn fill_each_grid(
    board: &Board,
    random: &mut Random,
    meter: &Meter,
) -> Option<Vec<Candidate>> {
    let (mut corners, mut entries) = (board.corners.clone(), Vec::new());
    let mut digits = vec![None; board.side * board.side];
    corners.swap(0, board.corners.len() / 2);
    for (top, left) in corners {
        let on_board = |cell: Cell| Cell::at(top + cell.row(9), left + cell.col(9), board.side);
        let known = Classic
            .cells()
            .iter()
            .filter_map(|cell| Some(Candidate::new(cell, digits[on_board(cell).index()]?)));
        meter.charge(Task::Fill, 1);
        let full: Tuned =
            complete(Tuned::new(Classic, known), random, &mut (GUESSES_PER_CELL * 81))?;
        for Candidate { cell, digit } in full.entries(Classic.cells()) {
            if digits[on_board(cell).index()].replace(digit).is_none() {
                entries.push(Candidate::new(on_board(cell), digit));
            }
        }
    }
    Some(entries)
}

#[cfg(test)]
pub(crate) fn unmetered_fill<B: Solver>(geometry: B::Geometry, random: &mut Random) -> Option<B> {
    fill(
        geometry,
        &Opening::FreeBoxes,
        random,
        &Meter::new(geometry.size(), Default::default(), u64::MAX, 1),
    )
}

/// Boxes that do not see each other can take any digits, so they need no search. Spread along
/// the diagonal, they also keep the fill from favouring any chute. No box is free if the digits'
/// values matter.
fn first_entries<B: Solver>(
    geometry: B::Geometry,
    opening: &Opening,
    random: &mut Random,
) -> Vec<Candidate> {
    if let Opening::Wished(entries) = opening {
        return entries.clone();
    }
    let mut entries = Vec::with_capacity(geometry.area());
    let mut digits: ArrayVec<Digit, MAX_SIZE> = geometry.digits().iter().collect();
    let mut seen = CellsOf::<B>::EMPTY;
    let all = &geometry.houses()[geometry.ids_of(HouseKind::Box)];
    for house in if *opening == Opening::FirstBox { &all[..1] } else { all } {
        if !house.cells.intersects(seen) && !geometry.rules().use_values() {
            random.shuffle(&mut digits);
            for (slot, &digit) in digits.iter().enumerate() {
                entries.push(Candidate::new(house.cell(slot), digit));
                seen |= geometry.peers(house.cell(slot));
            }
        }
    }
    entries
}

/// A loop, since the boards of a wide grid would overflow the call stack.
pub(super) fn complete<B: Solver>(start: B, random: &mut Random, guesses: &mut usize) -> Option<B> {
    let (area, usual_depth) = (start.geometry().area(), 2 * start.geometry().size());
    // The board before each guess so far, with that guess's cell and the digits still to try there.
    let (mut boards, mut open) = (Vec::with_capacity(usual_depth), Vec::with_capacity(usual_depth));
    boards.push(start);
    loop {
        let board = boards.last_mut()?;
        match board.settle() {
            Settled::Solved => return boards.pop(),
            Settled::Broken => {}
            Settled::Open => {
                // Always taking the first would give the top chute other statistics than the rest.
                let cells = board.narrowest_cells();
                let skipped = CellsOf::<B>::lowest(random.below(area));
                let cell = (cells - skipped).first().or(cells.first())?;
                open.push((cell, board.candidates(cell)));
            }
        }
        while open.pop_if(|(_, untried)| untried.is_empty()).is_some() {}
        boards.truncate(open.len());
        let (cell, untried) = open.last_mut()?;
        *guesses = guesses.checked_sub(1)?;
        let digit = random.pick(*untried)?;
        untried.remove(digit);
        boards.extend_from_within(boards.len() - 1..);
        boards.last_mut()?.assign(Candidate::new(*cell, digit));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::DigitSet;

    #[test]
    fn the_filler_shows_no_bias() {
        const GRIDS: usize = 18_000;
        let mut digit_counts = [[0.0f64; 9]; 81];
        let mut pure_counts = [0.0; 6];
        for stream in 0..GRIDS {
            let board =
                unmetered_fill::<Tuned>(Classic, &mut Random::new([7; 32], stream as u64)).unwrap();
            let digit = |row, col| board.digit(Cell::at(row, col, 9));
            (0..81).for_each(|cell| digit_counts[cell][digit(cell / 9, cell % 9).index()] += 1.0);
            // A chute is pure when its triads repeat the same three sets of digits.
            for (chute, count) in pure_counts.iter_mut().enumerate() {
                let at = |line, along| {
                    if chute < 3 {
                        digit(chute * 3 + line, along)
                    } else {
                        digit(along, chute % 3 * 3 + line)
                    }
                };
                let triad =
                    |line, start| DigitSet::of((start..start + 3).map(|along| at(line, along)));
                *count += f64::from([triad(1, 3), triad(2, 3)].contains(&triad(0, 0)));
            }
        }
        let expected = GRIDS as f64 / 9.0;
        let squares = digit_counts.as_flattened().iter().map(|count| (count - expected).powi(2));
        let chi_square = squares.sum::<f64>() / expected;
        assert!((500.0..800.0).contains(&chi_square), "{chi_square}, where 648 is expected");
        // One in 28 of all chutes is pure; a filler that goes row by row makes one in ten.
        for share in pure_counts.map(|count| count / GRIDS as f64) {
            assert!((0.025..0.055).contains(&share), "{pure_counts:?}");
        }
    }
}
