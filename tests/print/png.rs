//! Pictures whose type is drawn: PNG, and SVG with outlines.

use std::io::Cursor;

use sudokusmith::render::{Font, Picture, PrintErrorKind};
use sudokusmith::{Grid, Symbols};

use super::fixtures::{entries, every_shape};

fn picture(grid: &Grid) -> Picture {
    Picture::of_grid(grid, &Symbols::default()).unwrap()
}

/// Rows of the green channel.
fn decode(file: Vec<u8>) -> Vec<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    bytes
        .chunks(frame.line_size)
        .map(|row| row.iter().copied().skip(1).step_by(3).collect())
        .collect()
}

#[test]
fn a_png_has_ink_in_the_cells_of_the_givens_and_in_no_others() {
    for puzzle in every_shape() {
        let (grid, size) = (puzzle.givens(), puzzle.shape().size());
        let width = 20 * size + 8;
        let rows = decode(picture(grid).to_png(width as u32, &Font::default()).unwrap());
        assert_eq!((rows.len(), rows[0].len(), rows[0][0]), (width, width, 255));
        for (cell, digit) in grid.values().into_iter().enumerate() {
            let inside = |place: usize| 20 * place + 8..20 * place + 20;
            let mut pixels =
                rows[inside(cell / size)].iter().flat_map(|row| &row[inside(cell % size)]);
            assert_eq!(pixels.any(|&green| green < 150), digit > 0, "{grid:?}: {cell}");
        }
    }
}

#[test]
fn a_png_has_any_width_that_is_allowed() {
    let picture = picture(entries(r#"{"variant": "killer"}"#, 1)[0].puzzle().givens());
    for pixels in [16, 17, 333] {
        assert_eq!(
            decode(picture.to_png(pixels, &Font::default()).unwrap()).len(),
            pixels as usize
        );
    }
    for pixels in [0, 15, 8001, u32::MAX] {
        assert_eq!(
            picture.to_png(pixels, &Font::default()).unwrap_err().kind(),
            PrintErrorKind::Pixels
        );
    }
}

#[test]
fn outlines_take_the_place_of_every_text() {
    let grid = "12.4.41.2.4..3.1".parse().unwrap();
    let (plain, font) = (picture(&grid), Font::default());
    let [before, after] = [plain.to_svg(), plain.outlined(&font).unwrap().to_svg()].map(|svg| {
        let document = roxmltree::Document::parse(&svg).unwrap();
        ["text", "path"].map(|tag| document.descendants().filter(|it| it.has_tag_name(tag)).count())
    });
    assert_eq!((before[0], after), (9, [0, before[1] + 9]));
    let foreign = Picture::of_grid(&grid, &"一二三四".parse().unwrap()).unwrap();
    assert_eq!(foreign.outlined(&font).unwrap_err().kind(), PrintErrorKind::MissingCharacter);
}
