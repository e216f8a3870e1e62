//! What Amazon KDP binds, in black ink on white paper.

use std::ops::RangeInclusive;

use super::paper::{INCH, Paper};

const FEWEST_PAGES: usize = 24;
const MOST_PAGES: usize = 828;
/// The sizes that take fewer: width and height in inches, and pages.
const THINNER: [(f32, f32, usize); 5] =
    [(8.25, 6.0, 800), (8.25, 8.25, 800), (8.27, 11.69, 780), (8.5, 8.5, 590), (8.5, 11.0, 590)];
const WIDTHS: RangeInclusive<f32> = 4.0..=8.5;
const HEIGHTS: RangeInclusive<f32> = 6.0..=11.69;

/// Why it would not take a book, if it would not.
pub(super) fn objection(paper: Paper, pages: usize) -> Option<String> {
    // KDP states sizes to a hundredth of an inch.
    let [width, height] =
        [paper.width, paper.height].map(|side| (side / INCH * 100.0).round() / 100.0);
    let trim = (!WIDTHS.contains(&width) || !HEIGHTS.contains(&height)).then(|| {
        let [(narrowest, widest), (lowest, highest)] = [WIDTHS, HEIGHTS].map(|it| it.into_inner());
        format!(
            "the paper is {width} by {height} inches, but Amazon KDP prints {narrowest} to {widest} \
             wide and {lowest} to {highest} high"
        )
    });
    // Within half a millimetre, as when an inch size is given in millimetres.
    let is_size = |(across, down, _): &&(f32, f32, usize)| {
        (across - width).abs() < 0.015 && (down - height).abs() < 0.025
    };
    let (most, on) = match THINNER.iter().find(is_size) {
        Some(&(.., most)) => (most, format!(" on {paper} paper")),
        None => (MOST_PAGES, String::new()),
    };
    let thickness = (!(FEWEST_PAGES..=most).contains(&pages)).then(|| {
        format!("the book has {pages} pages, but Amazon KDP binds {FEWEST_PAGES} to {most}{on}")
    });
    trim.into_iter().chain(thickness).reduce(|first, second| format!("{first}; {second}"))
}
