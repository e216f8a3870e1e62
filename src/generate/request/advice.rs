//! What to loosen when a search gives up.

use super::Request;
use crate::grid::{Symmetry, list};

impl Request {
    pub(in crate::generate) fn advice(&self) -> String {
        let is_narrow = self.rating.min.difficulty().ratings() != self.rating.into();
        let remedies = [
            self.clues.map(|clues| format!("widen the clues ({clues})")),
            (is_narrow && self.hardest.is_none())
                .then(|| format!("widen the rating ({})", self.rating)),
            (!is_narrow).then(|| {
                format!("choose another difficulty than {}", self.rating.min.difficulty())
            }),
            self.minutes.map(|minutes| format!("widen the minutes ({minutes})")),
            (!self.require.is_empty())
                .then(|| format!("require less than {}", list(&self.require, "and"))),
            (!self.forbid.is_empty())
                .then(|| format!("forbid less than {}", list(&self.forbid, "and"))),
            self.minimal.then(|| "drop minimal".to_owned()),
            (self.symmetry != Symmetry::None).then(|| "use symmetry none".to_owned()),
            Some("allow more attempts".to_owned()),
        ];
        list(remedies.into_iter().flatten(), "or")
    }
}
