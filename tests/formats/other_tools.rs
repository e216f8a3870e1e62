//! The formats that other tools write, built here from their descriptions.

use serde_json::{Value, json};
use sudokusmith::formats::{Input, is_puzzle_code};
use sudokusmith::pack::ReadErrorKind;
use sudokusmith::{Grid, Shape, Variant};

use super::{FIRST, both, read, solution_of};
use crate::grids::JIGSAW;

/// Each cell of the first puzzle in a game under way: its digit, and whether that is a given.
fn game() -> impl Iterator<Item = (u32, bool)> {
    let cells = FIRST.chars().zip(solution_of(FIRST).into_bytes()).enumerate();
    cells.map(|(index, (given, solved))| match given {
        '.' if index % 2 == 0 => (0, false),
        _ => (u32::from(solved - b'0'), given != '.'),
    })
}

fn first_as(variant: Variant) -> Vec<Grid> {
    vec![Grid::parse(FIRST, &Shape::new(9, variant).unwrap()).unwrap()]
}

fn digits(number: u32, radix: u32, width: u32) -> String {
    (0..width)
        .rev()
        .map(|n| char::from_digit(number / radix.pow(n) % radix, radix).unwrap())
        .collect()
}

#[track_caller]
fn assert_refused(text: &str, name: &str) {
    let error = read(text).expect_err(text);
    assert!(error.cause().contains(name), "{error}");
    assert_eq!(error.kind(), ReadErrorKind::UnknownRule, "{error}");
}

#[test]
fn opensudoku_gives_the_givens_of_a_saved_game() {
    let notes =
        [(1, "1,2,"), (1, "-"), (2, "257"), (2, "257|"), (3, "0"), (4, "3|0"), (5, "3|0|1")];
    for (version, note) in notes {
        let cell = |(digit, given): (u32, bool)| format!("{digit}|{note}|{}|", u8::from(!given));
        for (root, name, newline) in
            [("opensudoku", "data", "\n"), ("opensudoku2", "cells_data", "&#10;")]
        {
            let data =
                format!("version: {version}{newline}{}", game().map(cell).collect::<String>());
            let file =
                |data: &str| format!("<{root}><folder><game {name}=\"{data}\"/></folder></{root}>");
            assert_eq!(read(file(&data)), Ok(first_as(Variant::Classic)), "{data}");
            assert!(read(file(&data[..data.len() - 2])).unwrap_err().cause().contains("damaged"));
            assert!(
                read(file(&data.replace(": ", ": 9"))).unwrap_err().cause().contains("version")
            );
        }
    }
    let list = both().iter().map(|grid| format!("<sudoku data=\"{grid}\"/>")).collect::<String>();
    assert_eq!(
        read(format!("<onegravitysudoku><sudokus>{list}</sudokus></onegravitysudoku>")),
        Ok(both())
    );
}

#[test]
fn a_short_link_of_sudoku_exchange_is_expanded() {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut numbers: Vec<usize> = Vec::new();
    for cell in FIRST.chars() {
        match (cell.to_digit(10), numbers.last_mut()) {
            (None, Some(last)) if *last < 50 => *last += 10,
            (digit, _) => numbers.push(digit.unwrap_or(0) as usize),
        }
    }
    let short: String = numbers.into_iter().map(|number| alphabet[number]).collect();
    let link = format!("https://sudokuexchange.com/play/?d=2&s={short}");
    assert!(is_puzzle_code(&link));
    for text in [
        format!("[InternetShortcut]\nURL={link}"),
        format!("[\"{link}\"]"),
        format!("n,puzzle\n1,{link}"),
        format!("Try {link}."),
        link.replace("&s", "&amp;S"),
        link,
    ] {
        assert_eq!(read(text), Ok(first_as(Variant::Classic)));
    }
}

