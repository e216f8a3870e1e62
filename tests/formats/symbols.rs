//! Grids in other symbols are read when those are named, and never misread when they are not.

use sudokusmith::formats::{Format, Input, Output};
use sudokusmith::pack::ReadErrorKind;
use sudokusmith::{Grid, Shape, Symbols, Variant};

use super::reading::rows;
use super::{FIRST, both, read, read_with, sample, write_with};
use crate::grids::grid_of;

/// A valid grid with every fifth cell blank.
fn patterned(size: usize) -> Grid {
    let shape = Shape::new(size, Variant::Classic).unwrap();
    let (height, width) = shape.box_sides();
    let digit = |row: usize, col: usize| (row % height * width + row / height + col) % size + 1;
    let cells = (0..size * size).map(|n| if n % 5 == 0 { 0 } else { digit(n / size, n % size) });
    grid_of(cells, &shape)
}

fn layouts(grid: &Grid, symbols: &Symbols) -> [String; 8] {
    let line: String =
        grid.shape().cells().map(|at| grid.get(at).map_or('.', |it| symbols.symbol(it))).collect();
    let listed = rows(&line, "\", \"", ".").join("\"], [\"");
    [
        format!("Puzzle 19\n2029-09-09\n{}", rows(&line, "", ".").join("\n")),
        rows(&line, " ", ".").join("\n"),
        rows(&line, " | ", "-").join("\n"),
        format!("[[\"{listed}\"]]"),
        format!("{{\"puzzle\": [[\"{listed}\"]]}}"),
        format!("{{\"puzzle\": \"{line}\"}}"),
        format!("name,puzzle\nfirst,{line}"),
        line,
    ]
}

#[test]
fn named_symbols_are_read_in_every_layout_and_unnamed_ones_are_refused() {
    let alphabets = [
        "0123456789ABCDEF",
        "ABCDEFGHIJKLMNOP",
        "0123456789AB",
        "1234567890AB",
        "012345678",
        "ABCDEFGHI",
        "WORDPLAYX",
        "ΑΒΓΔΕΖΗΘΙ",
        "012345",
        "ABCDEF",
        "0123",
    ];
    for alphabet in alphabets {
        let symbols: Symbols = alphabet.parse().unwrap();
        let grid = patterned(symbols.size());
        for (layout, text) in layouts(&grid, &symbols).into_iter().enumerate() {
            let named = read_with(&Input::new().symbols(symbols), text.clone());
            assert_eq!(named, Ok(vec![grid.clone()]), "{alphabet}\n{text}");
            let error = read(text.clone()).expect_err(&text);
            // Rows of letters cannot always be told from words.
            let is_plain = layout >= 4 || alphabet.contains('0');
            assert!(error.kind() == ReadErrorKind::NeedsSymbols || !is_plain, "{error}\n{text}");
        }
    }
}

#[test]
fn zeros_are_blanks_wherever_they_cannot_be_digits() {
    let sixteen = patterned(16);
    let no_nines = FIRST.replace('9', ".");
    let cases = [
        (sixteen.to_string().replace('.', "0"), sixteen),
        (FIRST.replacen('.', "0", 3), FIRST.parse().unwrap()),
        (no_nines.replace('.', "0"), no_nines.parse().unwrap()),
    ];
    for (text, grid) in cases {
        assert_eq!(read(text), Ok(vec![grid]));
    }
}

#[test]
fn our_own_files_keep_the_usual_symbols() {
    let shifted = Input::new().symbols("012345678".parse().unwrap());
    for format in [Format::Json, Format::Jsonl, Format::Csv] {
        assert_eq!(read_with(&shifted, sample(format).1), Ok(both()), "{format}");
    }
    let table = super::with_formulas(&sample(Format::Csv).1);
    assert_eq!(read_with(&shifted, table), Ok(both()));
}

#[test]
fn the_usual_digits_are_read_beside_symbols_unless_they_would_mean_others() {
    let with = |symbols: &str| read_with(&Input::new().symbols(symbols.parse().unwrap()), FIRST);
    assert_eq!(with("ABCDEFGHI"), Ok(both()[..1].to_vec()));
    assert!(with("012345678").unwrap_err().cause().contains("'9'"));
    assert!(with("0123456789ABCDEF").unwrap_err().cause().contains("81 cells"));
}

#[test]
fn an_ipuz_file_names_its_own_symbols() {
    for (charset, blank) in
        [("0123456789ABCDEF", "0"), ("0123456789ABCDEF", "null"), ("SOLVEMATH", "0")]
    {
        let symbols: Symbols = charset.parse().unwrap();
        let grid = patterned(symbols.size());
        let listed = layouts(&grid, &symbols)[3].replace("\".\"", blank);
        let file = format!("{{\"charset\": \"{charset}\", \"puzzle\": {listed}}}");
        assert_eq!(read(file), Ok(vec![grid]));
    }
}

#[test]
fn a_drawing_reads_back_in_any_signs() {
    let signs: Vec<char> =
        ('!'..='~').chain("×÷●■▲★·–".chars()).filter(|c| !c.is_alphanumeric()).collect();
    let signs: Vec<char> = signs.into_iter().filter(|&sign| !".()|".contains(sign)).collect();
    for size in [4, 6, 9, 16] {
        let grid = patterned(size);
        let marks = (0..size * size).map(|cell| [1, 2, 4, 3][..2 + cell % 3].to_vec());
        let marked = Grid::from_marks(grid.shape(), &Vec::from_iter(marks)).unwrap();
        let grids = vec![grid.clone(), marked, grid];
        for window in signs.windows(size).step_by(size / 2) {
            for last in [window[size - 1], '1'] {
                let symbols = String::from_iter(window[..size - 1].iter().chain([&last]));
                let symbols: Symbols = symbols.parse().unwrap();
                let text = write_with(Output::new(Format::Text).symbols(symbols), &grids).unwrap();
                let found = read_with(&Input::new().symbols(symbols), text.clone());
                assert_eq!(found, Ok(grids.clone()), "{symbols}\n{text}");
            }
        }
    }
}
