//! `book`, worksheets and SVG.

use sudokusmith::render::{Book, Font, Paper, Picture, grid_svg, solution_svg, step_svg};
use sudokusmith::{Difficulty, Grid, Puzzle};

use super::folder::{Folder, PUZZLE};

fn solved(cells: &str) -> Puzzle {
    cells.parse::<Grid>().unwrap().solve().unwrap()
}

#[test]
fn a_book_has_a_section_for_each_input_or_difficulty_and_takes_every_flag() {
    let folder = Folder::new();
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|name| {
        folder.ok(&format!("generate -d {name} -n 2 --seed 1 -o {name}.sdm"));
        folder
            .text(&format!("{name}.sdm"))
            .lines()
            .map(|line| (solved(line), name))
            .collect::<Vec<_>>()
    });
    folder.ok("convert hard.sdm easy.sdm -o mixed_bag.json");
    let mixed = [hard.clone(), easy.clone()].concat();
    let book =
        Book::new().title("Étude").paper(Paper::A4).per_page(1).solutions_per_page(2).large_print();
    for (inputs, expected) in [
        (
            "hard.sdm easy.sdm",
            book.clone().section("Hard", hard.clone()).section("Easy", easy.clone()),
        ),
        ("mixed_bag.json", book.clone().section("Easy", easy).section("Hard", hard)),
        ("mixed_bag.json --sections input", book.section("Mixed bag", mixed)),
    ] {
        let flags = "--title Étude --paper a4 --per-page 1 --solutions-per-page 2 --large-print";
        folder
            .run(&format!("book {inputs} {flags} -o book.pdf --force"))
            .ending(0)
            .saying("warning");
        assert!(folder.bytes("book.pdf") == expected.to_pdf().unwrap().bytes(), "{inputs}");
    }
}

#[test]
fn a_pdf_that_cannot_be_made_leaves_nothing() {
    let folder = Folder::new();
    folder
        .run(&format!("book {PUZZLE} --paper a5 --per-page 6 --large-print -o a.pdf"))
        .refused("--per-page");
    for (flags, advice) in [
        ("--per-page 3", "not 3; change --per-page"),
        ("--solutions-per-page 99", "use --solutions-per-page 12 or a larger --paper"),
        ("--paper 2x2 --large-print", "; use a larger --paper"),
        ("--title 数独", "with --font"),
    ] {
        folder.run(&format!("generate {flags} -o b.pdf")).refused(advice);
    }
    folder.run("generate --font absent.ttf -o c.pdf").refused("absent.ttf");
    folder.run(&format!("book {} -o d.pdf", ".".repeat(81))).ending(1).saying("solution");
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn generate_makes_a_worksheet() {
    let folder = Folder::new();
    let lines = folder.ok("generate --size 6 -n 3 --seed 1 -f line");
    folder.ok("generate --size 6 -n 3 --seed 1 -o sheet.PDF");
    let sheet =
        Book::worksheet(lines.lines().map(|line| (solved(line), Difficulty::Beginner)).collect());
    assert!(folder.bytes("sheet.PDF") == sheet.to_pdf().unwrap().bytes());
    assert_eq!(folder.names(), ["sheet.PDF"]);
}

#[test]
fn one_picture_goes_where_it_is_told() {
    let (folder, puzzle) = (Folder::new(), solved(PUZZLE));
    assert_eq!(folder.ok(&format!("convert {PUZZLE} -f svg")), grid_svg(puzzle.givens()));
    assert_eq!(folder.ok(&format!("solve {PUZZLE} -f svg")), solution_svg(&puzzle));
    folder.ok(&format!("explain {PUZZLE} --step 3 -o step.svg"));
    assert_eq!(Some(folder.text("step.svg")), step_svg(&puzzle.explain().unwrap(), 2));
    folder.run(&format!("explain {PUZZLE} --step 52 -f svg")).refused("only 51 steps");
}

#[test]
fn several_pictures_are_numbered_and_written_only_if_all_may_be() {
    let folder = Folder::new();
    let run = "generate --seed 1 --start 9 -n 2";
    folder.run(&format!("{run} -f svg")).refused("a numbered file for each");
    folder.run("generate -n 1000000000000 -o p.svg").refused("at most");
    folder.write("p-10.svg", "mine");
    folder.run(&format!("{run} -o p.svg")).refused("p-10.svg: it exists");
    assert_eq!(folder.names(), ["p-10.svg"]);
    folder.ok(&format!("{run} -o p.svg --force"));
    assert_eq!(folder.names(), ["p-09.svg", "p-10.svg"]);
    assert_eq!(folder.text("p-10.svg"), folder.ok("generate --seed 1 --start 10 -f svg"));
}

#[test]
fn pictures_come_as_png_and_with_outlines() {
    let (folder, puzzle, font) = (Folder::new(), solved(PUZZLE), Font::default());
    let (symbols, explanation) = (Default::default(), puzzle.explain().unwrap());
    for (command, picture) in [
        ("convert", Picture::of_grid(puzzle.givens(), &symbols).unwrap()),
        ("solve", Picture::of_solution(&puzzle, &symbols).unwrap()),
        ("explain --step 3", Picture::of_step(&explanation, 2).unwrap()),
    ] {
        folder.ok(&format!("{command} {PUZZLE} --pixels 90 -o a.png --force"));
        assert!(folder.bytes("a.png") == picture.to_png(90, &font).unwrap(), "{command}");
        let outlined = folder.ok(&format!("{command} {PUZZLE} -f svg --outlines"));
        assert_eq!(outlined, picture.outlined(&font).unwrap().to_svg());
    }
    folder.ok("generate -n 2 --pixels 20 -o p.png");
    assert_eq!(folder.names(), ["a.png", "p-0.png", "p-1.png"]);
    folder.run("generate --pixels 0 -o b.png").refused("--pixels");
    folder.run("generate --pixels 90 -o b.svg").refused("--pixels is for png");
    folder.run("generate --outlines -o b.pdf").refused("--outlines is for svg");
}
