//! Anti-knight: cells a knight's move apart hold different digits.

/// In rows down and columns across, each way once.
pub(super) const MOVES: &[(usize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
