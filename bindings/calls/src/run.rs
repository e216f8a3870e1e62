//! The options of `generate`.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sudokusmith::pack::{Entry, Extra, Header, Writer};
use sudokusmith::{Date, Generator, Ladder, Phrasebook, Profile, Request, Symbols};

use crate::{Failure, to_json};

/// A run of puzzles to make.
pub struct Run {
    generator: Generator,
    indices: Range<u64>,
    extras: Vec<Extra>,
    symbols: Symbols,
}

impl Run {
    /// Reads an object with the command's flags as fields. Null stands for a flag not given.
    pub fn from_json(json: &str) -> Result<Self, Failure> {
        let mut options = Options(serde_json::from_str(json).map_err(Failure::input)?);
        let seed: String = options.take("seed", "text")?.unwrap_or_default();
        let date = options.take("date", "a day written as YYYY-MM-DD")?;
        let indices = options.take_indices(date)?;
        // Only the page sets this, for a saved game whose link has an `engine`.
        let key_number = options.take("key_number", WHOLE_NUMBER)?.unwrap_or(0);
        let threads = options.take("threads", WHOLE_NUMBER)?.unwrap_or(0);
        let max_attempts = options.take("max_attempts", WHOLE_NUMBER)?;
        let extras = options.take(
            "extras",
            "a list of level, minutes, pearl, diamond, position, canonical or steps",
        )?;
        let ladder = options.take("ladder", "explainer or player")?;
        let symbols = crate::symbols(options.take::<String>("symbols", "text")?.as_deref())?;
        let request = options.into_request(&symbols)?;
        symbols.check(request.size()).map_err(Failure::input)?;
        let extras = suited(extras.unwrap_or_default(), &request, ladder)?;

        let mut generator = Generator::new(&request, &seed).key_number(key_number).threads(threads);
        if date.is_some() {
            generator = generator.dated();
        }
        if let Some(max_attempts) = max_attempts {
            generator = generator.max_attempts(max_attempts);
        }
        Ok(Self { generator, indices, extras, symbols })
    }

    /// Ends the search soon after `flag` is set.
    #[must_use]
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { generator: self.generator.cancel_on(flag), ..self }
    }

    /// Whether it has several puzzles, and they all have one solution.
    pub fn shares_a_solution(&self) -> bool {
        self.indices.end - self.indices.start > 1 && self.generator.request().fixes_solution()
    }

    /// The header of a pack of its puzzles from that index on, or else of all.
    pub fn header(&self, start: Option<u64>) -> Header {
        Header::seeded(&self.generator, start.unwrap_or(self.indices.start))
    }

    /// Its puzzles in order. They are made only a little ahead of being taken.
    pub fn entries(
        &self,
        language: Option<Phrasebook>,
    ) -> impl Iterator<Item = Result<Entry, Failure>> + use<> {
        let (extras, symbols) = (self.extras.clone(), self.symbols);
        self.generator.batch(self.indices.clone()).map(move |made| {
            let made = made.map_err(|error| Failure::Search(error.to_string()))?;
            Ok(Entry::generated(&made, &extras).worded(symbols, language.as_ref()))
        })
    }

    /// The pack, byte for byte as the command writes it.
    pub fn make_pack(self, language: Option<Phrasebook>) -> Result<String, Failure> {
        const CANNOT_FAIL: &str = "writing to memory cannot fail";
        let mut json = Vec::new();
        let mut writer = Writer::pack(&mut json, &self.header(None));
        for entry in self.entries(language) {
            writer.write(&entry?).expect(CANNOT_FAIL);
        }
        writer.finish().expect(CANNOT_FAIL);
        Ok(String::from_utf8(json).expect("JSON is UTF-8"))
    }
}

/// The fields asked for, with the steps on the ladder that is named, or else on the player's.
fn suited(
    extras: Vec<Extra>,
    request: &Request,
    ladder: Option<Ladder>,
) -> Result<Vec<Extra>, Failure> {
    if extras.contains(&Extra::Position) && request.needs().is_none() {
        return Err(Failure::input("a position shows where a technique is needed, so set `needs`"));
    }
    Ok(extras.into_iter().map(|extra| extra.on(ladder.unwrap_or_default())).collect())
}

const WHOLE_NUMBER: &str = "a whole number, 0 or more";

struct Options(Map<String, Value>);

impl Options {
    /// Removes an option and reads it. `expected` says what it should be, for the message.
    fn take<T: DeserializeOwned>(
        &mut self,
        name: &str,
        expected: &str,
    ) -> Result<Option<T>, Failure> {
        let value = self.0.remove(name).unwrap_or_default();
        serde::Deserialize::deserialize(&value)
            .map_err(|_| Failure::input(format_args!("{name}: `{value}` is not {expected}")))
    }

    fn take_indices(&mut self, date: Option<Date>) -> Result<Range<u64>, Failure> {
        let start = match (self.take("start", WHOLE_NUMBER)?, date) {
            (Some(1..), Some(_)) => return Err(Failure::input("give a date or a start, not both")),
            (start, date) => date.map(Date::index).or(start).unwrap_or(0),
        };
        let count = self.take("count", WHOLE_NUMBER)?.unwrap_or(1);
        let end = start
            .checked_add(count)
            .ok_or_else(|| Failure::input("start and count go past the last index"))?;
        if date.is_some() && Date::from_index(end.saturating_sub(1)).is_none() {
            return Err(Failure::input("a calendar ends on 9999-12-31; ask for fewer days"));
        }
        Ok(start..end)
    }

    /// The options not yet taken are settings. They override those of `profile`, which is a
    /// profile file's text or its fields.
    fn into_request(mut self, symbols: &Symbols) -> Result<Request, Failure> {
        let profile = match self.0.remove("profile").unwrap_or_default() {
            Value::Null => Ok(Profile::new()),
            Value::String(text) => Profile::from_json_in(&text, symbols),
            fields => Profile::from_json_in(&to_json(&fields), symbols),
        };
        let profile = profile.map_err(|error| Failure::input(format_args!("profile: {error}")))?;
        let flags = Profile::from_json_in(&to_json(&self.0), symbols).map_err(Failure::input)?;
        profile.overridden_by(flags).resolve().map_err(Failure::input)
    }
}
