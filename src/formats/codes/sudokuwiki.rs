//! The boards in SudokuWiki's links. The digits and marks that a player has added are left out.

use crate::formats::cages::{joined, labelled_cages};
use crate::formats::grid_text::GridText;
use crate::grid::{Digit, FieldValue, Figure, Rules, Shape, Variant, shortened};
use crate::pack::{Cause, unknown_rule};

/// The letter that starts a packed board, for the kinds of puzzle that cannot be played.
const OTHER_KINDS: [(char, &str); 4] =
    [('C', "Colour Sudoku"), ('D', "KenDoku"), ('K', "KenKen"), ('T', "Str8ts")];

/// Reads the parameters `bd` and `jigmap` of a link to that page.
pub(super) fn read(page: &str, board: &str, regions: Option<&str>) -> Result<GridText, Cause> {
    let rules = rules_of_page(page)?;
    let mut grid = match (board.split_once("%2C").or(board.split_once("%2c")), board.len()) {
        (Some((colours, sums)), _) => plain_killer(colours, sums)?,
        (_, 81) => GridText::new(board.to_owned()),
        (_, 162) => old_packed(board).ok_or("the link's board is damaged")?,
        (_, count) => packed(board).unwrap_or_else(|| {
            Err(format!("the link has {count} characters in place of 81").into())
        })?,
    };
    if let Some(regions) = regions {
        grid.shape.fields.entry(Variant::Jigsaw).or_insert(FieldValue::Labels(regions.into()));
    }
    if let (None, Some(rules)) = (grid.shape.variant, rules) {
        grid.shape = grid.shape.under(rules);
    }
    if grid.shape.read_as().has(Variant::Jigsaw)
        && !grid.shape.fields.contains_key(&Variant::Jigsaw)
    {
        return Err("this jigsaw's link has only the site's number for its regions".into());
    }
    Ok(grid)
}

/// A digit for each cell's colour, and two for its sum.
fn plain_killer(colours: &str, sums: &str) -> Result<GridText, Cause> {
    let digits =
        |text: &str, width: usize| numbers(text, 81, 10).filter(|_| text.len() == 81 * width);
    let (colours, sums) = digits(colours, 1)
        .zip(digits(sums, 2))
        .ok_or("the link's killer is damaged or cut short")?;
    Ok(GridText::blank(9, None, None).with_cages(cages(&colours, &sums)?))
}

/// A cage is a connected area of one colour.
fn cages(colours: &[usize], sums: &[usize]) -> Result<FieldValue, Cause> {
    let pairs = Figure::edges(9).map(|pair| pair.map(|square| square.cell(9).index()));
    let alike = pairs.filter(|&[one, other]| colours[one] == colours[other]);
    labelled_cages(&joined(colours.len(), alike.map(Into::into)), sums)
}

/// Above the 10 bits of a cell's contents stand 6 of its sum, 3 of its colour, and any region.
fn packed_killer(body: &str, is_jigsaw: bool) -> Result<GridText, Cause> {
    let is_whole = body.len() == 81 * (4 + usize::from(is_jigsaw));
    let numbers = numbers(body, 81, 36).filter(|_| is_whole);
    let numbers = numbers.ok_or("the link's killer is damaged or cut short")?;
    let bits = |first: u32, count: u32| {
        Vec::from_iter(numbers.iter().map(|number| number >> first & ((1 << count) - 1)))
    };
    let givens =
        bits(0, 10).into_iter().map(|it| if (1..=18).contains(&it) { (it - 1) % 9 + 1 } else { 0 });
    let regions =
        is_jigsaw.then(|| bits(19, 5).into_iter().map(|it| Digit::at(it).symbol()).collect());
    let colours = bits(16, if is_jigsaw { 3 } else { 5 });
    Ok(GridText::of_digits(givens, None, regions).with_cages(cages(&colours, &bits(10, 6))?))
}

