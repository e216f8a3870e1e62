//! Puzzles to draw.

use sudokusmith::pack::{Entry, Pack};
use sudokusmith::render::Section;
use sudokusmith::{Difficulty, Generator, Profile, Puzzle, Variant};

pub fn puzzles(size: usize, variant: Variant, count: usize) -> Vec<Puzzle> {
    let profile = Profile::new().difficulty(Difficulty::Beginner).size(size).variant(variant);
    let batch = Generator::new(&profile.resolve().unwrap(), "print").batch(0..count as u64);
    batch.map(|generated| generated.unwrap().puzzle().clone()).collect()
}

/// A puzzle of every size and variant.
pub fn every_shape() -> Vec<Puzzle> {
    let sizes =
        |&variant: &Variant| crate::grids::usual_sizes(variant).map(move |size| (size, variant));
    let shapes = crate::grids::HOUSE_VARIANTS.iter().flat_map(sizes);
    shapes.flat_map(|(size, variant)| puzzles(size, variant, 1)).collect()
}

/// Entries for a request, given as a profile's JSON.
pub fn entries(profile: &str, count: u64) -> Vec<Entry> {
    let generator =
        Generator::new(&Profile::from_json(profile).unwrap().resolve().unwrap(), "print");
    Pack::generate(&generator, 0..count, &[]).unwrap().entries().to_vec()
}

pub fn section(profile: &str, count: u64) -> Section {
    Section::new(&entries(profile, count))
}

/// A PNG file whose pixels all have these samples.
pub fn plain_png(kind: png::ColorType, pixel: &[u8], [width, height]: [u32; 2]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(kind);
    encoder.set_compression(png::Compression::Fastest);
    let samples = pixel.repeat((width * height) as usize);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    file
}
