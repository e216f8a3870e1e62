//! The words of steps and of printed pages, in each language. They are data, in the folder
//! `languages`.

mod phrasebook;
mod proofreading;
mod rules;
mod words;

use crate::grid::named_enum;
pub(crate) use phrasebook::Filler;
pub use phrasebook::Phrasebook;
pub use proofreading::PhrasebookError;
pub(crate) use words::Words;

named_enum! {
    /// A language that comes with the crate. Its name is its code in ISO 639-1.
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

impl From<Language> for Phrasebook {
    fn from(language: Language) -> Self {
        Self::built_in(match language {
            Language::English => return Self::default(),
            Language::German => include_str!("../../languages/de.ftl"),
            Language::French => include_str!("../../languages/fr.ftl"),
            Language::Spanish => include_str!("../../languages/es.ftl"),
            Language::Italian => include_str!("../../languages/it.ftl"),
            Language::Portuguese => include_str!("../../languages/pt.ftl"),
            Language::Dutch => include_str!("../../languages/nl.ftl"),
        })
    }
}
