//! Runs the search that a depth calls for.

use super::account::account;
use super::depth::Depth;
use super::shortlist::{Entry, Shortlist};
use super::{branching, names, simple};
use crate::grade::memory::Memory;
use crate::grade::{Build, Finds, Flow, Work};
use crate::grid::{Geometry, Position, Set};

/// Offers the best chain of that depth or, if all are wanted, the best against each candidate.
pub(crate) fn find<G: Geometry>(depth: Depth, at: &Position<G>, finds: &mut Finds) -> Flow {
    let shortlist =
        if finds.wants_all { Shortlist::per_candidate(at.geometry) } else { Shortlist::Best(None) };
    for Entry { rank, proof, .. } in run(depth, at, shortlist, &mut finds.memory, &mut finds.work) {
        let kind = (names::technique(depth, at, &proof), Build::Chain(rank.tenths));
        let account = || account(&proof, &mut at.geometry.cells().iter());
        finds.offer(kind, Some(proof.effect.clone()), account)?;
    }
    Flow::Continue(())
}

/// The best chain against each candidate, under an assumption of a nested chain.
fn inner_search<G: Geometry>(depth: Depth, at: &Position<G>, work: &mut Work) -> Vec<Entry> {
    let shortlist = Shortlist::per_candidate(at.geometry);
    run(depth, at, shortlist, &mut Default::default(), work)
}

fn run<G: Geometry>(
    depth: Depth,
    at: &Position<G>,
    mut shortlist: Shortlist,
    memory: &mut Memory,
    work: &mut Work,
) -> Vec<Entry> {
    match depth {
        _ if work.is_spent() => {}
        Depth::Simple => simple::search(at, &mut shortlist, memory, work),
        Depth::Nishio => {
            branching::search(
                (depth, inner_search),
                at,
                memory.nishio.changed_digits(at) & memory.straying_digits(at),
                &mut shortlist,
                work,
            );
            if shortlist.is_empty() {
                memory.nishio.note(at);
            }
        }
        _ => {
            branching::search((depth, inner_search), at, at.geometry.digits(), &mut shortlist, work)
        }
    }
    shortlist.into_entries()
}
