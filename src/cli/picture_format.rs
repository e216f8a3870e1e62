//! The flags that shape a picture, and the bytes that follow from them.

use anyhow::{Result, bail};
use sudokusmith::render::{Font, Picture, Width};

use super::font::FontFlag;
use super::output::Medium;
use super::pdf::Unprintable;

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// The width of a PNG [default: 1000, or 600 dpi of --width]
    #[arg(long, value_name = "N", value_parser = pixels())]
    pixels: Option<u32>,
    /// Draw an SVG's digits as shapes, which do not depend on the viewer's fonts
    #[arg(long)]
    outlines: bool,
    #[command(flatten)]
    pub font: FontFlag,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
pub struct WidthFlag {
    /// The grid alone, in black and exactly this wide, as svg, png or pdf: 85mm, 8.5cm, 3.25in
    #[arg(long, value_name = "LENGTH")]
    width: Option<Width>,
}

impl WidthFlag {
    /// Refuses it where it would be ignored.
    pub fn of(&self, medium: Medium) -> Result<Option<Width>> {
        if self.width.is_some() && matches!(medium, Medium::Data(_)) {
            bail!("--width is for svg, png and pdf, but the output is {}", medium.name());
        }
        Ok(self.width)
    }
}

fn pixels() -> clap::builder::RangedI64ValueParser<u32> {
    let (fewest, most) = Picture::PIXELS.into_inner();
    clap::value_parser!(u32).range(i64::from(fewest)..=i64::from(most))
}

pub enum PictureFormat {
    Svg,
    OutlinedSvg(Font),
    Png(Option<u32>, Font),
    Pdf(Font),
}

impl PictureFlags {
    /// Refuses flags that would be ignored, whatever the medium.
    pub fn format(&self, medium: Medium) -> Result<PictureFormat> {
        let name = medium.name();
        if self.pixels.is_some() && medium != Medium::Png {
            bail!("--pixels is for png, but the output is {name}");
        }
        if self.outlines && medium != Medium::Svg {
            bail!("--outlines is for svg, but the output is {name}");
        }
        if self.font.font.is_some()
            && !matches!(medium, Medium::Png | Medium::Pdf)
            && !self.outlines
        {
            bail!("--font is for pdf, png and svg with --outlines, but the output is {name}");
        }
        let font = self.font.read()?.unwrap_or_default();
        Ok(match medium {
            Medium::Png => PictureFormat::Png(self.pixels, font),
            Medium::Pdf => PictureFormat::Pdf(font),
            _ if self.outlines => PictureFormat::OutlinedSvg(font),
            _ => PictureFormat::Svg,
        })
    }
}

impl PictureFormat {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Svg | Self::OutlinedSvg(_) => "svg",
            Self::Png(..) => "png",
            Self::Pdf(_) => "pdf",
        }
    }

    pub fn bytes(&self, picture: &Picture) -> Result<Vec<u8>, Unprintable> {
        Ok(match self {
            Self::Svg => picture.to_svg().into(),
            Self::OutlinedSvg(font) => picture.outlined(font)?.to_svg().into(),
            Self::Png(pixels, font) => {
                picture.to_png(pixels.unwrap_or(picture.usual_pixels()), font)?
            }
            Self::Pdf(font) => picture.to_pdf(font)?,
        })
    }
}
