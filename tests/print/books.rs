//! What a book accepts and refuses.

use sudokusmith::render::{Book, Font, Paper, PrintErrorKind};
use sudokusmith::{Difficulty, Puzzle, Variant};

use super::fixtures::puzzles;

pub fn classic(count: usize) -> Vec<Puzzle> {
    puzzles(9, Variant::Classic, count)
}

pub fn labelled(puzzles: &[Puzzle]) -> Vec<(Puzzle, Difficulty)> {
    puzzles.iter().map(|puzzle| (puzzle.clone(), Difficulty::Easy)).collect()
}

pub fn book_of(puzzles: &[Puzzle]) -> Book {
    Book::new().section("First", labelled(puzzles))
}

pub fn paper(name: &str) -> Paper {
    name.parse().unwrap()
}

fn refusal(book: Book) -> String {
    book.to_pdf().unwrap_err().to_string()
}

#[test]
fn equal_books_give_equal_bytes() {
    let pdf = |title| book_of(&classic(5)).title(title).to_pdf().unwrap();
    assert_eq!(pdf("Één"), pdf("Één"));
    assert_ne!(pdf("Één"), pdf("Twee"));
}

#[test]
fn each_section_starts_a_page_and_solutions_run_on() {
    let five = labelled(&classic(5));
    let pages = |book: Book| book.per_page(4).to_pdf().unwrap().pages();
    let book =
        Book::new().section("A", five.clone()).section("B", vec![]).section("C", five.clone());
    assert_eq!(pages(book.clone().solutions_per_page(0)), 2 + 2 + 2);
    assert_eq!(pages(book.solutions_per_page(4)), 2 + 2 + 2 + 3);
    assert_eq!(pages(Book::worksheet(five)), 2 + 1);
}

#[test]
#[ignore = "slow"]
fn only_a_book_that_kdp_would_not_bind_has_a_warning() {
    let puzzle = &puzzles(4, Variant::Classic, 1)[0];
    let warning = |name, pages: usize| {
        let book = book_of(&vec![puzzle.clone(); pages - 2]).per_page(1).solutions_per_page(0);
        book.paper(paper(name)).to_pdf().unwrap().warning().unwrap_or_default().to_owned()
    };
    for (name, most) in [("6x9", 828), ("8.25x6", 800), ("a4", 780), ("216x279mm", 590)] {
        assert_eq!([warning(name, 24), warning(name, most)], ["", ""]);
        for pages in [23, most + 1] {
            let expected = format!("the book has {pages} pages, but Amazon KDP binds 24 to {most}");
            assert!(warning(name, pages).starts_with(&expected), "{name}");
        }
    }
    for name in ["11x17", "3.9x6", "8.6x11", "6x5.9", "8x11.8", "297x210mm"] {
        assert!(warning(name, 24).contains("prints 4 to 8.5 wide and 6 to 11.69 high"), "{name}");
    }
    assert_eq!(Book::worksheet(labelled(&classic(1))).to_pdf().unwrap().warning(), None);
}

#[test]
fn the_defaults_suit_every_size_on_every_usual_paper() {
    for &size in Variant::Classic.sizes() {
        let book = book_of(&vec![puzzles(size, Variant::Classic, 1).remove(0); 7]);
        for name in ["a4", "a5", "letter", "6x9", "8x10", "5.5x8.5"] {
            let book = book.clone().paper(paper(name));
            assert!(book.to_pdf().is_ok(), "{size} on {name}");
            assert!(size >= 16 || book.large_print().to_pdf().is_ok(), "{size} large on {name}");
        }
    }
}

#[test]
fn small_type_is_refused_with_advice_that_works() {
    let giants = book_of(&vec![puzzles(16, Variant::Classic, 1).remove(0); 3]);
    let large = book_of(&classic(3)).large_print();
    type Setting = fn(Book, usize) -> Book;
    let settings: [(Setting, usize); 2] = [(Book::per_page, 6), (Book::solutions_per_page, 12)];
    for (book, least) in [(giants, "least of 7 pt"), (large, "least of 16 pt")] {
        for (set, count) in settings {
            let book = book.clone().paper(Paper::A5);
            let error = set(book.clone(), count).to_pdf().unwrap_err();
            assert!(error.cause().contains(least), "{error}");
            let advised = match (error.kind(), count) {
                (PrintErrorKind::PuzzlesTooSmall { fitting }, 6)
                | (PrintErrorKind::SolutionsTooSmall { fitting }, 12) => fitting.unwrap(),
                _ => panic!("{error:?}"),
            };
            assert!(error.to_string().contains(&format!("use {advised} to a page")), "{error}");
            assert!(set(book, advised).to_pdf().is_ok(), "{error}");
        }
    }
}

