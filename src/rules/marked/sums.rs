//! Cells that make a total, and whose digits may repeat unless they are peers.
//!
//! The cells are split into *groups* of peers. Those of a group differ, so together they make more
//! than each one's least digit would.

use arrayvec::ArrayVec;

use crate::grid::{
    Combinations, DigitSet, Filter, FilterMarks, Look, MAX_FILTER_CELLS, Set, SlotSet,
};

/// The places of some of a filter's cells.
type Group = SlotSet;

/// Of the filter's cells from the place `first` on.
fn groups(filter: &Filter, first: usize) -> ArrayVec<Group, MAX_FILTER_CELLS> {
    let mut left = Group::lowest(filter.cells.len()) - Group::lowest(first);
    let mut groups = ArrayVec::from_iter((0..first).map(Group::single));
    while !left.is_empty() {
        let (mut group, mut seeing_all) = (Group::EMPTY, left);
        while let Some(place) = seeing_all.first() {
            group.insert(place);
            seeing_all &= SlotSet(filter.seen_by(place).into());
        }
        left -= group;
        groups.push(group);
    }
    groups
}

/// Each digit `d` becomes 10 - `d`.
pub(in crate::rules) fn mirrored(DigitSet(marks): DigitSet) -> DigitSet {
    DigitSet(marks.reverse_bits() >> (u32::BITS - 9))
}

/// What the group's cells make at least; more than any total if they cannot be filled.
#[inline]
fn least(marks: &[DigitSet], group: Group) -> i32 {
    let value = |DigitSet(marks)| marks.trailing_zeros() as i32 + 1;
    let (mut all, mut each_least) = (DigitSet::EMPTY, 0);
    for place in group.iter() {
        all |= marks[place];
        each_least += value(marks[place]);
    }
    let mut all_differing = 0;
    for _ in group.iter() {
        all_differing += if all.is_empty() { 100 } else { value(all) };
        all = all.without_first();
    }
    each_least.max(all_differing)
}

/// The least and the most that the filter's cells from the place `first` on can make.
pub(in crate::rules) fn bounds(filter: &Filter, marks: &[DigitSet], first: usize) -> [usize; 2] {
    let mirror = FilterMarks::from_iter(marks.iter().map(|&it| mirrored(it)));
    let sum = |marks: &[DigitSet]| {
        groups(filter, first)[first..].iter().map(|&it| least(marks, it)).sum::<i32>()
    };
    [sum(marks), 10 * (marks.len() - first) as i32 - sum(&mirror)].map(|it| it.max(0) as usize)
}

/// The cells before the place `first` are in no group with others.
pub(in crate::rules) fn narrow(
    filter: &Filter,
    marks: &mut [DigitSet],
    look: Look,
    first: usize,
    total: usize,
) {
    // Without pencil marks, a player splits a sum between two cells at most.
    if look == Look::Glance && marks.iter().filter(|it| it.has_several()).count() > 2 {
        return;
    }
    let groups = groups(filter, first);
    // The most that cells can make is the least that their mirrored digits can.
    for total in [total as i32, 10 * marks.len() as i32 - total as i32] {
        cap(marks, &groups, total);
        marks.iter_mut().for_each(|digits| *digits = mirrored(*digits));
    }
    if look == Look::Search {
        try_every_sum(marks, &groups, total);
    }
}

/// Rules out the digits with which even the least of the other cells would make too much.
#[inline]
fn cap(marks: &mut [DigitSet], groups: &[Group], total: i32) {
    let leasts =
        ArrayVec::<_, MAX_FILTER_CELLS>::from_iter(groups.iter().map(|&it| least(marks, it)));
    let spare = total - leasts.iter().sum::<i32>();
    if spare < 0 {
        return marks.fill(DigitSet::EMPTY);
    }
    for (&group, own) in groups.iter().zip(leasts).filter(|_| spare < 8) {
        for place in group.iter() {
            let most = own + spare - least(marks, group.without(place));
            marks[place] &= DigitSet::lowest(most.max(0) as usize);
        }
    }
}

/// Keeps only the digits of the ways to fill each group with which the others can make the total.
fn try_every_sum(marks: &mut [DigitSet], groups: &[Group], total: usize) {
    let ways = |marks: &[DigitSet], group: Group| {
        let own = FilterMarks::from_iter(group.iter().map(|place| marks[place]));
        let sums = least(marks, group) as usize..=(9 * own.len()).min(45).min(total);
        Vec::from_iter(sums.filter_map(|sum| {
            let mut fitting = own.clone();
            (Combinations::fit(&mut fitting, sum) != Combinations::default())
                .then_some((sum, fitting))
        }))
    };
    let ways = Vec::from_iter(groups.iter().map(|&group| ways(marks, group)));
    for (number, &group) in groups.iter().enumerate() {
        // A bit for each sum that the other groups can make.
        let others = ways.iter().enumerate().filter(|&(other, _)| other != number);
        let sums = others
            .fold(1_u128, |sums, (_, ways)| ways.iter().fold(0, |all, (sum, _)| all | sums << sum));
        group.iter().for_each(|place| marks[place] = DigitSet::EMPTY);
        for (_, fitting) in ways[number].iter().filter(|(sum, _)| sums >> (total - sum) & 1 == 1) {
            group.iter().zip(fitting).for_each(|(place, &digits)| marks[place] |= digits);
        }
    }
}
