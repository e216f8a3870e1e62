//! Where a pack's puzzles come from.

use serde::{Deserialize, Serialize};

use super::hardness::Scale;
use crate::generate::{Date, Generator, Request};

pub(super) const FORMAT: &str = "sudokusmith-pack";
pub(super) const VERSION: u32 = 3;

/// All that it takes to make a run of puzzles again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// A number that is mixed into the seed.
    engine: u32,
    /// The seed, as it was typed.
    seed: String,
    /// The index of the first puzzle.
    start: u64,
    /// The day of the first puzzle, in a calendar.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    /// What was asked for, fully resolved.
    request: Request,
}

impl Origin {
    /// The origin of a generator's puzzles from index `start` on.
    fn new(generator: &Generator, start: u64) -> Self {
        let (seed, request) = (generator.seed().to_owned(), generator.request().clone());
        let date = generator.date_of(start);
        Self { engine: generator.used_key_number(), seed, start, date, request }
    }

    /// The [number](Generator::key_number) that is mixed into the seed.
    pub fn engine(&self) -> u32 {
        self.engine
    }

    /// The generator of the run. `None` if its puzzles were found by luck, with a search that is no
    /// longer used for such a request.
    pub fn generator(&self) -> Option<Generator> {
        let generator = Generator::new(&self.request, &self.seed);
        let generator = if self.date.is_some() { generator.dated() } else { generator };
        (!generator.cannot_replay(self.engine)).then(|| generator.key_number(self.engine))
    }

    /// The seed, as it was typed.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The index of the first puzzle.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The day of the first puzzle, if the run is a calendar.
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// What was asked for.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The origin of the run that follows `count` puzzles of this one.
    pub(super) fn after(&self, count: u64) -> Option<Self> {
        let start = self.start.checked_add(count)?;
        Some(Self { start, date: self.date_of(start), ..self.clone() })
    }

    pub(super) fn date_of(&self, index: u64) -> Option<Date> {
        self.date.and(Date::from_index(index))
    }
}

/// A pack without its puzzles: one seeded run, or a collection with the runs that it draws on.
/// The default is a collection of puzzles from elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Header(Provenance);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Provenance {
    Seeded(Box<Origin>),
    /// A merged, sorted, thinned or imported pack.
    Collected {
        /// The origins of the seeded packs that went into it.
        sources: Vec<Origin>,
    },
}

/// The fields of a pack that stand before `puzzles`.
#[derive(Serialize)]
pub(super) struct HeaderFields<'a> {
    /// What the file is.
    format: &'static str,
    /// The version of the pack format.
    version: u32,
    #[serde(flatten)]
    provenance: &'a Provenance,
}

impl Header {
    /// The header for a generator's puzzles from index `start` on.
    pub fn seeded(generator: &Generator, start: u64) -> Self {
        Origin::new(generator, start).into()
    }

    pub(super) fn collected(sources: Vec<Origin>) -> Self {
        Self(Provenance::Collected { sources })
    }

    /// Levels if any run asked for them, and bands if all did.
    pub(super) fn scale(&self) -> Option<Scale> {
        let mut scales = self.origins().map(|origin| Scale::of(&origin.request));
        scales.next().and_then(|first| {
            scales.fold(first, |all, next| match (all, next) {
                (Some(Scale::Levels), _) | (_, Some(Scale::Levels)) => Some(Scale::Levels),
                _ => all.and(next),
            })
        })
    }

    pub(crate) fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.origin().into_iter().chain(self.sources())
    }

    /// The header for these puzzles once they are sorted or thinned: no seed gives them any more.
    #[must_use]
    pub fn rearranged(&self) -> Self {
        Self::collected(self.origins().cloned().collect())
    }

    /// The header for a collection that draws on both.
    #[must_use]
    pub fn merged(&self, other: &Self) -> Self {
        Self::collected(self.origins().chain(other.origins()).cloned().collect())
    }

    /// The seed and request that give exactly this pack, if any do.
    pub fn origin(&self) -> Option<&Origin> {
        match &self.0 {
            Provenance::Seeded(origin) => Some(origin),
            Provenance::Collected { .. } => None,
        }
    }

    /// The origins of the seeded packs that went into a collection.
    fn sources(&self) -> &[Origin] {
        match &self.0 {
            Provenance::Seeded(_) => &[],
            Provenance::Collected { sources } => sources,
        }
    }

    /// The index of the pack's first puzzle.
    pub fn first_index(&self) -> u64 {
        self.origin().map_or(0, Origin::start)
    }

    pub(super) fn fields(&self) -> HeaderFields<'_> {
        HeaderFields { format: FORMAT, version: VERSION, provenance: &self.0 }
    }
}

impl Default for Header {
    fn default() -> Self {
        Self::collected(Vec::new())
    }
}

impl From<Origin> for Header {
    fn from(origin: Origin) -> Self {
        Self(Provenance::Seeded(origin.into()))
    }
}
