//! A request, with every setting decided.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, de};

use super::{Profile, Request, Span};
use crate::grade::{Difficulty, Ladder, Rating, Technique};
use crate::grid::{Cells256, Pattern, Rules, Set, Shape, Symmetry, Variant, list};

impl Request {
    /// The number of rows, columns and digits.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The variant; of several, the one that [`Shape::variant`] names.
    pub fn variant(&self) -> Variant {
        self.variant.leading()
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

    /// The ladder that suits its puzzles' steps: the player's if it asks for a level, a toolkit or
    /// a needed technique.
    pub fn ladder(&self) -> Ladder {
        if self.is_for_players() { Ladder::Player } else { Ladder::Explainer }
    }

    pub(in crate::generate) fn is_for_players(&self) -> bool {
        self.level.is_some() || self.needs.is_some() || self.toolkit.is_some()
    }

    /// Whether it has only settings that engine 1 and pack version 1 know.
    pub(crate) fn is_of_first_release(&self) -> bool {
        self.variant.are_of_first_release()
            && !self.is_for_players()
            && self.difficulty.is_none()
            && self.toolkit_steps.is_none()
            && self.cage_size.is_none()
            && self.pattern.is_none()
            && Symmetry::ALL.contains(&self.symmetry)
    }

    /// The clue counts allowed. A full grid is no puzzle.
    pub(in crate::generate) fn clue_span(&self) -> Span<usize> {
        let most = self.size * self.size - 1;
        self.clues
            .map_or(Span { min: 0, max: most }, |clues| Span { max: clues.max.min(most), ..clues })
    }

    /// The numbers of clues that whole orbits can add up to.
    pub(in crate::generate) fn symmetric_counts(&self) -> impl Iterator<Item = usize> {
        let mut possible = vec![false; self.size * self.size + 1];
        possible[0] = true;
        for orbit in self.symmetry.orbits::<Cells256>(self.size) {
            for count in (orbit.len()..possible.len()).rev() {
                possible[count] |= possible[count - orbit.len()];
            }
        }
        (0..possible.len()).filter(move |&count| possible[count])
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

/// Reads a stored request as data. Only its shape must exist: what [`Profile::resolve`] refuses may
/// change between releases, and that must never lock a stored pack out.
impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Deserialize::deserialize(deserializer)?;
        let request = Profile::from_fields(&fields).map_err(de::Error::custom)?.with_defaults();
        Shape::check_size(request.size, request.variant).map_err(de::Error::custom)?;
        Ok(request)
    }
}

/// The settings in a line, such as `9x9 classic, rating 2.6-4.1, clues 17-31, symmetry rotate180`.
impl Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |name, techniques: &[Technique]| {
            (!techniques.is_empty()).then(|| format!("{name} {}", list(techniques, "and")))
        };
        let is_any_rating = self.rating() == (Technique::FullHouse.base()..=Rating::TOP);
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
        ];
        f.write_str(&settings.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
