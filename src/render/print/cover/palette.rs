//! A cover's colours, which all follow from its ground.

use crate::grid::{list, shortened};
use crate::render::drawing::Colour;
use crate::render::print::error::{PrintError, PrintErrorKind};

/// Shades that suit a cover. The first is the default.
const NAMED: [(&str, u32); 14] = [
    ("blue", 0x15_4c8a),
    ("navy", 0x12_2447),
    ("teal", 0x0d_6470),
    ("green", 0x1b_6b4a),
    ("yellow", 0xff_d23f),
    ("orange", 0xf5_9432),
    ("red", 0xb3_202c),
    ("pink", 0xf7_b5cd),
    ("purple", 0x55_2d86),
    ("brown", 0x5f_3d26),
    ("grey", 0x4a_5058),
    ("gray", 0x4a_5058),
    ("black", 0x00_0000),
    ("white", 0xff_ffff),
];
const GOLD: Colour = Colour([0xff, 0xc8, 0x2e]);
const NIGHT: Colour = Colour([0x14, 0x1c, 0x30]);

#[derive(Clone, Copy, Debug)]
pub(super) struct Palette {
    pub ground: Colour,
    /// For type on the ground.
    pub ink: Colour,
    /// For what must stand out from the ground, and for type on that.
    pub accent: Colour,
    pub on_accent: Colour,
}

impl Palette {
    pub fn named(text: &str) -> Result<Self, PrintError> {
        let typed = text.trim().to_lowercase();
        let figures = typed.strip_prefix('#').unwrap_or(&typed);
        let doubled = || String::from_iter(figures.chars().flat_map(|figure| [figure; 2]));
        let figures = if figures.len() == 3 { doubled() } else { figures.to_owned() };
        let is_hex = figures.len() == 6 && figures.bytes().all(|it| it.is_ascii_hexdigit());
        let named = NAMED.iter().find(|(name, _)| *name == typed).map(|&(_, number)| number);
        let number = named.or(u32::from_str_radix(&figures, 16).ok().filter(|_| is_hex));
        number.map(Self::on).ok_or_else(|| {
            let (text, names) = (shortened(text), list(NAMED.iter().map(|it| it.0), "or"));
            let cause = format!("`{text}` is no colour; give one such as #1b6b4a, or {names}");
            PrintError::new(PrintErrorKind::Colour, cause)
        })
    }

    fn on(number: u32) -> Self {
        let [_, samples @ ..] = number.to_be_bytes();
        let ground = Colour(samples);
        match ground.lightness() < 135 {
            true => Self { ground, ink: Colour::WHITE, accent: GOLD, on_accent: NIGHT },
            false => Self { ground, ink: NIGHT, accent: NIGHT, on_accent: Colour::WHITE },
        }
    }

    /// The ground with so large a share of another colour.
    pub fn tinged(self, Colour(other): Colour, share: f32) -> Colour {
        let mixed =
            |it: usize| f32::from(self.ground.0[it]) * (1.0 - share) + f32::from(other[it]) * share;
        Colour([0, 1, 2].map(|it| mixed(it) as u8))
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::on(NAMED[0].1)
    }
}
