//! `--symbols`.

use super::folder::{Folder, PUZZLE, json};

const USUAL: &str = "123456789ABCDEFG";
const FROM_ZERO: &str = "0123456789ABCDEF";

fn translated(cells: &str, symbols: &str) -> String {
    let symbol = |mark| USUAL.find(mark).and_then(|index| symbols.chars().nth(index));
    cells.chars().map(|mark| symbol(mark).unwrap_or(mark)).collect()
}

/// The cells of the drawn grids in a text.
fn drawn_cells(text: &str) -> String {
    let rows = text.lines().filter(|line| line.starts_with('│') && !line.contains('─'));
    rows.flat_map(str::chars).filter(|mark| !"│() ".contains(*mark)).collect()
}

fn pictured_symbols(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|text| text.text().unwrap()).collect()
}

#[test]
fn grids_are_drawn_and_read_in_any_symbols_and_packs_keep_the_usual_digits() {
    for (variant, symbols) in [
        ("classic", FROM_ZERO),
        ("classic", "ABCDEF"),
        ("classic", "4321"),
        ("diagonal", "一二三四"),
        ("jigsaw", "abcdef"),
        ("windoku", "WORDPLAYS"),
    ] {
        let (folder, size) = (Folder::new(), symbols.chars().count());
        let plain = format!("generate -d beginner --size {size} --variant {variant} --seed 1");
        let run = |command: &str| folder.ok(&format!("{command} --symbols '{symbols}'"));
        run(&format!("{plain} -o pack.json"));
        assert_eq!(folder.text("pack.json"), folder.ok(&plain));
        let entry = &json(&folder.text("pack.json"))["puzzles"][0];
        let [puzzle, solution] =
            ["puzzle", "solution"].map(|key| translated(entry[key].as_str().unwrap(), symbols));

        run(&format!("{plain} -o drawn.txt"));
        for (command, cells) in [
            (plain.as_str(), &puzzle),
            ("convert pack.json", &puzzle),
            ("convert drawn.txt", &puzzle),
            ("solve drawn.txt", &solution),
        ] {
            assert_eq!(&drawn_cells(&run(&format!("{command} -f text"))), cells, "{command}");
            let picture = run(&format!("{command} -f svg"));
            assert_eq!(pictured_symbols(&picture), cells.replace('.', ""), "{command}");
        }
        assert_eq!(drawn_cells(&run("grade drawn.txt -f text")), puzzle);
        assert_eq!(json(&run("convert drawn.txt"))["puzzles"][0]["puzzle"], entry["puzzle"]);
        run("verify drawn.txt");
    }
}

#[test]
fn symbols_that_mean_something_in_xml_stay_text() {
    let picture = Folder::new().ok("convert 1.....2..3.....4 --symbols '<&>\"' -f svg");
    assert_eq!(pictured_symbols(&picture), "<&>\"");
}

#[test]
fn wide_symbols_keep_the_walls_in_line() {
    let text = Folder::new().ok("convert 1.....2..3.....4 --symbols 一B三D -f text");
    let rows: Vec<_> = text.lines().skip(1).take(3).collect();
    assert_eq!(rows, ["┌────────┬────────┐", "│ 一  .  │ .   .  │", "│ .   .  │ B   .  │"]);
}

#[test]
fn a_grid_with_several_solutions_shows_them_in_the_symbols() {
    let outcome = Folder::new().run("solve W............... --symbols WXYZ -f text").ending(1);
    let cells = drawn_cells(&outcome.out);
    assert_eq!((cells.len(), cells.matches('W').count(), cells.matches('Z').count()), (48, 9, 8));
}

#[test]
fn a_grid_written_from_zero_needs_the_flag_and_is_told_so() {
    let folder = Folder::new();
    let line = folder.ok("generate --size 16 -d beginner --seed 1 -f line");
    folder.write("hex.txt", translated(&line, FROM_ZERO));
    for command in ["convert", "grade", "solve", "explain", "verify", "book"] {
        folder.run(&format!("{command} hex.txt")).refused("0123456789ABCDEF, with --symbols");
    }
    assert_eq!(folder.ok(&format!("convert hex.txt --symbols {FROM_ZERO} -f line")), line);
}

