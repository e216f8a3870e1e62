//! A book's front pages, and its language.

use sudokusmith::Language;
use sudokusmith::render::{Book, Font, Logo, Picture, PrintErrorKind};

use super::books::{classic, paper};
use super::fixtures::{plain_png, section};
use super::poppler::Printed;

fn whole_book() -> Book {
    let kinds = [
        "{}",
        r#"{"variant": "killer+diagonal", "size": 6}"#,
        r#"{"variant": "jigsaw+anti-king", "size": 8}"#,
        r#"{"variant": "non-consecutive"}"#,
    ];
    let book = kinds.iter().map(|kind| section(kind, 1)).fold(Book::new(), Book::with_section);
    let book =
        book.title("Ærø <1>").subtitle("Two & two").author("Åsa \\ (B)").copyright("© X\n\nY");
    book.introduction(&"Zz zz zz\nzz zz.\n\n".repeat(40)).how_to_play().tips().dividers()
}

fn logo() -> Vec<u8> {
    let picture = Picture::of_grid(classic(1)[0].givens(), &Default::default()).unwrap();
    picture.to_png(600, &Font::default()).unwrap()
}

#[test]
fn every_language_can_be_set_in_the_usual_font() {
    let book = whole_book();
    let mut files: Vec<_> =
        Language::ALL.iter().map(|&it| book.clone().language(it).to_pdf().unwrap()).collect();
    files.dedup();
    assert_eq!(files.len(), 7);
}

#[test]
fn a_word_needs_a_known_key_and_known_slots() {
    for (key, text, cause) in
        [("solution", "", "did you mean `solutions`?"), ("puzzle", "No. {n}", "{number}")]
    {
        let error = Book::new().word(key, text).unwrap_err();
        assert!(error.kind() == PrintErrorKind::Word && error.cause().contains(cause), "{error}");
    }
    let lines = include_str!("../../languages/en.ftl").lines();
    let keys =
        Vec::from_iter(lines.filter_map(|line| line.strip_prefix("book-")?.split(' ').next()));
    assert!(keys.len() > 50);
    assert!(
        keys.iter().fold(whole_book(), |book, key| book.word(key, "").unwrap()).to_pdf().is_ok()
    );
}

