//! The publisher's picture on the title page.

use std::error::Error;
use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

use pdf_writer::{Name, Ref};
use zune_jpeg::JpegDecoder;

use super::error::{PrintError, PrintErrorKind};
use super::objects::Objects;
use super::paper::Area;

/// Far more than print can show, and it bounds the memory that the picture takes.
const LONGEST_SIDE: usize = 8000;

/// A picture for a book's title page. Cheap to clone.
#[derive(Clone)]
pub struct Logo {
    width: usize,
    height: usize,
    /// Row by row, from 0 for black.
    greys: Arc<[u8]>,
}

type Decoded = Result<Logo, Box<dyn Error>>;

impl Logo {
    /// The size of the largest file that is read.
    pub(crate) const MOST_BYTES: usize = 50 << 20;

    /// Reads the bytes of a PNG or JPEG file. A book is printed in black ink, so colours become
    /// greys, and what is transparent becomes white.
    pub fn new(bytes: Vec<u8>) -> Result<Self, PrintError> {
        let decoded = match bytes[..] {
            _ if bytes.len() > Self::MOST_BYTES => {
                Err(format!("it is larger than the limit of {} MiB", Self::MOST_BYTES >> 20).into())
            }
            [0x89, b'P', b'N', b'G', ..] => Self::from_png(&bytes),
            [0xff, 0xd8, ..] => Self::from_jpeg(&bytes),
            _ => Err("it is neither PNG nor JPEG".into()),
        };
        decoded.map_err(|cause| {
            PrintError::new(PrintErrorKind::Logo, format!("the logo cannot be used: {cause}"))
        })
    }

    fn from_png(bytes: &[u8]) -> Decoded {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        check_sides(width, height)?;
        let mut samples = vec![0; width * height * reader.output_color_type().0.samples()];
        reader.next_frame(&mut samples)?;
        Ok(Self::flattened(width, height, &samples))
    }

    fn from_jpeg(bytes: &[u8]) -> Decoded {
        let mut decoder = JpegDecoder::new(Cursor::new(bytes));
        decoder.decode_headers()?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        check_sides(width, height)?;
        Ok(Self::flattened(width, height, &decoder.decode()?))
    }

    /// Each pixel is a grey, or red, green and blue, and may have its opacity after that.
    fn flattened(width: usize, height: usize, samples: &[u8]) -> Self {
        let grey = |pixel: &[u8]| {
            let sample = |index: usize| u32::from(pixel[index]);
            let lightness = match pixel.len() {
                1 | 2 => sample(0),
                // The weights of ITU-R BT.601.
                _ => (299 * sample(0) + 587 * sample(1) + 114 * sample(2)) / 1000,
            };
            let opacity = if pixel.len().is_multiple_of(2) { sample(pixel.len() - 1) } else { 255 };
            (255 - (255 - lightness) * opacity / 255) as u8
        };
        let greys = samples.chunks(samples.len() / (width * height)).map(grey).collect();
        Self { width, height, greys }
    }

    /// As large as fits the room, in the middle of its lower edge.
    pub(super) fn fitted(&self, room: Area) -> Area {
        let scale = (room.width / self.width as f32).min(room.height / self.height as f32);
        let (width, height) = (self.width as f32 * scale, self.height as f32 * scale);
        let foot = room.at(0.5, 1.0);
        Area { left: foot.x - width / 2.0, top: foot.y - height, width, height }
    }

    pub(super) fn write(&self, objects: &mut Objects) -> Ref {
        objects.stream(&self.greys, |stream| {
            stream.pair(Name(b"Subtype"), Name(b"Image"));
            stream
                .pair(Name(b"Width"), self.width as i32)
                .pair(Name(b"Height"), self.height as i32);
            stream
                .pair(Name(b"ColorSpace"), Name(b"DeviceGray"))
                .pair(Name(b"BitsPerComponent"), 8);
        })
    }
}

fn check_sides(width: usize, height: usize) -> Result<(), String> {
    if width.min(height) == 0 || width.max(height) > LONGEST_SIDE {
        return Err(format!(
            "it is {width} by {height} pixels, and a side may have 1 to {LONGEST_SIDE}"
        ));
    }
    Ok(())
}

impl fmt::Debug for Logo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Logo({} by {} pixels)", self.width, self.height)
    }
}
