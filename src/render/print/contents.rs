//! The table of contents.

use super::flow::Flow;
use super::page::Design;
use super::paper::Margins;
use crate::render::drawing::{Align, Colour, HAIRLINE, Pen, Style, line, point};

/// In ems: room for a line of type and the rule under it.
const ROW_HEIGHT: f32 = 2.1;

/// Each part comes with its first page. Those numbers do not change how many pages this takes.
pub(super) fn contents<'a>(
    design: &'a Design,
    widest: Margins,
    parts: &[(&str, usize)],
) -> Flow<'a> {
    let (mut flow, style) =
        (Flow::new(design, widest, "contents"), Style::plain(design.size(14.0)));
    flow.width = flow.width.min(26.0 * style.size);
    let (width, row) = (flow.width, ROW_HEIGHT * style.size);
    for &(name, page) in parts {
        let mut lines = design.typesetter.wrap(name, style, width - 3.0 * style.size);
        let (last, padding) = (lines.pop().unwrap_or_default(), (row - style.leading()) / 2.0);
        flow.keep_together(lines.len() as f32 * style.leading() + row);
        flow.skip(padding);
        flow.lines(lines, style);
        flow.add(row - padding, move |drawing, corner| {
            let (left, across) = (corner + point(0.0, style.leading() / 2.0), point(width, 0.0));
            drawing.text(&last, left, Align::Left, style);
            drawing.text(page.to_string(), left + across, Align::Right, style);
            let below = left + point(0.0, row / 2.0);
            drawing.stroke(line(below, below + across), Pen::solid(HAIRLINE, Colour::SHADE));
        });
    }
    flow
}
