//! `grade`.

use anyhow::Result;
use sudokusmith::formats::{Output, Writer};
use sudokusmith::pack::{Extra, Record, Report};

use super::reports::Examination;
use crate::cli::output::{Extras, Medium, Offer, OutputFlags};

const EXAMPLES: &str = "\
Examples:
  sudokusmith grade 1.....2..3.....4
  sudokusmith generate 1-3 --size 6x6 -n 9 -o puzzles.txt
  sudokusmith grade puzzles.txt --with level -o grades.csv";

/// Tell the status, level, rating and techniques of each puzzle
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    extras: Extras,
    #[command(flatten)]
    examination: Examination,
    #[command(flatten)]
    output: OutputFlags<Self>,
}

impl Offer for Grade {
    const PIPED: Medium = Medium::JSONL;

    fn media() -> Vec<Medium> {
        vec![Medium::JSON, Medium::JSONL, Medium::TEXT, Medium::CSV, Medium::XLSX]
    }
}

impl Grade {
    pub fn run(self) -> Result<()> {
        let (medium, destination) = self.output.choose(&self.examination.paths())?;
        let Medium::Data(format) = medium else { unreachable!("no picture is on offer") };
        let mut extras = self.extras.shown_by(medium);
        self.extras.note_idle_language(medium, &extras);
        let is_text = medium == Medium::TEXT;
        extras.extend(is_text.then_some(Extra::Minutes));
        let with_level = [&extras[..], &[Extra::Level]].concat();
        let output = Output::reports(format).extras(&extras);
        let grade = |record: &Record| {
            let tells_level = is_text && !record.is_by_band();
            let report =
                Report::grade(record.grid(), if tells_level { &with_level } else { &extras });
            report.worded(self.examination.symbols(), self.extras.language.named())
        };
        self.examination.write_data((output, &destination), grade, Writer::write_report)
    }
}
