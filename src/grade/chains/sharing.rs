//! Works out the consequences of all assumptions on several threads.

use std::thread;

use super::depth::Depth;
use super::ledger::Ledger;
use super::patterns::InnerSearch;
use super::propagation::{Consequences, Propagator};
use crate::grade::{Statement, Work};
use crate::grid::{Geometry, Position, Set};

/// Fills in `known`, by statement, and copies the lines into `ledger`. That takes the same work as
/// on one thread only at a depth that follows every assumption to its end.
pub(super) fn assume_all<G: Geometry>(
    at: &Position<G>,
    nesting: (Depth, InnerSearch<G>),
    (ledger, known): (&mut Ledger, &mut [Consequences]),
    work: &mut Work,
) {
    let starts = at.all_candidates().filter(|start| at.candidates(start.cell).has_several());
    let starts: Vec<_> = starts.collect();
    let (threads, allowed) = (work.threads, Work { threads: 1, ..*work });
    let share = |first: usize| {
        let (mut propagator, mut work) = (Propagator::new(at, nesting), allowed);
        let own = starts.iter().skip(first).step_by(threads);
        let assumptions = own.flat_map(|&start| [Statement::on(start), Statement::off(start)]);
        let results = assumptions.map(|it| (it, propagator.assume(it, usize::MAX, &mut work)));
        (Vec::from_iter(results), propagator.ledger, work)
    };
    let shares: Vec<_> = thread::scope(|scope| {
        // What a thread that the system refuses would have done is worked out later, as needed.
        let spawn = |first| thread::Builder::new().spawn_scoped(scope, move || share(first)).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let theirs =
            helpers.into_iter().map(|helper| helper.join().expect("a search does not panic"));
        [share(0)].into_iter().chain(theirs).collect()
    });
    for (results, lines, after) in shares {
        let offset = ledger.append(lines);
        for (assumption, consequences) in results {
            known[assumption.index()] = consequences.moved_by(offset);
        }
        work.settle(allowed, after);
    }
}
