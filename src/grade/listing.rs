//! Every step on offer in one position, within a limit on the work and on the length of the list.

use std::collections::HashSet;

use super::finds::{Finds, Listing};
use super::ladder::{Deduction, Rung};
use super::{Technique, Work};
use crate::grid::{Geometry, Position};

/// About the most bytes that a list may take when it is written out.
const MOST_BYTES: usize = 24_000_000;
/// A rung of patterns gets at most this part of the work and of the bytes, so that one with
/// millions of patterns leaves enough for the rest.
const SHARES: usize = 4;

pub(crate) struct Options {
    /// The easiest first.
    pub(crate) steps: Vec<Deduction>,
    /// The techniques whose search reached a limit.
    pub(crate) incomplete: Vec<Technique>,
}

/// The steps of the techniques `named`, or else of any. Explainer's chains from Nishio up can rule
/// out nearly anything, and slowly. So unless they are named, they are listed only while nothing
/// easier has been found.
pub(super) fn options<'a, G: Geometry + 'a>(
    rungs: impl Iterator<Item = &'a Rung<G>>,
    at: &Position<G>,
    finds: &mut Finds,
    named: &[Technique],
) -> Options {
    let mut options = Options { steps: Vec::new(), incomplete: Vec::new() };
    let (mut whole, mut bytes_left) = (finds.work, MOST_BYTES);
    let mut work_left = whole.left.min(Work::LIST.left);
    for rung in rungs {
        let is_deep =
            rung.base >= Technique::Nishio.base() && !rung.has(Technique::AlignedTripleExclusion);
        let own = rung.techniques.iter().map(|(technique, _)| *technique);
        let techniques = Vec::from_iter(own.filter(|own| named.is_empty() || named.contains(own)));
        let is_superfluous = match named {
            [] => is_deep && !options.steps.is_empty(),
            _ => options.steps.iter().any(|step| step.technique == Technique::NestedChain),
        };
        if techniques.is_empty() || is_superfluous {
            continue;
        }
        let shares = if is_deep { 1 } else { SHARES };
        let work = Work { left: work_left.min(Work::LIST.left / shares as u64), ..Work::LIST };
        let bytes = bytes_left.min(MOST_BYTES / shares);
        let listing =
            Listing { techniques, seen: HashSet::new(), bytes_left: bytes, is_full: false };
        (finds.work, finds.listing) = (work, Some(listing.into()));
        options.steps.extend(rung.steps(at, finds));

        let listing = finds.listing.take().expect("a finder leaves it in place");
        if listing.is_full || finds.work.is_spent() {
            options.incomplete.extend(listing.techniques);
        }
        bytes_left -= bytes - listing.bytes_left;
        work_left -= work.left - finds.work.left;
        whole.settle(work, finds.work);
    }
    finds.work = whole;
    let mut listed = HashSet::new();
    options.steps.retain(|step| listed.insert((step.technique, step.effect.clone())));
    let mut listed = HashSet::new();
    options.incomplete.retain(|&technique| listed.insert(technique));
    options
}
