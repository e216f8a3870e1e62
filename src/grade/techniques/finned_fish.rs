//! Finned and sashimi fish.
//!
//! A fish would be there but for some extra places in its base lines, the *fins*. Either a fin is
//! the digit or the fish holds, so a victim of the fish that sees every fin goes in both cases.

use super::covers::for_each_cover;
use super::fish::{Fish, line};
use crate::grade::{Finds, Flow, Task, Technique};
use crate::grid::{Cell, Digit, Geometry, HouseKind, MAX_SIZE, Position, Set, SlotSet};

pub(crate) fn find<G: Geometry>(size: usize, at: &Position<G>, finds: &mut Finds) -> Flow {
    use Technique::{FinnedJellyfish, FinnedSwordfish, FinnedXWing};
    let technique = [FinnedXWing, FinnedSwordfish, FinnedJellyfish][size - 2];
    for digit in at.geometry.digits().iter() {
        let mut found = Vec::new();
        for victim in at.places(digit).iter() {
            for base_kind in [HouseKind::Column, HouseKind::Row] {
                collect(at, size, (victim, digit), base_kind, &mut found);
            }
        }
        finds.spend(Task::Victims, found.len())?;
        found.sort_unstable();
        found.dedup();
        found.into_iter().try_for_each(|fish| offer(at, finds, technique, fish))?;
    }
    Flow::Continue(())
}

/// The fish against one victim. If it were the digit, it would take away the fins and one cover
/// line, and leave `size` base lines with only `size - 1` lines to put the digit on.
fn collect<G: Geometry>(
    at: &Position<G>,
    size: usize,
    (victim, digit): (Cell, Digit),
    base_kind: HouseKind,
    found: &mut Vec<Fish>,
) {
    let side = at.geometry.size();
    let base_and_cover = |cell: Cell| match base_kind {
        HouseKind::Row => (cell.row(side), cell.col(side)),
        _ => (cell.col(side), cell.row(side)),
    };
    let mut unseen = [SlotSet::EMPTY; MAX_SIZE];
    for cell in (at.places(digit).without(victim) - at.geometry.peers(victim)).iter() {
        let (base, cover) = base_and_cover(cell);
        unseen[base].insert(cover);
    }
    let (own_cover, lines) = (base_and_cover(victim).1, SlotSet::lowest(side));
    let slots = |base| at.slots(line(at.geometry, base_kind, base), digit);
    let options =
        |base: usize| if slots(base).has_several() { unseen[base] } else { SlotSet::EMPTY };
    let _ = for_each_cover(lines, options, (size, size - 1), SlotSet::EMPTY, |bases, covers| {
        if bases.iter().any(|base| slots(base).contains(own_cover)) {
            found.push(Fish { base_kind, bases, digit, covers: covers.with(own_cover) });
        }
        Flow::Continue(())
    });
}

fn offer<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    technique: Technique,
    fish: Fish,
) -> Flow {
    let fins = G::Cells::of(fish.fins(at).map(|fin| fin.cell));
    let seen = if fins.is_empty() { fins } else { at.geometry.common_peers(fins) };
    let victims = fish.victims(at).filter(|victim| seen.contains(victim.cell));
    finds.remove(at, technique, victims, |say| {
        let ([bases, covers], digit) = (fish.line_names(), say.digit(fish.digit));
        let [noun, any, every] =
            if fins.is_single() { ["fin", "the", "the"] } else { ["fins", "a", "every"] };
        let reason = format!(
            "In {bases}, the digit {digit} fits only in {covers}, but for the {noun} {}. Either \
             {any} fin is {digit}, or the digit is used up in {covers}. In both cases, any other \
             cell there that sees {every} fin is not {digit}",
            say.cells(fins)
        );
        fish.account(at, reason).with_part(noun, fish.fins(at))
    })
}
