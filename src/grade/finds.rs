//! Where a finder offers the patterns that it sees, for a ladder to choose among.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::memory::Memory;
use super::{Account, Effect, Task, Technique, Work};
use crate::grid::{Candidate, Geometry, HouseId, Position};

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

/// What the finders of one solve share.
pub(crate) struct Finds {
    /// Whether to go on after the first pattern.
    pub(super) wants_all: bool,
    /// Explainer misses a few patterns, and a pattern's victims outside the house in which it was
    /// found. Its ladder must miss the same.
    pub(super) is_explainer: bool,
    pub(super) found: Vec<Find>,
    /// Whether each pattern gets its account. Grading needs none, and is much quicker without.
    pub(super) wants_accounts: bool,
    /// Whether all that one constraint rules out is one step, as a hint tells it.
    pub(crate) joins_steps: bool,
    /// Present while the steps on offer are being listed.
    pub(super) listing: Option<Box<Listing>>,
    pub(super) work: Work,
    pub(super) memory: Memory,
}

impl Finds {
    pub(super) fn new(is_explainer: bool) -> Self {
        let (work, memory) = (Work::SOLVE, Memory::default());
        let (found, wants_accounts, listing) = (Vec::new(), false, None);
        Self {
            wants_all: false,
            is_explainer,
            found,
            wants_accounts,
            joins_steps: false,
            listing,
            work,
            memory,
        }
    }

    /// A finder whose time can grow beyond bounds pays as it goes, and stops when the work is spent.
    #[inline]
    pub(crate) fn spend(&mut self, task: Task, times: usize) -> Flow {
        if self.work.spend(task, times) { Flow::Continue(()) } else { Flow::Break(()) }
    }

    /// The cells that lose a digit which must go in one of `cells`, all of them in `house`.
    pub(crate) fn around<G: Geometry>(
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

    /// A pattern without an effect is passed over.
    #[inline]
    pub(crate) fn offer(
        &mut self,
        (technique, build): (Technique, Build),
        effect: Option<Effect>,
        account: impl Fn() -> Account,
    ) -> Flow {
        match effect {
            Some(effect) => self.keep(Find { technique, build, effect, account: None }, &account),
            None => Flow::Continue(()),
        }
    }

    #[inline]
    pub(crate) fn place(
        &mut self,
        technique: Technique,
        entry: Candidate,
        account: impl Fn() -> Account,
    ) -> Flow {
        self.offer((technique, Build::Plain), Some(Effect::Place(entry)), account)
    }

    #[inline]
    pub(crate) fn remove(
        &mut self,
        technique: Technique,
        victims: impl Iterator<Item = Candidate>,
        account: impl Fn() -> Account,
    ) -> Flow {
        self.offer((technique, Build::Plain), Effect::removing(victims), account)
    }

    #[inline]
    fn keep(&mut self, find: Find, account: &dyn Fn() -> Account) -> Flow {
        if self.wants_accounts {
            self.keep_with_account(find, account)?;
        } else {
            self.found.push(find);
        }
        if self.wants_all { Flow::Continue(()) } else { Flow::Break(()) }
    }

    #[inline(never)]
    fn keep_with_account(&mut self, mut find: Find, account: &dyn Fn() -> Account) -> Flow {
        if self.listing.as_mut().is_some_and(|listing| !listing.wants(&find)) {
            return Flow::Continue(());
        }
        find.account = Some(account().into());
        if let Some(listing) = &mut self.listing {
            listing.make_room(&find)?;
        }
        self.found.push(find);
        Flow::Continue(())
    }

    /// Lends a finder the one value of a type of its own that lasts for the whole solve.
    #[inline]
    pub(crate) fn remembering<T: Default + Send + 'static>(
        &mut self,
        search: impl FnOnce(&mut Self, &mut T) -> Flow,
    ) -> Flow {
        let others = &mut self.memory.others;
        let kept = others.iter().position(|it| it.is::<T>()).map(|place| others.swap_remove(place));
        let mut kept: Box<T> = kept.and_then(|it| it.downcast().ok()).unwrap_or_default();
        let flow = search(self, &mut kept);
        self.memory.others.push(kept);
        flow
    }
}

/// What one rung has listed so far.
pub(crate) struct Listing {
    pub(super) techniques: Vec<Technique>,
    pub(super) seen: HashSet<(Technique, Build, Effect)>,
    pub(super) bytes_left: usize,
    pub(super) is_full: bool,
}

impl Listing {
    /// Of patterns that are alike and do the same, only the first is a step.
    fn wants(&mut self, Find { technique, build, effect, .. }: &Find) -> bool {
        self.techniques.contains(technique)
            && self.seen.insert((*technique, *build, effect.clone()))
    }

    fn make_room(&mut self, find: &Find) -> Flow {
        let account = find.account.as_ref().map_or(0, |account| account.bytes());
        let bytes = 200 + 40 * find.effect.removals().len() + account;
        self.is_full |= bytes > self.bytes_left;
        if self.is_full {
            return Flow::Break(());
        }
        self.bytes_left -= bytes;
        Flow::Continue(())
    }
}
