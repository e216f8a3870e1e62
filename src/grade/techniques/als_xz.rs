//! ALS-XZ.
//!
//! At most one of two almost locked sets holds x, so the other holds all its other digits. Any
//! digit z that they share is then in one of them. With two such x, each set lacks one of those,
//! and so both hold all their other digits.

use super::almost_locked::{AlmostLocked, conclusion};
use crate::grade::{Finds, Flow, Task, Technique};
use crate::grid::{DigitSet, Geometry, Position, Set};

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let sets = AlmostLocked::all(at);
    for (index, b) in sets.iter().enumerate() {
        finds.spend(Task::Pairing, 2 * index)?;
        for a in sets[..index].iter().filter(|a| (a.digits & b.digits).has_several()) {
            match a.restricted(b, at) {
                x if x.is_single() => singly_linked(at, finds, [a, b], x)?,
                x if x.is_pair() => doubly_linked(at, finds, [a, b], x)?,
                _ => {}
            }
        }
    }
    Flow::Continue(())
}

fn singly_linked<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    sets @ [a, b]: [&AlmostLocked<G>; 2],
    x: DigitSet,
) -> Flow {
    finds.spend(Task::Victims, 1)?;
    let victims = || a.common_victims(b, (a.digits & b.digits) - x);
    finds.remove(at, Technique::AlsXz, victims(), |say| {
        let argument = format!(
            "They cannot both hold {}, since all their places for it see each other. {}",
            say.digits(x),
            conclusion(say, victims())
        );
        AlmostLocked::account(&sets, at, say, &argument)
    })
}

fn doubly_linked<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    sets @ [a, b]: [&AlmostLocked<G>; 2],
    x: DigitSet,
) -> Flow {
    finds.spend(Task::Victims, 2)?;
    let locked_in = sets.into_iter().flat_map(|set| set.common_victims(set, set.digits - x));
    finds.remove(at, Technique::AlsXz, a.common_victims(b, x).chain(locked_in), |say| {
        let argument = format!(
            "They cannot both hold {}, since all their places for each see each other. Hence each \
             set holds one of those two and all its other digits. A cell that sees every place \
             where the sets may then hold a digit cannot have it",
            say.any_digit(x)
        );
        AlmostLocked::account(&sets, at, say, &argument)
    })
}
