//! Anti-king: cells a king's move apart hold different digits.

/// In rows down and columns across, each way once. Those along a row or column add nothing to it.
pub(super) const MOVES: &[(usize, isize)] = &[(1, -1), (1, 1)];
