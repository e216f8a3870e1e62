//! A ladder's techniques, for menus and trainers.

use serde_json::json;
use sudokusmith::{Ladder, Phrasebook, Rules};

use crate::{Failure, to_json};

/// The list that the command's `techniques` prints as JSON.
pub fn techniques(
    ladder: &str,
    variant: &str,
    language: Option<Phrasebook>,
) -> Result<String, Failure> {
    let ladder: Ladder = ladder.parse().map_err(Failure::input)?;
    let rules: Rules = variant.parse().map_err(Failure::input)?;
    let phrasebook = language.unwrap_or_default();
    let listed = ladder.techniques(rules).filter_map(|name| {
        let (min, max) = ladder.ratings(name)?.into_inner();
        let mut fields = json!({
            "name": name,
            "title": phrasebook.name(name),
            "rating": { "min": min, "max": max },
            "description": phrasebook.summary(name),
        });
        if ladder == Ladder::Player {
            fields["level"] = name.toolkit().into();
        }
        Some(fields)
    });
    Ok(to_json(&listed.collect::<Vec<_>>()))
}
