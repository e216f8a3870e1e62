//! What is on the pages.

use sudokusmith::render::{Book, Font};
use sudokusmith::{Puzzle, Variant};

use super::books::{book_of, classic, labelled, paper};
use super::fixtures::{every_shape, puzzles};
use super::poppler::{Bounds, Page, Printed};

const INCH: f32 = 72.0;

/// Each paper and each count for a page, with the paper's size in points and the least type.
fn layouts(puzzles: &[Puzzle]) -> Vec<(Book, (f32, f32), f32)> {
    let on = |name| book_of(puzzles).paper(paper(name));
    vec![
        (on("letter"), (612.0, 792.0), 7.0),
        (on("a4").per_page(6).solutions_per_page(4), (595.28, 841.89), 7.0),
        (on("a5").per_page(4).solutions_per_page(12), (419.53, 595.28), 7.0),
        (on("6x9").per_page(2), (432.0, 648.0), 7.0),
        (on("8x10").large_print().per_page(4), (576.0, 720.0), 16.0),
        (on("5.5x8.5").large_print().per_page(1), (396.0, 612.0), 16.0),
        (on("240x170mm").per_page(2).solutions_per_page(8), (680.31, 481.89), 7.0),
        (on("a5").title(&"A Title of Many Words ".repeat(6)), (419.53, 595.28), 7.0),
        (Book::worksheet(labelled(puzzles)), (612.0, 792.0), 7.0),
    ]
}

/// The row and column of the cell that holds the middle of `inner`, with their fractions.
fn place(frame: Bounds, size: usize, inner: Bounds) -> (f32, f32) {
    let ((x, y), cell) = (inner.centre(), frame.width() / size as f32);
    ((y - frame.top) / cell, (x - frame.left) / cell)
}

fn read_grid(page: &Page, frame: Bounds, size: usize) -> String {
    let mut cells = vec!["."; size * size];
    for (word, bounds) in page.words.iter().filter(|(_, bounds)| frame.holds(*bounds)) {
        let (row, col) = place(frame, size, *bounds);
        cells[row as usize * size + col as usize] = word;
    }
    cells.concat()
}

fn read_caption(page: &Page, frame: Bounds) -> String {
    let above = Bounds { top: 0.0, bottom: frame.top, ..frame };
    let words = page.words.iter().filter(|(_, bounds)| above.holds(*bounds));
    let lowest = words.clone().map(|(_, bounds)| bounds.centre().1).fold(0.0, f32::max);
    let mut line: Vec<_> = words.filter(|(_, bounds)| bounds.bottom > lowest).collect();
    line.sort_by(|a, b| a.1.left.total_cmp(&b.1.left));
    line.iter().map(|(word, _)| word.as_str()).collect::<Vec<_>>().join(" ")
}

fn assert_reads_back(book: &Book, puzzles: &[Puzzle]) {
    let printed = Printed::new(book);
    let pages = printed.pages();
    let frames = |number| printed.frames(number, 72).into_iter().map(move |frame| (number, frame));
    let grids: Vec<_> = (1..=pages.len()).flat_map(frames).collect();
    assert_eq!(grids.len(), 2 * puzzles.len());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let (front, back) = (grids[index], grids[puzzles.len() + index]);
        let pointer = format!("page {}", front.0);
        for ((number, frame), grid, note) in
            [(front, puzzle.givens(), "Easy"), (back, puzzle.solution(), &pointer)]
        {
            let page = &pages[number - 1];
            assert_eq!(read_grid(page, frame, grid.shape().size()), grid.to_string());
            assert_eq!(read_caption(page, frame), format!("Puzzle {} {note}", index + 1));
            let mut below = page.words.iter().filter(|(_, bounds)| bounds.top > frame.bottom);
            assert!(below.any(|(word, _)| *word == number.to_string()));
        }
    }
}

