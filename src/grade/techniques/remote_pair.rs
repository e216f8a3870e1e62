//! Remote pairs.
//!
//! Along a chain of peers with the same two candidates, the digits take turns. Cells an odd number
//! of links apart then act as a naked pair, though they share no house.

use super::two_colours::Cluster;
use crate::grade::{Finds, Flow, Technique};
use crate::grid::{Constraint, DigitSet, Geometry, Position, Set};

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let geometry = at.geometry;
    let [_, mut pairs] = at.cells_by_count();
    while let Some([low, high]) = pairs.first().and_then(|cell| at.candidates(cell).pair()) {
        let twins = pairs & at.places(low) & at.places(high);
        pairs -= twins;
        for cluster in Cluster::<G>::all(twins, |cell| twins & geometry.peers(cell)) {
            let digits = DigitSet::of([low, high]);
            let victims = at.among(cluster.trapped(geometry), digits);
            finds.remove(at, Technique::RemotePair, victims, |say| {
                let [one, other] = cluster.colours.map(|cells| say.cells(cells));
                let reason = format!(
                    "Along a chain of cells that are each {}, the two digits take turns. Hence \
                     {one} hold the same digit, and {other} the other one. A cell that sees one \
                     of each kind is neither",
                    say.any_digit(digits)
                );
                cluster
                    .account(at, digits, reason)
                    .relying_on(cluster.cells().iter().map(Constraint::Cell))
            })?;
        }
    }
    Flow::Continue(())
}
