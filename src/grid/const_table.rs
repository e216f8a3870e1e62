//! Tables that are worked out at compile time.

/// An array of `length` entries, the first `count` of which are computed from their index.
/// `array::from_fn` would do, but cannot run at compile time.
macro_rules! table {
    ([$index:ident < $count:expr; $length:expr] $entry:expr) => {{
        let mut $index = 0;
        let mut table = [$entry; $length];
        while $index < $count {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

pub(super) use table;
