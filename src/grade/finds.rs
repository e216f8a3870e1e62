//! Where a finder offers the patterns that it sees, for a ladder to choose among.

use std::ops::ControlFlow;

use super::listing::Listing;
use super::memory::Memory;
use super::{Account, Effect, Task, Technique, Words, Work};
use crate::grid::{Candidate, Geometry, HouseId, Position, Symbols};

/// `Break` tells a finder that no more patterns are wanted, so it passes the answer on with `?`.
pub(crate) type Flow = ControlFlow<()>;

/// A pattern that changes something. What it is worth is for the ladder to say.
pub(crate) struct Find {
    pub(super) technique: Technique,
    pub(super) build: Build,
    pub(super) effect: Effect,
    pub(super) account: Option<Box<Account>>,
}

/// What a ladder may want to know of a pattern beside its technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Build {
    Plain,
    /// A unique rectangle or loop of so many cells.
    Loop(usize, Escape),
    Grave(Escape),
    /// One of Explainer's chains, so many tenths above the plainest of its search.
    Chain(usize),
}

/// What follows when one of some extra candidates must be true, or a second solution would exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Escape {
    /// They are all in one cell.
    OneCell,
    /// They are all the same digit.
    OneDigit,
    /// Their cells act as one, in a subset of this size.
    NakedSubset(usize),
    HiddenSubset(usize),
    /// Their two cells are the only places of another digit.
    Conjugate,
}

/// It lasts for one solve.
pub(crate) struct Finds {
    /// Whether to go on after the first pattern.
    pub(super) wants_all: bool,
    /// Explainer misses a few patterns, and a pattern's victims outside the house in which it was
    /// found. Its ladder must miss the same.
    pub(super) is_explainer: bool,
    pub(super) found: Vec<Find>,
    /// The symbols to write accounts in. Without them none is written, which is much quicker.
    pub(super) symbols: Option<Symbols>,
    /// Present while the steps on offer are being listed.
    pub(super) listing: Option<Box<Listing>>,
    pub(super) work: Work,
    pub(super) memory: Memory,
}

impl Finds {
    pub(super) fn new(is_explainer: bool) -> Self {
        let (work, memory) = (Work::SOLVE, Memory::default());
        let (found, symbols, listing) = (Vec::new(), None, None);
        Self { wants_all: false, is_explainer, found, symbols, listing, work, memory }
    }

    /// A finder whose time can grow beyond bounds pays as it goes, and stops when the work is spent.
    #[inline]
    pub(super) fn spend(&mut self, task: Task, times: usize) -> Flow {
        if self.work.spend(task, times) { Flow::Continue(()) } else { Flow::Break(()) }
    }

    /// The cells that lose a digit which must go in one of `cells`, all of them in `house`.
    pub(super) fn around<G: Geometry>(
        &self,
        at: &Position<G>,
        house: HouseId,
        cells: G::Cells,
    ) -> G::Cells {
        if self.is_explainer {
            at.geometry.house(house).cells - cells
        } else {
            at.geometry.common_peers(cells)
        }
    }

    #[inline]
    pub(super) fn offer<G: Geometry>(
        &mut self,
        at: &Position<G>,
        (technique, build): (Technique, Build),
        effect: Option<Effect>,
        account: impl FnOnce(Words<G>) -> Account,
    ) -> Flow {
        let Some(effect) = effect else { return Flow::Continue(()) };
        if self.listing.as_mut().is_some_and(|listing| !listing.wants(technique, build, &effect)) {
            return Flow::Continue(());
        }
        let account = self.symbols.map(|symbols| account(Words::new(at.geometry, symbols)).into());
        self.keep(Find { technique, build, effect, account })
    }

    #[inline]
    fn keep(&mut self, find: Find) -> Flow {
        if let Some(listing) = &mut self.listing {
            listing.make_room(&find)?;
        }
        self.found.push(find);
        if self.wants_all { Flow::Continue(()) } else { Flow::Break(()) }
    }

    #[inline]
    pub(super) fn place<G: Geometry>(
        &mut self,
        at: &Position<G>,
        technique: Technique,
        entry: Candidate,
        account: impl FnOnce(Words<G>) -> Account,
    ) -> Flow {
        self.offer(at, (technique, Build::Plain), Some(Effect::Place(entry)), account)
    }

    /// A pattern without victims is passed over.
    pub(super) fn remove<G: Geometry>(
        &mut self,
        at: &Position<G>,
        technique: Technique,
        victims: impl Iterator<Item = Candidate>,
        account: impl FnOnce(Words<G>) -> Account,
    ) -> Flow {
        self.offer(at, (technique, Build::Plain), Effect::removing(victims), account)
    }
}
