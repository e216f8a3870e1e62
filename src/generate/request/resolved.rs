//! A request, with every setting decided.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, de};

use super::built_in::built_in_level;
use super::{Cycle, Profile, Request, Span};
use crate::generate::reach::fewest_possible_clues;
use crate::grade::{Difficulty, Ladder, Rating, Technique, toolkit_ceiling};
use crate::grid::{Cells, Extent, Pattern, Rules, Set, Shape, Symmetry, list};

impl Request {
    /// The number of rows, columns and digits.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.variant
    }

    /// The band of ratings. For a cycle, it holds those of every entry.
    pub fn rating(&self) -> RangeInclusive<Rating> {
        self.rating.into()
    }

    /// The number of givens, if it is limited.
    pub fn clues(&self) -> Option<RangeInclusive<usize>> {
        self.clues.map(Into::into)
    }

    /// The estimated solving time, if it is limited.
    pub fn minutes(&self) -> Option<RangeInclusive<f64>> {
        self.minutes.map(Into::into)
    }

    /// The cells on which the givens stand, if they are set.
    pub fn pattern(&self) -> Option<Pattern> {
        self.pattern
    }

    /// The symmetry of the givens.
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The technique that its puzzles need, if one is asked for.
    pub fn needs(&self) -> Option<Technique> {
        self.needs
    }

    /// The ladder by which its puzzles are judged: the player's if it asks for a level, a toolkit or
    /// a needed technique.
    pub(crate) fn ladder(&self) -> Ladder {
        if self.is_for_players() { Ladder::Player } else { Ladder::Explainer }
    }

    pub(crate) fn is_for_players(&self) -> bool {
        self.level.is_some() || self.needs.is_some() || self.toolkit.is_some()
    }

    /// The level of its puzzles, if one is asked for and they all have the same.
    pub fn level(&self) -> Option<u8> {
        self.level.as_ref().and_then(Cycle::only)
    }

    /// What a player can expect at that level, in a line.
    pub fn level_description(&self) -> Option<&'static str> {
        built_in_level(self.level()?).map(|(_, description)| description.as_str())
    }

    pub(crate) fn has_levels(&self) -> bool {
        self.level.is_some()
    }

    /// The one of the two hardest techniques that is asked for. A required one counts only on classic
    /// 9x9, where digging does not find it.
    pub(in crate::generate) fn deepest_chain(&self) -> Option<Technique> {
        let is_required =
            |technique| self.hardest == Some(technique) || self.require.contains(&technique);
        [Technique::NestedChain, Technique::DynamicPlusChain].into_iter().find(|&technique| {
            match self.is_for_players() {
                true => self.needs == Some(technique),
                false => self.is_classic_9x9() && is_required(technique),
            }
        })
    }

    /// The least and the most that the hardest step may be worth, on the [ladder](Self::ladder)
    /// that suits the request.
    pub(crate) fn hardest_step(&self) -> Span<Rating> {
        if !self.is_for_players() {
            return self.rating;
        }
        let needed = self.needs.and_then(|technique| Ladder::Player.ratings(technique));
        let needed = needed.map_or(Span { min: Rating::default(), max: Rating::TOP }, Span::from);
        let Some(toolkit) = self.toolkit else { return needed };
        let least = toolkit_ceiling(toolkit.min.saturating_sub(1)).plus(1);
        Span {
            // The steps of a toolkit count even where they are easier than the technique needed.
            min: if self.toolkit_steps.is_some() { least } else { least.max(needed.min) },
            max: toolkit_ceiling(toolkit.max).min(needed.max),
        }
    }

    /// The numbers of clues that a puzzle of the shape can have, as far as is proved.
    pub(in crate::generate) fn possible_clues(&self) -> Span<usize> {
        Span { min: fewest_possible_clues(self.size, self.variant), max: self.extent().cells - 1 }
    }

    /// The numbers of clues that the range and the symmetry allow, from the lowest.
    pub(in crate::generate) fn clue_counts(&self) -> Vec<usize> {
        self.symmetric_counts().filter(|&count| self.clue_span().contains(count)).collect()
    }

    /// The clue counts allowed. A full grid is no puzzle.
    pub(crate) fn clue_span(&self) -> Span<usize> {
        let most = self.extent().cells - 1;
        self.clues
            .map_or(Span { min: 0, max: most }, |clues| Span { max: clues.max.min(most), ..clues })
    }

    /// The numbers of clues that whole orbits can add up to.
    pub(super) fn symmetric_counts(&self) -> impl Iterator<Item = usize> {
        let mut possible = vec![false; self.extent().cells + 1];
        possible[0] = true;
        for orbit in self.orbits() {
            for count in (orbit.len()..possible.len()).rev() {
                possible[count] |= possible[count - orbit.len()];
            }
        }
        (0..possible.len()).filter(move |&count| possible[count])
    }

    pub(crate) fn extent(&self) -> Extent {
        self.variant.extent(self.size)
    }

    /// The groups of cells that the symmetry ties together.
    pub(in crate::generate) fn orbits(&self) -> Vec<Cells> {
        let mut orbits = self.symmetry.orbits::<Cells>(self.extent().side);
        if self.variant.with_own_board().is_some() {
            let gaps = Shape::fixed(self.size, self.variant).gaps();
            orbits.retain(|orbit| !orbit.intersects(gaps));
        }
        orbits
    }

    pub(crate) fn is_classic_9x9(&self) -> bool {
        (self.size, self.variant) == (9, Rules::CLASSIC)
    }
}