/// The left and right margins of a page, after checking those above and below.
fn side_margins(printed: &Printed, number: usize, (width, height): (f32, f32)) -> (f32, f32) {
    let blots = printed.blots(number, 72, 254).into_iter();
    let ink = blots.map(|blot| blot.bounds).reduce(Bounds::join).expect("no page is blank");
    assert!(ink.top.min(height - ink.bottom) >= 0.25 * INCH, "page {number}: {ink:?}");
    (ink.left, width - ink.right)
}

#[test]
#[ignore = "needs poppler-utils"]
fn digits_and_captions_read_back_in_every_layout() {
    let puzzles = classic(7);
    for (book, ..) in layouts(&puzzles) {
        assert_reads_back(&book, &puzzles);
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn digits_and_captions_read_back_in_every_shape() {
    let puzzles = every_shape();
    assert_reads_back(&book_of(&puzzles).per_page(4), &puzzles);
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn files_meet_the_rules_of_a_press() {
    for (book, (width, height), least_type) in layouts(&classic(7)) {
        let printed = Printed::new(&book);
        printed.run("qpdf --check FILE");
        for page in printed.pages() {
            assert!((page.width - width).abs().max((page.height - height).abs()) < 0.01);
        }
        let fonts = printed.read("pdffonts FILE");
        assert_eq!(fonts.matches(" yes yes yes ").count(), fonts.lines().count() - 2, "{fonts}");

        let source = printed.read("qpdf --qdf FILE -");
        for banned in ["/Annots", "/Outlines", "/Encrypt", "/SMask", "/Transparency", "/Image "] {
            assert!(!source.contains(banned), "{banned}");
        }
        let tokens: Vec<_> = source.split_ascii_whitespace().collect();
        let operands = |operator| {
            let uses = tokens.windows(2).filter(move |pair| pair[1] == operator);
            uses.filter_map(|pair| pair[0].parse::<f32>().ok())
        };
        assert!(operands("Tf").reduce(f32::min).unwrap() >= least_type);
        assert!(operands("w").reduce(f32::min).unwrap() >= 0.75);
        assert!(operands("g").chain(operands("G")).reduce(f32::max).unwrap() <= 0.9);
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn no_ink_lies_in_a_margin() {
    for (book, size, _) in layouts(&classic(7)) {
        let printed = Printed::new(&book);
        for number in 1..=printed.pages().len() {
            let (left, right) = side_margins(&printed, number, size);
            assert!(left.min(right) >= 0.375 * INCH, "page {number}: {left}, {right}");
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_inner_margin_is_mirrored_and_grows_with_the_page_count() {
    let puzzle = &puzzles(4, Variant::Classic, 1)[0];
    let gutters = [(150, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (700, 0.75), (701, 0.875)];
    for (pages, gutter) in gutters {
        let book = book_of(&vec![puzzle.clone(); pages - 2]).per_page(1).solutions_per_page(0);
        let printed = Printed::new(&book);
        let [(inner, outer), even] =
            [3, 4].map(|page| side_margins(&printed, page, (612.0, 792.0)));
        assert!((inner - outer - (gutter - 0.25) * INCH).abs() < 1.5, "{pages}: {inner}, {outer}");
        assert!(outer >= 0.25 * INCH && (even.0 - outer).abs().max((even.1 - inner).abs()) < 1.5);
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn digits_are_centred_and_answers_are_lighter_than_givens() {
    /// Cells start in the middle of the outer line.
    const HALF_FRAME: f32 = 1.8;
    let puzzle = classic(1);
    for font in [Font::default(), Font::new(dejavu::serif::italic().into()).unwrap()] {
        let printed = Printed::new(&book_of(&puzzle).font(font));
        let Bounds { left, top, right, bottom } = printed.frames(4, 150)[0];
        let frame = Bounds {
            left: left + HALF_FRAME,
            top: top + HALF_FRAME,
            right: right - HALF_FRAME,
            bottom: bottom - HALF_FRAME,
        };
        let is_digit = |blot: Bounds| frame.holds(blot) && blot.width() < frame.width() / 9.0;
        let mut digits = printed.blots(4, 150, 200);
        digits.retain(|blot| is_digit(blot.bounds));
        assert_eq!(digits.len(), 81);
        for digit in digits {
            let (row, col) = place(frame, 9, digit.bounds);
            assert!((row.fract() - 0.5).abs().max((col.fract() - 0.5).abs()) < 0.025);
            let given =
                puzzle[0].givens().get(crate::grids::at(row as usize + 1, col as usize + 1));
            assert_eq!(digit.lightness == 0, given.is_some());
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn titles_come_out_as_typed() {
    for title in
        ["Crème brûlée", "Cre\u{300}me", "Судоку №1", "<b>&amp; (\\) \"fifty\"", "Σουντόκου"]
    {
        let printed = Printed::new(&book_of(&classic(1)).title(title));
        assert!(printed.text(1).starts_with(title), "{}", printed.text(1));
        assert!(printed.read("pdfinfo FILE").contains(title));
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn every_line_of_a_title_runs_the_way_of_its_first_word() {
    let (latin, hebrew) = ("WWWWWWWWWWWW", "ש".repeat(15));
    for (title, left, right) in [
        ("אב 77".into(), '7', 'א'),
        (format!("{latin} אבגדה zzzzz"), 'א', 'z'),
        (format!("{hebrew} zzzzz אבגדה"), 'א', 'z'),
    ] {
        let words = &Printed::new(&book_of(&classic(1)).title(&title)).pages()[0].words;
        let place = |letter| words.iter().find(|(word, _)| word.contains(letter)).unwrap().1.left;
        assert!(place(left) < place(right), "{title}");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_contents_give_the_page_on_which_each_section_starts() {
    let (puzzles, names) = (labelled(&classic(3)), (1..=30).map(|number| format!("Part-{number}")));
    let add = |book: Book, name: String| book.section(&name, puzzles.clone());
    let printed = Printed::new(&names.clone().fold(Book::new().per_page(2), add));
    let contents = format!("{} {} ", printed.text(2), printed.text(3));
    for name in names.chain(["Solutions".into()]) {
        let (_, rest) = contents.split_once(&format!("{name} ")).unwrap();
        let page: usize = rest.split(' ').next().unwrap().parse().unwrap();
        let opens = |page| printed.text(page).starts_with(&format!("{name} "));
        assert!(opens(page) && !opens(page - 1), "{name} on {page}");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_variant_has_its_rule_under_the_title() {
    for (variant, houses) in [
        (Variant::Diagonal, "shaded diagonal"),
        (Variant::Windoku, "shaded window"),
        (Variant::Jigsaw, "outlined region"),
    ] {
        let puzzles = puzzles(9, variant, 1);
        let (book, sheet) = (book_of(&puzzles), Book::worksheet(labelled(&puzzles)));
        for (book, page) in [(&book, 1), (&book, 3), (&sheet, 1)] {
            assert!(Printed::new(book).text(page).contains(&format!("{houses} with 1 to 9.")));
        }
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_font_of_ones_own_is_the_only_one_embedded() {
    let font = Font::new(dejavu::serif::regular().into()).unwrap();
    let fonts = Printed::new(&book_of(&classic(1)).font(font)).read("pdffonts FILE");
    assert!(fonts.contains("+DejaVuSerif ") && fonts.lines().count() == 3, "{fonts}");
}

#[test]
#[ignore = "needs poppler-utils"]
fn puzzles_solutions_and_the_rule_are_in_the_symbols() {
    let puzzles = puzzles(4, Variant::Classic, 1);
    let printed =
        Printed::new(&Book::worksheet(labelled(&puzzles)).symbols("W<&Z".parse().unwrap()));
    assert!(printed.text(1).contains("with the symbols W < & Z."));
    let grids = [puzzles[0].givens(), puzzles[0].solution()];
    for ((number, page), grid) in (1..).zip(printed.pages()).zip(grids) {
        let expected = grid.to_string().replace('1', "W").replace('2', "<");
        let expected = expected.replace('3', "&").replace('4', "Z");
        assert_eq!(read_grid(&page, printed.frames(number, 72)[0], 4), expected);
    }
}