#[test]
fn symbols_that_do_not_fit_the_grid_are_refused() {
    let folder = Folder::new();
    folder.ok(&format!("convert {PUZZLE} -o pack.json"));
    let readers = ["convert", "grade", "solve", "explain", "verify", "book"];
    for command in
        readers.map(|name| format!("{name} pack.json")).iter().chain([&"generate".into()])
    {
        folder.run(&format!("{command} --symbols ABCDEF")).refused("a 9x9 grid needs 9");
        folder.run(&format!("{command} --symbols AABCDEFGH")).refused("'A' comes twice");
    }
}

#[test]
fn books_and_worksheets_are_printed_in_the_symbols_if_the_font_has_them() {
    use sudokusmith::render::Book;
    use sudokusmith::{Difficulty, Grid};

    let folder = Folder::new();
    folder.ok("generate --size 4 --seed 1 -o pack.json");
    let grid: Grid = folder.ok("convert pack.json -f line").trim().parse().unwrap();
    let puzzles = vec![(grid.solve().unwrap(), Difficulty::Beginner)];
    for (command, book) in [
        ("book pack.json", Book::new().section("Sudoku 4×4: Beginner", puzzles.clone())),
        ("convert pack.json", Book::worksheet(puzzles.clone())),
        ("generate --like pack.json", Book::worksheet(puzzles)),
    ] {
        folder.run(&format!("{command} --symbols ABC四 -o a.pdf")).refused("no '四'");
        folder.ok(&format!("{command} --symbols ♠♥♦♣ -o b.pdf --force"));
        let expected = book.symbols("♠♥♦♣".parse().unwrap()).to_pdf().unwrap();
        assert!(folder.bytes("b.pdf") == expected.bytes(), "{command}");
    }
}

/// The figures of a sentence that are no cell's or house's number.
fn bare_figures(text: &str) -> Vec<&str> {
    let words = Vec::from_iter(text.split(|mark: char| !mark.is_alphanumeric()));
    let is_house = |word: &str| ["row", "column", "box"].contains(&word);
    let pairs = words.windows(2).filter(|pair| pair[1].parse::<u8>().is_ok() && !is_house(pair[0]));
    pairs.map(|pair| pair[1]).collect()
}

#[test]
fn steps_speak_in_the_symbols_in_every_command() {
    let folder = Folder::new();
    folder.write("p.txt", translated(PUZZLE, "JKLMNOPQS"));
    for command in [
        "explain p.txt",
        "explain p.txt --next",
        "grade p.txt --with steps",
        "grade p.txt --with steps --ladder player",
        "generate -d easy --seed 1 --with steps",
    ] {
        let lines = folder.ok(&format!("{command} --symbols JKLMNOPQS -f jsonl"));
        let line = lines.lines().find(|line| line.contains("\"text\"")).expect(command);
        for step in json(line)["steps"].as_array().unwrap() {
            let text = step["text"].as_str().unwrap();
            let digit = step["place"][0]["digit"].to_string();
            assert!(text.ends_with(&format!("is {}.", translated(&digit, "JKLMNOPQS"))), "{text}");
            assert_eq!(bare_figures(text), [""; 0], "{command}: {text}");
        }
    }
}

#[test]
fn a_cage_has_its_sum_as_a_number_and_its_combinations_in_the_symbols() {
    let folder = Folder::new();
    let pack =
        folder.ok("generate --variant killer --seed 1 --with steps --symbols JKLMNOPQS -f json");
    let steps = json(&pack)["puzzles"][0]["steps"].as_array().unwrap().clone();
    let step = steps.iter().find(|step| step["technique"] == "cage-combination").unwrap();
    let (sums, digits) = step["text"].as_str().unwrap().split_once(". ").unwrap();
    assert_eq!((bare_figures(sums).len(), bare_figures(digits).len()), (2, 0), "{step}");
    folder.write("killer.json", pack);
    folder.ok("verify killer.json");
}

#[test]
fn givens_that_clash_are_named_in_the_symbols_in_every_command() {
    let folder = Folder::new();
    folder.write("clash.txt", "Y.Y.............");
    folder.write("book.toml", "symbols = 'WXYZ'\n[[section]]\npack = 'clash.txt'");
    let commands = ["solve", "grade", "explain", "verify", "convert", "convert -f jsonl", "book"];
    let calls = commands.map(|command| format!("{command} clash.txt --symbols WXYZ"));
    for call in calls.iter().map(String::as_str).chain(["book book.toml"]) {
        let outcome = folder.run(call).ending(1);
        let said = outcome.out + &outcome.err;
        assert!(said.contains("both hold Y") && !said.contains("hold 3"), "{call}: {said}");
    }
}