#[test]
fn impossible_books_are_refused_with_the_cause() {
    let book = || book_of(&classic(1));
    for (book, cause) in [
        (Book::new(), "no puzzles"),
        (Book::worksheet(vec![]), "no puzzles"),
        (book().per_page(0), "1, 2, 4, 6 or 9 puzzles, not 0"),
        (book().per_page(3), "1, 2, 4, 6 or 9 puzzles, not 3"),
        (book().solutions_per_page(usize::MAX), "use 12 to a page"),
        (book().paper(paper("2x2")).large_print(), "use larger paper"),
        (book().title(&"word ".repeat(5000)), "title does not fit"),
        (book().title("Sudoku 数独"), "'数' (U+6570)"),
        (book().title("bell\u{7}"), "U+0007"),
        (book().section("e\u{1ab0}", labelled(&classic(1))), "U+1AB0"),
    ] {
        let message = refusal(book);
        assert!(message.contains(cause) && !message.contains("--"), "{message}");
    }
}

#[test]
fn odd_titles_are_set() {
    for title in ["", " \t", "two\nlines", "\u{200b}", "\u{301}", "a\u{2028}b", &"W".repeat(300)] {
        assert!(book_of(&classic(1)).title(title).to_pdf().is_ok(), "{title:?}");
    }
}

#[test]
fn a_font_of_ones_own_decides_which_characters_there_are() {
    let book = book_of(&classic(1)).title("שלום");
    assert!(book.to_pdf().is_ok());
    let font = Font::new(dejavu::serif::regular().into()).unwrap();
    assert!(refusal(book.font(font)).contains("the font has no"));
}

#[test]
fn a_font_file_that_is_cut_short_is_refused() {
    let (whole, book) = (dejavu::serif::regular(), book_of(&classic(1)));
    for length in [0, 3, 12, 200, 400, 5_000, 50_000, whole.len() / 2] {
        let font = Font::new(whole[..length].into());
        assert!(font.and_then(|font| book.clone().font(font).to_pdf()).is_err(), "{length}");
    }
}

#[test]
fn a_glyph_past_the_end_of_a_damaged_font_is_missing() {
    let mut bytes = dejavu::serif::regular().to_vec();
    let record = bytes.windows(4).position(|tag| tag == b"maxp").unwrap();
    let table = u32::from_be_bytes(bytes[record + 8..][..4].try_into().unwrap());
    let glyph_count = &mut bytes[table as usize + 4..][..2];
    glyph_count.copy_from_slice(&200_u16.to_be_bytes());
    let book = book_of(&classic(1)).title("Ж").font(Font::new(bytes).unwrap());
    assert!(refusal(book).contains("U+0416"));
}

#[test]
fn papers_are_read_as_people_type_them() {
    for (typed, shown) in [
        ("A4", "a4"),
        (" Letter", "letter"),
        ("8.5x11", "letter"),
        ("148x210mm", "a5"),
        ("6 X 9 in", "6x9"),
        ("5.5×8.5", "5.5x8.5"),
        ("25.4x12.7cm", "10x5"),
    ] {
        assert_eq!(paper(typed).to_string(), shown);
    }
    for typed in ["", "a9", "6", "6x", "6x9x2", "0x9", "-6x9", "nanx9", "infx9", "148x210"] {
        let message = typed.parse::<Paper>().unwrap_err().to_string();
        assert!(message.contains(&format!("`{typed}`")), "{message}");
    }
}

#[test]
fn symbols_must_fit_every_grid_and_be_in_the_font() {
    let small = puzzles(4, Variant::Classic, 1);
    let kind = |book: Book, symbols: &str| {
        book.symbols(symbols.parse().unwrap()).to_pdf().unwrap_err().kind()
    };
    let mixed = book_of(&small).section("Second", labelled(&classic(1)));
    assert_eq!(kind(mixed, "ABCD"), PrintErrorKind::Symbols);
    assert_eq!(kind(book_of(&small), "一二三四"), PrintErrorKind::MissingCharacter);
}
