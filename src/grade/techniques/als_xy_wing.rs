//! ALS-XY-wing: an XY-wing whose three cells are almost locked sets.
//!
//! The pivot holds x or y. That takes x from one pincer or y from the other, and that pincer then
//! holds z.

use super::almost_locked::{AlmostLocked, conclusion};
use crate::grade::{Finds, Flow, Task, Technique};
use crate::grid::{Digit, Geometry, Position, Set};

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let sets = AlmostLocked::all(at);
    for pivot in &sets {
        finds.spend(Task::Pairing, 2 * sets.len())?;
        let pincers: Vec<(&AlmostLocked<G>, Digit)> = (sets.iter())
            .flat_map(|set| pivot.restricted(set, at).iter().map(move |digit| (set, digit)))
            .collect();
        for (index, &(b, y)) in pincers.iter().enumerate() {
            finds.spend(Task::Pairing, index)?;
            for &(a, x) in pincers[..index].iter().filter(|&&(a, x)| x != y && a.cells != b.cells) {
                let victims = || a.common_victims(b, (a.digits & b.digits).without(x).without(y));
                if victims().next().is_none() {
                    continue;
                }
                finds.spend(Task::Victims, 1)?;
                finds.remove(at, Technique::AlsXyWing, victims(), |say| {
                    let (x, y) = (say.digit(x), say.digit(y));
                    let argument = format!(
                        "C holds {x} or {y}. If it holds {x}, A does not, since all their places \
                         for it see each other. If it holds {y}, B does not. {}",
                        conclusion(say, victims())
                    );
                    AlmostLocked::account(&[a, b, pivot], at, say, &argument)
                })?;
            }
        }
    }
    Flow::Continue(())
}
