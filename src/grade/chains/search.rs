//! Runs the search that a depth calls for.

use super::shortlist::{Entry, Shortlist};
use super::{Depth, branching, names, simple, wording};
use crate::grade::memory::Memory;
use crate::grade::{Build, Finds, Flow, Work};
use crate::grid::{Geometry, Position};

/// Offers the best chain of that depth or, if all are wanted, the best against each candidate.
pub(crate) fn find<G: Geometry>(depth: Depth, at: &Position<G>, finds: &mut Finds) -> Flow {
    let shortlist =
        if finds.wants_all { Shortlist::per_candidate(at.geometry) } else { Shortlist::Best(None) };
    for Entry { rank, proof, .. } in run(depth, at, shortlist, &mut finds.memory, &mut finds.work) {
        let kind = (names::technique(depth, at, &proof), Build::Chain(rank.tenths));
        finds.offer(at, kind, Some(proof.effect.clone()), |say| wording::account(say, &proof))?;
    }
    Flow::Continue(())
}

pub(super) fn run<G: Geometry>(
    depth: Depth,
    at: &Position<G>,
    mut shortlist: Shortlist,
    memory: &mut Memory,
    work: &mut Work,
) -> Vec<Entry> {
    match depth {
        _ if work.is_spent() => {}
        Depth::Simple => simple::search(at, &mut shortlist, &mut memory.x_chains, work),
        Depth::Nishio => {
            branching::search(depth, at, memory.nishio.changed_digits(at), &mut shortlist, work);
            if shortlist.is_empty() {
                memory.nishio.note(at);
            }
        }
        _ => branching::search(depth, at, at.geometry.digits(), &mut shortlist, work),
    }
    shortlist.into_entries()
}
