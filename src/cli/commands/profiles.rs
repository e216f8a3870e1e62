//! `profiles`.

use anyhow::Result;
use serde::Serialize;
use sudokusmith::{Difficulty, Profile, Request, Variant};

use super::table::{self, Table, range};
use crate::cli::flags::names;
use crate::cli::output::OutputFlags;

const EXAMPLES: &str = "\
Examples:
  sudokusmith profiles
  sudokusmith profiles --size 6 --variant jigsaw -f json";

/// List the built-in profiles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Profiles {
    /// 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The rules [default: classic]
    #[arg(long, value_parser = names(Variant::ALL))]
    variant: Option<Variant>,
    #[command(flatten)]
    output: OutputFlags<Table>,
}

/// As JSON, this is a profile file.
#[derive(Serialize)]
struct Listed {
    name: Difficulty,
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
        let rows = Difficulty::ALL.iter().filter_map(|&name| {
            let request = shape.clone().difficulty(name).resolve().ok()?;
            let clues = request.clues().as_ref().map(range).unwrap_or_default();
            let description = name.description();
            let cells = [name.to_string(), range(&request.rating()), clues, description.into()];
            Some((cells, Listed { name, description, request }))
        });
        table::print(&self.output, ["Profile", "Rating", "Clues", "Hardest step"], rows)
    }
}
