//! Scouring, for 17 clues on classic 9x9. Such puzzles lie in clusters, which a walk would keep
//! stepping out of.
//!
//! A *gap* is a set of clues with one erased. This fills the most promising gap that it has not
//! tried in the few best ways, and each of those opens further gaps.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::fit::first_cells;
use crate::generate::judge::{Found, Judge};
use crate::generate::layout::Start;
use crate::generate::request::Request;
use crate::generate::setter::{Clues, Draft, Setter, Solutions, cells_of, fingerprint, open_marks};
use crate::grid::{Candidate, Set, Symmetry};
use crate::solve::Solver;

/// The next grid is filled after so many gaps without a new best.
const PATIENCE: usize = 2_000;
/// The ways to fill a gap that are followed up. One is mostly the clue that was erased.
const FILLINGS: usize = 5;

pub(in crate::generate) fn suits(request: &Request) -> bool {
    request.is_classic_9x9()
        && request.pattern.is_none()
        && !request.has_wishes()
        && request.symmetry == Symmetry::None
        && request.clue_span().max == request.possible_clues().min
}

/// The lowest is the most promising.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    /// Those that are open with the erased clue, and those without it.
    marks: usize,
    /// Which set of clues it is, and which of them is erased.
    set: usize,
    clue: usize,
}

pub(in crate::generate) fn run<B: Solver>(request: &Request, start: Start<B>) -> Option<Found> {
    let Start { shape, orbits, solution, mut random, meter } = start;
    let clues = solution.entries(first_cells(request, orbits, &mut random)?).collect();
    let setter = Setter::<B> { geometry: solution.geometry(), orbits, wished: &[], random, meter };
    let (mut sets, mut gaps, mut seen) = (Vec::<Clues>::new(), BinaryHeap::new(), HashSet::new());
    let mut drafts = vec![setter.erase(&clues, Set::EMPTY)];
    let (mut best, mut since_best) = (usize::MAX, 0);
    while since_best < PATIENCE && !meter.has_run_out() {
        for Draft { clues, board } in drafts {
            if !seen.insert(fingerprint(&clues)) {
                continue;
            }
            match setter.solutions(&board) {
                Solutions::None => continue,
                Solutions::More => {}
                Solutions::One(solution) => {
                    let mut judge = Judge::new(request, shape, &solution, meter);
                    if let Some(found) = judge.assess_written(cells_of(&clues)).break_value() {
                        return Some(found);
                    }
                }
            }
            let (marks, whole) = (open_marks(&board), fingerprint(&clues));
            if marks < best {
                (best, since_best) = (marks, 0);
            }
            for (clue, erased) in clues.iter().enumerate() {
                if seen.insert(whole.wrapping_sub(fingerprint(&[*erased]))) {
                    let without = open_marks(&setter.erase(&clues, Set::single(erased.cell)).board);
                    gaps.push(Reverse(Gap { marks: marks + without, set: sets.len(), clue }));
                }
            }
            sets.push(clues);
        }
        let Reverse(Gap { set, clue, .. }) = gaps.pop()?;
        drafts = fillings(&setter, &setter.erase(&sets[set], Set::single(sets[set][clue].cell)));
        since_best += 1;
    }
    None
}

/// With each of the clues that leave the fewest marks open.
fn fillings<B: Solver>(setter: &Setter<B>, Draft { clues, board }: &Draft<B>) -> Vec<Draft<B>> {
    let mut options: Vec<(usize, Candidate)> = (board.entries(board.census().undecided()))
        .filter_map(|clue| Some((open_marks(&setter.meter.trial(board, clue)?), clue)))
        .collect();
    options.sort_unstable();
    let filled = |&(_, clue): &(usize, Candidate)| {
        Some(Draft {
            clues: [clues, &[clue][..]].concat(),
            board: setter.meter.trial(board, clue)?,
        })
    };
    options.iter().take(FILLINGS).filter_map(filled).collect()
}
