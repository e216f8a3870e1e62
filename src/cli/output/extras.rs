//! The flags that ask for extra fields.

use sudokusmith::Ladder;
use sudokusmith::pack::Extra;

use super::Medium;
use crate::cli::flags::names;
use crate::cli::language::LanguageFlag;
use crate::cli::progress;

const OFFERED: &[Extra] = &[
    Extra::Level,
    Extra::Minutes,
    Extra::Pearl,
    Extra::Diamond,
    Extra::Position,
    Extra::Canonical,
    Extra::Steps,
];

#[derive(clap::Args)]
pub struct Extras {
    /// Extra fields: the level, the estimated solving time (classic 9x9), Explainer's pearl and diamond ratings,
    /// the pencil marks at which the hardest technique is needed, a fingerprint that equivalent
    /// puzzles share, the steps of the solve
    #[arg(long, value_name = "FIELD,...", value_delimiter = ',', value_parser = names(OFFERED))]
    pub with: Vec<Extra>,
    /// The ladder of the steps [default: player]
    #[arg(long, value_name = "NAME", value_parser = names(Ladder::ALL))]
    ladder: Option<Ladder>,
    #[command(flatten)]
    pub language: LanguageFlag,
}

impl Extras {
    /// Those of the fields asked for that the medium has room for, with a note on any other.
    pub fn shown_by(&self, medium: Medium) -> Vec<Extra> {
        let has_room =
            |&extra: &Extra| matches!(medium, Medium::Data(format) if format.holds(extra));
        let (shown, dropped): (Vec<_>, Vec<_>) = self.with.iter().copied().partition(has_room);
        for extra in dropped {
            progress::say(format_args!("note: {} has no room for {extra}", medium.name()));
        }
        if self.ladder.is_some() && !self.with.contains(&Extra::Steps) {
            progress::say(format_args!(
                "note: --ladder is for --with steps, and changes no rating"
            ));
        }
        shown
            .into_iter()
            .map(|extra| self.ladder.map_or(extra, |ladder| extra.on(ladder)))
            .collect()
    }

    /// Says so if a language is named, and nothing that is written has words in it.
    pub fn note_idle_language(&self, medium: Medium, extras: &[Extra]) {
        let is_steps =
            |extra| matches!(extra, &(Extra::Steps | Extra::ExplainerSteps | Extra::PlayerSteps));
        if self.language.named().is_some() && medium != Medium::Pdf && !extras.iter().any(is_steps)
        {
            progress::say(format_args!("note: --language is for --with steps and for a PDF"));
        }
    }

    /// The fields of an earlier run, with its steps on the ladder that is named now, if any is.
    pub fn in_place_of(&self, earlier: &[Extra]) -> Vec<Extra> {
        let renewed = |&extra: &Extra| match (extra, self.ladder) {
            (Extra::ExplainerSteps | Extra::PlayerSteps, Some(ladder)) => Extra::Steps.on(ladder),
            _ => extra,
        };
        earlier.iter().map(renewed).collect()
    }
}
