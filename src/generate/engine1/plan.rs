//! Which of the strategy's ways a request is searched by.

use super::digger::Condition;
use super::judge::singles_within;
use crate::generate::request::{Request, usual_fewest_clues};
use crate::grade::{Difficulty, Technique};
use crate::grid::Variant;
use crate::solve::Singles;

/// Each is described at its method of [`Strategy`](super::strategy::Strategy).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plan {
    Walk(Condition),
    Climb { moves: usize, least_openness: isize },
    Descend,
    Pad,
    Pare,
}

impl Plan {
    pub(super) fn of(request: &Request) -> Self {
        let (floor, ceiling, size) = (request.rating.min, request.rating.max, request.size);
        let beyond_hidden_singles = Technique::DirectPointing.base();
        if !request.minimal {
            if ceiling < beyond_hidden_singles {
                return Self::Walk(Condition::SolvedBy(
                    singles_within(ceiling).unwrap_or(Singles::InBoxes),
                ));
            }
            let many_clues =
                request.clue_span().min > usual_fewest_clues(size, request.variant) + size;
            if many_clues && floor.difficulty() >= Difficulty::Medium {
                return Self::Pad;
            }
            if size > 9 || request.variant() != Variant::Classic {
                return Self::Descend;
            }
        }
        if size > 12 {
            return Self::Pare;
        }
        // The deeper the chains, the rarer the puzzle, and the longer it pays to climb.
        match floor.tenths() {
            76..85 if request.is_classic_9x9() => Self::Climb { moves: 20, least_openness: 0 },
            85.. if request.is_classic_9x9() => Self::Climb { moves: 150, least_openness: 40 },
            _ => Self::Walk(Condition::Unique),
        }
    }
}
