//! The versions of the pack format. A pack has the lowest that can hold it, so that an older
//! release reads all that it can, and refuses what it would otherwise drop.

use std::ops::BitOr;

use super::Extra;
use crate::grid::{Grid, Rules, Variant};

pub(super) const NEWEST_VERSION: u32 = 2;

/// `variant` is an old field, but has new values.
const NEW_VARIANT: &str = "variant of this kind";

/// Some of the fields that version 2 added to an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AddedFields(u16);

impl AddedFields {
    pub(super) const NAMES: [&str; 10] = [
        "date",
        "marks",
        "level",
        "pearl",
        "diamond",
        "needs",
        "position",
        "ladder",
        "cages",
        NEW_VARIANT,
    ];

    pub(super) fn those(has: impl Fn(&str) -> bool) -> Self {
        Self(Self::NAMES.iter().fold(0, |bits, name| bits << 1 | u16::from(has(name))))
    }

    pub(super) fn of_extras(extras: &[Extra]) -> Self {
        Self::those(|name| match name {
            "level" => extras.contains(&Extra::Level),
            "pearl" => extras.contains(&Extra::Pearl),
            "diamond" => extras.contains(&Extra::Diamond),
            "needs" | "position" => extras.contains(&Extra::Position),
            "ladder" => extras.contains(&Extra::PlayerSteps),
            _ => false,
        })
    }

    pub(super) fn of_rules(rules: Rules) -> Self {
        Self::those(|name| match name {
            "cages" => rules.has(Variant::Killer),
            NEW_VARIANT => !rules.are_of_first_release(),
            _ => false,
        })
    }

    pub(super) fn of_grid(grid: &Grid) -> Self {
        Self::those(|name| name == "marks" && grid.has_marks())
            | Self::of_rules(grid.shape().rules())
    }

    pub(crate) fn has(self, field: &str) -> bool {
        self.0 & Self::those(|name| name == field).0 != 0
    }

    /// The first of them, if there is any.
    pub(super) fn first(self) -> Option<&'static str> {
        Self::NAMES.into_iter().find(|name| self.has(name))
    }
}

impl BitOr for AddedFields {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
