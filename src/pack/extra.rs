//! The fields that an entry has only on request.

use crate::grade::Ladder;
use crate::grid::named_enum;

named_enum! {
    /// A field that an entry has only on request.
    pub enum Extra as "extra field" {
        /// The estimated solving time, for a classic 9x9 puzzle.
        Minutes = "minutes",
        /// The human solve. It is on the player's ladder if the puzzle has pencil marks or was
        /// [generated for players](crate::Request::ladder), and else on Explainer's.
        Steps = "steps",
        /// The [level](crate::Puzzle::level) of a classic 9x9 puzzle.
        Level = "level",
        /// Its [pearl](crate::Grade::pearl) rating.
        Pearl = "pearl",
        /// Its [diamond](crate::Grade::diamond) rating.
        Diamond = "diamond",
        /// `needs`, the highest technique that a player needs, and `position`, the pencil marks at
        /// which it is first the next step.
        Position = "position",
        /// The human solve on Explainer's ladder.
        ExplainerSteps = "explainer-steps",
        /// The human solve on the player's ladder.
        PlayerSteps = "player-steps",
    }
}

impl Extra {
    /// One for each field.
    pub(super) const FIELDS: [Self; 6] =
        [Self::Minutes, Self::Level, Self::Pearl, Self::Diamond, Self::Position, Self::Steps];

    /// The same field, but if it is [`Extra::Steps`], on that ladder.
    #[must_use]
    pub fn on(self, ladder: Ladder) -> Self {
        match (self, ladder) {
            (Self::Steps, Ladder::Explainer) => Self::ExplainerSteps,
            (Self::Steps, Ladder::Player) => Self::PlayerSteps,
            _ => self,
        }
    }

    /// The field that it fills.
    pub(crate) fn field(self) -> &'static str {
        match self {
            Self::ExplainerSteps | Self::PlayerSteps => Self::Steps.name(),
            _ => self.name(),
        }
    }

    /// Those that an entry has, told by the names of its fields.
    pub(super) fn found(has: impl Fn(&str) -> bool) -> Vec<Self> {
        let ladder = if has("ladder") { Ladder::Player } else { Ladder::Explainer };
        let found = Self::FIELDS.into_iter().filter(|extra| has(extra.name()));
        found.map(|extra| extra.on(ladder)).collect()
    }
}
