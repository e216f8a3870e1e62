//! A bar for the middle four fifths of each sample's minutes, on a logarithmic scale.

use crate::Sample;

// Lengths are in pixels.
const LEFT_MARGIN: f64 = 50.0;
const AXIS_BOTTOM: f64 = 270.0;
/// The distance that stands for a factor of two.
const DOUBLING_HEIGHT: f64 = 42.0;
const BAR_WIDTH: f64 = 28.0;
const GROUP_WIDTH: f64 = 385.0;
const TICKS: [f64; 6] = [2.0, 5.0, 10.0, 20.0, 40.0, 80.0];
const COLOURS: [&str; 2] = ["#7fb0dd", "#c4c4c4"];

fn y(minutes: f64) -> f64 {
    AXIS_BOTTOM - DOUBLING_HEIGHT * (minutes / TICKS[0]).log2()
}

pub fn svg(groups: &[Vec<Sample>; 2]) -> String {
    let mut lines = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 305" font-family="sans-serif" font-size="12">"#.to_owned(),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        r#"<text x="430" y="22" text-anchor="middle" font-size="13">Estimated minutes by level and by band of rating: the median, and the middle 80% of puzzles</text>"#.to_owned(),
    ];
    for minutes in TICKS {
        let y = y(minutes);
        lines.push(format!(r##"<path d="M{LEFT_MARGIN} {y:.0}H845" stroke="#e4e4e4"/>"##));
        lines
            .push(format!(r#"<text x="42" y="{:.0}" text-anchor="end">{minutes}</text>"#, y + 4.0));
    }
    for (group, samples) in groups.iter().enumerate() {
        let left = LEFT_MARGIN + group as f64 * (GROUP_WIDTH + 25.0);
        for (place, sample) in samples.iter().enumerate() {
            let middle = left + (place as f64 + 0.5) * GROUP_WIDTH / samples.len() as f64;
            lines.push(bar(sample, middle, COLOURS[group]));
        }
    }
    lines.join("\n") + "\n</svg>\n"
}

fn bar(sample: &Sample, middle: f64, colour: &str) -> String {
    let [bottom, median, top] = [10, 50, 90].map(|percent| y(sample.percentile(percent)));
    let (left, name) = (middle - BAR_WIDTH / 2.0, &sample.name);
    [
        format!(r#"<path d="M{middle:.0} {bottom:.0}V{top:.0}" stroke="{colour}" stroke-width="{BAR_WIDTH}"/>"#),
        format!(r#"<path d="M{left:.0} {median:.0}h{BAR_WIDTH}" stroke="black"/>"#),
        format!(r#"<text x="{middle:.0}" y="292" text-anchor="middle">{name}</text>"#),
    ]
    .join("\n")
}
