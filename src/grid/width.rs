//! The three widths of a board's tables.
//!
//! Searches copy their tables at every guess, so a board gets the narrowest that have room for it.
//!
//! | Set of cells | Digits | Houses | For |
//! |---|---|---|---|
//! | [`Cells128`] | 16 | 32 | Classic 9x9 |
//! | [`Cells256`] | 16 | 64 | One grid up to 16x16 |
//! | [`Cells`] | 32 | 144 | Any board, such as 25x25 or five grids that overlap |

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use super::lanes::Lane;
use super::sets::Houses64;
use super::{
    Cell, CellSet, Cells, Cells128, Cells256, Digit, HouseId, HouseSet, MAX_CELLS, MAX_SIZE, Set,
};

pub(crate) trait Width: CellSet + 'static {
    /// A word with a bit for each digit.
    type Lane: Lane;
    /// For searches that copy sets of houses at every step.
    type Houses: Set<Item = HouseId>;
    type PerCell<T: Item>: Array<Item = T>;
    type PerDigit<T: Item>: Array<Item = T>;
    type PerHouse<T: Item>: Array<Item = T>;
}

macro_rules! width {
    ($set:ty: $cells:expr, $digits:expr, $houses:expr, $lane:ty, $house_set:ty) => {
        impl Width for $set {
            type Lane = $lane;
            type Houses = $house_set;
            type PerCell<T: Item> = [T; $cells];
            type PerDigit<T: Item> = [T; $digits];
            type PerHouse<T: Item> = [T; $houses];
        }
    };
}

width!(Cells128: 128, 16, 32, u16, Houses64);
width!(Cells256: 256, 16, 64, u16, Houses64);
width!(Cells: MAX_CELLS, MAX_SIZE, 144, u32, HouseSet);

pub(crate) type ByCell<W, T> = Table<Cell, <W as Width>::PerCell<T>>;
pub(crate) type ByDigit<W, T> = Table<Digit, <W as Width>::PerDigit<T>>;
pub(crate) type ByHouse<W, T> = Table<HouseId, <W as Width>::PerHouse<T>>;

pub(crate) trait Item: Copy + Send + Sync {}
impl<T: Copy + Send + Sync> Item for T {}

/// An array of a length that generic code need not name.
pub(crate) trait Array: Item + AsRef<[Self::Item]> + AsMut<[Self::Item]> {
    type Item;
    const LENGTH: usize;

    fn filled(item: Self::Item) -> Self;
}

impl<T: Item, const N: usize> Array for [T; N] {
    type Item = T;
    const LENGTH: usize = N;

    #[inline(always)]
    fn filled(item: T) -> Self {
        [item; N]
    }
}

/// An array with an item for each `Key`. It is a slice, too.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Table<Key, A>(A, PhantomData<Key>);

impl<Key, A: Array> Table<Key, A> {
    pub(crate) const LENGTH: usize = A::LENGTH;

    #[inline(always)]
    pub(crate) fn filled(item: A::Item) -> Self {
        Self(A::filled(item), PhantomData)
    }
}

impl<Key, A: Array> Deref for Table<Key, A> {
    type Target = [A::Item];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        self.0.as_ref()
    }
}

impl<Key, A: Array> DerefMut for Table<Key, A> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.0.as_mut()
    }
}

// The `%` changes nothing, but is cheaper than the bounds check that it saves.
macro_rules! index_by {
    ($($key:ty),*) => {$(
        impl<A: Array> Index<$key> for Table<$key, A> {
            type Output = A::Item;

            #[inline(always)]
            fn index(&self, key: $key) -> &A::Item {
                &self.0.as_ref()[key.index() % A::LENGTH]
            }
        }

        impl<A: Array> IndexMut<$key> for Table<$key, A> {
            #[inline(always)]
            fn index_mut(&mut self, key: $key) -> &mut A::Item {
                &mut self.0.as_mut()[key.index() % A::LENGTH]
            }
        }
    )*};
}

index_by!(Cell, Digit, HouseId);