#[test]
fn a_link_to_sudokuwiki_gives_its_givens_and_variant() {
    let content = |(digit, given): (u32, bool)| match digit {
        0 => 18 + 0b1_0000_0011,
        _ => digit + if given { 0 } else { 9 },
    };
    let packed: String = game().map(|cell| digits(content(cell), 36, 2)).collect();
    let bits =
        |(digit, given): (u32, bool)| if digit == 0 { 6 } else { 1 << digit | u32::from(given) };
    let old: String = game().map(|cell| digits(bits(cell), 32, 2)).collect();
    let pages = [
        ("sudoku.htm", 'S', Variant::Classic),
        ("Sudoku_Player", 'S', Variant::Classic),
        ("SudokuX.aspx", 'X', Variant::Diagonal),
        ("Windoku.aspx", 'W', Variant::Windoku),
    ];
    for (page, kind, variant) in pages {
        for board in [format!("{kind}9B{packed}"), old.clone(), FIRST.replace('.', "0")] {
            assert_eq!(
                read(format!("https://www.sudokuwiki.org/{page}?bd={board}")),
                Ok(first_as(variant))
            );
        }
        assert_eq!(read(format!("{kind}9B{packed}")), Ok(first_as(variant)));
    }

    let row_of = |cell: u32| cell / 9;
    let regions: String = (0..81).map(|cell| digits(row_of(cell) + 1, 10, 1)).collect();
    let jigsaw = Grid::parse(FIRST, &Shape::jigsaw(&regions).unwrap()).unwrap();
    let with_regions: String =
        (0..).zip(game()).map(|(n, cell)| digits(row_of(n) << 10 | content(cell), 36, 3)).collect();
    let link = |query: String| read(format!("https://www.sudokuwiki.org/Jigsaw.aspx?{query}"));
    assert_eq!(link(format!("bd=J9B{with_regions}")), Ok(vec![jigsaw.clone()]));
    assert_eq!(link(format!("shape=33&bd={FIRST}&jigmap={regions}")), Ok(vec![jigsaw]));
    assert!(link(format!("shape=1&bd={FIRST}")).unwrap_err().cause().contains("regions"));
}

#[test]
fn a_link_to_other_rules_is_refused() {
    let wiki = "https://www.sudokuwiki.org";
    assert_refused(&format!("{wiki}/ColourSudoku.aspx?bd={FIRST}"), "coloursudoku");
    assert_refused(&format!("{wiki}/sudoku.htm?bd=K9B{}", "0000".repeat(81)), "KenKen");
    assert_refused(&format!("https://example.org/anti-knight?cells={FIRST}"), "anti-knight");
    assert_eq!(
        read(format!("https://example.org/play?cells={FIRST}")),
        Ok(first_as(Variant::Classic))
    );
    assert_eq!(read(format!("{FIRST}\nhttps://sudokupad.app/fpuzzlesN4Ig")).unwrap_err().line(), 2);
}

#[test]
fn hodoku_keeps_placed_digits() {
    let cell = |(digit, given): (u32, bool)| {
        if given || digit == 0 { digit.to_string() } else { format!("+{digit}") }
    };
    let cells = game().map(cell).collect::<String>().replace('0', ".");
    let position: Grid = cells.replace('+', "").parse().unwrap();
    for text in [format!(":0300:4:{cells}::431:"), format!("{cells}: a remark"), cells.clone()] {
        assert_eq!(read(text), Ok(vec![position.clone()]));
    }
    assert_eq!(read(format!(":0000:x:{FIRST}:::")), Ok(first_as(Variant::Classic)));
    assert!(read(format!(":0000:x:{}:::", &cells[1..])).unwrap_err().cause().contains("80 cells"));
}

#[test]
fn an_id_of_solo_gives_its_cells_and_shape() {
    let cells = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";
    let page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#";
    for (start, variant) in [("3x3", Variant::Classic), ("3x3xm2db", Variant::Diagonal)] {
        assert_eq!(read(format!("{start}:{cells}")), Ok(first_as(variant)));
        assert_eq!(read(format!("{page}{start}:{cells}")), Ok(first_as(variant)));
    }
    assert_eq!(
        read("4x4:16zzzzzzzzzt10").unwrap()[0].to_string(),
        format!("G{}A", ".".repeat(254))
    );
    for id in ["6j:3b4c2b6_4l2_1b3c6b2,abab_aba_aafcbbabaa_a_abb", "3x2:2_1d6b1d5f2d3b2d5_6"] {
        assert!(is_puzzle_code(id) && read(id).unwrap()[0].solve().is_ok());
    }
    let mixed = read("6jx:b4a3_6h3f6h2_1a3b,aababab_c_cedddababa_").unwrap();
    assert_eq!(mixed[0].shape().rules().to_string(), "diagonal+jigsaw");
    assert!(mixed[0].solve().is_ok());
    for (id, cause) in [
        ("3x3:5_3b7", "5 cells"),
        ("2x2:5o", "1 to 4"),
        ("3x3#529619113385357", "seed"),
        ("3x3k:zzzc,a___aa,8a15", "killer"),
    ] {
        assert!(read(id).unwrap_err().cause().contains(cause), "{id}");
    }
    assert_eq!(read(format!("9x9:{FIRST}")), Ok(first_as(Variant::Classic)));
}

