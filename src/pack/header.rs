//! Where a pack's puzzles come from.

use serde::{Deserialize, Serialize};

use super::Extra;
use super::version::AddedFields;
use crate::generate::{Date, Generator, Request};
use crate::grade::Ladder;

pub(super) const FORMAT: &str = "sudokusmith-pack";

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
    pub fn new(generator: &Generator, start: u64) -> Self {
        let (seed, request) = (generator.seed().to_owned(), generator.request().clone());
        let date = generator.date_of(start);
        Self { engine: generator.engine_number(), seed, start, date, request }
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

    /// Those that every puzzle of the run has.
    fn added_fields(&self) -> AddedFields {
        AddedFields::those(|name| match name {
            "date" => self.date.is_some(),
            "level" => self.request.has_levels(),
            _ => false,
        }) | AddedFields::of_rules(self.request.rules())
    }
}

/// A pack without its puzzles: one seeded run, or a collection with the runs that it draws on.
/// The default is a collection of puzzles from elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    provenance: Provenance,
    /// Those of version 2's fields that its entries may have.
    pub(crate) added: AddedFields,
}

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
        let added = sources.iter().map(Origin::added_fields).reduce(|all, more| all | more);
        Self { provenance: Provenance::Collected { sources }, added: added.unwrap_or_default() }
    }

    /// The header for entries that have these fields, some of which need version 2.
    #[must_use]
    pub fn with_extras(self, extras: &[Extra]) -> Self {
        let has_no_levels = self.origin().is_some_and(|origin| !origin.request.is_classic_9x9());
        let mut extras = extras.to_vec();
        extras.retain(|&extra| !(extra == Extra::Level && has_no_levels));
        self.holding(AddedFields::of_extras(&extras))
    }

    pub(super) fn holding(self, fields: AddedFields) -> Self {
        Self { added: self.added | fields, ..self }
    }

    /// The version of the pack: the lowest that can hold it.
    pub fn version(&self) -> u32 {
        let is_old = self.origins().all(|origin| origin.request.is_of_first_release());
        if is_old && self.added == AddedFields::default() { 1 } else { 2 }
    }

    /// The [ladder](Request::ladder) that suits all the runs that the pack draws on.
    pub fn ladder(&self) -> Ladder {
        self.origins().map(|origin| origin.request.ladder()).min().unwrap_or_default()
    }

    pub(crate) fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.origin().into_iter().chain(self.sources())
    }

    /// The header for these puzzles once they are sorted or thinned: no seed gives them any more.
    #[must_use]
    pub fn rearranged(&self) -> Self {
        Self::collected(self.origins().cloned().collect()).holding(self.added)
    }

    /// The header for a collection that draws on both.
    #[must_use]
    pub fn merged(&self, other: &Self) -> Self {
        let sources = self.origins().chain(other.origins()).cloned().collect();
        Self::collected(sources).holding(self.added | other.added)
    }

    /// The seed and request that give exactly this pack, if any do.
    pub fn origin(&self) -> Option<&Origin> {
        match &self.provenance {
            Provenance::Seeded(origin) => Some(origin),
            Provenance::Collected { .. } => None,
        }
    }

    /// The origins of the seeded packs that went into a collection.
    pub fn sources(&self) -> &[Origin] {
        match &self.provenance {
            Provenance::Seeded(_) => &[],
            Provenance::Collected { sources } => sources,
        }
    }

    /// The index of the pack's first puzzle.
    pub fn first_index(&self) -> u64 {
        self.origin().map_or(0, Origin::start)
    }

    pub(super) fn fields(&self) -> HeaderFields<'_> {
        HeaderFields { format: FORMAT, version: self.version(), provenance: &self.provenance }
    }
}

impl Default for Header {
    fn default() -> Self {
        Self::collected(Vec::new())
    }
}

impl From<Origin> for Header {
    fn from(origin: Origin) -> Self {
        Self { added: origin.added_fields(), provenance: Provenance::Seeded(origin.into()) }
    }
}
