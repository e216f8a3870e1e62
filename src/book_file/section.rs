//! The keys of one `[[section]]`.

use serde_json::json;
use toml::de::DeTable;

use super::error::Result;
use super::field::{Document, Field, NamedFile};
use crate::formats::Input;
use crate::generate::{Date, Generator, Profile, Request, Setting, parse_size};
use crate::grid::{Rules, Shape, Symbols, UnknownName, Variant};
use crate::pack::Entry;
use crate::render::{Label, Section};

/// Over ten times what the thickest book holds, so a larger count is a slip.
const MOST_PUZZLES: usize = 100_000;

const OWN_KEYS: &[&str] = &[
    "name",
    "description",
    "count",
    "pack",
    "seed",
    "date",
    "per-page",
    "solutions-per-page",
    "label",
    "symbols",
];

/// Its own, and those of a profile.
pub(super) fn keys() -> Vec<String> {
    let names = OWN_KEYS.iter().copied().chain(Setting::ALL.iter().map(Setting::name));
    names.map(|name| name.replace('_', "-")).collect()
}

#[derive(Clone, Debug)]
pub(super) struct SectionPlan {
    pub supply: Supply,
    pub looks: Looks,
}

/// Where a section's puzzles come from.
#[derive(Clone, Debug)]
pub(super) enum Supply {
    File(PackFile),
    Search(Search),
}

#[derive(Clone, Debug)]
pub(super) struct PackFile {
    pub file: NamedFile,
    pub input: Input,
    pub count: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    request: Request,
    seed: Option<String>,
    key_number: u32,
    pub date: Option<Date>,
    pub count: usize,
}

impl Search {
    pub fn generator(&self, book_seed: &str) -> Generator {
        let generator = Generator::new(&self.request, self.seed.as_deref().unwrap_or(book_seed));
        let generator = generator.key_number(self.key_number);
        if self.date.is_some() { generator.dated() } else { generator }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Looks {
    name: Option<String>,
    description: Option<String>,
    per_page: Option<usize>,
    solutions_per_page: Option<usize>,
    label: Option<Label>,
    pub symbols: Option<Symbols>,
}

impl Looks {
    pub fn section(&self, entries: &[Entry]) -> Section {
        let section = self.name.as_deref().into_iter().fold(Section::new(entries), Section::name);
        let section = self.description.as_deref().into_iter().fold(section, Section::description);
        let section = self.per_page.into_iter().fold(section, Section::per_page);
        let section =
            self.solutions_per_page.into_iter().fold(section, Section::solutions_per_page);
        let section = self.label.clone().into_iter().fold(section, Section::label);
        self.symbols.into_iter().fold(section, Section::symbols)
    }
}

/// The keys as they are given, before they are checked against each other.
#[derive(Default)]
struct Given {
    looks: Looks,
    count: Option<usize>,
    pack: Option<NamedFile>,
    input: Input,
    profile: serde_json::Map<String, serde_json::Value>,
    seed: Option<String>,
    date: Option<Date>,
    key_number: u32,
    /// A key that only a generated section can use.
    for_search: Option<String>,
}

impl SectionPlan {
    /// `book_keys` are those that would be right before the first section, and `symbols` are the book's.
    pub fn read<'a>(
        document: Document<'a>,
        table: &'a DeTable<'a>,
        book_keys: &[&str],
        symbols: Symbols,
    ) -> Result<Self> {
        let mut given = Given::default();
        document.each_field(table, &mut |field| given.set(field, book_keys))?;
        let Given { looks, count, pack, input, profile, seed, date, key_number, for_search } =
            given;
        let supply = match (pack, for_search) {
            (Some(_), Some(key)) => {
                let cause = "is for puzzles that are generated, but this section has a `pack`";
                return Err(format!("`{key}` {cause}").into());
            }
            (Some(file), None) => Supply::File(PackFile { file, input, count }),
            (None, _) => {
                let count = count.ok_or("this section needs a `count`, or a `pack`")?;
                let (json, symbols) =
                    (json!(profile).to_string(), looks.symbols.unwrap_or(symbols));
                let request = Profile::from_json_in(&json, &symbols)?.resolve()?;
                looks.symbols.unwrap_or_default().check(request.size())?;
                Supply::Search(Search { request, seed, key_number, date, count })
            }
        };
        Ok(Self { supply, looks })
    }
}

impl Given {
    fn set(&mut self, field: &Field, book_keys: &[&str]) -> Result<()> {
        let looks = &mut self.looks;
        match field.key.as_str() {
            "name" => looks.name = Some(field.text()?),
            "description" => looks.description = Some(field.text()?),
            "per-page" => looks.per_page = Some(field.number()?),
            "solutions-per-page" => looks.solutions_per_page = Some(field.number()?),
            "label" => looks.label = Some(field.text()?.as_str().into()),
            "symbols" => looks.symbols = Some(field.parsed()?),
            "pack" => self.pack = Some(field.file()?),
            "count" => match field.number()? {
                count @ 1..=MOST_PUZZLES => self.count = Some(count),
                _ => return Err(format!("`count` must be from 1 to {MOST_PUZZLES}").into()),
            },
            // A file's grids may not state these two.
            "size" => {
                let size = parse_size(&field.text()?)?;
                Shape::check_size(size, Variant::Jigsaw.into())
                    .or_else(|_| Shape::check_size(size, Variant::Classic.into()))?;
                self.input = self.input.clone().size(size);
                self.set_setting(field)?;
            }
            "variant" => {
                self.input = self.input.clone().rules(field.parsed::<Rules>()?);
                self.set_setting(field)?;
            }
            _ => self.set_for_search(field, book_keys)?,
        }
        Ok(())
    }

    fn set_for_search(&mut self, field: &Field, book_keys: &[&str]) -> Result<()> {
        let keys = keys();
        match field.key.as_str() {
            "seed" => self.seed = Some(field.text()?),
            "date" => self.date = Some(field.parsed()?),
            // It is not among the keys on offer, but a stored file that has it keeps its puzzles.
            "engine" => self.key_number = field.number()?.try_into()?,
            _ if keys.contains(&field.key) => self.set_setting(field)?,
            key if book_keys.contains(&key) => {
                return Err(format!("`{key}` belongs before the first [[section]]").into());
            }
            key => {
                let known = Vec::from_iter(keys.iter().map(String::as_str));
                return Err(UnknownName::new("key", key, &known).into());
            }
        }
        self.for_search = Some(field.key.clone());
        Ok(())
    }

    fn set_setting(&mut self, field: &Field) -> Result<()> {
        // Read alone first, so that a fault has its own line. Digits must wait for the symbols.
        if !matches!(field.key.as_str(), "givens" | "solution") {
            drop(Profile::from_json(&json!({ &field.key: field.json() }).to_string())?);
        }
        self.profile.insert(field.key.clone(), field.json());
        Ok(())
    }
}