#[test]
fn a_logo_that_is_cut_short_or_no_picture_is_refused() {
    let (whole, book) = (logo(), Book::new().with_section(section("{}", 1)));
    let with = |bytes: &[u8]| Logo::new(bytes.into()).and_then(|it| book.clone().logo(it).to_pdf());
    assert_ne!(with(&whole).unwrap(), book.to_pdf().unwrap());
    for bytes in [&whole[..0], &whole[..20], &whole[..whole.len() / 2], b"<svg/>", b"\xff\xd8\xff"]
    {
        assert_eq!(with(bytes).unwrap_err().kind(), PrintErrorKind::Logo);
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_logo_is_printed_in_opaque_grey() {
    use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
    let book = Book::new().with_section(section("{}", 1));
    let printed = |bytes: Vec<u8>| {
        let printed = Printed::new(&book.clone().logo(Logo::new(bytes).unwrap()));
        let images = printed.read("pdfimages -list FILE");
        assert!(images.lines().count() == 2 + 1 && images.contains(" gray "), "{images}");
        printed
    };
    let lightness = |page: &Printed| page.blots(1, 36, 250)[0].lightness;
    for (kind, pixel, grey) in [
        (Grayscale, &[40][..], 40),
        (GrayscaleAlpha, &[0, 51], 204),
        (Rgb, &[255, 0, 0], 76),
        (Rgba, &[0, 255, 0, 255], 149),
    ] {
        let file = plain_png(kind, pixel, [600, 600]);
        assert!(lightness(&printed(file)).abs_diff(grey) <= 1, "{kind:?}");
    }
    for colours in ["-jpeg", "-jpeg -gray"] {
        let call = format!("pdftoppm {colours} -r 60 -f 1 -l 1 FILE");
        assert!(lightness(&printed(Printed::new(&book).run(&call))) < 100, "{colours}");
    }
    assert!(lightness(&printed(include_bytes!("red-cmyk.jpg").into())).abs_diff(76) <= 3);
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_front_pages_come_in_order_and_the_contents_find_them() {
    let book = whole_book().language(Language::German).word("solutions", "Auflösung").unwrap();
    let printed = Printed::new(&book.logo(Logo::new(logo()).unwrap()));
    assert_eq!(printed.text(1), "Ærø <1> Two & two 4 Rätsel mit Lösungen Åsa \\ (B)");
    assert_eq!(printed.text(2), "Ærø <1> © X Y");
    assert_eq!(printed.read("pdfimages -list FILE").lines().count(), 2 + 1);
    let contents = printed.text(3);
    for name in
        ["Einleitung", "Spielregeln", "Diagonal-Killer-Sudoku 6×6: Sehr leicht", "Auflösung"]
    {
        let (_, rest) = contents.split_once(&format!("{name} ")).unwrap();
        let page: usize = rest.split(' ').next().unwrap().parse().unwrap();
        let opens = |page| printed.text(page).starts_with(name);
        assert!(opens(page) && !opens(page - 1), "{name} on {page}");
    }
    let all = printed.read("pdftotext FILE -");
    assert_eq!((all.matches("Zz").count(), all.matches("Beispiel").count()), (40, 6));
    for english in ["Puzzle", "page", "Solution", "ill each", "Medium", "Beginner", "Cells"] {
        assert!(!all.contains(english), "{english}");
    }
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn large_print_has_only_large_black_type_and_keeps_its_margins() {
    let printed = Printed::new(&whole_book().large_print().paper(paper("8x10")));
    let source = printed.read("qpdf --qdf FILE -");
    let (mut grey, mut texts) = ("0", 0);
    for pair in source.split_ascii_whitespace().collect::<Vec<_>>().windows(2) {
        match pair {
            [lightness, "g"] => grey = lightness,
            [size, "Tf"] => {
                assert!(grey == "0" && size.parse::<f32>().unwrap() >= 16.0, "{size} pt in {grey}");
                texts += 1;
            }
            _ => {}
        }
    }
    assert!(texts > 500);
    for page in printed.pages() {
        for (word, at) in page.words {
            let margin =
                at.left.min(at.top).min(page.width - at.right).min(page.height - at.bottom);
            assert!(margin >= 27.0, "{word}");
        }
    }
}

#[test]
fn the_paper_follows_the_language_unless_it_is_named() {
    let book = Book::new().with_section(section("{}", 1));
    let (german, english) = (book.clone().language(Language::German), Language::English);
    assert_eq!(german.to_pdf(), german.clone().paper(paper("a4")).to_pdf());
    assert_eq!(
        german.clone().language(english).to_pdf(),
        book.clone().paper(paper("letter")).to_pdf()
    );
    assert_eq!(
        book.paper(paper("legal")).language(Language::German).to_pdf(),
        german.paper(paper("8.5x14")).to_pdf()
    );
}

#[test]
#[ignore = "needs poppler-utils"]
fn each_rule_is_told_once_and_dividers_stand_on_the_right() {
    let printed = Printed::new(&whole_book());
    let pages = Vec::from_iter((1..=printed.pages().len()).map(|page| printed.text(page)));
    let rules = String::from_iter(pages.iter().filter(|it| it.starts_with("How to play")).cloned());
    for sentence in ["Fill each row", "add up to its number", "even at a corner", "Fill a 6×6"] {
        assert_eq!(rules.matches(sentence).count(), 1, "{sentence}");
    }
    let tips = String::from_iter(pages.iter().filter(|it| it.starts_with("Tips")).cloned());
    assert!(tips.contains("one digit at a time") && !tips.contains("X-wing"), "{tips}");
    assert!(tips.contains("7 16 25 34"), "{tips}");
    let dividers =
        (1..).zip(&pages).filter(|(_, it)| it.ends_with("1 puzzle") || *it == "Solutions");
    assert_eq!(Vec::from_iter(dividers.map(|(number, _)| number % 2)), [1; 5]);
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_heading_breaks_only_between_words_and_keeps_its_grammar() {
    let word = "Donaudampfschifffahrtsgesellschaftskapitänsrätsel";
    let named = section("{}", 1)
        .name(&format!("{word} Anti-Springer-Ohne-Nachbarn-Diagonal-Killer-Sudoku"));
    let printed = Printed::new(&Book::new().paper(paper("5x8")).dividers().with_section(named));
    let all = printed.read("pdftotext -raw FILE -").replace("-\n", "-");
    assert_eq!(
        (all.matches(word).count(), all.matches("Ohne-Nachbarn-Diagonal-Killer").count()),
        (3, 3),
        "{all}"
    );

    let book = Book::new().with_section(section(r#"{"variant": "arrow", "level": "1-2"}"#, 2));
    for (language, heading) in [
        (Language::Spanish, "Sudoku con flechas: de nivel 1 a nivel 2"),
        (Language::Dutch, "Pijlen-sudoku: niveau 1 tot en met niveau 2"),
    ] {
        assert!(Printed::new(&book.clone().language(language)).text(3).starts_with(heading));
    }
}
