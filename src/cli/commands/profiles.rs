//! `profiles`.

use anyhow::Result;
use serde::Serialize;
use sudokusmith::{Difficulty, Profile, Request, Rules, parse_size};

use super::table::{self, Table, range};
use crate::cli::flags::rules;
use crate::cli::output::OutputFlags;

const EXAMPLES: &str = "\
Examples:
  sudokusmith profiles
  sudokusmith profiles --size 6x6 --variant killer";

/// List the levels and the bands that a shape has
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Profiles {
    /// 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<usize>,
    /// The rules [default: classic]
    #[arg(long, value_name = "NAME+...", value_parser = rules())]
    variant: Option<Rules>,
    #[command(flatten)]
    output: OutputFlags<Table>,
}

/// As JSON, this is a profile file.
#[derive(Serialize)]
struct Listed {
    name: String,
    description: &'static str,
    #[serde(flatten)]
    request: Request,
}

impl Profiles {
    /// A profile that the shape cannot reach is left out.
    pub fn run(self) -> Result<()> {
        let shape = self.size.into_iter().fold(Profile::new(), Profile::size);
        let shape = self.variant.into_iter().fold(shape, Profile::variant);
        shape.resolve()?;
        let bands = Difficulty::ALL.iter().filter_map(|&band| {
            let request = shape.clone().difficulty(band).resolve().ok()?;
            Some(Listed { name: band.to_string(), description: band.description(), request })
        });
        let levels = (1..=8).filter_map(|level| {
            let request = shape.clone().level(level).resolve().ok()?;
            let description = request.level_description()?;
            Some(Listed { name: format!("level-{level}"), description, request })
        });
        let rows = levels.chain(bands).map(|listed| (listed.cells(), listed));
        table::print(
            &self.output,
            ["Profile", "Rating", "Clues", "Minutes", "What to expect"],
            rows,
        )
    }
}

impl Listed {
    fn cells(&self) -> [String; 5] {
        let request = &self.request;
        let rating = request.level().is_none().then(|| range(&request.rating()));
        let clues = request.clues().as_ref().map(range);
        let minutes = request.minutes().as_ref().map(range);
        [Some(self.name.clone()), rating, clues, minutes, Some(self.description.into())]
            .map(Option::unwrap_or_default)
    }
}
