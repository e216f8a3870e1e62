//! The flags that choose and shape the output.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::destination::Destination;
use super::draft::Existing;
use super::extensions::is_foreign;
use super::gzip;
use super::medium::Medium;
use super::sink::Sink;
use crate::cli::progress;

#[derive(clap::Args)]
pub struct OutputFile {
    /// Write to this file, whole or not at all; gzipped if it ends in .gz [default: standard output]
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, help_heading = "Output")]
    force: bool,
}

impl OutputFile {
    fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub fn destination(&self) -> Result<Destination> {
        self.path().map_or(Ok(Destination::Stdout), |path| self.at(path))
    }

    fn at(&self, path: &Path) -> Result<Destination> {
        Destination::at(path, if self.force { Existing::Replace } else { Existing::Keep })
    }
}

/// The formats that one command offers.
pub trait Offer: Send + Sync + 'static {
    /// The default anywhere but on a terminal.
    const PIPED: Medium;
    fn media() -> Vec<Medium>;

    /// Whether the puzzles can be read back from the output, so that it may replace their file.
    fn keeps_puzzles(medium: Medium) -> bool {
        matches!(medium, Medium::Data(_))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags<O: Offer> {
    #[arg(short, long, ignore_case = true, value_parser = media_parser(O::media()), help = format_help::<O>())]
    format: Option<Medium>,
    #[command(flatten)]
    file: OutputFile,
    #[arg(skip)]
    offer: PhantomData<O>,
}

fn format_help<O: Offer>() -> String {
    let usual = match O::PIPED {
        only @ (Medium::TEXT | Medium::Pdf) => only.name().to_owned(),
        piped => format!("text on a terminal, {} in a pipe", piped.name()),
    };
    format!("The format [default: by the extension of -o; else {usual}]")
}

fn media_parser(media: Vec<Medium>) -> impl TypedValueParser<Value = Medium> {
    PossibleValuesParser::new(media.into_iter().map(Medium::name))
        .map(|name| Medium::named(&name).expect("one of the possible values"))
}

impl<O: Offer> OutputFlags<O> {
    pub fn destination(&self) -> Result<Destination> {
        self.file.destination()
    }

    /// A second file to write, under the same rules as the first.
    pub fn also(&self, (medium, path): (Medium, &Path), inputs: &[&Path]) -> Result<Destination> {
        let (first, second) = (self.destination()?, self.file.at(path)?);
        if first.is_named_like(&second) || first.is_same_file_as(path) {
            bail!("{} cannot take both outputs; name another file", second.name());
        }
        if inputs.iter().any(|input| second.is_same_file_as(input)) {
            bail!("{} is also an input; write to another file", second.name());
        }
        check(medium, &second)?;
        Ok(second)
    }

    /// What to write, and where, for a run that reads these inputs.
    pub fn choose(&self, inputs: &[&Path]) -> Result<(Medium, Destination)> {
        self.choose_or(O::PIPED, inputs)
    }

    /// With another default for a pipe.
    pub fn choose_or(&self, piped: Medium, inputs: &[&Path]) -> Result<(Medium, Destination)> {
        let destination = self.destination()?;
        let path = self.file.path().map(gzip::inner_name);
        let named = self.format.or(path.as_deref().and_then(Medium::from_path));
        let usual =
            if destination.is_terminal() && piped != Medium::Pdf { Medium::TEXT } else { piped };
        let medium = named.unwrap_or(usual);
        let other_extension = path.as_deref().and_then(Path::extension).filter(|_| named.is_none());
        if let Some(extension) = other_extension.filter(|extension| is_foreign(extension)) {
            return Err(not_on_offer::<O>(&format!(".{} files", extension.display())));
        }
        if !O::media().contains(&medium) {
            return Err(not_on_offer::<O>(medium.name()));
        }
        if inputs.iter().any(|input| destination.is_same_file_as(input)) {
            check_replacing(&destination, O::keeps_puzzles(medium))?;
        }
        check(medium, &destination)?;
        if let Some(extension) = other_extension {
            let (extension, name) = (extension.display(), medium.name());
            progress::say(format_args!(
                "note: .{extension} names no format, so this is {name}; -f picks another"
            ));
        }
        Ok((medium, destination))
    }
}

fn not_on_offer<O: Offer>(wanted: &str) -> Error {
    let offered: Vec<_> = O::media().into_iter().map(Medium::name).collect();
    anyhow!("this command does not write {wanted}; choose from {}", offered.join(", "))
}

/// For an output that is also an input. A file is replaced only after all of it has been read, which
/// is safe if its puzzles are kept. A stream would be read while it grows.
fn check_replacing(destination: &Destination, keeps_puzzles: bool) -> Result<()> {
    let name = destination.name();
    match destination {
        Destination::File(..) if keeps_puzzles => Ok(()),
        Destination::File(..) => {
            bail!("{name} is also an input, and its puzzles would be lost; write to another file")
        }
        _ => bail!("{name} goes to a file that is also an input; write to another file"),
    }
}

/// Refuses an output that cannot be written. This comes before any input is read, since that may
/// take long or wait for ever.
fn check(medium: Medium, destination: &Destination) -> Result<()> {
    match destination {
        _ if matches!(medium, Medium::Pdf | Medium::Png | Medium::XLSX)
            && destination.is_terminal() =>
        {
            let (name, kind) = (medium.name(), medium.name().to_uppercase());
            bail!("{kind} is not for the terminal; name a file, such as -o sudoku.{name}")
        }
        // Pictures are checked once it is known how many there are, which decides their names.
        Destination::File(..) if !medium.is_picture() => Sink::open(destination).map(Sink::discard),
        _ => Ok(()),
    }
}
