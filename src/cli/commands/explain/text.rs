//! Steps as text for people.

use std::ops::Range;

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use sudokusmith::Explanation;
use sudokusmith::formats::draw;

use crate::cli::output::Destination;
use crate::cli::pencil;

pub struct Page {
    draws_steps: bool,
    has_colour: bool,
}

impl Page {
    /// It heeds `NO_COLOR`, `CLICOLOR_FORCE` and `TERM=dumb`.
    pub fn new(destination: &Destination, draws_steps: bool) -> Self {
        let has_colour = matches!(destination, Destination::Stdout)
            && AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        Self { draws_steps, has_colour }
    }

    pub fn text(
        &self,
        title: &str,
        explanation: &Explanation,
        chosen: Range<usize>,
    ) -> Result<String> {
        let mut text = format!("{title}\n");
        if !self.draws_steps {
            text += &draw(explanation.start(), &explanation.symbols())?;
        }
        for index in chosen.clone() {
            if self.draws_steps {
                text += &format!("\n{}", pencil::draw_step(explanation, index));
            }
            let argument = explanation.steps()[index].text().replace('\n', "\n  ");
            text += &format!("{}: {argument}\n", explanation.title(index).unwrap_or_default());
        }
        if self.draws_steps && !chosen.is_empty() {
            text += &format!("\n{}\n", pencil::legend(explanation.phrasebook(), self.has_colour));
        }
        Ok(if self.has_colour { text } else { anstream::adapter::strip_str(&text).to_string() })
    }
}
