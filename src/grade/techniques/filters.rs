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
    last: Vec<((Variant, Scan), LastScan)>,
    /// For each filter, its empty cells at the last glance, and what that left.
    glances: Vec<(Cells128, FilterMarks)>,
}

#[derive(Clone, Copy, Default)]
struct LastScan {
    /// Each digit's places when it went through all the filters.
    places: [Cells128; MAX_SIZE_WITH_SUMS],
    /// The cells of the filters that had a step.
    fruitful: Cells128,
}

pub(crate) fn find<G: Geometry>(
    rule: Variant,
    scan: Scan,
    at: &Position<G>,
    finds: &mut Finds,
) -> Flow {
    let (filters, empty) = (at.geometry.filters(), at.empty_cells().cast::<Cells128>());
    finds.remembering(|finds, Scanned { last, glances }| {
        glances.resize_with(filters.len(), Default::default);
        let own = last.iter().position(|(key, _)| *key == (rule, scan)).unwrap_or_else(|| {
            last.push(((rule, scan), LastScan::default()));
            last.len() - 1
        });
        let (mut now, before) = (LastScan::default(), &mut last[own].1);
        let mut due = before.fruitful;
        for digit in at.geometry.digits().iter() {
            now.places[digit.index()] = at.places(digit).cast();
            due.0 |= now.places[digit.index()].0 ^ before.places[digit.index()].0;
        }
        let is_due =
            |(filter, _): &(&Filter, _)| filter.cell_set.intersects(due) && filter.rule == rule;
        for (filter, glance) in filters.iter().zip(glances).filter(is_due) {
            let (open, mut offered) = (filter.cell_set & empty, false);
            let mut offer = |look, left: &[DigitSet]| {
                offer_misfits(filter, (look, left), at, finds, &mut offered)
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
                Scan::Needed => offer_needed(filter, at, finds, &mut offered)?,
                _ if open.has_at_least(4) == (scan == Scan::ShortSearch) => {}
                _ => offer(Look::Search, &left_by(Look::Search, filter, at))?,
            }
            now.fruitful |= if offered { filter.cell_set } else { Cells128::EMPTY };
        }
        *before = now;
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
