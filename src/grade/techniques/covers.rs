//! The search behind subsets and fish: `k` items whose options together number only `k`.

use crate::grade::Flow;
use crate::grid::{ByDigit, Digit, Geometry, Set, SlotSet};

/// Offers `visit` each `size` of the `items` whose options, together with `seed`, number exactly
/// `total`. Choices come in ascending order as bit masks.
#[inline]
pub(super) fn for_each_cover<G: Geometry, Items: Set, Options: Set>(
    items: Items,
    options: impl Fn(Items::Item) -> Options,
    (size, total): (usize, usize),
    seed: Options,
    mut visit: impl FnMut(Items, Options) -> Flow,
) -> Flow {
    // There are no more items than digits.
    let mut usable = ByDigit::<G::Cells, _>::filled((Items::EMPTY, Options::EMPTY));
    let mut count = 0;
    for item in items.iter() {
        let own = options(item);
        usable[Digit::at(count)] = (Items::single(item), own);
        count += usize::from(!own.is_empty() & (own.len() <= total));
    }
    if count < size {
        return Flow::Continue(());
    }
    extend(&(*usable)[..count], (size, total), (Items::EMPTY, seed), &mut visit)
}

fn extend<Items: Set, Options: Set>(
    usable: &[(Items, Options)],
    (wanted, total): (usize, usize),
    (chosen, covered): (Items, Options),
    visit: &mut impl FnMut(Items, Options) -> Flow,
) -> Flow {
    if wanted == 0 {
        return if covered.len() == total { visit(chosen, covered) } else { Flow::Continue(()) };
    }
    // Testing all before following any keeps an unpredictable branch out of the inner loop.
    let fits = usable
        .iter()
        .enumerate()
        .map(|(index, &(_, options))| u32::from((covered | options).len() <= total) << index);
    let fitting = SlotSet(fits.sum());
    // Choosing the highest item first, and the rest below it, gives the order of bit masks.
    fitting.iter().skip(wanted - 1).try_for_each(|highest| {
        let (item, options) = usable[highest];
        extend(&usable[..highest], (wanted - 1, total), (chosen | item, covered | options), visit)
    })
}
