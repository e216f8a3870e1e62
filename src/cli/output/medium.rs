//! What `-f` names.

use std::path::Path;

use sudokusmith::formats::Format;

/// The library's formats, and those that are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Data(Format),
    Svg,
    Png,
    Pdf,
}

impl Medium {
    pub const JSON: Self = Self::Data(Format::Json);
    pub const JSONL: Self = Self::Data(Format::Jsonl);
    pub const TEXT: Self = Self::Data(Format::Text);
    pub const CSV: Self = Self::Data(Format::Csv);
    pub const XLSX: Self = Self::Data(Format::Xlsx);

    pub fn all() -> Vec<Self> {
        Format::ALL
            .iter()
            .copied()
            .map(Self::Data)
            .chain([Self::Svg, Self::Png, Self::Pdf])
            .collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Data(format) => format.name(),
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// Whether it has neither grades nor solutions, which then need not be worked out.
    pub fn shows_only_grids(self) -> bool {
        match self {
            Self::Data(format) => {
                !format.holds_grades()
                    && !matches!(format, Format::Ipuz | Format::SudokuPad | Format::FPuzzles)
            }
            Self::Svg | Self::Png => true,
            Self::Pdf => false,
        }
    }

    /// Whether it is for people, who may want other symbols than `1`-`9` and `A`-`P`.
    pub fn draws_grids(self) -> bool {
        matches!(self, Self::TEXT | Self::Svg | Self::Png | Self::Pdf)
    }

    /// Whether it takes a file for each grid or step.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// Whether it can list a grid that is no puzzle, with the reason.
    pub fn shows_statuses(self) -> bool {
        matches!(self, Self::JSONL | Self::CSV | Self::XLSX | Self::TEXT)
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|medium| medium.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn from_path(path: &Path) -> Option<Self> {
        Format::from_path(path).map(Self::Data).or_else(|| Self::named(path.extension()?.to_str()?))
    }
}
