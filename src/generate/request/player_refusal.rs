//! Refuses the levels, toolkits, needed techniques and cycles that no search could meet.

use super::built_in::highest_rating;
use super::defaults::all_ratings;
use super::error::{Checked, refuse};
use super::{Request, RequestError, RequestErrorKind, Span};
use crate::grade::{Ladder, Rating, TOP_LEVEL, Technique, level_of_minutes, toolkit_of};
use crate::grid::{Variant, list};

/// The lowest and the highest rating, in tenths, that Explainer can give a puzzle which first yields
/// to each toolkit. They follow from where each ladder has the other's techniques.
const RATINGS: [(u8, u8); TOP_LEVEL as usize] =
    [(10, 12), (15, 15), (17, 23), (17, 34), (25, 200), (38, 200), (45, 200), (45, 200)];

impl Request {
    /// What is wrong with a cycle as a whole. Its entries are checked one by one.
    pub(super) fn refuse_cycle(&self) -> Checked {
        let Some(bands) = &self.difficulty else { return Ok(()) };
        if self.level.is_some() && self.level().is_none() {
            refuse!("difficulty and level are both cycles: give a list for only one of them");
        }
        if self.rating != all_ratings(bands) {
            refuse!(
                "rating {} clashes with difficulty {bands}: give only one of them",
                self.rating
            );
        }
        Ok(())
    }

    pub(super) fn refuse_for_players(&self) -> Checked {
        self.refuse_other_ladder()?;
        self.refuse_level()?;
        self.refuse_toolkit()?;
        self.refuse_need()?;
        self.refuse_rating_of_toolkit()
    }

    fn refuse_other_ladder(&self) -> Checked {
        let is_only_for_players =
            |technique: &&Technique| Ladder::Explainer.ratings(**technique).is_none();
        if let Some(technique) = self.require.iter().chain(&self.hardest).find(is_only_for_players)
        {
            refuse!(
                "the graded solve never uses {technique}; ask for a puzzle that needs it instead"
            );
        }
        if let Some(technique) = self.forbid.iter().find(is_only_for_players)
            && !self.is_for_players()
        {
            refuse!(
                "forbid {technique} needs a level or a toolkit: only the player's ladder has it"
            );
        }
        Ok(())
    }

    fn refuse_level(&self) -> Checked {
        let Some(level) = self.level() else { return Ok(()) };
        if !(1..=TOP_LEVEL).contains(&level) {
            refuse!("there is no level {level}: they go from 1 to {TOP_LEVEL}");
        }
        if !self.is_classic_9x9() {
            let (size, variant) = (self.size, self.variant);
            let cause = format!(
                "levels are for classic 9x9 only, not size {size}, variant {variant}; ask for a \
                 difficulty instead"
            );
            return Err(RequestError::new(RequestErrorKind::LevelOfOtherShape, cause));
        }
        if let Some(minutes) = self.minutes
            && [minutes.min, minutes.max].map(level_of_minutes) != [level; 2]
        {
            refuse!(
                "minutes {minutes} do not all belong to level {level}; ask for a toolkit in its place"
            );
        }
        match self.toolkit {
            Some(toolkit) if toolkit.max > level => {
                refuse!("toolkit {toolkit} goes beyond level {level}")
            }
            _ => Ok(()),
        }
    }

    fn refuse_toolkit(&self) -> Checked {
        let Some(toolkit) = self.toolkit else {
            if self.toolkit_steps.is_some() {
                refuse!("toolkit steps are counted for a toolkit: give one, or a level");
            }
            return Ok(());
        };
        if toolkit.min < 1 || toolkit.min > toolkit.max || toolkit.max > TOP_LEVEL {
            refuse!(
                "toolkit {toolkit} is not a range of levels from 1 to {TOP_LEVEL}, the lower first"
            );
        }
        if let Some(steps) =
            self.toolkit_steps.filter(|&steps| !(1..self.size.pow(2)).contains(&steps))
        {
            refuse!(
                "toolkit steps {steps} cannot be met: give from 1 to fewer than the grid's cells"
            );
        }
        let mut tools = Ladder::Player
            .techniques_for(self.variant)
            .filter(|&tool| toolkits(tool).overlaps(toolkit));
        let lacks_singles = toolkit.max <= 2 && self.forbid.contains(&Technique::HiddenSingle);
        if tools.all(|tool| self.forbid.contains(&tool)) || (lacks_singles && self.level.is_some())
        {
            refuse!("forbid {} leaves too little of toolkit {toolkit}", list(&self.forbid, "and"));
        }
        Ok(())
    }

    fn refuse_need(&self) -> Checked {
        let Some(needed) = self.needs else { return Ok(()) };
        if needed.toolkit().is_none() {
            refuse!("needs {needed} cannot be met: it is not on the player's ladder");
        }
        if self.forbid.contains(&needed) {
            refuse!("needs and forbid both name {needed}");
        }
        if let Some(toolkit) = self.toolkit.filter(|&toolkit| !toolkits(needed).overlaps(toolkit)) {
            let own = toolkits(needed).min;
            refuse!("needs {needed} (of level {own}) clashes with the toolkit of level {toolkit}");
        }
        if self.size < self.least_size_for(needed) {
            refuse!(
                "needs {needed} cannot be met at size {}: an easier step comes first",
                self.size
            );
        }
        Ok(())
    }

    /// A subset leaves one of the other kind in the rest of its house, and a fish leaves one in the
    /// other lines. In a small grid that rest is the easier of the two.
    fn least_size_for(&self, needed: Technique) -> usize {
        use Technique::*;
        match needed {
            HiddenPair => 5,
            NakedTriple | Swordfish => 6,
            HiddenTriple => 7,
            NakedQuad | Jellyfish => 8,
            HiddenQuad => 9,
            FinnedJellyfish if self.variant() == Variant::Classic => 8,
            _ => 4,
        }
    }

    fn refuse_rating_of_toolkit(&self) -> Checked {
        let toolkit = self.needs.map(toolkits).or(self.toolkit);
        let Some(toolkit) = toolkit.filter(|_| !self.variant.go_beyond_houses()) else {
            return Ok(());
        };
        let rating_at = |level: u8| RATINGS[usize::from(level) - 1];
        let possible = Span {
            min: Rating::from_tenths(rating_at(toolkit.min).0),
            max: Rating::from_tenths(rating_at(toolkit.max).1),
        };
        let wish = match (self.needs, self.level()) {
            (Some(needed), _) => format!("needs {needed}"),
            (None, Some(level)) => format!("level {level}"),
            (None, None) => format!("toolkit {toolkit}"),
        };
        if possible.min > highest_rating(self.size, self.variant, self.symmetry) {
            refuse!("{wish} cannot be met at size {}: easier steps solve every puzzle", self.size);
        }
        if !possible.overlaps(self.rating) {
            refuse!(
                "{wish} clashes with rating {}: such puzzles are rated {possible}",
                self.rating
            );
        }
        Ok(())
    }
}

/// The toolkits in which a technique of the player's ladder has a rung of its own.
fn toolkits(technique: Technique) -> Span<u8> {
    let worth = Ladder::Player.ratings(technique).unwrap_or(technique.ratings());
    Span { min: toolkit_of(*worth.start()), max: toolkit_of(*worth.end()) }
}
