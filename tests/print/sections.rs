//! Sections with names, layouts and labels of their own.

use sudokusmith::pack::Pack;
use sudokusmith::render::{Book, Label, PrintErrorKind, Section};
use sudokusmith::{Date, Difficulty, Generator};

use super::fixtures::{entries, section};
use super::poppler::Printed;

fn pages(book: Book) -> usize {
    book.to_pdf().unwrap().pages()
}

#[test]
fn a_few_large_grids_do_not_spread_out_the_others() {
    let (usual, giants) = (entries("{}", 48), entries(r#"{"size": 16, "difficulty": "easy"}"#, 4));
    let alone = Book::new().with_section(Section::new(&usual));
    assert_eq!(pages(alone.clone()), 2 + 12 + 4);
    assert_eq!(pages(alone.with_section(Section::new(&giants))), 18 + 4 + 2);
    assert_eq!(
        pages(Book::new().with_section(Section::new(&[usual, giants].concat()))),
        18 + 4 + 2
    );
}

#[test]
fn a_section_overrides_the_layout_of_its_book() {
    let small = section(r#"{"size": 4}"#, 18);
    let book = Book::new().per_page(2).solutions_per_page(6).with_section(small.clone());
    assert_eq!(pages(book.clone()), 2 + 9 + 3);
    assert_eq!(
        pages(book.clone().with_section(small.clone().per_page(9).solutions_per_page(0))),
        14 + 2
    );
    assert_eq!(
        pages(book.clone().with_section(small.clone().description("Words"))),
        14 + 2 + 9 + 3,
        "a page for notes brings the divider to the right"
    );
    assert_eq!(pages(book.clone().dividers()), 14 + 2);
    for (wrong, kind) in [
        (small.clone().per_page(5), PrintErrorKind::PerPage),
        (small.clone().label(Label::Date), PrintErrorKind::NoDate),
        (small.clone().symbols("ABCDEF".parse().unwrap()), PrintErrorKind::Symbols),
        (small.description(&"word ".repeat(3000)), PrintErrorKind::TooLong),
    ] {
        let error = book.clone().with_section(wrong).to_pdf().unwrap_err();
        assert_eq!((error.kind(), error.cause().starts_with("section 2: ")), (kind, true));
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_heading_tells_what_sets_its_section_apart() {
    let contents = |profiles: &[&str]| {
        let sections = profiles.iter().map(|profile| section(profile, 2));
        Printed::new(&sections.fold(Book::new(), Book::with_section)).text(2)
    };
    let classic = contents(&["{}", r#"{"level": "1-2"}"#]);
    assert!(classic.starts_with("Contents 2 Sudoku Medium 3 Level 1 to Level 2 4"), "{classic}");
    let variety = contents(&["{}", r#"{"variant": "killer"}"#]);
    assert!(
        variety.starts_with("Contents 2 Sudoku Sudoku: Medium 3 Killer Sudoku: Medium 4"),
        "{variety}"
    );
    assert!(
        contents(&[r#"{"variant": "jigsaw", "size": 6}"#]).contains("Jigsaw Sudoku 6×6: Beginner")
    );
}

#[test]
#[ignore = "needs poppler-utils"]
fn every_kind_of_label() {
    let day = "2027-01-31".parse::<Date>().unwrap().index();
    let calendar = Generator::new(&Difficulty::Hard.into(), "print").dated();
    let dated = Section::new(Pack::generate(&calendar, day..day + 1, &[]).unwrap().entries());
    for (label, caption) in [
        ("difficulty", "2027-01-31 Hard "),
        ("stars", "2027-01-31 ★★★★ "),
        ("date", "Puzzle 1 2027-01-31 "),
        ("<Tricky> & {number}", "2027-01-31 <Tricky> & {number} "),
    ] {
        let book = Book::new().with_section(dated.clone().name("A").label(label.into()));
        let text = Printed::new(&book).text(3);
        assert!(text.starts_with(&format!("A 3 Sudoku {caption}")), "{text}");
    }
    let unlabelled = Book::new().label("none".into()).name_line().with_section(dated.name("A"));
    let text = Printed::new(&unlabelled).text(3);
    assert!(
        text.starts_with("Name Date A 3 Sudoku 2027-01-31") && !text.contains("Hard"),
        "{text}"
    );
}