/// Reads a packed 9x9 board that was copied without its link.
pub(super) fn read_bare(line: &str) -> Option<Result<GridText, Cause>> {
    let is_board = line.len() > 2 * Shape::CLASSIC.area() && line.get(1..3) == Some("9B");
    // A 16x16 grid may start with the same characters.
    (is_board && line.len() != 256).then(|| packed(line))?
}

/// `None` for the pages of classic Sudoku, such as `sudoku.htm` and `Sudoku_Player`.
fn rules_of_page(page: &str) -> Result<Option<Rules>, Cause> {
    const NEUTRAL: [&str; 12] = [
        "sudoku",
        "player",
        "solver",
        "mobile",
        "printable",
        "print",
        "daily",
        "mini",
        "6x6",
        "_",
        "-",
        "/",
    ];
    let name = page.split('.').next().unwrap_or(page).to_owned();
    match NEUTRAL.iter().fold(name, |name, word| name.replace(word, "")).as_str() {
        "" => Ok(None),
        "x" => Ok(Some(Variant::Diagonal.into())),
        "killerjigsaw" | "jigsawkiller" => Ok(Some(Rules::from(Variant::Jigsaw) + Variant::Killer)),
        name @ ("windoku" | "jigsaw" | "killer") => Ok(name.parse().ok()),
        _ => Err(unknown_rule(format!("SudokuWiki's page {}", shortened(page)))),
    }
}

/// A header such as `S9B` gives the kind, the size and the version. Then each cell is a number of
/// fixed width in base 36. For a 9x9 grid, 1 to 9 is a given, 10 to 18 a player's digit, and more
/// than that a set of marks. A jigsaw has the cell's region in the bits above all those.
fn packed(board: &str) -> Option<Result<GridText, Cause>> {
    let (header, body) = board.split_at_checked(3)?;
    let [kind, size, version] = *header.to_ascii_uppercase().as_bytes() else { return None };
    let variant = match kind {
        b'S' => None,
        b'X' => Some(Variant::Diagonal),
        b'W' => Some(Variant::Windoku),
        b'J' => Some(Variant::Jigsaw),
        b'L' | b'M' => return Some(packed_killer(body, kind == b'M')),
        _ => {
            let (_, name) = OTHER_KINDS.iter().find(|&&(letter, _)| letter == char::from(kind))?;
            return Some(Err(unknown_rule(name)));
        }
    };
    let size = char::from(size).to_digit(36)? as usize;
    let numbers = Shape::check_size(size, variant.unwrap_or_default().into())
        .ok()
        .and_then(|()| numbers(body, size * size, 36).filter(|_| version == b'B'));
    let Some(numbers) = numbers else {
        return Some(Err(
            format!("the board after `{header}` is damaged or of an unknown form").into()
        ));
    };
    let contents = (2 * size + (1 << size)).next_power_of_two();
    let givens = numbers.iter().map(|n| n % contents).map(|n| if n <= size { n } else { 0 });
    let region = |number: &usize| char::from_digit((number / contents) as u32, 36).unwrap_or('#');
    let regions = (variant == Some(Variant::Jigsaw)).then(|| numbers.iter().map(region).collect());
    Some(Ok(GridText::of_digits(givens, variant.map(Into::into), regions)))
}

/// The earlier form has no header, and two characters of base 32 for each cell. Bit 0 marks a
/// given, and bits 1 to 9 are the cell's digit or marks.
fn old_packed(board: &str) -> Option<GridText> {
    let given = |number: usize| if number % 2 == 1 { number.ilog2() as usize } else { 0 };
    let numbers = numbers(board, Shape::CLASSIC.area(), 32)?;
    Some(GridText::of_digits(numbers.into_iter().map(given), None, None))
}

/// Cuts the text into `count` numbers of equal width.
fn numbers(text: &str, count: usize, radix: u32) -> Option<Vec<usize>> {
    let width = text.len() / count;
    let number =
        |index: usize| usize::from_str_radix(text.get(index * width..)?.get(..width)?, radix).ok();
    text.len().is_multiple_of(count).then(|| (0..count).map(number).collect())?
}
