//! Sue de Coq.
//!
//! Where a box and a line cross, some cells, the *core*, have at least two more digits than cells.
//! A *wing* in the rest of each house takes up some of those digits, and the two wings share none
//! of them. If there are then as many cells as digits, every digit is used: a wing's in its own
//! house, and the core's others in both.

use crate::grade::{Account, Finds, Flow, Task, Technique, reason};
use crate::grid::{Choice, DigitSet, Geometry, HouseId, Position, Set};

use super::groups::{Group, for_each_group};

/// Larger wings are beyond a player, and their number explodes on large grids.
const LARGEST_WING: usize = 4;

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let geometry = at.geometry;
    for crossing in geometry.crossings() {
        let houses = [crossing.source, crossing.target];
        let [block, line] = houses.map(|house| geometry.house(house));
        if block.kind().is_line() || !line.kind().is_line() {
            continue;
        }
        let mut cores = Vec::new();
        for_each_group(
            at,
            block.cells & line.cells,
            geometry.size(),
            geometry.size(),
            &mut |core| {
                if core.cells.has_several() && core.digits.len() >= core.cells.len() + 2 {
                    cores.push(core);
                }
            },
        );
        for core in cores {
            let [in_block, on_line] = houses.map(|house| wings(at, house, core));
            finds.spend(Task::Pairing, in_block.len() * on_line.len())?;
            for (&(one, one_gain), &(other, other_gain)) in
                in_block.iter().flat_map(|one| on_line.iter().map(move |other| (one, other)))
            {
                if core.cells.len() + one_gain + other_gain == core.digits.len()
                    && !(one.digits & other.digits).intersects(core.digits)
                    && !one.cells.intersects(other.cells)
                {
                    offer(at, finds, core, houses, [one, other])?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// The possible wings in a house, each with how many of the core's digits it is sure to take.
fn wings<G: Geometry>(at: &Position<G>, house: HouseId, core: Group<G>) -> Vec<(Group<G>, usize)> {
    let (mut wings, cells) = (Vec::new(), at.geometry.house(house).cells - core.cells);
    for_each_group(at, cells, LARGEST_WING, at.geometry.size(), &mut |wing| {
        let gain = wing.cells.len().saturating_sub((wing.digits - core.digits).len());
        // With as many cells as digits, it would be a plain subset.
        if gain > 0 && wing.digits.len() > wing.cells.len() {
            wings.push((wing, gain));
        }
    });
    wings.sort_by_cached_key(|(wing, _)| wing.cells.len());
    wings
}

fn offer<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    core: Group<G>,
    houses: [HouseId; 2],
    wings: [Group<G>; 2],
) -> Flow {
    finds.spend(Task::Victims, 1)?;
    let used_up: [DigitSet; 2] =
        [0, 1].map(|side| wings[side].digits | (core.digits - wings[1 - side].digits));
    let victims = [0, 1].into_iter().flat_map(|side| {
        at.among(
            at.geometry.house(houses[side]).cells - core.cells - wings[side].cells,
            used_up[side],
        )
    });
    finds.remove(Technique::SueDeCoq, victims, || {
        let [block_wing, line_wing] =
            wings.map(|Group { cells, digits }| reason!("sue-de-coq-wing", digits, cells));
        let ([block, line], [block_digits, line_digits]) = (houses, used_up);
        let Group { cells, digits } = core;
        let reason = reason!(
            "sue-de-coq",
            block,
            line,
            digits,
            cells,
            block_wing,
            line_wing,
            block_digits,
            line_digits
        );
        let candidates = |cells| at.among(cells, at.geometry.digits());
        let cells = core.cells | wings[0].cells | wings[1].cells;
        Account::new(reason, candidates(cells))
            .with_part("label-in-box", candidates(wings[0].cells))
            .with_part("label-on-line", candidates(wings[1].cells))
            .showing(houses)
            .relying_on(cells.iter().map(Choice::Cell))
    })
}
