//! Flags whose values are the library's names.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::str::FromStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command};
use sudokusmith::{Rules, UnknownName, Variant};

/// Reads a value as the library does, in any letter case and with its advice on a misspelling,
/// and lists the names for help and completions.
pub fn names<T>(all: &'static [T]) -> Names<T, T> {
    Names(all, PhantomData)
}

/// The same for variants with `+` between them.
pub fn rules() -> Names<Variant, Rules> {
    Names(Variant::ALL, PhantomData)
}

#[derive(Clone)]
pub struct Names<Listed: 'static, T>(&'static [Listed], PhantomData<T>);

impl<Listed, T> TypedValueParser for Names<Listed, T>
where
    Listed: ToString + Clone + Send + Sync,
    T: FromStr<Err = UnknownName> + Clone + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> clap::error::Result<T> {
        StringValueParser::new().try_map(|name| name.parse::<T>()).parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        // clap wants names that last, and asks only when it prints them.
        Some(Box::new(self.0.iter().map(|value| PossibleValue::new(&*value.to_string().leak()))))
    }
}
