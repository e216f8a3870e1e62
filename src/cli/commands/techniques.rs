//! `techniques`.

use anyhow::Result;
use serde::Serialize;
use sudokusmith::{Ladder, Rating, Rules, Technique};

use super::table::{self, Table, range};
use crate::cli::flags::{names, rules};
use crate::cli::language::LanguageFlag;
use crate::cli::output::OutputFlags;

const EXAMPLES: &str = "\
Examples:
  sudokusmith techniques --language fr
  sudokusmith techniques --variant killer -f json";

/// List the techniques with their ratings, easiest first
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Techniques {
    /// Whose techniques to list
    #[arg(long, value_parser = names(Ladder::ALL), default_value_t)]
    ladder: Ladder,
    /// Add the techniques of these rules, such as killer
    #[arg(long, value_name = "NAME+...", value_parser = rules(), default_value_t)]
    variant: Rules,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    output: OutputFlags<Table>,
}

#[derive(Serialize)]
struct Listed {
    name: Technique,
    /// What players call it.
    title: String,
    /// The lowest level whose toolkit has it, on the player's ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    rating: Ends,
    description: String,
}

#[derive(Serialize)]
struct Ends {
    min: Rating,
    max: Rating,
}

impl Techniques {
    pub fn run(self) -> Result<()> {
        let has_levels = self.ladder == Ladder::Player;
        let phrasebook = self.language.or_english();
        let rows = self.ladder.techniques(self.variant).filter_map(|name| {
            let (ratings, level) =
                (self.ladder.ratings(name)?, name.toolkit().filter(|_| has_levels));
            let (title, description) = (phrasebook.name(name), phrasebook.summary(name));
            // In English the name says as much as the title.
            let told = match self.language.named() {
                Some(_) => format!("{title}: {description}"),
                None => description.clone(),
            };
            let cells = [name.to_string(), range(&ratings), told];
            let (min, max) = ratings.into_inner();
            Some((cells, Listed { name, title, level, rating: Ends { min, max }, description }))
        });
        if !has_levels {
            return table::print(&self.output, ["Technique", "Rating", "What it is"], rows);
        }
        let rows = rows.map(|([name, ratings, description], listed)| {
            let level = listed.level.map(|level| level.to_string()).unwrap_or_default();
            ([name, level, ratings, description], listed)
        });
        table::print(&self.output, ["Technique", "Level", "Rating", "What it is"], rows)
    }
}