fn ipuz(grid: &Grid, kind: &str, mut fields: Value) -> String {
    fields["kind"] = json!(["http://ipuz.org/sudoku#1", format!("http://ipuz.org/sudoku{kind}#1")]);
    fields["puzzle"] = json!(grid.values().chunks(grid.shape().size()).collect::<Vec<_>>());
    fields.to_string()
}

#[test]
fn an_ipuz_file_is_read_by_its_own_rules_or_refused() {
    let zone = |cells: Vec<[usize; 2]>| json!({ "cells": cells });
    let down = zone((1..=9).map(|n| [n, n]).collect());
    let up = zone((1..=9).map(|n| [n, 10 - n]).collect());
    let windows =
        [[2, 2], [2, 6], [6, 2], [6, 6]].map(|[x, y]| json!({"rect": [x, y, x + 2, y + 2]}));
    let first = &both()[0];
    let playable = [
        ("/diagonalsudoku", json!({}), Variant::Diagonal),
        ("/diagonalsudoku", json!({"zones": [down, up]}), Variant::Diagonal),
        ("", json!({"zones": [down, up]}), Variant::Diagonal),
        ("/hypersudoku", json!({"zones": windows, "boxes": true}), Variant::Windoku),
        ("/wordoku", json!({"zones": [], "cageborder": "dashed"}), Variant::Classic),
    ];
    for (kind, fields, variant) in playable {
        assert_eq!(read(ipuz(first, kind, fields)), Ok(first_as(variant)), "{kind}");
    }

    let jigsaw =
        Grid::parse(&format!("12{}", ".".repeat(34)), &Shape::jigsaw(JIGSAW).unwrap()).unwrap();
    for base in [0, 1] {
        let cells = |region| {
            JIGSAW.match_indices(region).map(|(n, _)| [n % 6 + base, n / 6 + base]).collect()
        };
        let zones: Vec<Value> = ('1'..='6').map(|region: char| zone(cells(region))).collect();
        let file = ipuz(&jigsaw, "/jigsawsudoku", json!({"boxes": false, "zones": zones}));
        assert_eq!(read(file), Ok(vec![jigsaw.clone()]));
    }

    let refused = [
        ("", json!({"boxes": false}), "boxes"),
        ("/latinsquare", json!({}), "latinsquare"),
        ("", json!({"cages": [{"value": 3, "operator": "*", "cells": [[1, 1]]}]}), "operator"),
        ("/diagonalsudoku", json!({"zones": [down]}), "zones"),
        ("", json!({"styles": {"sign": {"lessthan": "R"}}}), "greater-than"),
    ];
    for (kind, fields, name) in refused {
        assert_refused(&ipuz(first, kind, fields), name);
    }
}

#[test]
fn spaces_are_blanks_in_quotes_too() {
    let spaced = FIRST.replace('.', " ");
    let rows: Vec<&str> = (0..9).map(|row| &spaced[row * 9..][..9]).collect();
    for text in [json!(rows), json!([spaced]), json!(spaced)] {
        assert_eq!(read(text.to_string()), Ok(first_as(Variant::Classic)), "{text}");
    }
}

#[test]
fn a_row_of_sums_may_have_a_longer_label() {
    for label in ["Total (1)", "TOTAL:", "Grand total", "Total puzzles", "Summe"] {
        let table = format!("name,puzzle,clues\nTotal recall,{FIRST},30\n{label},,30");
        assert_eq!(read(table), Ok(first_as(Variant::Classic)), "{label}");
    }
}

#[test]
fn any_sites_link_gives_its_cells_whatever_else_it_has() {
    let cells = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    for (before, after) in [("sudoku.htm?bd=", "&x=1"), ("v2/play/", "/"), ("?id=77#", "")] {
        let link = format!("https://example.com/{before}{cells}{after}");
        let mut reader = Input::new().read(Box::new(std::io::Cursor::new(link.clone())));
        assert_eq!(reader.next().unwrap().expect(&link).grid().to_string(), cells);
    }
}