/// Classic 9x9 puzzles of a built-in profile.
impl From<Difficulty> for Request {
    fn from(difficulty: Difficulty) -> Self {
        Profile::new().difficulty(difficulty).with_defaults()
    }
}

/// Reads a stored request as data. Only its shape and a solution must exist: what [`Profile::resolve`] refuses may
/// change between releases, and that must never lock a stored pack out.
impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Deserialize::deserialize(deserializer)?;
        let profile = Profile::from_fields(&fields).map_err(de::Error::custom)?;
        Shape::check_size(profile.implied_size(), profile.variant.unwrap_or_default())
            .map_err(de::Error::custom)?;
        profile.refuse_wishes().map_err(de::Error::custom)?;
        Ok(profile.with_defaults())
    }
}

/// The settings in a line, such as `9x9 classic, rating 2.6-4.1, clues 17-31, symmetry rotate180`.
impl Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |name, techniques: &[Technique]| {
            (!techniques.is_empty()).then(|| format!("{name} {}", list(techniques, "and")))
        };
        let is_any_rating = self.rating == Span::ANY;
        let implies_rating = self.difficulty.is_some() || (self.is_for_players() && is_any_rating);
        let settings = [
            Some(format!("{0}x{0} {1}", self.size, self.variant)),
            self.difficulty.as_ref().map(|cycle| format!("difficulty {cycle}")),
            self.level.as_ref().map(|cycle| format!("level {cycle}")),
            self.needs.map(|technique| format!("needs {technique}")),
            (!implies_rating).then(|| format!("rating {}", self.rating)),
            self.clues.map(|clues| format!("clues {clues}")),
            Some(match self.pattern {
                Some(pattern) => format!("a pattern of {} clues", pattern.clues()),
                None => format!("symmetry {}", self.symmetry),
            }),
            self.minimal.then(|| "minimal".to_owned()),
            listed("require", &self.require),
            listed("forbid", &self.forbid),
            self.minutes.map(|minutes| format!("minutes {minutes}")),
            self.toolkit.map(|toolkit| format!("toolkit {toolkit}")),
            self.toolkit_steps.map(|steps| format!("toolkit steps {steps}")),
            self.cage_size.map(|sizes| format!("cage size {sizes}")),
            self.givens.as_ref().map(|wish| format!("{} fixed givens", wish.len())),
            self.solution.as_ref().map(|wish| format!("{} fixed in the solution", wish.len())),
        ];
        f.write_str(&settings.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
