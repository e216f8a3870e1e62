//! Bit sets of digits, slots, houses and cells.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::const_table::table;
use super::{Cell, Digit, HouseId};

/// A set of small indices, iterated in ascending order. `a - b` is the set difference.
pub(crate) trait Set:
    Copy
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
{
    type Item: Copy;
    const EMPTY: Self;

    fn single(item: Self::Item) -> Self;
    /// The lowest `count` items.
    fn lowest(count: usize) -> Self;
    fn len(self) -> usize;
    fn first(self) -> Option<Self::Item>;
    fn without_first(self) -> Self;

    fn of(items: impl IntoIterator<Item = Self::Item>) -> Self {
        items.into_iter().fold(Self::EMPTY, Self::with)
    }

    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Like `len() > 1`, and quicker where counting bits is no single instruction.
    fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    /// The set itself if it has two or more items, else the empty set.
    fn if_several(self) -> Self {
        if self.has_several() { self } else { Self::EMPTY }
    }

    fn is_single(self) -> bool {
        !self.is_empty() & !self.has_several()
    }

    fn is_pair(self) -> bool {
        self.without_first().is_single()
    }

    /// The item of a set that has exactly one.
    fn only(self) -> Option<Self::Item> {
        if self.has_several() { None } else { self.first() }
    }

    /// The items of a set that has exactly two.
    fn pair(self) -> Option<[Self::Item; 2]> {
        let second = self.without_first().only()?;
        Some([self.first()?, second])
    }

    fn contains(self, item: Self::Item) -> bool {
        self.intersects(Self::single(item))
    }

    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    fn with(self, item: Self::Item) -> Self {
        self | Self::single(item)
    }

    fn without(self, item: Self::Item) -> Self {
        self - Self::single(item)
    }

    fn insert(&mut self, item: Self::Item) {
        *self = self.with(item);
    }

    fn remove(&mut self, item: Self::Item) {
        *self = self.without(item);
    }

    fn iter(self) -> Items<Self> {
        Items(self)
    }
}

#[derive(Clone)]
pub(crate) struct Items<S>(S);

impl<S: Set> Iterator for Items<S> {
    type Item = S::Item;

    #[inline]
    fn next(&mut self) -> Option<S::Item> {
        let item = self.0.first()?;
        self.0 = self.0.without_first();
        Some(item)
    }
}

macro_rules! operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $words:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $words)
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

macro_rules! operators {
    ($set:ident) => {
        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
}

/// Baseline x86-64 cannot count bits in one instruction, and for short words a table is quickest.
#[inline]
fn count_ones<const BYTES: usize>(bytes: [u8; BYTES]) -> usize {
    static ONES: [u8; 256] = table!([byte < 256; 256](byte as u8).count_ones() as u8);
    match BYTES {
        2 => bytes.iter().map(|&byte| usize::from(ONES[usize::from(byte)])).sum(),
        _ => bytes
            .as_chunks()
            .0
            .iter()
            .map(|&word| u64::from_le_bytes(word).count_ones() as usize)
            .sum(),
    }
}

macro_rules! word_set {
    ($(#[$doc:meta])* $set:ident($word:ty) of $item:ty, $to_index:expr, $from_index:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $set(pub(crate) $word);

        impl $set {
            #[inline]
            fn combine(self, other: Self, words: impl Fn($word, $word) -> $word) -> Self {
                Self(words(self.0, other.0))
            }
        }

        operators!($set);

        impl Set for $set {
            type Item = $item;
            const EMPTY: Self = Self(0);

            #[inline]
            fn single(item: $item) -> Self {
                Self(1 << $to_index(item))
            }

            #[inline]
            fn lowest(count: usize) -> Self {
                Self(!<$word>::MAX.unbounded_shl(count as u32))
            }

            #[inline]
            fn len(self) -> usize {
                count_ones(self.0.to_le_bytes())
            }

            #[inline]
            fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $from_index(self.0.trailing_zeros() as usize))
            }

            #[inline]
            fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }
        }
    };
}

word_set!(DigitSet(u16) of Digit, Digit::index, Digit::new);
word_set!(HouseSet(u64) of HouseId, HouseId::index, HouseId::new);
word_set! {
    /// Cells of one house, by their slots in it.
    SlotSet(u16) of usize, usize::from, usize::from
}
word_set! {
    /// Cells of the classic 9x9 grid.
    Cells128(u128) of Cell, Cell::index, Cell::new
}

/// A set of cells of either width.
pub(crate) trait CellSet: Set<Item = Cell> {
    fn halves(self) -> [u128; 2];
    fn from_halves(halves: [u128; 2]) -> Self;

    /// The same cells in a set of another width, which must have room for them.
    #[inline]
    fn cast<Other: CellSet>(self) -> Other {
        Other::from_halves(self.halves())
    }
}

impl CellSet for Cells128 {
    fn halves(self) -> [u128; 2] {
        [self.0, 0]
    }

    fn from_halves([low, _]: [u128; 2]) -> Self {
        Self(low)
    }
}

impl CellSet for Cells256 {
    fn halves(self) -> [u128; 2] {
        self.0
    }

    fn from_halves(halves: [u128; 2]) -> Self {
        Self(halves)
    }
}

/// Cells of any grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells256([u128; 2]);

impl Cells256 {
    #[inline]
    fn combine(self, other: Self, words: impl Fn(u128, u128) -> u128) -> Self {
        Self([words(self.0[0], other.0[0]), words(self.0[1], other.0[1])])
    }
}

operators!(Cells256);

impl Set for Cells256 {
    type Item = Cell;
    const EMPTY: Self = Self([0; 2]);

    #[inline]
    fn single(cell: Cell) -> Self {
        // A lookup is quicker than so wide a shift.
        static SINGLES: [Cells256; 256] = table!([index < 256; 256] {
            let bit = 1 << (index % 128);
            Cells256(if index < 128 { [bit, 0] } else { [0, bit] })
        });
        SINGLES[cell.index()]
    }

    fn lowest(count: usize) -> Self {
        Self([count, count.saturating_sub(128)].map(|count| Cells128::lowest(count).0))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        match self.0 {
            [0, 0] => None,
            [0, high] => Some(Cell::new(128 + high.trailing_zeros() as usize)),
            [low, _] => Some(Cell::new(low.trailing_zeros() as usize)),
        }
    }

    #[inline]
    fn without_first(self) -> Self {
        match self.0 {
            [0, high] => Self([0, high & high.wrapping_sub(1)]),
            [low, high] => Self([low & (low - 1), high]),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn wide_sets_agree_with_ordered_sets_across_the_word_boundary() {
        let multiples = |step| (0..256).step_by(step).map(Cell::new).collect::<BTreeSet<_>>();
        for (a, b) in [(3, 5), (127, 128), (255, 1), (64, 256)] {
            let (a, b) = (multiples(a), multiples(b));
            let (x, y) = (Cells256::of(a.clone()), Cells256::of(b.clone()));
            assert!((x & y).iter().eq(&a & &b));
            assert!((x | y).iter().eq(&a | &b));
            assert!((x - y).iter().eq(&a - &b));
            assert_eq!(y.len(), b.len());
            assert_eq!(y.is_pair(), b.len() == 2);
            assert_eq!(y.only().is_some(), b.len() == 1);
        }
        for count in [0, 81, 128, 144, 256] {
            assert!(Cells256::lowest(count).iter().eq((0..count).map(Cell::new)));
        }
    }
}
