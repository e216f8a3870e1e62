//! The speed table as a bar chart, on a logarithmic scale.

pub struct Bar {
    pub label: &'static str,
    /// The rate as a multiple of Y.
    pub ratio: f64,
}

// Lengths are in pixels.
const LEFT_MARGIN: f64 = 150.0;
const TOP_MARGIN: usize = 44;
const ROW_HEIGHT: usize = 28;
/// The distance that stands for a factor of ten.
const DECADE_WIDTH: f64 = 105.0;
/// The axis starts at this power of ten, which lies below the slowest request.
const LOWEST_POWER: i32 = -4;

/// The value to two significant figures.
pub fn two_figures(value: f64) -> String {
    format!("{value:.0$}", (1.0 - value.log10().floor()).max(1.0) as usize)
}

fn x(ratio: f64) -> f64 {
    LEFT_MARGIN + DECADE_WIDTH * (ratio.log10() - f64::from(LOWEST_POWER))
}

pub fn svg(bars: &[Bar]) -> String {
    let bottom = TOP_MARGIN + ROW_HEIGHT * bars.len();
    let mut lines = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 {}" font-family="sans-serif" font-size="13">"#, bottom + 30),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        r#"<text x="370" y="22" text-anchor="middle">Graded puzzles a second, as multiples of Y, the rate of the fastest ungraded generator</text>"#.to_owned(),
    ];
    for ratio in (LOWEST_POWER..=1).map(|power| 10f64.powi(power)) {
        let (x, colour) = (x(ratio), if ratio == 1.0 { "#555" } else { "#ddd" });
        lines.push(format!(r#"<path d="M{x:.0} {}V{bottom}" stroke="{colour}"/>"#, TOP_MARGIN - 8));
        lines.push(format!(
            r#"<text x="{x:.0}" y="{}" text-anchor="middle">{ratio} Y</text>"#,
            bottom + 18
        ));
    }
    for (bar, y) in bars.iter().zip((TOP_MARGIN..).step_by(ROW_HEIGHT)) {
        let (end, baseline) = (x(bar.ratio), y + 14);
        lines.extend([
            format!(
                r#"<text x="{}" y="{baseline}" text-anchor="end">{}</text>"#,
                LEFT_MARGIN - 8.0,
                bar.label
            ),
            format!(
                r##"<rect x="{LEFT_MARGIN}" y="{y}" width="{:.0}" height="19" fill="#7fb0dd"/>"##,
                end - LEFT_MARGIN
            ),
            format!(
                r#"<text x="{:.0}" y="{baseline}">{}</text>"#,
                end + 6.0,
                two_figures(bar.ratio)
            ),
        ]);
    }
    lines.join("\n") + "\n</svg>\n"
}
