//! The publisher's picture on the title page.

use krilla::geom::{Size, Transform};
use krilla::image::Image;
use krilla::surface::Surface;

use super::error::{PrintError, PrintErrorKind};
use super::paper::Area;

/// Far more than print can show, and it bounds the memory that the picture takes.
const LONGEST_SIDE: u32 = 8000;

/// A PNG or JPEG picture for a book's title page. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Logo(Image);

impl Logo {
    /// Reads the bytes of a file. The picture is embedded as it is, with any colour that it has.
    pub fn new(bytes: Vec<u8>) -> Result<Self, PrintError> {
        let image = match bytes[..] {
            [0x89, b'P', b'N', b'G', ..] => Image::from_png(bytes.into(), false),
            [0xff, 0xd8, ..] => Image::from_jpeg(bytes.into(), false),
            _ => Err("it is neither PNG nor JPEG".into()),
        };
        let image = image.map_err(|cause| Self::refusal(&cause))?;
        let (width, height) = image.size();
        if width.min(height) == 0 || width.max(height) > LONGEST_SIDE {
            let cause = format!(
                "it is {width} by {height} pixels, and a side may have 1 to {LONGEST_SIDE}"
            );
            return Err(Self::refusal(&cause));
        }
        Ok(Self(image))
    }

    pub(super) fn refusal(cause: &str) -> PrintError {
        PrintError::new(PrintErrorKind::Logo, format!("the logo cannot be used: {cause}"))
    }

    /// As large as fits the area, in the middle of its lower edge.
    pub(super) fn draw(&self, surface: &mut Surface, area: Area) {
        let (across, down) = (self.0.size().0 as f32, self.0.size().1 as f32);
        let scale = (area.width / across).min(area.height / down);
        let (size, foot) = (Size::from_wh(across * scale, down * scale), area.at(0.5, 1.0));
        let size = size.expect("the picture and its room have an area");
        let corner = Transform::from_translate(foot.x - size.width() / 2.0, foot.y - size.height());
        surface.push_transform(&corner);
        surface.draw_image(self.0.clone(), size);
        surface.pop();
    }
}
