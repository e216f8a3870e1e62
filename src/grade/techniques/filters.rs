//! What one filter rules out: in its own cells, or by a digit that they must hold. Every rule that
//! is drawn on cells has its techniques by these two finders, and only names and words them.

use crate::grade::{Account, Finds, Flow, Reason, Technique, Value, reason};
use crate::grid::{
    Candidate, Cell, CellSet, Cells128, Choice, DigitSet, Filter, FilterMarks, Geometry, Look,
    MAX_SIZE_WITH_SUMS, Position, Set, SlotSet, Variant,
};

/// One search of a rule's filters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scan {
    Glance,
    Marks,
    /// For the digits that they must hold.
    Needed,
    /// Among those with up to three empty cells.
    ShortSearch,
    LongSearch,
}

/// Lets a scan pass over the filters whose marks are as they were when it found nothing there.
#[derive(Default)]
struct Scanned {
    /// Each digit's places at the last look.
    places: [Cells128; MAX_SIZE_WITH_SUMS],
    /// For each filter, a bit for each such scan.
    fruitless: Vec<u8>,
    /// For each filter, its empty cells at the last glance, and what that left.
    glances: Vec<(Cells128, FilterMarks)>,
}

pub(crate) fn find<G: Geometry>(
    rule: Variant,
    scan: Scan,
    at: &Position<G>,
    finds: &mut Finds,
) -> Flow {
    let (filters, bit) = (at.geometry.filters(), 1 << scan as u8);
    let empty: Cells128 = at.empty_cells().cast();
    finds.remembering(|finds, Scanned { places, fruitless, glances }| {
        fruitless.resize(filters.len(), 0);
        glances.resize_with(filters.len(), Default::default);
        let mut changed = Cells128::EMPTY;
        for (digit, before) in at.geometry.digits().iter().zip(places) {
            let now: Cells128 = at.places(digit).cast();
            changed.0 |= std::mem::replace(before, now).0 ^ now.0;
        }
        for (filter, scans) in filters.iter().zip(&mut *fruitless) {
            *scans = if filter.cell_set.intersects(changed) { 0 } else { *scans };
        }
        for ((filter, scans), glance) in filters.iter().zip(fruitless).zip(glances) {
            if *scans & bit == 0 && filter.rule == rule {
                let (open, offered) = (filter.cell_set & empty, &mut false);
                let is_short = !open.has_at_least(4);
                let mut offer = |look, left: &[DigitSet]| {
                    offer_misfits(filter, (look, left), at, finds, offered)
                };
                match scan {
                    _ if open.is_empty() => {}
                    Scan::Glance => {
                        if glance.0 != open {
                            *glance = (open, left_by(Look::Glance, filter, at));
                        }
                        offer(Look::Glance, &glance.1)?;
                    }
                    Scan::Marks => offer(Look::Marks, &left_by(Look::Marks, filter, at))?,
                    Scan::Needed => offer_needed(filter, at, finds, offered)?,
                    _ if is_short != (scan == Scan::ShortSearch) => {}
                    _ => offer(Look::Search, &left_by(Look::Search, filter, at))?,
                }
                *scans |= if *offered { 0 } else { bit };
            }
        }
        Flow::Continue(())
    })
}

/// What a look is told of the filter's cells.
#[inline]
fn marks_for<G: Geometry>(look: Look, filter: &Filter, at: &Position<G>) -> FilterMarks {
    let mut marks = at.marks_of(filter);
    if look == Look::Glance {
        let empty = marks
            .iter_mut()
            .zip(&filter.cells)
            .filter(|(_, cell)| at.empty_cells().contains(**cell));
        empty.for_each(|(digits, _)| *digits = at.geometry.digits());
    }
    marks
}

/// What the look makes of that. At a glance, a written digit leaves its peers in the filter.
#[inline]
fn as_seen(look: Look, filter: &Filter, told: &FilterMarks) -> FilterMarks {
    let mut marks = told.clone();
    for (place, &digits) in
        told.iter().enumerate().filter(|(_, it)| look == Look::Glance && it.is_single())
    {
        SlotSet(filter.seen_by(place).into()).iter().for_each(|peer| marks[peer] -= digits);
    }
    marks
}

