//! Where a pack's puzzles come from.

use serde::{Deserialize, Serialize};

use crate::generate::{Generator, Request};

pub(super) const FORMAT: &str = "sudokusmith-pack";
pub(super) const VERSION: u32 = 1;

/// All that it takes to make a run of puzzles again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Origin {
    /// The search strategy.
    engine: u32,
    /// The seed, as it was typed.
    seed: String,
    /// The index of the first puzzle.
    start: u64,
    /// What was asked for, fully resolved.
    #[cfg_attr(feature = "schema", schemars(with = "super::schema_parts::Request"))]
    request: Request,
}

impl Origin {
    /// The origin of a generator's puzzles from index `start` on.
    pub fn new(generator: &Generator, start: u64) -> Self {
        let (seed, request) = (generator.seed().to_owned(), generator.request().clone());
        Self { engine: generator.engine_number(), seed, start, request }
    }

    /// The search strategy.
    pub fn engine(&self) -> u32 {
        self.engine
    }

    /// The seed, as it was typed.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The index of the first puzzle.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// What was asked for.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The origin of the run that follows `count` puzzles of this one.
    pub(super) fn after(&self, count: u64) -> Option<Self> {
        Some(Self { start: self.start.checked_add(count)?, ..self.clone() })
    }
}

/// A pack without its puzzles: one seeded run, or a collection with the runs that it draws on.
/// The default is a collection of puzzles from elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Header(Provenance);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Provenance {
    Seeded(Origin),
    /// A merged, sorted, thinned or imported pack.
    Collected {
        /// The origins of the seeded packs that went into it.
        sources: Vec<Origin>,
    },
}

/// The fields of a pack that stand before `puzzles`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct HeaderFields<'a> {
    /// What the file is.
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT)))]
    format: &'static str,
    /// The version of the pack format.
    #[cfg_attr(feature = "schema", schemars(extend("const" = VERSION)))]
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

    /// The header for these puzzles once they are sorted or thinned: no seed gives them any more.
    #[must_use]
    pub fn rearranged(&self) -> Self {
        Self::collected(self.origin().into_iter().chain(self.sources()).cloned().collect())
    }

    /// The seed and request that give exactly this pack, if any do.
    pub fn origin(&self) -> Option<&Origin> {
        match &self.0 {
            Provenance::Seeded(origin) => Some(origin),
            Provenance::Collected { .. } => None,
        }
    }

    /// The origins of the seeded packs that went into a collection.
    pub fn sources(&self) -> &[Origin] {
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
        Self(Provenance::Seeded(origin))
    }
}
