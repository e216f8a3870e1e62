//! What every page shares: its type sizes, heading and foot.

use super::book::Book;
use super::paper::{Area, Paper};
use super::typesetter::Typesetter;
use crate::language::Words;
use crate::render::drawing::{Align, Colour, Drawing, HAIRLINE, Pen, Style, line, point};

pub(super) struct Design<'a> {
    pub book: &'a Book,
    pub typesetter: Typesetter<'a>,
    pub words: Words,
}

impl Design<'_> {
    /// Scales a type size that was chosen for letter paper to this paper, but never below the
    /// least allowed. Type shrinks less than the page does, hence the square root.
    pub fn size(&self, on_letter: f32) -> f32 {
        let scale = (self.book.paper.shorter_side() / Paper::LETTER.shorter_side()).sqrt();
        (on_letter * scale).max(self.book.type_size.least)
    }

    /// Writes centred lines at the top of the area, and returns what is left of it.
    pub fn paragraph(&self, drawing: &mut Drawing, area: Area, text: &str, style: Style) -> Area {
        let lines = self.typesetter.wrap(text, style, area.width);
        area.without(drawing.lines(&lines, area.at(0.5, 0.0), Align::Centre, style), 0.0)
    }

    /// Writes all but a page's body, and returns the room for that.
    pub fn frame(&self, drawing: &mut Drawing, area: Area, frame: &Frame) -> Area {
        let note = Style::faint(self.size(11.0));
        let heading = Style::strong(self.size(19.0).max(1.25 * note.size));
        let mut body = if frame.has_name_line { self.name_line(drawing, area) } else { area };
        let least = self.book.type_size.least;
        let fitting = self.typesetter.unbreaking(frame.heading, heading, body.width, least);
        body = self.paragraph(drawing, body, frame.heading, fitting);
        for rule in frame.rules {
            body = self.paragraph(drawing, body, rule, note);
        }
        self.foot(drawing, area, frame, note);
        body.without(0.8 * heading.size, note.leading() + heading.size)
    }

    /// Writes it at the top of the area, and returns what is left.
    fn name_line(&self, drawing: &mut Drawing, area: Area) -> Area {
        let style = Style::plain(self.size(12.0));
        for (key, from, to) in [("name", 0.0, 0.58), ("date", 0.62, 0.995)] {
            let (word, start) = (self.words.get(key), area.at(from, 0.0) + point(0.0, style.size));
            drawing.text(word, start, Align::Left, style);
            let after = start
                + point(self.typesetter.width(word, style), 0.0)
                + point(0.4, 0.4) * style.size;
            let end = point(area.at(to, 0.0).x, after.y);
            drawing.stroke(line(after, end), Pen::solid(HAIRLINE, Colour::BLACK));
        }
        area.without(2.6 * style.size, 0.0)
    }

    /// The page's number at the outer edge, and the title if it fits on one line and is not
    /// already the page's heading.
    fn foot(&self, drawing: &mut Drawing, area: Area, frame: &Frame, style: Style) {
        let page = frame.number;
        let at = |across| area.at(across, 1.0) - point(0.0, style.leading() / 2.0);
        let (edge, align) =
            if page.is_multiple_of(2) { (0.0, Align::Left) } else { (1.0, Align::Right) };
        drawing.text(page.to_string(), at(edge), align, Style::strong(style.size));
        if let [title] =
            &self.typesetter.wrap(&self.book.title, style, area.width - 8.0 * style.size)[..]
            && self.book.title != frame.heading
        {
            drawing.text(title, at(0.5), Align::Centre, style);
        }
    }
}

/// The words around a page's body.
pub(super) struct Frame<'a> {
    pub number: usize,
    pub heading: &'a str,
    pub rules: &'a [String],
    pub has_name_line: bool,
}