#[inline]
fn left_by<G: Geometry>(look: Look, filter: &Filter, at: &Position<G>) -> FilterMarks {
    let mut left = as_seen(look, filter, &marks_for(look, filter, at));
    filter.narrow(&mut left, look);
    left
}

fn offer_misfits<G: Geometry>(
    filter: &Filter,
    (look, left): (Look, &[DigitSet]),
    at: &Position<G>,
    finds: &mut Finds,
    offered: &mut bool,
) -> Flow {
    let technique = || filter.marked().technique(filter, look);
    // A player without marks sees a digit where the rule allows few, and the houses only one of those.
    let few = left
        .iter()
        .enumerate()
        .filter(|(_, it)| look == Look::Glance && it.len() <= filter.size / 2 + 1);
    for (place, &allowed) in few {
        let cell = filter.cells[place];
        let Some(digit) = (allowed & at.candidates(cell)).only() else { continue };
        *offered = true;
        finds.place(technique(), Candidate::new(cell, digit), || {
            let account = account(filter, look, at, &|marks| marks[place] == allowed);
            match allowed.is_single() {
                true => account,
                false => account
                    .within(|rule| reason!("one-of-allowed", rule, cell, digits = allowed, digit))
                    .relying_on([Choice::Cell(cell)]),
            }
        })?;
    }
    if *offered || at.beyond(filter, left).next().is_none() {
        return Flow::Continue(());
    }
    *offered = true;
    finds.remove(technique(), at.beyond(filter, left), || {
        let account = account(filter, look, at, &|marks| {
            at.beyond(filter, marks).eq(at.beyond(filter, left))
        });
        match look {
            Look::Search => account.within(|rule| reason!("ways-tried", rule)),
            _ => account,
        }
    })
}

fn offer_needed<G: Geometry>(
    filter: &Filter,
    at: &Position<G>,
    finds: &mut Finds,
    offered: &mut bool,
) -> Flow {
    let mut left = at.marks_of(filter);
    for digit in filter.narrow(&mut left, Look::Marks).iter() {
        let holders = filter.cells.iter().zip(&left).filter(|(_, marks)| marks.contains(digit));
        let (places, only) =
            (G::Cells::of(holders.map(|(&cell, _)| cell)), DigitSet::single(digit));
        let victims = at.geometry.common_peers(places) & at.places(digit);
        *offered |= !victims.is_empty();
        finds.remove(Technique::RequiredDigit, at.among(victims, only), || {
            let ending = Reason::one_of(places, digit);
            account(filter, Look::Marks, at, &|_| false)
                .within(|rule| reason!("required-digit", rule, digit, ending))
                .proving_one_of(at.among(places, only))
        })?;
    }
    Flow::Continue(())
}

/// The rule, and the marks of only those cells without which narrowing would not give what it
/// `still_gives`.
#[inline(never)]
fn account<G: Geometry>(
    filter: &Filter,
    look: Look,
    at: &Position<G>,
    still_gives: &dyn Fn(&[DigitSet]) -> bool,
) -> Account {
    let (mut marks, any) = (marks_for(look, filter, at), at.geometry.digits());
    let is_empty = |cell: Cell| at.empty_cells().contains(cell);
    let mut told = Vec::new();
    for (place, &cell) in filter.cells.iter().enumerate() {
        if look == Look::Glance && is_empty(cell) {
            continue;
        }
        let own = std::mem::replace(&mut marks[place], any);
        let mut left = as_seen(look, filter, &marks);
        filter.narrow(&mut left, look);
        if own != any && !still_gives(&left) {
            marks[place] = own;
            told.push((cell, own));
        }
    }
    let facts = Value::list(told.iter().map(|&(cell, digits)| reason!("cell-is", cell, digits)));
    let reason =
        filter.marked().reason(filter, &as_seen(look, filter, &marks), reason!("facts", facts));
    let premises =
        told.iter().filter(|(cell, _)| is_empty(*cell)).map(|&(cell, _)| Choice::Cell(cell));
    let account = Account::new(reason, at.among(filter.cell_set.cast(), any)).relying_on(premises);
    filter.place.into_iter().fold(account, |account, place| account.about(filter.rule, place))
}
