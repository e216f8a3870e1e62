//! The words of printed pages, in each language. They are data, in the folder `languages`.

mod rules;
mod words;

use crate::grid::named_enum;
pub(crate) use words::Words;

named_enum! {
    /// A language of books and worksheets. Its name is its code in ISO 639-1.
    #[derive(Default)]
    pub enum Language as "language" {
        /// English.
        #[default]
        English = "en" known as ["english"],
        /// German.
        German = "de" known as ["german", "deutsch"],
        /// French.
        French = "fr" known as ["french", "français", "francais"],
        /// Spanish.
        Spanish = "es" known as ["spanish", "español", "espanol"],
        /// Italian.
        Italian = "it" known as ["italian", "italiano"],
        /// Portuguese.
        Portuguese = "pt" known as ["portuguese", "português", "portugues"],
        /// Dutch.
        Dutch = "nl" known as ["dutch", "nederlands"],
    }
}
