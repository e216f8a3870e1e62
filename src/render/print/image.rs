//! The publisher's pictures: a logo, and one for the cover.

use std::error::Error;
use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

use flate2::Compression;
use pdf_writer::{Name, Ref};
use zune_jpeg::JpegDecoder;

use super::error::{PrintError, PrintErrorKind};
use super::objects::Objects;
use super::paper::Area;
use crate::render::drawing::Colour;
use crate::render::length::INCH;

/// Far more than print can show, and it bounds the memory that the picture takes.
const LONGEST_SIDE: usize = 8000;
/// What printers ask for.
const LEAST_DPI: f32 = 300.0;

/// A picture for a book's title page. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Logo(Image);

impl Logo {
    /// The size of the largest file that is read.
    pub(crate) const MOST_BYTES: usize = 50 << 20;

    /// Reads the bytes of a PNG or JPEG file. A book is printed in black ink, so colours become
    /// greys, and what is transparent becomes white.
    pub fn new(bytes: Vec<u8>) -> Result<Self, PrintError> {
        Image::new(&bytes, "the logo", Inks::Black).map(Self)
    }

    /// As large as fits the room, in the middle of its lower edge.
    pub(super) fn within(&self, room: Area) -> Result<(&Image, Area), PrintError> {
        let area = self.0.scaled(room, f32::min)?;
        Ok((&self.0, Area { top: room.top + room.height - area.height, ..area }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Inks {
    Black,
    Colours,
}

/// Opaque pixels.
#[derive(Clone)]
pub(super) struct Image {
    /// What messages call it.
    name: &'static str,
    width: usize,
    height: usize,
    inks: Inks,
    /// Row by row, each pixel a grey or red, green and blue.
    samples: Arc<Vec<u8>>,
}

/// The width, the height and the samples.
type Decoded = Result<(usize, usize, Vec<u8>), Box<dyn Error>>;

impl Image {
    pub fn new(bytes: &[u8], name: &'static str, inks: Inks) -> Result<Self, PrintError> {
        let decoded = match bytes {
            _ if bytes.len() > Logo::MOST_BYTES => {
                Err(format!("it is larger than the limit of {} MiB", Logo::MOST_BYTES >> 20).into())
            }
            [0x89, b'P', b'N', b'G', ..] => from_png(bytes),
            [0xff, 0xd8, ..] => from_jpeg(bytes),
            _ => Err("it is neither PNG nor JPEG".into()),
        };
        let (width, height, samples) = decoded.map_err(|cause| {
            PrintError::new(PrintErrorKind::Logo, format!("{name} cannot be used: {cause}"))
        })?;
        let samples = flattened(samples, width * height, inks).into();
        Ok(Self { name, width, height, inks, samples })
    }

    /// Centred on the room, and just large enough to leave none of it bare.
    pub fn covering(&self, room: Area) -> Result<Area, PrintError> {
        self.scaled(room, f32::max)
    }

    /// `choose` picks between the scales that fit it to the room's width and to its height.
    fn scaled(&self, room: Area, choose: fn(f32, f32) -> f32) -> Result<Area, PrintError> {
        let [across, down] = [self.width, self.height].map(|pixels| pixels as f32);
        let scale = choose(room.width / across, room.height / down);
        let (width, height, middle) = (across * scale, down * scale, room.at(0.5, 0.5));
        // A size that is stated in whole pixels may be short by a fraction of one.
        let needed = |points: f32| (points / INCH * LEAST_DPI - 0.05).ceil();
        if needed(width) > across || needed(height) > down {
            let cause = format!(
                "{} is {across} by {down} pixels, which is {:.0} dpi as it is printed; for \
                 {LEAST_DPI} dpi it needs {} by {} pixels",
                self.name,
                (INCH / scale).floor(),
                needed(width),
                needed(height)
            );
            return Err(PrintError::new(PrintErrorKind::Logo, cause));
        }
        Ok(Area { left: middle.x - width / 2.0, top: middle.y - height / 2.0, width, height })
    }

    pub fn write(&self, objects: &mut Objects) -> Ref {
        let space = if self.inks == Inks::Black { &b"DeviceGray"[..] } else { b"DeviceRGB" };
        // A photograph hardly shrinks, however long one tries.
        objects.stream_packed(&self.samples, Compression::fast(), |stream| {
            stream.pair(Name(b"Subtype"), Name(b"Image"));
            stream
                .pair(Name(b"Width"), self.width as i32)
                .pair(Name(b"Height"), self.height as i32);
            stream.pair(Name(b"ColorSpace"), Name(space)).pair(Name(b"BitsPerComponent"), 8);
        })
    }
}

fn from_png(bytes: &[u8]) -> Decoded {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    check_sides(width, height)?;
    let mut samples = vec![0; width * height * reader.output_color_type().0.samples()];
    reader.next_frame(&mut samples)?;
    Ok((width, height, samples))
}

fn from_jpeg(bytes: &[u8]) -> Decoded {
    let mut decoder = JpegDecoder::new(Cursor::new(bytes));
    decoder.decode_headers()?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_sides(width, height)?;
    Ok((width, height, decoder.decode()?))
}

fn check_sides(width: usize, height: usize) -> Result<(), String> {
    if width.min(height) == 0 || width.max(height) > LONGEST_SIDE {
        return Err(format!(
            "it is {width} by {height} pixels, and a side may have 1 to {LONGEST_SIDE}"
        ));
    }
    Ok(())
}

/// Lays the pixels on white. Each is a grey, or red, green and blue, and may have its opacity after that.
fn flattened(samples: Vec<u8>, pixels: usize, inks: Inks) -> Vec<u8> {
    let (given, wanted) = (samples.len() / pixels, if inks == Inks::Black { 1 } else { 3 });
    if given == wanted {
        return samples;
    }
    let mut flat = Vec::with_capacity(pixels * wanted);
    for pixel in samples.chunks(given) {
        let opacity = u32::from(if given.is_multiple_of(2) { pixel[given - 1] } else { u8::MAX });
        let colour = [0, 1, 2].map(|it| pixel[if given < 3 { 0 } else { it }]);
        let grey = [Colour(colour).lightness()];
        let inked = if inks == Inks::Black { &grey[..] } else { &colour };
        flat.extend(inked.iter().map(|&it| (255 - u32::from(255 - it) * opacity / 255) as u8));
    }
    flat
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by {} pixels", self.width, self.height)
    }
}
