//! Links to f-puzzles and to SudokuPad, which hold that JSON in packed form.

use serde_json::Value;

use super::lz_string;
use crate::formats::facts::Facts;
use crate::formats::grid_text::GridText;
use crate::grid::Digit;
use crate::pack::Cause;

const SITES: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "f-puzzles.com/"];
/// What stands before the packed puzzle, after the site's name.
const OPENINGS: [&str; 6] = ["load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz", "load%3D"];
/// A short link's key is far shorter than any puzzle.
const LONGEST_KEY: usize = 100;

pub(in crate::formats) fn write(facts: &Facts) -> String {
    // SudokuPad checks a solution by one character a cell, so from 10 up digits are letters, as in
    // the puzzle's instructions.
    let value = |digit: Digit| match digit.value() {
        number @ ..10 => number.into(),
        _ => digit.to_string().into(),
    };
    let packed = lz_str::compress_to_base64(&super::write(facts, value));
    format!("https://sudokupad.app/fpuzzles{packed}")
}

/// The puzzle of a link to one of those sites. One that holds none is refused if it is `alone`.
pub(in crate::formats) fn read(link: &str, alone: bool) -> Option<Result<GridText, Cause>> {
    let lowered = link.to_ascii_lowercase();
    let (site, start) = SITES.into_iter().find_map(|site| Some((site, lowered.find(site)?)))?;
    let (site, path) = (site.trim_end_matches('/'), &link[start + site.len() - 1..]);
    if let Some((_, packed)) = OPENINGS.into_iter().find_map(|opening| path.split_once(opening)) {
        return Some(unpacked(packed));
    }
    let cause = match path.len() {
        _ if !alone || path == "/" => return None,
        ..LONGEST_KEY => format!(
            "this short link holds no puzzle, only a key on {site}, and nothing is fetched; \
             give the long link or the f-puzzles JSON"
        ),
        _ => "this link is in SudokuPad's own format, which is not read; give the f-puzzles \
              link or JSON"
            .into(),
    };
    Some(Err(cause.into()))
}

fn unpacked(packed: &str) -> Result<GridText, Cause> {
    if packed.contains("://") {
        return Err("two links on one line; give each its own".into());
    }
    let escapes = [("%2B", "+"), ("%2b", "+"), ("%2F", "/"), ("%2f", "/")];
    let packed = escapes.iter().fold(packed.to_owned(), |text, (from, to)| text.replace(from, to));
    let file: Value = lz_string::unpack(&packed)?.parse().unwrap_or_default();
    super::read(&file).unwrap_or_else(|| Err("the link is damaged: it holds no grid".into()))
}
