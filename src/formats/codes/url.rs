//! Links that open a puzzle in a browser.

use super::sudokuwiki;
use crate::formats::f_puzzles;
use crate::formats::grid_text::GridText;
use crate::grid::{Rules, Shape};
use crate::pack::{Cause, check_rules, is_layout_text};

pub(in crate::formats) const PLAY: &str = "https://sudokuexchange.com/play/?s=";

/// The puzzle in the line's link, if it has such a link. `rules` are the user's hint.
pub(super) fn read(line: &str, rules: Rules) -> Option<Result<GridText, Cause>> {
    if !line.contains('/') {
        return None;
    }
    // As a link stands in a web page's source.
    let line = &with_escaped_comma(line.replace("&amp;", "&"));
    let words = line.split(|mark: char| mark.is_whitespace() || "\"'()<>,;|".contains(mark));
    let mut links = words.filter_map(|word| read_link(word, word == line, rules));
    let first = links.next()?;
    if first.is_ok() && links.next().is_some() {
        return Some(Err("two links on one line; give each its own".into()));
    }
    Some(first)
}

/// A comma would end the link, but SudokuWiki has one between a killer's colours and its sums.
fn with_escaped_comma(mut line: String) -> String {
    let comma = line.find("bd=").map(|start| start + "bd=".len() + Shape::CLASSIC.area());
    let is_killers = |&place: &usize| {
        line.get(place..=place) == Some(",") && line.to_ascii_lowercase().contains("/killer")
    };
    if let Some(place) = comma.filter(is_killers) {
        line.replace_range(place..=place, "%2C");
    }
    line
}

fn read_link(link: &str, alone: bool, rules: Rules) -> Option<Result<GridText, Cause>> {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let parameter = |name: &str| {
        let mut pairs = query.split('#').next()?.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| without_stop(value))
    };
    let checked = |grid: Result<GridText, Cause>| {
        let rules = grid.as_ref().map_or(rules, |grid| grid.shape.variant.unwrap_or(rules));
        check_parameters(query, rules).and(grid)
    };
    let address = address.to_ascii_lowercase();
    if address.contains("sudokuexchange.com/play") {
        return parameter("s").map(sudoku_exchange).map(checked);
    }
    if let Some((_, page)) = address.split_once("sudokuwiki.org/") {
        return Some(checked(sudokuwiki::read(page, parameter("bd")?, parameter("jigmap"))));
    }
    if let Some(grid) = f_puzzles::read_link(link, alone) {
        return Some(grid);
    }
    if alone && link.contains("/penpa-edit/") && !link.ends_with("/penpa-edit/") {
        return Some(Err("links to penpa-edit cannot be read".into()));
    }
    // Any other link gives the grid's cells that it has, unless it names other rules. With a second
    // grid, or with words around it, it is read as plain text.
    let runs = link.split(|mark: char| !mark.is_ascii_digit() && mark != '.');
    let grids = Vec::from_iter(runs.filter(|run| run.len() == Shape::CLASSIC.area()));
    (link.contains("://") && !grids.is_empty()).then_some(())?;
    match check_rules([("link", link)], rules, None).and(check_parameters(query, rules)) {
        Ok(()) => (alone && grids.len() == 1).then(|| Ok(GridText::new(grids[0].to_owned()))),
        Err(cause) => Some(Err(cause)),
    }
}

/// Refuses a parameter that may be a rule. One that is a grid of digits is the puzzle or its solution.
fn check_parameters(query: &str, rules: Rules) -> Result<(), Cause> {
    for (name, value) in query.split(['&', '#']).filter_map(|pair| pair.split_once('=')) {
        let is_board = ["s", "bd", "jigmap"].iter().any(|own| own.eq_ignore_ascii_case(name));
        let is_grid = value.len() == Shape::CLASSIC.area()
            && value.bytes().all(|mark| mark.is_ascii_digit() || mark == b'.')
            && !is_layout_text(value);
        if !is_board && !is_grid {
            // An escape such as `%2C` stands for some separator.
            let pieces = value.split('%').enumerate();
            let pieces = pieces.map(|(n, piece)| piece.get(2 * n.min(1)..).unwrap_or_default());
            check_rules([(name, &Vec::from_iter(pieces).join(",")[..])], rules, None)?;
        }
    }
    Ok(())
}

/// Drops the full stop after a link that ends a sentence. The dot is a blank instead if the cells
/// have other dots, or are 81 with it.
fn without_stop(value: &str) -> &str {
    let is_stop = |rest: &&str| !rest.contains('.') && value.len() != Shape::CLASSIC.area();
    value.strip_suffix('.').filter(is_stop).unwrap_or(value)
}

/// In a short link, each character is a number in base 62 that stands for a digit and the blanks
/// after it: 34 is a 4 and three blanks.
fn sudoku_exchange(text: &str) -> Result<GridText, Cause> {
    const BASE_62: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let expand = |mark: char| match BASE_62.find(mark) {
        Some(number) => format!("{}{}", number % 10, "0".repeat(number / 10)),
        None => mark.to_string(),
    };
    let wanted = Shape::CLASSIC.area();
    let cells: String =
        if text.len() < wanted { text.chars().map(expand).collect() } else { text.into() };
    match cells.chars().count() {
        count if count == wanted => Ok(GridText::new(cells)),
        count => Err(format!("the link has {count} cells in place of {wanted}").into()),
    }
}
